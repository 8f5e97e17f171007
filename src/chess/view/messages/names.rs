//! The names of sides, pieces, moves and results. Moves are spelled out, because screen readers make little of SAN.

use crate::chess::game::Chess;
use crate::chess::rules::{
    Brush, Ending, GameTree, Move, NodeId, Outcome, Piece, PieceLetters, Position, Role, Side, Square, Squares, Wing,
};
use crate::chess::view::title;
use crate::i18n::pattern::Fact;
use crate::i18n::{language, t};
use crate::ui::words::sentences;

impl Fact for Side {
    fn selects(&self, key: &str) -> bool {
        key == match self {
            Self::White => "white",
            Self::Black => "black",
        }
    }
}

impl Fact for Role {
    fn selects(&self, key: &str) -> bool {
        key == match self {
            Self::Pawn => "pawn",
            Self::Rook => "rook",
            Self::Knight => "knight",
            Self::Bishop => "bishop",
            Self::Queen => "queen",
            Self::King => "king",
        }
    }
}

impl Fact for Brush {
    fn selects(&self, key: &str) -> bool {
        key == match self {
            Self::Green => "green",
            Self::Red => "red",
            Self::Yellow => "yellow",
            Self::Blue => "blue",
        }
    }
}

impl Fact for Square {
    fn write(&self, text: &mut String) {
        text.extend([self.file_letter(), self.rank_digit()]);
    }
}

/// Those of the language in use, or English if we know none for it.
pub fn local_letters() -> PieceLetters {
    PieceLetters::from_tag(language().tag()).unwrap_or(PieceLetters::English)
}

/// `white pawn`.
pub fn piece(piece: Piece) -> String {
    t!(chess_piece, side = piece.side, piece = piece.role)
}

pub fn player(game: &Chess, side: Side) -> String {
    game.name(side).map_or_else(|| t!(chess_side, side), str::to_owned)
}

/// For `intl::all_of` or `intl::one_of`.
pub fn squares(squares: Squares) -> Vec<String> {
    squares.map(|square: Square| square.to_string()).collect()
}

/// `12.` before White's move and `12…` before Black's.
pub fn move_number(before: &Position) -> String {
    format!("{}{}", before.move_number(), if before.turn() == Side::White { "." } else { "…" })
}

/// `White knight from g1 to f3.` The root has no move.
pub fn spoken_move(tree: &GameTree, id: NodeId) -> Option<String> {
    tree.step(id).map(|step| spoken(tree.position_before(id), step))
}

pub fn spoken(before: &Position, step: Move) -> String {
    let facts = before.facts(step);
    let (side, from, to) = (facts.piece.side, step.from, facts.landing);
    let piece = step.promotion.unwrap_or(facts.piece.role);
    match (facts.castling, facts.captured, step.promotion) {
        (Some(Wing::King), ..) => t!(chess_castled_kingside, side),
        (Some(Wing::Queen), ..) => t!(chess_castled_queenside, side),
        (_, Some((_, square)), _) if square != to => t!(chess_took_en_passant, side, from, to),
        (_, Some((victim, _)), None) => t!(chess_captured, side, piece, from, victim, to),
        (_, Some((victim, _)), Some(_)) => t!(chess_captured_and_promoted, side, from, victim, to, piece),
        (_, None, None) => t!(chess_moved, side, piece, from, to),
        (_, None, Some(_)) => t!(chess_promoted, side, from, to, piece),
    }
}

/// `1. White knight from g1 to f3.`
pub fn numbered_move(tree: &GameTree, id: NodeId) -> Option<String> {
    spoken_move(tree, id).map(|text| sentences(&[&move_number(tree.position_before(id)), &text]))
}

/// `Checkmate. White wins.`
pub fn result(outcome: Outcome, ending: Option<Ending>) -> String {
    let text = match ending {
        Some(Ending::Checkmate { .. }) => &sentences(&[t!(chess_checkmate), &result(outcome, None)]),
        Some(Ending::Stalemate) => &sentences(&[t!(chess_stalemate), t!(chess_draw)]),
        Some(Ending::Resignation { side, drawn: true }) => &t!(chess_draw_resigned, side),
        Some(Ending::Timeout { side, drawn: true }) => &t!(chess_draw_out_of_time, side),
        Some(Ending::Resignation { side, .. }) => &t!(chess_wins_by_resignation, side = !side),
        Some(Ending::Timeout { side, .. }) => &t!(chess_wins_on_time, side = !side),
        Some(Ending::InsufficientMaterial) => t!(chess_draw_material),
        Some(Ending::DeadPosition) => t!(chess_draw_dead),
        Some(Ending::Fivefold) => t!(chess_draw_fivefold),
        Some(Ending::SeventyFiveMoves) => t!(chess_draw_seventy_five),
        Some(Ending::Threefold) => t!(chess_draw_threefold),
        Some(Ending::FiftyMoves) => t!(chess_draw_fifty),
        Some(Ending::Agreement) => t!(chess_draw_agreed),
        None if let Some(side) = outcome.winner() => &t!(chess_wins, side),
        None => t!(chess_draw),
    };
    text.to_owned()
}

/// `1–0`, for the eye.
pub fn score(outcome: Outcome) -> &'static str {
    title::score(Outcome::score(Some(outcome)))
}
