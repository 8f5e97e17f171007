//! Chess's facts in words: the message line and the heading.

pub mod errors;
mod exercise;
pub mod names;
mod status;

use self::names::{local_letters, spoken_move, squares};
use self::status::{short_comment, status};
use super::dialogs::by_link;
use crate::base::stopwatch::Millis;
use crate::chess::game::clock::LOW_TIME;
use crate::chess::game::exercise::Remark;
use crate::chess::game::{Arrival, Chess, Event, Question};
use crate::chess::link::LinkError;
use crate::chess::preferences::Notation;
use crate::chess::rules::{MoveError, NodeId, Piece, PieceLetters, Position, Role, Side, Square};
use crate::i18n::{intl, t};
use crate::saves::opening::{Described, Merge};
use crate::ui::words::sentences;

impl Described for Chess {
    const MERGE: Option<Merge<Self>> = Some(|linked, stored| {
        let merging = by_link::merge(linked, stored);
        Box::pin(async move { merging.await.ok_or_else(|| t!(chess_link_unmerged).to_owned()) })
    });

    fn explain_link(error: LinkError) -> String {
        errors::of_link(error)
    }
}

pub fn heading(game: &Chess) -> String {
    let start = game.tree().start();
    match start.is_chess960().then(|| start.chess960_number()) {
        _ if let Some(exercise) = game.exercise() => {
            if exercise.is_guess { t!(chess_guess) } else { t!(chess_exercise) }.into()
        }
        None => t!(game_chess).into(),
        Some(None) => t!(chess960).into(),
        Some(Some(number)) => t!(chess960_numbered, number = u32::from(number)),
    }
}

pub fn message(game: &Chess, notation: Notation) -> String {
    let (tree, shown) = (game.tree(), game.shown);
    let last_move = || spoken_move(tree, shown).unwrap_or_default();
    match (&game.event, game.exercise()) {
        (Event::Exercise(remark), Some(exercise)) => return exercise::message(game, exercise, remark),
        (Event::Status, Some(exercise)) if !exercise.is_done() => {
            return exercise::message(game, exercise, &Remark::Task);
        }
        _ => {}
    }
    let opening = match game.event {
        Event::Status | Event::Ended | Event::DrawOffered | Event::Exercise(_) | Event::Oversteps(_) => String::new(),
        Event::Moved if tree.nesting(shown) > 0 => t!(chess_in_variation, played = last_move()),
        Event::Moved => last_move(),
        Event::Stepped => sentences(&[&numbered_move(game), &short_comment(&game.notes().comment)]),
        Event::TookBack(ref san) => t!(chess_took_back, san = notation.spell(san, local_letters())),
        Event::Reopened => t!(chess_reopened).into(),
        Event::GaveTime(side) => t!(chess_gave_time, side),
        Event::LowTime(side) => t!(chess_time_left, side, minutes = 0_usize, seconds = LOW_TIME as usize / 1000),
        Event::VariationPromoted => t!(chess_variation_promoted).into(),
        Event::VariationDeleted => t!(chess_variation_deleted).into(),
        Event::Deleted(ref san) => t!(chess_deleted, san = notation.spell(san, local_letters())),
        Event::Undone => t!(chess_undone).into(),
        Event::Arrived(arrival) => sentences(&[&arrived(arrival), &last_move()]),
        Event::ReadAs(letters) => read_as(letters),
        Event::ReadUpToFault(letters) => sentences(&[t!(chess_read_up_to_fault), &read_as(letters)]),
        Event::AlreadyOver => t!(chess_already_over).into(),

        Event::ShapeBegun(square) => return t!(chess_shape_begun, square),
        Event::Selected(square) => return moves_from(game.position(), square),
        Event::Promoting => {
            return t!(chess_promoting).into();
        }
        Event::Refused(error) => return refusal(game.position(), error),
        Event::NotLatest => return t!(chess_not_latest).into(),
        Event::Limit(error) => return t!(chess_refused_limit, reason = errors::of_limit(error)),
        Event::Drew(shape) if shape.is_circle() => {
            return t!(chess_drew_circle, brush = shape.brush, square = shape.to);
        }
        Event::Drew(shape) => return t!(chess_drew_arrow, brush = shape.brush, from = shape.from, to = shape.to),
        Event::RubbedOut => return t!(chess_rubbed_out).into(),
        Event::PenTaken => return t!(chess_pen_taken).into(),
        Event::Asked(question, now) => return answer(game, question, now),
    };
    let reminder = if game.awaits_sending() { t!(chess_send_now) } else { "" };
    sentences(&[&opening, &status(game), reminder])
}

fn numbered_move(game: &Chess) -> String {
    let (tree, shown) = (game.tree(), game.shown);
    let Some(played) = names::numbered_move(tree, shown) else { return t!(chess_starting_position).into() };
    if tree.nesting(shown) > 0 { t!(chess_in_variation, played) } else { played }
}

fn read_as(letters: PieceLetters) -> String {
    if letters == PieceLetters::English {
        String::new()
    } else {
        t!(chess_read_as, language = intl::language_name(letters.tag()))
    }
}

fn arrived(arrival: Arrival) -> String {
    match arrival {
        Arrival::New | Arrival::Continues(0 | 1) => String::new(),
        Arrival::Continues(moves) => t!(chess_link_adds, moves),
        Arrival::EndsClock(1) => t!(chess_untimed).into(),
        Arrival::EndsClock(moves) => sentences(&[&t!(chess_link_adds, moves), t!(chess_untimed)]),
        Arrival::Crosses => t!(chess_link_crosses).into(),
        Arrival::TakesBack => t!(chess_link_takes_back).into(),
        Arrival::Own => t!(chess_link_own).into(),
        Arrival::Older => t!(chess_link_older).into(),
        Arrival::Departs => t!(chess_link_departs).into(),
    }
}

fn refusal(position: &Position, error: MoveError) -> String {
    let reason = errors::of_move(error);
    match error {
        MoveError::EmptySquare(_) | MoveError::OpponentsPiece(_) => {
            t!(chess_refused_turn, side = position.turn(), reason)
        }
        MoveError::Unreadable => t!(chess_refused_unreadable, reason),
        MoveError::Ambiguous { .. } => t!(chess_refused_ambiguous, reason),
        _ => t!(chess_refused_illegal, reason),
    }
}

fn answer(game: &Chess, question: Question, now: Millis) -> String {
    let position = game.position();
    match question {
        Question::LastMove if game.shown == NodeId::ROOT => t!(chess_no_move_yet).into(),
        Question::LastMove => sentences(&[&numbered_move(game), &status(game)]),
        Question::Clocks => game.clock.as_ref().map_or(t!(chess_no_clock_here).into(), |clock| {
            let reading = |side| {
                let seconds = (clock.left(side, now) / 1000) as usize;
                t!(chess_time_left, side, minutes = seconds / 60, seconds = seconds % 60)
            };
            Side::BOTH.map(reading).join(" ")
        }),
        Question::Pieces(side) => {
            let roles = [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
            let groups = roles.into_iter().filter_map(|piece| {
                let found = squares(position.board().pieces(piece.of(side)));
                (!found.is_empty()).then(|| t!(chess_group, piece, count = found.len(), squares = intl::all_of(&found)))
            });
            t!(chess_pieces, side, groups = groups.collect::<Vec<_>>().join("; "))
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
    let Some(Piece { side, role: piece }) = position.piece_at(from) else { return t!(chess_no_piece, square = from) };
    let (targets, own) = (position.targets(from), position.board().side(side));
    let [squares, rooks] = [targets & !own, targets & own].map(|found| intl::one_of(&squares(found)));
    match (squares.is_empty(), rooks.is_empty()) {
        _ if side != position.turn() => t!(chess_must_wait, side, piece, from),
        (true, true) => t!(chess_no_legal_move, side, piece, from),
        (false, true) => t!(chess_can_go, side, piece, from, squares),
        (true, false) => t!(chess_can_castle, side, from, rooks),
        (false, false) => t!(chess_can_go_or_castle, side, from, squares, rooks),
    }
}
