//! Why a move, a position or a link was refused.

use super::names::squares;
use crate::chess::link::LinkError;
use crate::chess::rules::{CastlingError, FenError, MOST_NESTING, MOST_PLIES, MoveError, PositionError, TreeError};
use crate::i18n::{intl, t};
use crate::ui::words::{bad_param, isolated};

/// A clause to follow a colon.
pub fn of_move(error: MoveError) -> String {
    match error {
        MoveError::Unreadable => t!(chess_why_unreadable).into(),
        MoveError::Pass => t!(chess_why_pass).into(),
        MoveError::EmptySquare(square) => t!(chess_why_empty, square),
        MoveError::OpponentsPiece(square) => t!(chess_why_opponents, square),
        MoveError::NoSuchPiece(piece) => t!(chess_why_no_such, piece),
        MoveError::Occupied(square) => t!(chess_why_occupied, square),
        MoveError::Unreachable { role, to } => t!(chess_why_unreachable, piece = role, to),
        MoveError::Blocked { role, by } => t!(chess_why_blocked, piece = role, by),
        MoveError::NothingToCapture(square) => t!(chess_why_no_capture, square),
        MoveError::StillInCheck { by } => t!(chess_why_still_check, by),
        MoveError::Pinned { role, by } => t!(chess_why_pinned, piece = role, by),
        MoveError::IntoCheck { by } => t!(chess_why_into_check, by),
        MoveError::Castling(CastlingError::NoRight) => t!(chess_why_no_right).into(),
        MoveError::Castling(CastlingError::InCheck) => t!(chess_why_castle_in_check).into(),
        MoveError::Castling(CastlingError::Blocked(square)) => t!(chess_why_castle_blocked, square),
        MoveError::Castling(CastlingError::Attacked(square)) => t!(chess_why_castle_attacked, square),
        MoveError::NeedsPromotion { .. } => t!(chess_why_needs_promotion).into(),
        MoveError::BadPromotion => t!(chess_why_bad_promotion).into(),
        MoveError::Ambiguous { role, to, origins } => {
            t!(chess_why_ambiguous, piece = role, squares = intl::all_of(&squares(origins)), to)
        }
    }
}

pub fn of_position(error: PositionError) -> String {
    match error {
        PositionError::PawnOnBackRank(square) => t!(chess_why_pawn_on_edge, square),
        PositionError::KingsTouch => t!(chess_why_kings_touch).into(),
        PositionError::EnPassant(square) => t!(chess_why_en_passant, square),
        PositionError::NoKing(side) => t!(chess_why_no_king, side),
        PositionError::TooManyKings(side) => t!(chess_why_kings, side),
        PositionError::TooManyPawns(side) => t!(chess_why_pawns, side),
        PositionError::TooManyPieces(side) => t!(chess_why_pieces, side),
        PositionError::WaitingSideInCheck(side) => t!(chess_why_waiting_check, side),
        PositionError::ImpossibleCheck(side) => t!(chess_why_impossible_check, side),
        PositionError::Castling(side) => t!(chess_why_castling_right, side),
    }
}

pub fn of_fen(error: FenError) -> String {
    match error {
        FenError::Ranks(ranks) => t!(chess_why_ranks, ranks),
        FenError::RankLength(rank) => t!(chess_why_rank_length, rank),
        FenError::Letter(letter) => t!(chess_why_letter, letter = isolated(&letter.to_string())),
        FenError::Turn => t!(chess_why_turn).into(),
        FenError::Castling => t!(chess_why_castling_field).into(),
        FenError::EnPassant => t!(chess_why_en_passant_field).into(),
        FenError::Counters => t!(chess_why_counters).into(),
        FenError::Illegal(error) => of_position(error),
    }
}

pub fn of_limit(error: TreeError) -> String {
    match error {
        TreeError::IllegalMove => t!(chess_why_illegal).into(),
        TreeError::TooLong => t!(chess_why_too_long, most = intl::grouped(MOST_PLIES)),
        TreeError::TooDeep => t!(chess_why_too_deep, most = usize::from(MOST_NESTING)),
    }
}

pub fn of_link(error: LinkError) -> String {
    match error {
        LinkError::Param(bad) => bad_param(bad),
        LinkError::Fen(error) => t!(chess_link_fen, reason = of_fen(error)),
        LinkError::Move { ordinal, text, error } => {
            t!(chess_link_move, number = ordinal, text = isolated(&text), reason = of_move(error))
        }
        LinkError::Solution { ordinal, text, error } => {
            t!(chess_link_solution, number = ordinal, text = isolated(&text), reason = of_move(error))
        }
        LinkError::Exercise => t!(chess_link_exercise).into(),
        LinkError::TooManyMoves => t!(chess_link_too_long, reason = of_limit(TreeError::TooLong)),
        LinkError::Damaged => t!(chess_link_damaged).into(),
        LinkError::Id => t!(chess_link_id).into(),
    }
}
