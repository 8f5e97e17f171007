//! The shape of each tactic on the board.

use cozy_chess::{
    BitBoard, Board, Move, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves, get_pawn_attacks,
    get_rook_moves,
};

use crate::search::{after, worth};

pub const TACTICS: [&str; 5] = ["fork", "pin", "pinned", "skewer", "discovery"];

/// Whether the move is the tactic that the task names.
pub fn shows(task: &str, board: &Board, step: Move) -> bool {
    let next = after(board, step);
    let hit = targets(&next, step.to, BitBoard::EMPTY);
    let value = |square| worth(next.piece_on(square).unwrap());
    let behind = |front: Square| targets(&next, step.to, front.bitboard()) - hit;
    match task {
        "fork" => hit.len() >= 2,
        "pin" => hit.iter().any(|front| behind(front).iter().any(|back| value(back) > value(front))),
        "skewer" => hit.iter().any(|front| behind(front).iter().any(|back| value(back) < value(front))),
        "pinned" => !(hit & board.null_move().unwrap().pinned()).is_empty(),
        "discovery" => (board.colors(board.side_to_move()) - step.from.bitboard())
            .iter()
            .any(|other| !(targets(&next, other, BitBoard::EMPTY) - targets(board, other, BitBoard::EMPTY)).is_empty()),
        _ => panic!("{task} is no tactic"),
    }
}

/// The enemy pieces, pawns aside, that the piece on `from` would attack if those on `lifted` were gone.
fn targets(board: &Board, from: Square, lifted: BitBoard) -> BitBoard {
    let (side, blockers) = (board.color_on(from).unwrap(), board.occupied() - lifted);
    let reach = match board.piece_on(from).unwrap() {
        Piece::Pawn => get_pawn_attacks(from, side),
        Piece::Knight => get_knight_moves(from),
        Piece::Bishop => get_bishop_moves(from, blockers),
        Piece::Rook => get_rook_moves(from, blockers),
        Piece::Queen => get_bishop_moves(from, blockers) | get_rook_moves(from, blockers),
        Piece::King => get_king_moves(from),
    };
    reach & (board.colors(!side) - board.pieces(Piece::Pawn))
}
