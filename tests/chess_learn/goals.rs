//! What the words of each task and remark mean.

use cozy_chess::{Board, Move, Piece};

use crate::search::{
    after, can_capture, can_mate, every_reply, is_capture, is_check, is_en_passant, is_mate, is_stalemate, material,
    moves, secured,
};

/// The task that is left for the solver's second move, if there is one.
pub fn sequel(task: &str) -> Option<&'static str> {
    match task {
        "hunt" => Some("take"),
        "mate-two" => Some("mate"),
        _ => None,
    }
}

pub fn meets(task: &str, board: &Board, step: Move) -> bool {
    let (next, piece) = (after(board, step), board.piece_on(step.from).unwrap());
    let is_safe = !is_guarded(&next, step);
    match task {
        "take" => is_capture(board, step),
        "free" => is_capture(board, step) && is_safe,
        "hunt" => {
            let is_forced = every_reply(&next, can_capture);
            let threatens = next.null_move().is_some_and(|passed| can_capture(&passed));
            assert!(is_forced || !threatens, "{board}: {step} attacks the pawn, but can be parried");
            assert!(!is_capture(board, step), "{board}: {step} takes at once");
            is_forced
        }
        "step" => piece == Piece::Pawn,
        "leap" => piece == Piece::Pawn && (step.from.rank() as u8).abs_diff(step.to.rank() as u8) == 2,
        "check" => is_check(&next),
        "safe-check" => is_check(&next) && is_safe,
        "flee" => is_check(board) && piece == Piece::King,
        "block" => is_check(board) && piece != Piece::King && !is_capture(board, step),
        "remove" => board.checkers().has(step.to),
        "escape" => is_check(board) && moves(board) == [step],
        // cozy-chess writes castling as the king's move onto its rook.
        "castle" => board.colors(board.side_to_move()).has(step.to),
        "passant" => is_en_passant(board, step),
        "queen" => step.promotion == Some(Piece::Queen),
        "safe-queen" => step.promotion == Some(Piece::Queen) && is_safe,
        "stalemate" => is_stalemate(&next),
        "offer" => {
            let stalemates = |reply: Move| reply.to == step.to && is_stalemate(&after(&next, reply));
            let is_offer = is_check(&next) && moves(&next).into_iter().any(stalemates);
            assert!(!is_offer || material(board) < 0 && secured(board, step, 2) == 0, "{board}: {step} saves nothing");
            is_offer
        }
        "mate" => is_mate(&next),
        "mate-two" => every_reply(&next, can_mate),
        _ => panic!("the task {task} has no goal"),
    }
}

pub fn deserves(remark: &str, board: &Board, step: Move) -> bool {
    let next = after(board, step);
    match remark {
        "guarded" => is_guarded(&next, step),
        "stalemate" => is_stalemate(&next),
        "knight" => {
            let knight = Move { promotion: Some(Piece::Knight), ..step };
            step.promotion == Some(Piece::Queen) && !is_check(&next) && is_mate(&after(board, knight))
        }
        _ => panic!("the remark {remark} has no meaning"),
    }
}

fn is_guarded(next: &Board, step: Move) -> bool {
    moves(next).iter().any(|reply| reply.to == step.to)
}
