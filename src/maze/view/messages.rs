//! The maze's facts in words. The message line alone is enough to play by.

pub mod errors;

use super::keys::letter;
use super::title;
use crate::browser::keyboard;
use crate::i18n::pattern::Fact;
use crate::i18n::{intl, t};
use crate::maze::game::{self, Build, Ending, Event, MazeGame, NoRecord};
use crate::maze::jobs::BuildError;
use crate::maze::link::LinkError;
use crate::maze::rules::grid::{ANTICLOCKWISE, CLOCKWISE, Cell, Grid, INWARD, Shape, Side, each};
use crate::maze::rules::heading::Heading;
use crate::maze::rules::puzzle::{Blocked, Place, Puzzle};
use crate::maze::rules::setup::Setup;
use crate::maze::rules::steering::Refusal;
use crate::maze::rules::tile::Tile;
use crate::maze::rules::walk::{Ground, Walk};
use crate::saves::opening::Described;
use crate::ui::words::{precise_time, sentences};

/// How much of the solution is read out.
const STEPS_TOLD: usize = 6;

impl Described for MazeGame {
    fn explain_link(error: LinkError) -> String {
        errors::of_link(error)
    }
}

impl Fact for Heading {
    fn selects(&self, key: &str) -> bool {
        key == match self {
            Self::Up => "up",
            Self::UpRight => "up_right",
            Self::Right => "right",
            Self::DownRight => "down_right",
            Self::Down => "down",
            Self::DownLeft => "down_left",
            Self::Left => "left",
            Self::UpLeft => "up_left",
        }
    }
}

pub fn direction(way: Heading) -> String {
    t!(maze_direction, way)
}

pub fn name(setup: &Setup) -> String {
    title::name(game::title::of_setup(setup).each_ref().map(String::as_str), game::title::figure(setup))
}

pub fn message(game: &MazeGame, is_best_time: bool) -> String {
    let (puzzle, walk) = match &game.build {
        Build::Ready { puzzle, walk } => (puzzle, walk),
        Build::Running(_) => return t!(maze_making).to_owned(),
        Build::Failed(error @ BuildError::Stopped(_)) => return errors::of_build(*error),
        Build::Failed(_) => return t!(maze_choose_new).to_owned(),
    };
    let (grid, place) = (&puzzle.grid, walk.place());
    let happened = match game.event {
        Event::Located => return whereabouts(puzzle, walk),
        _ if game.ending.is_some() => return result(game, puzzle, is_best_time),
        Event::Opened | Event::TimeUp if game.steps() == 0 => task(game, puzzle),
        Event::Opened | Event::TimeUp | Event::RestartUndone => t!(maze_so_far, steps = game.steps()),
        Event::Restarted if game.can_undo() => t!(maze_restarted_undo).to_owned(),
        Event::Restarted => t!(maze_restarted).to_owned(),
        Event::Undone => t!(maze_undone).to_owned(),
        Event::Moved { found_key: true, .. } => t!(maze_found_key, number = place.keys, total = puzzle.keys.len()),
        Event::Moved { steps, .. } => {
            match walk.steps().last().map(|step| grid.heading(step.origin().cell, step.side())) {
                Some(way) if steps == 1 => t!(maze_stepped, way),
                Some(way) => t!(maze_ran, steps, way),
                None => String::new(),
            }
        }
        Event::Refused(Refusal::Blocked(way, Blocked::Wall)) => t!(maze_wall, way),
        Event::Refused(Refusal::Blocked(_, Blocked::Door(_))) => t!(maze_locked).to_owned(),
        Event::Refused(Refusal::Fork(first, second)) => {
            let key = |way| letter(way, grid.shape()).map(keyboard::place_label).unwrap_or_default();
            let (first_key, second_key) = (key(first), key(second));
            return t!(maze_fork, first_key, first = direction(first), second_key, second = direction(second));
        }
        Event::Hinted => route(puzzle, place).next().map(|way| t!(maze_hint, way)).unwrap_or_default(),
        Event::SolutionToggled if game.shows_solution => {
            let ways: Vec<String> = route(puzzle, place).take(STEPS_TOLD).map(direction).collect();
            return t!(maze_solution_shown, ways = ways.join(", "));
        }
        Event::SolutionToggled => t!(maze_solution_hidden).to_owned(),
    };
    sentences(&[&happened, bridge(game.event, grid, walk), &t!(maze_open, ways = ways(puzzle, place))])
}

/// Of several crossings in one run, one that was passed beneath is told.
fn bridge(event: Event, grid: &Grid, walk: &Walk) -> &'static str {
    let moved = if let Event::Moved { steps, .. } = event { steps } else { 0 };
    let crossings = walk.steps().iter().rev().take(moved).map(|step| grid.goes_under(step.origin().cell, step.side()));
    match crossings.flatten().max() {
        Some(true) => t!(maze_went_under),
        Some(false) => t!(maze_went_over),
        None if grid.tile(walk.place().cell) == Tile::Bridge => t!(maze_on_bridge),
        None => "",
    }
}

fn task(game: &MazeGame, puzzle: &Puzzle) -> String {
    let task = match game.time_limit() {
        Some(limit) => &t!(maze_task_timed, limit = format!("{}:{:02}", limit / 60_000, limit / 1000 % 60)),
        None => t!(maze_task),
    };
    let keys = puzzle.keys.len();
    if keys == 0 { task.to_owned() } else { sentences(&[task, &t!(maze_task_keys, keys)]) }
}

fn route(puzzle: &Puzzle, from: Place) -> impl Iterator<Item = Heading> {
    puzzle.route(from).map(|(cell, side)| puzzle.grid.heading(cell, side))
}

fn ways(puzzle: &Puzzle, place: Place) -> String {
    let way = |side: Side| {
        let way = puzzle.grid.heading(place.cell, side);
        match (puzzle.grid.shape(), side) {
            _ if puzzle.step(place, side).is_err() => t!(maze_way_locked, way),
            (Shape::Square | Shape::Hex | Shape::Triangle, _) | (Shape::Circle, CLOCKWISE | ANTICLOCKWISE) => {
                direction(way)
            }
            (Shape::Circle, _) if place.cell == 0 => direction(way),
            (Shape::Circle, INWARD) => t!(maze_way_inward, way),
            (Shape::Circle, _) => t!(maze_way_outward, way),
        }
    };
    each(puzzle.open_sides(place.cell)).map(way).collect::<Vec<_>>().join(", ")
}

fn result(game: &MazeGame, puzzle: &Puzzle, is_best_time: bool) -> String {
    let outcome = match game.ending {
        Some(Ending::Late) => t!(maze_late, steps = game.steps()),
        _ => t!(maze_won, steps = game.steps(), time = precise_time(game.stopwatch.banked())),
    };
    let note = match game.why_no_record() {
        Some(NoRecord::Imported) => t!(maze_no_record_imported),
        Some(NoRecord::Assisted) => t!(maze_no_record_assisted),
        Some(NoRecord::SecondTry) => t!(maze_no_record_second_try),
        None if is_best_time => t!(new_best_time),
        None => "",
    };
    sentences(&[&outcome, &t!(maze_shortest, steps = puzzle.shortest), note])
}

pub fn position(grid: &Grid, cell: Cell) -> String {
    let (x, y) = grid.locate(cell);
    match grid.shape() {
        Shape::Circle if cell == 0 => t!(maze_place_centre).to_owned(),
        Shape::Circle => {
            let hour = ((24 * x + 12) / grid.row_length(y)).div_ceil(2);
            t!(maze_place_ring, ring = y + 1, rings = grid.height(), hour = (hour + 11) % 12 + 1)
        }
        Shape::Square | Shape::Hex | Shape::Triangle => t!(maze_place_cell, row = y + 1, column = x + 1),
    }
}

fn whereabouts(puzzle: &Puzzle, walk: &Walk) -> String {
    let (grid, place, goal) = (&puzzle.grid, walk.place(), puzzle.goals[0]);
    let ((x, y), (goal_x, goal_y)) = (grid.locate(place.cell), grid.locate(goal));
    let mut offsets = Vec::new();
    for (from, to, on, back) in [(y, goal_y, Heading::Down, Heading::Up), (x, goal_x, Heading::Right, Heading::Left)] {
        if from != to && grid.shape().has_width() {
            offsets.push(t!(maze_offset, cells = from.abs_diff(to), way = if to < from { back } else { on }));
        }
    }
    let end = match offsets.is_empty() {
        true => t!(maze_end_is, place = position(grid, goal)),
        false => t!(maze_end_is_off, place = position(grid, goal), offsets = intl::all_of(&offsets)),
    };
    let key = puzzle.keys.get(usize::from(place.keys)).filter(|&&key| walk.ground(key) != Ground::Fogged);
    let key = key.map(|&key| t!(maze_key_is, place = position(grid, key))).unwrap_or_default();
    sentences(&[&t!(maze_you_are, place = position(grid, place.cell)), &end, &key])
}
