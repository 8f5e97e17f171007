//! The names of sides, pieces, moves and results. Moves are spelled out, because screen readers make little of SAN.

use crate::chess::game::{Chess, Tag};
use crate::chess::rules::{
    Brush, Ending, GameTree, NodeId, Outcome, Piece, Position, Role, Side, Square, Squares, Wing,
};
use crate::ui::words::list;

pub fn side(side: Side) -> &'static str {
    match side {
        Side::White => "White",
        Side::Black => "Black",
    }
}

pub fn colour(side: Side) -> &'static str {
    match side {
        Side::White => "white",
        Side::Black => "black",
    }
}

pub fn role(role: Role) -> &'static str {
    match role {
        Role::Pawn => "pawn",
        Role::Rook => "rook",
        Role::Knight => "knight",
        Role::Bishop => "bishop",
        Role::Queen => "queen",
        Role::King => "king",
    }
}

/// `white pawn`.
pub fn piece(piece: Piece) -> String {
    [colour(piece.side), " ", role(piece.role)].concat()
}

pub fn brush(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "Green",
        Brush::Red => "Red",
        Brush::Yellow => "Yellow",
        Brush::Blue => "Blue",
    }
}

pub fn tag(tag: Tag) -> &'static str {
    match tag {
        Tag::White => side(Side::White),
        Tag::Black => side(Side::Black),
        Tag::Event => "Event",
        Tag::Site => "Site",
        Tag::Date => "Date",
        Tag::Round => "Round",
    }
}

pub fn player(game: &Chess, of: Side) -> &str {
    game.name(of).unwrap_or(side(of))
}

/// `a3, c3 and d2`.
pub fn squares(squares: Squares, conjunction: &str) -> String {
    list(&squares.map(|square: Square| square.to_string()).collect::<Vec<_>>(), conjunction)
}

/// `12.` before White's move and `12…` before Black's.
pub fn move_number(before: &Position) -> String {
    format!("{}{}", before.move_number(), if before.turn() == Side::White { "." } else { "…" })
}

/// `White knight from g1 to f3.` The root has no move.
pub fn spoken_move(tree: &GameTree, id: NodeId) -> Option<String> {
    let step = tree.step(id)?;
    let facts = tree.position_before(id).facts(step);
    let (mover, to) = (side(facts.piece.side), facts.landing);
    let mut text = format!("{mover} {} from {}", role(facts.piece.role), step.from);
    match (facts.castling, facts.captured) {
        (Some(wing), _) => {
            text = [mover, " castles ", if wing == Wing::King { "kingside" } else { "queenside" }].concat()
        }
        (_, Some((_, square))) if square != to => text += &format!(" to {to}, taking en passant"),
        (_, Some((victim, _))) => text += &format!(" takes {} on {to}", role(victim)),
        _ => text += &format!(" to {to}"),
    }
    if let Some(promotion) = step.promotion {
        text.extend([" and becomes a ", role(promotion)]);
    }
    Some(text + ".")
}

/// `Checkmate. White wins.`
pub fn result(outcome: Outcome, ending: Option<Ending>) -> String {
    let verdict = outcome.winner().map_or("Draw".to_owned(), |winner| [side(winner), " wins"].concat());
    let reason = match ending {
        Some(Ending::Checkmate { .. }) => return format!("Checkmate. {verdict}."),
        Some(Ending::Stalemate) => return "Stalemate. Draw.".to_owned(),
        Some(Ending::Resignation { side: loser, drawn: true }) => &cannot_mate(loser, "resigned"),
        Some(Ending::Timeout { side: loser, drawn: true }) => &cannot_mate(loser, "ran out of time"),
        Some(Ending::Resignation { .. }) => " by resignation",
        Some(Ending::Timeout { .. }) => " on time",
        Some(Ending::InsufficientMaterial) => ": neither side has the pieces to mate",
        Some(Ending::DeadPosition) => ": the position is dead, as no series of moves can mate",
        Some(Ending::Fivefold) => " by fivefold repetition",
        Some(Ending::SeventyFiveMoves) => " by the seventy-five-move rule",
        Some(Ending::Threefold) => " by threefold repetition",
        Some(Ending::FiftyMoves) => " by the fifty-move rule",
        Some(Ending::Agreement) => " by agreement",
        None => "",
    };
    format!("{verdict}{reason}.")
}

fn cannot_mate(loser: Side, what_happened: &str) -> String {
    format!(": {} {what_happened}, but {} cannot mate", side(loser), side(!loser))
}

/// `1–0`, for the eye.
pub fn score(outcome: Outcome) -> &'static str {
    match outcome.winner() {
        Some(Side::White) => "1–0",
        Some(Side::Black) => "0–1",
        None => "½–½",
    }
}
