//! Chess's facts in words: the message line, the heading and a save's title.

pub mod errors;
pub mod names;

use self::names::{brush, colour, move_number, result, role, side, spoken_move, squares};
use crate::base::stopwatch::Millis;
use crate::chess::game::{Arrival, Chess, Event, Question};
use crate::chess::link::LinkError;
use crate::chess::rules::{Ending, MoveError, NodeId, Position, Role, Side, Square, Squares};
use crate::saves::opening::Described;
use crate::ui::words::count;

pub const LINK_DEPARTS: &str =
    "This link departs from the game saved here. Both are kept: yours is in the recent games.";

impl Described for Chess {
    fn title(&self) -> String {
        let [white, black] = Side::BOTH.map(|side| names::player(self, side).chars().take(40).collect::<String>());
        let state = match self.tree().result {
            Some(outcome) => names::score(outcome).into(),
            None => format!("move {}", self.latest().move_number()),
        };
        format!("{white} – {black}, {state}")
    }

    fn explain_link(error: LinkError) -> String {
        errors::of_link(error)
    }
}

pub fn heading(game: &Chess) -> String {
    let start = game.tree().start();
    match start.is_chess960().then(|| start.chess960_number()) {
        None => "Chess".into(),
        Some(None) => "Chess960".into(),
        Some(Some(number)) => format!("Chess960 no. {number}"),
    }
}

pub fn message(game: &Chess) -> String {
    let (tree, shown) = (game.tree(), game.shown);
    let last_move = || spoken_move(tree, shown).unwrap_or_default();
    let opening = match game.event {
        Event::Status | Event::Ended | Event::DrawOffered => String::new(),
        Event::Moved if tree.nesting(shown) > 0 => format!("Variation: {}", last_move()),
        Event::Moved => last_move(),
        Event::Stepped => {
            format!("{} {}", numbered_move(game), game.notes().comment.chars().take(200).collect::<String>())
        }
        Event::TookBack(ref san) => format!("Took back {san}."),
        Event::Reopened => "The result is withdrawn.".into(),
        Event::GaveTime(to) => format!("{} has 15 seconds more.", side(to)),
        Event::VariationPromoted => "Variation promoted.".into(),
        Event::VariationDeleted => "Variation deleted.".into(),
        Event::Arrived(arrival) => format!("{} {}", arrived(arrival), last_move()),
        Event::AlreadyOver => "The game is over: step back to try other moves.".into(),

        Event::ShapeBegun(square) => {
            return format!("From {square}. Choose where the arrow ends, or {square} again for a circle.");
        }
        Event::Selected(square) => return moves_from(game.position(), square),
        Event::Promoting => {
            return "Choose a piece for the pawn. Escape, or any other square, takes the move back.".into();
        }
        Event::Refused(error) => return refusal(game.position(), error),
        Event::NotLatest => return "This is an earlier position. Go to the last move to play on.".into(),
        Event::Limit(error) => return format!("Not possible: {}.", errors::of_limit(error)),
        Event::Drew(shape) if shape.is_circle() => return format!("{} circle on {}.", brush(shape.brush), shape.to),
        Event::Drew(shape) => return format!("{} arrow from {} to {}.", brush(shape.brush), shape.from, shape.to),
        Event::RubbedOut => return "Rubbed out.".into(),
        Event::PenTaken => return "Choose two squares for an arrow, or one twice for a circle.".into(),
        Event::Asked(question, now) => return answer(game, question, now),
    };
    let reminder = if game.awaits_sending() { " Now send the link." } else { "" };
    [opening.trim(), " ", &status(game), reminder].concat().trim().to_owned()
}

/// The result, or whose move it is and what they should know.
fn status(game: &Chess) -> String {
    let position = game.position();
    // A move added to a finished game did not bring its result about.
    let is_added = game.event == Event::Moved && !game.has_ended_on_board();
    if let Some(outcome) = game.tree().result.filter(|_| game.is_at_end() && !is_added) {
        return result(outcome, game.ending);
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
    if !game.is_over() && game.clock.as_ref().is_some_and(|clock| !clock.is_running()) {
        text +=
            if game.tree().move_count() == 0 { " The first move starts the clock." } else { " The clock is paused." };
    }
    text
}

fn numbered_move(game: &Chess) -> String {
    let (tree, shown) = (game.tree(), game.shown);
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
        Question::LastMove if game.shown == NodeId::ROOT => "No move has been made.".into(),
        Question::LastMove => format!("{} {}", numbered_move(game), status(game)),
        Question::Clocks => game.clock.as_ref().map_or("This game has no clock.".into(), |clock| {
            let reading = |of| format!("{} has {}.", side(of), spoken_time(clock.left(of, now)));
            [reading(Side::White), reading(Side::Black)].join(" ")
        }),
        Question::Pieces(of) => {
            let roles = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
            let groups = roles.into_iter().filter_map(|kind| {
                let found = position.board().pieces(kind.of(of));
                let plural = if found.len() > 1 { "s" } else { "" };
                (!found.is_empty()).then(|| format!("{}{plural} {}", role(kind), squares(found, "and")))
            });
            format!("{}: {}.", side(of), groups.collect::<Vec<_>>().join("; "))
        }
        Question::Moves(Some(square)) => moves_from(position, square),
        Question::Moves(None) if !position.has_moves() => status(game),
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
    let part = |verb: &str, found: Squares| (!found.is_empty()).then(|| [verb, &squares(found, "or")].concat());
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
