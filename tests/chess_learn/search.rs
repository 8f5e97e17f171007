//! Questions about a position, answered by cozy-chess so that the proofs share no code with the rules.

use std::cmp::Reverse;

use cozy_chess::{Board, GameStatus, Move, Piece};

pub const MATE: i32 = 99;
/// How many plies past its depth a search still answers a check with every move.
const CHECK_PLIES: i32 = 4;

pub fn moves(board: &Board) -> Vec<Move> {
    let mut all = Vec::new();
    board.generate_moves(|moves| {
        all.extend(moves);
        false
    });
    all
}

pub fn after(board: &Board, step: Move) -> Board {
    let mut next = board.clone();
    next.play(step);
    next
}

pub fn is_check(board: &Board) -> bool {
    !board.checkers().is_empty()
}

pub fn is_mate(board: &Board) -> bool {
    board.status() == GameStatus::Won
}

pub fn is_stalemate(board: &Board) -> bool {
    !is_check(board) && moves(board).is_empty()
}

pub fn is_en_passant(board: &Board, step: Move) -> bool {
    let is_pawn = board.piece_on(step.from) == Some(Piece::Pawn);
    is_pawn && step.from.file() != step.to.file() && board.piece_on(step.to).is_none()
}

pub fn is_capture(board: &Board, step: Move) -> bool {
    board.colors(!board.side_to_move()).has(step.to) || is_en_passant(board, step)
}

pub fn can_capture(board: &Board) -> bool {
    moves(board).into_iter().any(|step| is_capture(board, step))
}

pub fn can_mate(board: &Board) -> bool {
    moves(board).into_iter().any(|step| is_mate(&after(board, step)))
}

/// Whether there is a reply, and each one leads to such a position.
pub fn every_reply(board: &Board, holds: impl Fn(&Board) -> bool) -> bool {
    let replies = moves(board);
    !replies.is_empty() && replies.into_iter().all(|reply| holds(&after(board, reply)))
}

/// In pawns.
pub fn worth(piece: Piece) -> i32 {
    [1, 3, 3, 5, 9, MATE][piece as usize]
}

/// The lead of the side to move.
pub fn material(board: &Board) -> i32 {
    let count = |side, piece| board.colored_pieces(side, piece).len() as i32;
    let side = board.side_to_move();
    Piece::ALL.into_iter().map(|piece| worth(piece) * (count(side, piece) - count(!side, piece))).sum()
}

/// The lead that a move secures against every play for `plies` more, and then against captures and promotions.
pub fn secured(board: &Board, step: Move, plies: i32) -> i32 {
    -search(&after(board, step), plies, -MATE, MATE)
}

fn search(board: &Board, plies: i32, mut alpha: i32, beta: i32) -> i32 {
    let mut steps = moves(board);
    if steps.is_empty() {
        return if is_check(board) { -MATE } else { 0 };
    }
    if plies <= -CHECK_PLIES || plies <= 0 && !is_check(board) {
        alpha = alpha.max(material(board));
        steps.retain(|&step| is_capture(board, step) || step.promotion.is_some());
    }
    steps.sort_by_key(|step| Reverse(board.piece_on(step.to).map(worth)));
    for step in steps {
        if alpha >= beta {
            break;
        }
        alpha = alpha.max(-search(&after(board, step), plies - 1, -beta, -alpha));
    }
    alpha.min(beta)
}
