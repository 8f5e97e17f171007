//! The message line.

use super::{brush, colour, errors, move_number, result, role, side, spoken_move, squares};
use crate::base::stopwatch::Millis;
use crate::chess::game::{Arrival, Chess, News, Question};
use crate::chess::rules::{Ending, MoveError, NodeId, Position, Role, Side, Square, Squares};
use crate::ui::words::count;

pub fn message(game: &Chess) -> String {
    let (tree, shown) = (game.tree(), game.shown());
    let last_move = || spoken_move(tree, shown).unwrap_or_default();
    let opening = match *game.news() {
        News::Standing | News::Ended | News::Offered => String::new(),
        News::Moved if tree.nesting(shown) > 0 => format!("Variation: {}", last_move()),
        News::Moved => last_move(),
        News::Stepped => {
            format!("{} {}", numbered_move(game), game.notes().comment.chars().take(200).collect::<String>())
        }
        News::TookBack(ref san) => format!("Took back {san}."),
        News::Reopened => "The result is withdrawn.".into(),
        News::GaveTime(to) => format!("{} has 15 seconds more.", side(to)),
        News::VariationPromoted => "Variation promoted.".into(),
        News::VariationDeleted => "Variation deleted.".into(),
        News::Arrived(arrival) => format!("{} {}", arrived(arrival), last_move()),
        News::AlreadyOver => "The game is over: step back to try other moves.".into(),

        News::Selected(square) if game.pen().is_some() => {
            return format!("From {square}. Choose where the arrow ends, or {square} again for a circle.");
        }
        News::Selected(square) => return moves_from(game.position(), square),
        News::Promoting => {
            return "Choose a piece for the pawn. Escape, or any other square, takes the move back.".into();
        }
        News::Refused(error) => return refusal(game.position(), error),
        News::NotLatest => return "This is an earlier position. Go to the last move to play on.".into(),
        News::Limit(error) => return format!("Not possible: {}.", errors::of_limit(error)),
        News::Drew(shape) if shape.is_circle() => return format!("{} circle on {}.", brush(shape.brush), shape.to),
        News::Drew(shape) => return format!("{} arrow from {} to {}.", brush(shape.brush), shape.from, shape.to),
        News::RubbedOut => return "Rubbed out.".into(),
        News::PenTaken => return "Choose two squares for an arrow, or one twice for a circle.".into(),
        News::Asked(question, now) => return answer(game, question, now),
    };
    let reminder = if game.awaits_sending() { " Now send the link." } else { "" };
    [opening.trim(), " ", &standing(game), reminder].concat().trim().to_owned()
}

/// The result, or whose move it is and what they should know.
fn standing(game: &Chess) -> String {
    let position = game.position();
    // A move added to a finished game did not bring its result about.
    let is_added = *game.news() == News::Moved && !game.has_ended_on_board();
    if let Some(outcome) = game.tree().result.filter(|_| game.is_at_end() && !is_added) {
        return result(outcome, game.ending());
    } else if !position.has_moves() {
        return if position.is_check() { "Checkmate." } else { "Stalemate." }.into();
    }
    let mut text = format!("{}{} to move.", if position.is_check() { "Check. " } else { "" }, side(position.turn()));
    if game.is_at_end() {
        text += match game.claim() {
            Some(Ending::Threefold) => " A draw can be claimed: threefold repetition.",
            Some(_) => " A draw can be claimed: fifty moves.",
            None => "",
        };
        if let Some(by) = game.offer() {
            let choice = if game.is_offered_draw() { ": accept it, or move to decline." } else { "." };
            text.extend([" ", side(by), " offers a draw", choice]);
        }
    }
    if !game.is_over() && game.clock().is_some_and(|clock| !clock.is_running()) {
        text +=
            if game.tree().move_count() == 0 { " The first move starts the clock." } else { " The clock is paused." };
    }
    text
}

fn numbered_move(game: &Chess) -> String {
    let (tree, shown) = (game.tree(), game.shown());
    let aside = if tree.nesting(shown) > 0 { "Variation: " } else { "" };
    let numbered = |text| format!("{aside}{} {text}", move_number(tree.position_before(shown)));
    spoken_move(tree, shown).map_or("The starting position.".into(), numbered)
}

fn arrived(arrival: Arrival) -> String {
    match arrival {
        Arrival::New | Arrival::Continues(0 | 1) => String::new(),
        Arrival::Continues(moves) => format!("The link adds {moves} moves to your game."),
        Arrival::Older => "That link is older than your game, which is unchanged.".into(),
        Arrival::Departs => "This link departs from your saved game. Both are kept.".into(),
    }
}

fn refusal(position: &Position, error: MoveError) -> String {
    let verdict = match error {
        MoveError::EmptySquare(_) | MoveError::OpponentsPiece(_) => &format!("{} to move", side(position.turn())),
        MoveError::Unreadable => "Not a move",
        MoveError::Ambiguous { .. } => "That move is ambiguous",
        _ => "That move is illegal",
    };
    format!("{verdict}: {}.", errors::of_move(error))
}

fn answer(game: &Chess, question: Question, now: Millis) -> String {
    let position = game.position();
    match question {
        Question::LastMove if game.shown() == NodeId::ROOT => "No move has been made.".into(),
        Question::LastMove => format!("{} {}", numbered_move(game), standing(game)),
        Question::Clocks => game.clock().map_or("This game has no clock.".into(), |clock| {
            let reading = |of| format!("{} has {}.", side(of), spoken_time(clock.left(of, now)));
            [reading(Side::White), reading(Side::Black)].join(" ")
        }),
        Question::Pieces(of) => {
            let roles = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
            let groups = roles.into_iter().filter_map(|kind| {
                let places = position.board().pieces(kind.of(of));
                let plural = if places.len() > 1 { "s" } else { "" };
                (!places.is_empty()).then(|| format!("{}{plural} {}", role(kind), squares(places, "and")))
            });
            format!("{}: {}.", side(of), groups.collect::<Vec<_>>().join("; "))
        }
        Question::Moves(Some(square)) => moves_from(position, square),
        Question::Moves(None) if !position.has_moves() => standing(game),
        Question::Moves(None) => {
            let movers = position.board().side(position.turn()).filter(|&from| !position.targets(from).is_empty());
            movers.map(|from| moves_from(position, from)).collect::<Vec<_>>().join(" ")
        }
    }
}

fn moves_from(position: &Position, from: Square) -> String {
    let Some(piece) = position.piece_at(from) else { return format!("There is no piece on {from}.") };
    let (targets, own) = (position.targets(from), position.board().side(piece.side));
    let name = format!("The {} {} on {from}", colour(piece.side), role(piece.role));
    if piece.side != position.turn() {
        return format!("{name} must wait: it is {}’s move.", side(position.turn()));
    }
    let part = |verb: &str, places: Squares| (!places.is_empty()).then(|| [verb, &squares(places, "or")].concat());
    let parts = [part("go to ", targets & !own), part("castle with the rook on ", targets & own)];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { format!("{name} has no legal move.") } else { format!("{name} can {}.", parts.join(", or ")) }
}

fn spoken_time(time: Millis) -> String {
    let seconds = (time / 1000) as usize;
    match seconds / 60 {
        0 => count(seconds, "second"),
        minutes => [count(minutes, "minute"), count(seconds % 60, "second")].join(" "),
    }
}
