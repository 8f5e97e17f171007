//! Why a move, a position, a link or a file was refused.

use super::names::{role, side, squares};
use crate::chess::link::LinkError;
use crate::chess::rules::pgn::{GameError, ImportError, MOST_GAME_MEGABYTES, MOST_GAMES, MOST_MEGABYTES, Problem};
use crate::chess::rules::{CastlingError, FenError, MOST_NESTING, MOST_PLIES, MoveError, PositionError, TreeError};
use crate::ui::words::bad_param;

/// A clause to follow a colon.
pub fn of_move(error: MoveError) -> String {
    match error {
        MoveError::Unreadable => "a move is written like Nf3, exd5, O-O or g1f3".into(),
        MoveError::Pass => "a player cannot pass".into(),
        MoveError::EmptySquare(square) => format!("there is no piece on {square}"),
        MoveError::OpponentsPiece(square) => format!("the piece on {square} is the other side’s"),
        MoveError::NoSuchPiece(piece) => format!("there is no such {}", role(piece)),
        MoveError::Occupied(square) => format!("the mover’s own piece is on {square}"),
        MoveError::Unreachable { role: piece, to } => format!("the {} cannot reach {to}", role(piece)),
        MoveError::Blocked { role: piece, by } => format!("the {} is blocked on {by}", role(piece)),
        MoveError::NothingToCapture(square) => format!("the pawn has nothing to take on {square}"),
        MoveError::StillInCheck { by } => format!("the king would still be in check from {by}"),
        MoveError::Pinned { role: piece, by } => format!("the {} is pinned to its king from {by}", role(piece)),
        MoveError::IntoCheck { by } => format!("the king would be in check from {by}"),
        MoveError::Castling(CastlingError::NoRight) => "the right to castle on that side is lost".into(),
        MoveError::Castling(CastlingError::InCheck) => "the king cannot castle out of check".into(),
        MoveError::Castling(CastlingError::Blocked(square)) => format!("castling is blocked on {square}"),
        MoveError::Castling(CastlingError::Attacked(square)) => {
            format!("the king cannot castle while {square} is attacked")
        }
        MoveError::NeedsPromotion { .. } => "the pawn must become a queen, rook, bishop or knight".into(),
        MoveError::BadPromotion => "only a pawn on the last rank promotes, to a queen, rook, bishop or knight".into(),
        MoveError::Ambiguous { role: piece, to, origins } => {
            format!("the {}s on {} can each go to {to}, so name the one", role(piece), squares(origins, "and"))
        }
    }
}

pub fn of_position(error: PositionError) -> String {
    let (whose, problem) = match error {
        PositionError::PawnOnBackRank(square) => return format!("a pawn cannot stand on {square}"),
        PositionError::KingsTouch => return "the kings stand next to each other".into(),
        PositionError::EnPassant(square) => return format!("no pawn can just have passed {square}"),
        PositionError::NoKing(whose) => (whose, " has no king"),
        PositionError::TooManyKings(whose) => (whose, " has more than one king"),
        PositionError::TooManyPawns(whose) => (whose, " has more than eight pawns"),
        PositionError::TooManyPieces(whose) => (whose, " has more pieces than promotions could give"),
        PositionError::WaitingSideInCheck(whose) => (whose, " is in check, but it is the other side’s move"),
        PositionError::ImpossibleCheck(whose) => (whose, " is in a check that no move could have given"),
        PositionError::Castling(whose) => (whose, " has a castling right without the king and rook in place"),
    };
    [side(whose), problem].concat()
}

pub fn of_fen(error: FenError) -> String {
    match error {
        FenError::Ranks(ranks) => format!("a board has 8 ranks, not {ranks}"),
        FenError::RankLength(rank) => format!("rank {rank} does not have 8 squares"),
        FenError::Letter(letter) => format!("“{letter}” is not a piece"),
        FenError::Turn => "the side to move must be w or b".into(),
        FenError::Castling => "the castling rights must be like KQkq or -, and fit the rooks".into(),
        FenError::EnPassant => "the en passant field must be a square or -".into(),
        FenError::Counters => "it must end with two whole numbers".into(),
        FenError::Illegal(error) => of_position(error),
    }
}

pub fn of_limit(error: TreeError) -> String {
    match error {
        TreeError::IllegalMove => "the move is illegal".into(),
        TreeError::TooLong => format!("a game may have at most {},000 plies", MOST_PLIES / 1000),
        TreeError::TooDeep => format!("variations may be at most {MOST_NESTING} deep"),
    }
}

pub fn of_link(error: LinkError) -> String {
    let reason = match error {
        LinkError::Param(bad) => return bad_param(bad),
        LinkError::Fen(error) => format!("“fen” must be a legal position in FEN, but {}", of_fen(error)),
        LinkError::Move { ordinal, text, error } => {
            format!("“moves” must be legal UCI moves. Number {ordinal}, “{text}”, is not: {}", of_move(error))
        }
        LinkError::TooManyMoves => format!("“moves” is too long, as {}", of_limit(TreeError::TooLong)),
        LinkError::Damaged => {
            "“game” is cut short, altered or from a newer version. Ask for the whole link again".into()
        }
        LinkError::Id => "“id” must be a short name of letters, digits, - and _".into(),
    };
    format!("The link was not opened: {reason}.")
}

pub fn of_game(GameError { game, problem }: &GameError) -> String {
    let reason = match problem {
        Problem::Move { number, side: mover, text, error } => {
            format!("{}’s move {number}, “{text}”, cannot be played: {}", side(*mover), of_move(*error))
        }
        Problem::Variant(name) => format!("the variant “{name}” is not supported, only standard chess and Chess960"),
        Problem::Fen(error) => format!("the FEN cannot be used: {}", of_fen(*error)),
        Problem::TooLong => of_limit(TreeError::TooLong),
        Problem::TooDeep => of_limit(TreeError::TooDeep),
        Problem::TooMuchText => format!("a game may have at most {MOST_GAME_MEGABYTES} MB of text"),
        Problem::UnclosedComment => "a comment has no closing }".into(),
        Problem::BrokenVariation => "a variation has no closing bracket, or no move before it".into(),
    };
    format!("Game {game}: {reason}.")
}

pub fn of_import(error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => format!("That file is too large: the limit is {MOST_MEGABYTES} MB."),
        ImportError::TooManyGames => format!("That file has too many games: the limit is {},000.", MOST_GAMES / 1000),
        ImportError::NotText => "That file is not text. Unpack an archive, or export a database as PGN, first.".into(),
        ImportError::NoGame => "No game was found: the text is neither PGN nor FEN.".into(),
        ImportError::Game(error) => of_game(error),
    }
}
