//! Minesweeper's facts in words: the message line, and the names of boards.

pub mod errors;
pub mod explain;

use self::explain::coordinates;
use super::board::scene::Scene;
use crate::mines::game::field::{Effect, Field, Outcome};
use crate::mines::game::level::Level;
use crate::mines::game::params::LinkError;
use crate::mines::game::setup::Source;
use crate::mines::game::standing::NoRecord;
use crate::mines::game::{Event, Minesweeper};
use crate::mines::rules::{Cell, First, Mode, Spec};
use crate::saves::opening::Described;
use crate::ui::words::{capitalised, count, precise_time, worker_failure};

pub const NOT_FOUND: &str = "No board that needs no guess was found with this many mines.";

impl Described for Minesweeper {
    fn title(&self) -> String {
        let state = match self.field.outcome() {
            Some(Outcome::Won) => "cleared".to_owned(),
            Some(Outcome::Lost(_)) => "lost".to_owned(),
            None => count(self.field.mines_left().max(0) as usize, "mine") + " left",
        };
        format!("{}, {state}", board_name(self))
    }

    fn explain_link(error: LinkError) -> String {
        errors::of_link(error)
    }
}

/// `30×16, 99 mines`.
pub fn dimensions(width: usize, height: usize, mines: usize) -> String {
    format!("{width}×{height}, {}", count(mines, "mine"))
}

pub fn level_name(spec: &Spec) -> String {
    let custom = || format!("{}×{}/{}", spec.size.width(), spec.size.height(), spec.mines);
    let name = Level::of(spec).map_or_else(custom, |level| capitalised(level.slug));
    name + if spec.mode == Mode::NoGuess { " no-guess" } else { "" }
}

fn board_name(game: &Minesweeper) -> String {
    match &game.setup.source {
        _ if game.is_daily => "Daily puzzle".to_owned(),
        Source::Seeded(spec) => level_name(spec),
        Source::Exact(layout) => format!("Set board, {}×{}", layout.size().width(), layout.size().height()),
        Source::Clues(_) => "Analysis".to_owned(),
    }
}

/// Short enough for a phone. The size stands beside the field in any case.
pub fn heading(game: &Minesweeper) -> String {
    match game.setup.spec().filter(|spec| !game.is_daily && Level::of(spec).is_none()) {
        Some(spec) => if spec.mode == Mode::NoGuess { "Custom no-guess" } else { "Custom" }.to_owned(),
        None => board_name(game),
    }
}

pub fn message(game: &Minesweeper, is_best_time: bool) -> String {
    match game.field.outcome() {
        _ if game.is_paused => "Paused. The field is hidden until you resume.".to_owned(),
        _ if game.is_generating() => "Looking for a board that needs no guess…".to_owned(),
        Some(Outcome::Won) => {
            let record = match game.records_level() {
                Ok(_) if is_best_time => " A new best time!",
                Ok(_) => "",
                Err(NoRecord::SecondTry) => " This was a second try, so it sets no record.",
                Err(NoRecord::Assisted) => " This game was assisted, so it sets no record.",
                Err(NoRecord::SharedStart) => " This board was shared with its start open, so it sets no record.",
                Err(NoRecord::SetBoard) => " These mines were set beforehand, so the game sets no record.",
            };
            format!("Cleared in {}!{record}", precise_time(game.stopwatch.banked()))
        }
        Some(Outcome::Lost(mine)) => {
            let boom = format!("Boom! {} was a mine.", capitalised(&coordinates(&game.field, mine)));
            match &game.coach.verdict {
                Some(Ok(verdict)) => explain::verdict(&game.field, verdict, &boom),
                Some(Err(why)) => format!("{boom} {}", explain::unsolved(*why)),
                None => boom,
            }
        }
        None => event(game),
    }
}

fn event(game: &Minesweeper) -> String {
    let (field, coach) = (&game.field, &game.coach);
    let no_odds = coach.odds.as_ref().filter(|_| coach.shows_odds).and_then(|odds| odds.as_ref().err());
    let no_odds = no_odds.map(|&why| explain::unsolved(why));
    let fixed = match game.event {
        Event::Played(cell, effect) => {
            return format!(
                "{}: {}. {}",
                capitalised(&coordinates(field, cell)),
                played(field, cell, effect),
                no_odds.unwrap_or("")
            );
        }
        Event::Hint => match &coach.hint {
            Some(Ok(hint)) => return explain::hint(field, hint, coach.detail),
            Some(Err(why)) => explain::unsolved(*why),
            None => "Thinking…",
        },
        Event::Ready => match &game.setup.source {
            Source::Clues(_) => "A position to analyse: try Odds and Hint.",
            _ if field.opened() > 0 => "The start is open. The timer begins with your first move.",
            Source::Seeded(spec) if spec.first == First::Opening => "Open any cell. The first always opens an area.",
            Source::Seeded(_) => "Open any cell. The first is always safe.",
            Source::Exact(_) => "Open any cell. These mines are fixed, so even the first may be one.",
        },
        Event::Odds if coach.shows_odds => {
            no_odds.unwrap_or("Each hidden cell shows its exact chance of a mine, in percent. Flags do not count.")
        }
        Event::Odds => "The odds are hidden.",
        Event::Practice if !game.is_practice => "Practice is off.",
        Event::Practice if field.layout().is_none() => "Practice: the mines will show in red after the first click.",
        Event::Practice => "Practice: the mines show in red, and this game sets no record.",
        Event::Resumed | Event::Unpaused => "Carry on where you left off.",
        Event::OnlyAnalysis => "The mines of this position are unknown, so nothing can be opened. Try Odds and Hint.",
        Event::FirstIsSafe => "The first click is safe, wherever you make it.",
        Event::Exported => "The file shows the mines, so this game now sets no record.",
        Event::Undone => "The last click is taken back. This game now sets no record.",
        Event::Retried => "The same board again. A retry sets no record.",
        Event::NotFound(_) => NOT_FOUND,
        Event::Cancelled => "The search was cancelled. Open a cell to try again.",
        Event::WorkerFailed(failure) => worker_failure(failure),
    };
    fixed.to_owned()
}

fn played(field: &Field, cell: Cell, effect: Effect) -> String {
    let mines = count(field.number(cell).unwrap_or(0).into(), "mine");
    match effect {
        Effect::Opened(1) => format!("{mines} beside it"),
        Effect::Opened(cells) | Effect::Chorded(cells) => format!("opened {}", count(cells, "cell")),
        Effect::Flagged => format!("flagged, {} left", field.mines_left()),
        Effect::Unflagged => format!("flag removed, {} left", field.mines_left()),
        Effect::Protected => "flagged. Remove the flag to open it".to_owned(),
        Effect::Unsatisfied(flags) => format!("{mines} but {} beside it, so nothing opens", count(flags, "flag")),
        Effect::Nothing | Effect::Exploded => "nothing to open".to_owned(),
    }
}

/// A cell and its neighbours, for a player who cannot see them.
pub fn describe_neighbours(scene: &Scene, cell: Cell) -> String {
    let size = scene.field().size();
    let mut text = format!("{}: {}.", capitalised(&coordinates(scene.field(), cell)), scene.face(cell).label());
    let mut row = None;
    for next in size.neighbours(cell) {
        let ((x, y), (from_x, from_y)) = (size.xy(next), size.xy(cell));
        if row.replace(y) != Some(y) {
            text.push_str([" Above:", " Beside:", " Below:"][y + 1 - from_y]);
        }
        text.extend([[" left ", " ", " right "][x + 1 - from_x], &scene.face(next).label(), ";"]);
    }
    text
}
