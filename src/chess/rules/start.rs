//! The starting positions.

use super::{Board, Position, Role, Side, Square};

/// The number of the classical array among Chess960's.
const CLASSICAL: u16 = 518;

/// Which of the five squares left by the bishops and the queen the knights take.
const KNIGHTS: [(usize, usize); 10] = [(0, 1), (0, 2), (0, 3), (0, 4), (1, 2), (1, 3), (1, 4), (2, 3), (2, 4), (3, 4)];

impl Position {
    pub fn start() -> Self {
        Self { chess960: false, ..Self::numbered(CLASSICAL) }
    }

    /// The Chess960 start with this Scharnagl number, from 0 to 959.
    pub fn chess960(number: u16) -> Option<Self> {
        (number < 960).then(|| Self::numbered(number))
    }

    /// The number of the Chess960 start that this is.
    pub fn chess960_number(&self) -> Option<u16> {
        let mut home = [None; 8];
        for (file, role) in (0..).zip(&mut home) {
            *role = self.piece_at(Square::new(file, 0)).map(|piece| piece.role);
        }
        (0..960).find(|&number| home_rank(number) == home).filter(|&number| Self::numbered(number).repeats(self))
    }

    fn numbered(number: u16) -> Self {
        let mut board = Board::default();
        for (file, role) in (0..).zip(home_rank(number)) {
            for side in Side::BOTH {
                board.set(Square::new(file, side.rank(0)), role.map(|role| role.of(side)));
                board.set(Square::new(file, side.rank(1)), Some(Role::Pawn.of(side)));
            }
        }
        let castling = board.role(Role::Rook);
        Self { board, turn: Side::White, castling, en_passant: None, quiet_plies: 0, move_number: 1, chess960: true }
    }
}

fn home_rank(number: u16) -> [Option<Role>; 8] {
    let number = usize::from(number);
    let mut rank = [None; 8];
    rank[number % 4 * 2 + 1] = Some(Role::Bishop);
    rank[number / 4 % 4 * 2] = Some(Role::Bishop);
    let (left_knight, right_knight) = KNIGHTS[number / 96];
    let rest = [
        (number / 16 % 6, Role::Queen),
        (right_knight, Role::Knight),
        (left_knight, Role::Knight),
        (0, Role::Rook),
        (0, Role::King),
        (0, Role::Rook),
    ];
    for (skipped, role) in rest {
        if let Some(square) = rank.iter_mut().filter(|square| square.is_none()).nth(skipped) {
            *square = Some(role);
        }
    }
    rank
}
