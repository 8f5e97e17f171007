//! Minesweeper's facts in words: the message line, and the names of boards.

pub mod errors;
pub mod explain;

use std::cmp::Ordering;

use self::explain::locate;
use super::board::scene::Scene;
use super::title;
use crate::i18n::intl;
use crate::i18n::t;
use crate::mines::game::field::{Effect, Field, Outcome};
use crate::mines::game::params::LinkError;
use crate::mines::game::setup::Source;
use crate::mines::game::standing::NoRecord;
use crate::mines::game::{self, Event, Minesweeper};
use crate::mines::rules::{Cell, First};
use crate::saves::opening::Described;
use crate::ui::words::{self, precise_time, sentences, worker_failure};

impl Described for Minesweeper {
    fn explain_link(error: LinkError) -> String {
        errors::of_link(error)
    }
}

/// `30×16, 99 mines`.
pub fn dimensions(width: usize, height: usize, mines: usize) -> String {
    t!(mines_dimensions, size = words::size(width, height), mines)
}

/// Short enough for a phone. The size stands beside the field in any case.
pub fn heading(game: &Minesweeper) -> String {
    let (facts, size) = (game::title::of_board(game), game.field.size());
    match facts {
        ["custom", "noguess"] => t!(mines_custom_no_guess).to_owned(),
        ["custom", ""] => t!(mines_custom).to_owned(),
        ["custom", _] => title::name(facts, t!(mines_custom)),
        _ => title::name(facts, &words::size(size.width(), size.height())),
    }
}

/// A replay does not show the cells that the reason for a loss points at.
pub fn message(game: &Minesweeper, is_best_time: bool, is_replaying: bool) -> String {
    match game.field.outcome() {
        _ if game.is_paused => t!(mines_paused).to_owned(),
        _ if game.is_generating() => t!(mines_generating).to_owned(),
        Some(Outcome::Won) => {
            let record = match game.records_level() {
                Ok(_) if is_best_time => t!(new_best_time),
                Ok(_) => "",
                Err(NoRecord::SecondTry) => t!(mines_no_record_second_try),
                Err(NoRecord::Assisted) => t!(mines_no_record_assisted),
                Err(NoRecord::SharedStart) => t!(mines_no_record_shared),
                Err(NoRecord::SetBoard) => t!(mines_no_record_set),
                Err(NoRecord::Imported) => t!(mines_no_record_imported),
            };
            sentences(&[&t!(mines_won, time = precise_time(game.stopwatch.banked())), record])
        }
        Some(Outcome::Lost(mine)) => {
            let (row, column) = locate(&game.field, mine);
            let boom = t!(mines_lost, row, column);
            match game.coach.loss.as_ref().filter(|_| !is_replaying) {
                Some(Ok(loss)) => explain::loss(&game.field, loss, &boom),
                Some(Err(why)) => sentences(&[&boom, explain::unsolved(*why)]),
                None => boom,
            }
        }
        None if game.is_over() => t!(mines_unfinished).to_owned(),
        None => event(game),
    }
}

fn event(game: &Minesweeper) -> String {
    let (field, coach) = (&game.field, &game.coach);
    let no_odds = coach.odds.as_ref().filter(|_| coach.shows_odds).and_then(|odds| odds.as_ref().err());
    let no_odds = no_odds.map(|&why| explain::unsolved(why));
    let fixed = match game.event {
        Event::Played(cell, effect) => return sentences(&[&played(field, cell, effect), no_odds.unwrap_or("")]),
        Event::Hint => match &coach.hint {
            Some(Ok(hint)) => return explain::hint(field, hint, coach.detail),
            Some(Err(why)) => explain::unsolved(*why),
            None => t!(mines_thinking),
        },
        Event::Ready => match &game.setup.source {
            Source::Clues(_) => t!(mines_ready_analysis),
            _ if field.opened() > 0 => t!(mines_ready_open),
            Source::Seeded(recipe) if recipe.spec.first == First::Opening => t!(mines_ready_area),
            Source::Seeded(_) => t!(mines_ready_safe),
            Source::Exact(_) => t!(mines_ready_fixed),
        },
        Event::Odds if coach.shows_odds && game.awaits_mines() => t!(mines_first_is_safe),
        Event::Odds if coach.shows_odds => no_odds.unwrap_or(t!(mines_odds_shown)),
        Event::Odds => t!(mines_odds_hidden),
        Event::Practice if !game.is_practice => t!(mines_practice_off),
        Event::Practice if field.layout().is_none() => t!(mines_practice_soon),
        Event::Practice => t!(mines_practice_on),
        Event::Resumed | Event::Unpaused => t!(mines_resumed),
        Event::OnlyAnalysis => t!(mines_only_analysis),
        Event::FirstIsSafe => t!(mines_first_is_safe),
        Event::Exported => t!(mines_exported),
        Event::Undone => t!(mines_undone),
        Event::Retried => t!(mines_retried),
        Event::NotFound(_) => t!(mines_not_found),
        Event::GradeNotFound(_) => t!(mines_grade_not_found),
        Event::Cancelled => t!(mines_cancelled),
        Event::WorkerFailed(failure) => worker_failure(failure),
    };
    fixed.to_owned()
}

pub fn played(field: &Field, cell: Cell, effect: Effect) -> String {
    let ((row, column), mines) = (locate(field, cell), field.number(cell).unwrap_or(0));
    match effect {
        Effect::Opened(1) => t!(mines_opened_one, row, column, mines),
        Effect::Opened(cells) | Effect::Chorded(cells) => t!(mines_opened, row, column, cells),
        Effect::Flagged => t!(mines_flagged, row, column, left = mines_left(field)),
        Effect::Unflagged => t!(mines_unflagged, row, column, left = mines_left(field)),
        Effect::Questioned => t!(mines_questioned, row, column, left = mines_left(field)),
        Effect::Unquestioned => t!(mines_unquestioned, row, column),
        Effect::Protected => t!(mines_protected, row, column),
        Effect::Unsatisfied(flags) => t!(mines_unsatisfied, row, column, mines, flags),
        Effect::Nothing | Effect::Exploded => t!(mines_nothing, row, column),
    }
}

/// It is negative if there are more flags than mines.
pub fn mines_left(field: &Field) -> String {
    [if field.mines_left() < 0 { "-" } else { "" }, &intl::number(field.mines_left().unsigned_abs())].concat()
}

/// A cell and its neighbours, for a player who cannot see them.
pub fn describe_neighbours(scene: &Scene, cell: Cell) -> String {
    let field = &scene.field;
    let (row, column) = locate(field, cell);
    let mut parts = vec![t!(mines_around, row, column, label = scene.face(cell).label())];
    for (side, wanted) in [("above", row - 1), ("beside", row), ("below", row + 1)] {
        let mut cells = Vec::new();
        for next in field.size().neighbours(cell).filter(|&next| locate(field, next).0 == wanted) {
            let label = scene.face(next).label();
            cells.push(match locate(field, next).1.cmp(&column) {
                Ordering::Less => t!(mines_around_left, label),
                Ordering::Equal => label,
                Ordering::Greater => t!(mines_around_right, label),
            });
        }
        if !cells.is_empty() {
            parts.push(t!(mines_around_row, side, cells = cells.join("; ")));
        }
    }
    parts.join(" ")
}
