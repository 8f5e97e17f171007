//! Where the pieces stand.

use super::{Piece, Role, Side, Square, Squares, attacks};

/// An 8×8 array of signed codes, with the same facts as bitboards beside it.
#[derive(Clone, Copy, Debug, Default, Eq)]
pub struct Board {
    codes: [[i8; 8]; 8],
    /// By the size of the code. Entry 0 means nothing; with it and entry 7, no index needs a check.
    roles: [Squares; 8],
    sides: [Squares; 2],
}

impl Board {
    /// The codes by rank, then file: 0 empty, 1 pawn, 2 rook, 3 knight, 4 bishop, 5 queen, 6 king; Black's negative.
    pub fn codes(&self) -> &[[i8; 8]; 8] {
        &self.codes
    }

    #[inline(always)]
    fn code_at(&self, square: Square) -> i8 {
        self.codes[square.rank() as usize][square.file() as usize]
    }

    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        Piece::from_code(self.code_at(square))
    }

    /// Puts a piece on a square, or clears it.
    #[inline(always)]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        let code = match piece {
            Some(piece) => piece.code(),
            None => 0,
        };
        self.set_code(square, code);
    }

    fn set_code(&mut self, square: Square, code: i8) {
        let bit = square.alone().0;
        self.roles[self.code_at(square).unsigned_abs() as usize & 7].0 &= !bit;
        self.sides[0].0 &= !bit;
        self.sides[1].0 &= !bit;
        self.codes[square.rank() as usize][square.file() as usize] = code;
        if code != 0 {
            self.roles[code.unsigned_abs() as usize & 7].0 |= bit;
            self.sides[usize::from(code < 0)].0 |= bit;
        }
    }

    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    #[inline(always)]
    pub fn side(&self, side: Side) -> Squares {
        self.sides[side.index()]
    }

    #[inline(always)]
    pub fn role(&self, role: Role) -> Squares {
        self.roles[role as usize]
    }

    #[inline(always)]
    pub fn pieces(&self, piece: Piece) -> Squares {
        self.side(piece.side) & self.role(piece.role)
    }

    /// Meaningful only if the side has exactly one king.
    #[inline(always)]
    pub fn king(&self, side: Side) -> Square {
        Square::from(self.pieces(Role::King.of(side)).0.trailing_zeros() as u8)
    }

    #[inline(always)]
    pub(super) fn straight_sliders(&self) -> Squares {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> Squares {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    /// The pieces of `side` that would attack `square` if only the `occupied` squares held pieces.
    pub(super) fn attackers(&self, square: Square, side: Side, occupied: Squares) -> Squares {
        let present = self.side(side) & occupied;
        let mut found = attacks::knight(square) & self.role(Role::Knight)
            | attacks::king(square) & self.role(Role::King)
            | attacks::pawns(!side, square.alone()) & self.role(Role::Pawn);
        if !(present & self.straight_sliders() & attacks::straight_lines(square)).is_empty() {
            found = found | attacks::rook(square, occupied) & self.straight_sliders();
        }
        if !(present & self.diagonal_sliders() & attacks::diagonals(square)).is_empty() {
            found = found | attacks::bishop(square, occupied) & self.diagonal_sliders();
        }
        found & present
    }

    /// The pieces that attack `side`'s king.
    #[inline(always)]
    pub(super) fn checkers(&self, side: Side) -> Squares {
        self.attackers(self.king(side), !side, self.occupied())
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.occupied() == other.occupied() && self.codes == other.codes
    }
}
