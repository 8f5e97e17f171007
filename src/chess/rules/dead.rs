//! Whether a mate can still happen, with both sides' help. Every "no" here is proved; a "yes" may mean "unknown".

use super::{Board, Position, Role, Side, Square, Squares, attacks};

/// The search gives up when the positions that it has queued cost this much.
const BUDGET: usize = 4000;
/// Behind a wall of pawns a position costs 1. Any other costs this, which leaves room only for forced play.
const OPEN_COST: usize = 250;
/// The hash table's size. It must be well above the budget.
const SLOT_BITS: u32 = 13;

impl Position {
    /// Whether no series of legal moves can end in either side's mate.
    pub fn is_dead(&self) -> bool {
        self.proves_no_mate_by(&Side::BOTH)
    }

    /// Whether some series of legal moves may end with `side` giving mate.
    pub fn can_mate(&self, side: Side) -> bool {
        !self.proves_no_mate_by(&[side])
    }

    /// Whether `side` could not mate with these pieces, wherever they stood.
    pub fn lacks_mating_material(&self, side: Side) -> bool {
        let board = &self.board;
        let [pawns, knights, bishops] = [Role::Pawn, Role::Knight, Role::Bishop].map(|role| board.role(role));
        let ours = board.side(side) & !board.role(Role::King);
        if ours.is_empty() {
            true
        } else if ours.len() == 1 && ours & knights == ours {
            // The king must be hemmed in by his own men, and a queen that near can always take the knight.
            (board.side(!side) & !board.role(Role::King) & !board.role(Role::Queen)).is_empty()
        } else {
            // A rook or queen that hems the king in can always block a bishop's check.
            let one_colour = (bishops & Squares::LIGHT).is_empty() || (bishops & !Squares::LIGHT).is_empty();
            ours & bishops == ours && one_colour && (pawns | knights).is_empty()
        }
    }

    /// Visits every reachable position, unless there are too many.
    fn proves_no_mate_by(&self, sides: &[Side]) -> bool {
        let mut seen = Seen { positions: Vec::new(), slots: vec![0; 1 << SLOT_BITS] };
        let mut spent = 0;
        let mut may_go_on = |position: Position, seen: &mut Seen| {
            let Some(slot) = seen.free_slot(&position) else { return true };
            if sides.iter().all(|&side| position.lacks_mating_material(side)) || position.is_blockade() {
                return true;
            } else if !position.has_moves() {
                return !(position.is_check() && sides.contains(&!position.turn));
            }
            seen.positions.push(position);
            seen.slots[slot] = seen.positions.len() as u16;
            spent += if has_wall(&position.board) { 1 } else { OPEN_COST };
            spent <= BUDGET
        };
        let mut proving = may_go_on(*self, &mut seen);
        let mut done = 0;
        while proving && let Some(&position) = seen.positions.get(done) {
            proving = position.legal_moves().into_iter().all(|step| may_go_on(position.after(step), &mut seen));
            done += 1;
        }
        proving
    }

    /// Whether no pawn can ever move or be taken, and no piece can ever give check.
    fn is_blockade(&self) -> bool {
        let pawns = self.board.role(Role::Pawn);
        let frozen = |side| {
            let ours = pawns & self.board.side(side);
            (attacks::ahead(side, ours) & !pawns | attacks::pawns(side, ours) & pawns & !ours).is_empty()
        };
        Side::BOTH.into_iter().all(frozen)
            && self.en_passant.is_none()
            && !self.is_check()
            && Side::BOTH.into_iter().all(|side| is_harmless(&self.board, side))
    }
}

/// Whether, while the pawns stand still, `side` can neither take a pawn, offer one a piece, nor give check.
fn is_harmless(board: &Board, side: Side) -> bool {
    let pawns = board.role(Role::Pawn);
    let their_pawns = pawns & board.side(!side);
    let forbidden = their_pawns | attacks::pawns(!side, their_pawns) | king_range(board, !side, pawns);
    let mut pieces = board.side(side) & !pawns & !board.role(Role::King);
    (king_range(board, side, pawns) & their_pawns).is_empty()
        && pieces.all(|from| (range(board, from, pawns, pawns & board.side(side)) & forbidden).is_empty())
}

/// Whether only kings and pawns are left, and pawns that stand head to head keep the kings apart.
fn has_wall(board: &Board) -> bool {
    let pawns = board.role(Role::Pawn);
    let white_stuck = attacks::ahead(Side::Black, pawns & board.side(Side::Black)) & pawns & board.side(Side::White);
    let wall = white_stuck | attacks::ahead(Side::White, white_stuck);
    board.occupied() == pawns | board.role(Role::King)
        && Side::BOTH.into_iter().all(|side| (king_range(board, side, wall) & wall & board.side(!side)).is_empty())
        && !king_range(board, Side::White, wall).contains(board.king(Side::Black))
}

/// Where a king could ever stand if these pawns stayed put and nothing else were on the board.
fn king_range(board: &Board, side: Side, pawns: Squares) -> Squares {
    let open = !(pawns & board.side(side) | attacks::pawns(!side, pawns & board.side(!side)));
    let mut reached = board.king(side).alone();
    loop {
        let column = reached | Squares(reached.0 << 8 | reached.0 >> 8);
        let grown = reached | (column | attacks::beside(column)) & open;
        if grown == reached {
            return reached;
        }
        reached = grown;
    }
}

/// Where the piece on `from` could ever stand, with `obstacles` in its way and `barred` squares to keep off.
fn range(board: &Board, from: Square, obstacles: Squares, barred: Squares) -> Squares {
    let (mut reached, mut done) = (from.alone(), Squares::NONE);
    while let (Some(square), Some(piece)) = ((reached & !done).first(), board.piece_at(from)) {
        reached = reached | attacks::of(piece, square, obstacles) & !barred;
        done = done | square.alone();
    }
    reached
}

/// A set that compares whole positions, since a clash of hashes could call a live position dead.
struct Seen {
    positions: Vec<Position>,
    /// An index into `positions`, plus one.
    slots: Vec<u16>,
}

impl Seen {
    /// Where a position belongs, unless it is in the set.
    fn free_slot(&self, position: &Position) -> Option<usize> {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let [white, black] = Side::BOTH.map(|side| position.board.side(side).0);
        let mut slot = (mix(mix(mix(0, white), black), position.turn as u64) >> (64 - SLOT_BITS)) as usize;
        while let Some(index) = self.slots[slot].checked_sub(1) {
            if self.positions[usize::from(index)].repeats(position) {
                return None;
            }
            slot = (slot + 1) % self.slots.len();
        }
        Some(slot)
    }
}
