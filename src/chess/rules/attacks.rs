//! The squares that a piece attacks. Sliding pieces use the obstruction difference, which needs no big tables.

use super::{Piece, Role, Side, Square, Squares};

static KNIGHT: [u64; 64] = table(&[(1, 2), (2, 1), (-1, 2), (-2, 1)], 1);
static KING: [u64; 64] = table(&[(1, 0), (0, 1), (1, 1), (-1, 1)], 1);
static RISING: [u64; 64] = table(&[(1, 1)], 7);
static FALLING: [u64; 64] = table(&[(-1, 1)], 7);

/// For each square, those up to `reach` steps away, forwards or backwards.
const fn table(steps: &[(i32, i32)], reach: i32) -> [u64; 64] {
    let mut table = [0; 64];
    let mut entry = 0;
    while entry < 64 * steps.len() {
        let (square, (across, up)) = (entry % 64, steps[entry / 64]);
        let mut distance = -reach;
        while distance <= reach {
            let (file, rank) = (square as i32 % 8 + across * distance, square as i32 / 8 + up * distance);
            if distance != 0 && (file | rank) & !7 == 0 {
                table[square] |= 1 << (rank * 8 + file);
            }
            distance += 1;
        }
        entry += 1;
    }
    table
}

/// The part of `line` from the nearest obstacle below `from` to the nearest above it.
#[inline(always)]
fn slide(from: Square, line: u64, occupied: Squares) -> u64 {
    let bit = from.alone().0;
    let line = line & !bit;
    let below = line & occupied.0 & (bit - 1);
    let above = line & occupied.0 ^ below;
    let nearest_below = 1 << 63 >> (below | 1).leading_zeros();
    line & (above ^ above.wrapping_sub(nearest_below))
}

#[inline(always)]
pub fn rook(from: Square, occupied: Squares) -> Squares {
    Squares(slide(from, Squares::file(from.file()).0, occupied) | slide(from, Squares::rank(from.rank()).0, occupied))
}

#[inline(always)]
pub fn bishop(from: Square, occupied: Squares) -> Squares {
    Squares(slide(from, RISING[from.index()], occupied) | slide(from, FALLING[from.index()], occupied))
}

#[inline(always)]
pub fn knight(from: Square) -> Squares {
    Squares(KNIGHT[from.index()])
}

#[inline(always)]
pub fn king(from: Square) -> Squares {
    Squares(KING[from.index()])
}

/// The squares one rank further from `side`'s edge.
#[inline(always)]
pub fn ahead(side: Side, squares: Squares) -> Squares {
    Squares(match side {
        Side::White => squares.0 << 8,
        Side::Black => squares.0 >> 8,
    })
}

/// The squares one file to either side.
#[inline(always)]
pub fn beside(squares: Squares) -> Squares {
    Squares((squares & !Squares::file(0)).0 >> 1 | (squares & !Squares::file(7)).0 << 1)
}

#[inline(always)]
pub fn pawns(side: Side, from: Squares) -> Squares {
    ahead(side, beside(from))
}

pub fn of(piece: Piece, from: Square, occupied: Squares) -> Squares {
    let mut attacked = match piece.role {
        Role::Pawn => return pawns(piece.side, from.alone()),
        Role::Knight => return knight(from),
        Role::King => return king(from),
        Role::Rook => Squares::NONE,
        Role::Bishop | Role::Queen => bishop(from, occupied),
    };
    if !matches!(piece.role, Role::Bishop) {
        attacked = attacked | rook(from, occupied);
    }
    attacked
}

#[inline(always)]
pub fn straight_lines(through: Square) -> Squares {
    Squares::file(through.file()) | Squares::rank(through.rank())
}

#[inline(always)]
pub fn diagonals(through: Square) -> Squares {
    Squares(RISING[through.index()] | FALLING[through.index()])
}

/// The rank, file or diagonal that two different squares share, if any. It may leave out `one`.
pub fn line(one: Square, other: Square) -> Squares {
    let lines = [Squares::file(one.file()).0, Squares::rank(one.rank()).0, RISING[one.index()], FALLING[one.index()]];
    lines.into_iter().map(Squares).find(|line| line.contains(other)).unwrap_or_default()
}

/// The squares strictly between two on a line.
pub fn between(one: Square, other: Square) -> Squares {
    let span = Squares(one.predecessors().0 ^ other.predecessors().0);
    line(one, other) & span & !one.alone() & !other.alone()
}
