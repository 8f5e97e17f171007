//! The maze's facts in words. The message line alone is enough to play by.

pub mod errors;

use super::keys::letter;
use crate::maze::game::{Build, Ending, Event, MazeGame, NoRecord};
use crate::maze::jobs::BuildError;
use crate::maze::link::LinkError;
use crate::maze::rules::carve::Algorithm;
use crate::maze::rules::grid::{ANTICLOCKWISE, CLOCKWISE, Cell, Grid, INWARD, Shape, Side, each};
use crate::maze::rules::heading::Heading;
use crate::maze::rules::level::{Level, from_records_name};
use crate::maze::rules::puzzle::{Blocked, Place, Puzzle};
use crate::maze::rules::setup::Setup;
use crate::maze::rules::steering::Refusal;
use crate::maze::rules::walk::{Ground, Walk};
use crate::saves::opening::Described;
use crate::ui::words::{capitalised, count, list, precise_time};

/// How much of the solution is read out.
const STEPS_TOLD: usize = 6;

impl Described for MazeGame {
    fn title(&self) -> String {
        let state = match self.ending {
            None => ", ",
            Some(Ending::Reached) => ", solved in ",
            Some(Ending::Late) => ", out of time after ",
        };
        name(&self.setup) + state + &count(self.steps(), "step")
    }

    fn explain_link(error: LinkError) -> String {
        errors::of_link(error)
    }
}

pub fn direction(heading: Heading) -> &'static str {
    match heading {
        Heading::Up => "up",
        Heading::UpRight => "up-right",
        Heading::Right => "right",
        Heading::DownRight => "down-right",
        Heading::Down => "down",
        Heading::DownLeft => "down-left",
        Heading::Left => "left",
        Heading::UpLeft => "up-left",
    }
}

pub fn shape_name(shape: Shape) -> &'static str {
    match shape {
        Shape::Square => "Square",
        Shape::Hex => "Hexagon",
        Shape::Triangle => "Triangle",
        Shape::Circle => "Circle",
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "Easy",
        Level::Medium => "Medium",
        Level::Hard => "Hard",
        Level::Expert => "Expert",
        Level::Huge => "Huge",
    }
}

fn size(grid: &Grid) -> String {
    match grid.shape() {
        Shape::Square | Shape::Hex | Shape::Triangle => format!("{}×{}", grid.width(), grid.height()),
        Shape::Circle => count(grid.height(), "ring"),
    }
}

pub fn name(setup: &Setup) -> String {
    match setup {
        Setup::Classic => "Classic maze".to_owned(),
        Setup::Daily(_) => "Daily maze".to_owned(),
        Setup::Imported(drawing) => format!("Imported maze, {}", size(drawing.grid())),
        Setup::Generated(spec) => {
            let noun = shape_noun(spec.grid.shape()).unwrap_or("maze");
            match Level::of(spec) {
                Some(level) => format!("{} {noun}", level_name(level)),
                None => format!("{}, {}", capitalised(noun), size(&spec.grid)),
            }
        }
    }
}

/// `None` for squares, which go without saying.
fn shape_noun(shape: Shape) -> Option<&'static str> {
    match shape {
        Shape::Square => None,
        Shape::Hex => Some("hexagons"),
        Shape::Triangle => Some("triangles"),
        Shape::Circle => Some("circle"),
    }
}

fn algorithm_name(algorithm: Algorithm) -> &'static str {
    match algorithm {
        Algorithm::Backtracker => "backtracker",
        Algorithm::HuntAndKill => "hunt-and-kill",
        Algorithm::Kruskal => "Kruskal’s algorithm",
        Algorithm::Prim => "Prim’s algorithm",
        Algorithm::Wilson => "Wilson’s algorithm",
        Algorithm::Eller => "Eller’s algorithm",
        Algorithm::Sidewinder => "sidewinder",
        Algorithm::BinaryTree => "binary tree",
        Algorithm::Division => "recursive division",
    }
}

/// A level's name from the key of its results. An unknown key is its own name.
pub fn level(key: &str) -> String {
    let Some(spec) = from_records_name(key) else {
        return if matches!(key, "classic" | "daily") { capitalised(key) } else { key.to_owned() };
    };
    let kind = match (Level::of(&spec), shape_noun(spec.grid.shape())) {
        (Some(level), None) => level_name(level).to_owned(),
        (Some(level), Some(noun)) => format!("{} {noun}", level_name(level)),
        (None, noun) => {
            let noun = capitalised(noun.unwrap_or("squares"));
            format!("{noun}, {}, {}", size(&spec.grid), algorithm_name(spec.algorithm))
        }
    };
    let extras = [
        (spec.loops > 0).then(|| format!("{}% loops", spec.loops)),
        (spec.keys > 0).then(|| count(spec.keys.into(), "key")),
        spec.fog.then(|| "fog".to_owned()),
        spec.timed.then(|| "a time limit".to_owned()),
    ];
    let extras: Vec<_> = extras.into_iter().flatten().collect();
    if extras.is_empty() { kind } else { format!("{kind}, with {}", list(&extras, "and")) }
}

/// What a dialog says before it makes a copy that would cost a record.
pub fn copy_warning(game: &MazeGame, with_solution: bool) -> Option<&'static str> {
    (game.is_helped_by_copy(with_solution) && game.has_record_at_stake()).then_some(if with_solution {
        "A copy with the solution counts as help, so this maze will set no record."
    } else {
        "A copy has no fog and counts as help, so this maze will set no record."
    })
}

pub fn message(game: &MazeGame, is_best_time: bool) -> String {
    let (puzzle, walk) = match &game.build {
        Build::Ready { puzzle, walk } => (puzzle, walk),
        Build::Running(_) => return "Making the maze…".to_owned(),
        Build::Failed(error @ BuildError::Stopped(_)) => return errors::of_build(*error),
        Build::Failed(_) => return "Choose New maze to play on.".to_owned(),
    };
    let (grid, place) = (&puzzle.grid, walk.place());
    let happened = match game.event {
        Event::Located => return whereabouts(puzzle, walk),
        _ if game.ending.is_some() => return result(game, puzzle, is_best_time),
        Event::Opened | Event::TimeUp if game.steps() == 0 => task(game, puzzle),
        Event::Opened | Event::TimeUp | Event::RestartUndone => format!("{} so far.", count(game.steps(), "step")),
        Event::Restarted if game.can_undo() => "Back at the start. Undo brings your walk back.".to_owned(),
        Event::Restarted => "Back at the start.".to_owned(),
        Event::Undone => "Undone.".to_owned(),
        Event::Moved { found_key: true, .. } => format!("You found key {} of {}.", place.keys, puzzle.keys.len()),
        Event::Moved { steps, .. } => {
            let last = walk.steps().last().map_or("", |step| direction(grid.heading(step.origin().cell, step.side())));
            if steps == 1 { capitalised(last) + "." } else { format!("{steps} steps, the last {last}.") }
        }
        Event::Refused(Refusal::Blocked(way, Blocked::Wall)) => format!("A wall blocks the way {}.", direction(way)),
        Event::Refused(Refusal::Blocked(_, Blocked::Door(_))) => "The door is locked: find its key first.".to_owned(),
        Event::Refused(Refusal::Fork(first, second)) => {
            let key =
                |way: Heading| format!("{} for {}", letter(way, grid.shape()).unwrap_or_default(), direction(way));
            return format!("Two ways lead there: press {} or {}.", key(first), key(second));
        }
        Event::Hinted => format!("Hint: go {}.", first_steps(puzzle, place, 1)),
        Event::SolutionToggled if game.shows_solution => {
            return format!("The solution is shown. From here: {}…", first_steps(puzzle, place, STEPS_TOLD));
        }
        Event::SolutionToggled => "The solution is hidden.".to_owned(),
    };
    format!("{happened} Open: {}.", ways(puzzle, place))
}

fn task(game: &MazeGame, puzzle: &Puzzle) -> String {
    let limit = game.time_limit().map(|limit| format!(" within {}:{:02}", limit / 60_000, limit / 1000 % 60));
    let keys = match puzzle.keys.len() {
        0 => String::new(),
        1 => " A key opens the locked door.".to_owned(),
        keys => format!(" {keys} keys open the locked doors."),
    };
    format!("Find the way from the start to the end{}.{keys}", limit.unwrap_or_default())
}

fn first_steps(puzzle: &Puzzle, from: Place, steps: usize) -> String {
    let route = puzzle.route(from).take(steps).map(|(cell, side)| direction(puzzle.grid.heading(cell, side)));
    route.collect::<Vec<_>>().join(", ")
}

fn ways(puzzle: &Puzzle, place: Place) -> String {
    let way = |side: Side| {
        let note = match (puzzle.grid.shape(), side) {
            _ if puzzle.step(place, side).is_err() => " (locked door)",
            (Shape::Square | Shape::Hex | Shape::Triangle, _) | (Shape::Circle, CLOCKWISE | ANTICLOCKWISE) => "",
            (Shape::Circle, _) if place.cell == 0 => "",
            (Shape::Circle, INWARD) => " (inward)",
            (Shape::Circle, _) => " (outward)",
        };
        [direction(puzzle.grid.heading(place.cell, side)), note].concat()
    };
    each(puzzle.open_sides(place.cell)).map(way).collect::<Vec<_>>().join(", ")
}

fn result(game: &MazeGame, puzzle: &Puzzle, is_best_time: bool) -> String {
    let steps = count(game.steps(), "step");
    let outcome = match game.ending {
        Some(Ending::Late) => format!("Time is up after {steps}"),
        _ => format!("You reached the end in {steps} and {}", precise_time(game.stopwatch.banked())),
    };
    let note = match game.why_no_record() {
        Some(NoRecord::Imported) => " An imported maze, so no record.",
        Some(NoRecord::Assisted) => " Assisted, so no record.",
        Some(NoRecord::SecondTry) => " A second try, so no record.",
        None if is_best_time => " A new best time!",
        None => "",
    };
    format!("{outcome}. The shortest route takes {}.{note}", puzzle.shortest)
}

fn position(grid: &Grid, cell: Cell) -> String {
    let (x, y) = grid.locate(cell);
    match grid.shape() {
        Shape::Circle if cell == 0 => "the centre".to_owned(),
        Shape::Circle => {
            let hour = ((24 * x + 12) / grid.row_length(y)).div_ceil(2);
            format!("ring {} of {}, {} o’clock", y + 1, grid.height(), (hour + 11) % 12 + 1)
        }
        Shape::Square | Shape::Hex | Shape::Triangle => format!("row {}, column {}", y + 1, x + 1),
    }
}

fn whereabouts(puzzle: &Puzzle, walk: &Walk) -> String {
    let (grid, place) = (&puzzle.grid, walk.place());
    let mut text =
        format!("You are at {}. The end is at {}", position(grid, place.cell), position(grid, puzzle.goals[0]));
    let ((x, y), (goal_x, goal_y)) = (grid.locate(place.cell), grid.locate(puzzle.goals[0]));
    let offsets =
        [(y, goal_y, ["down", "up"]), (x, goal_x, ["right", "left"])].into_iter().filter(|(from, to, _)| from != to);
    let offsets: Vec<_> =
        offsets.map(|(from, to, ways)| format!("{} {}", from.abs_diff(to), ways[usize::from(to < from)])).collect();
    if grid.shape().has_width() && !offsets.is_empty() {
        text += &format!(": {}", list(&offsets, "and"));
    }
    if let Some(&key) = puzzle.keys.get(usize::from(place.keys)).filter(|&&key| walk.ground(key) != Ground::Fogged) {
        text += &format!(". The next key is at {}", position(grid, key));
    }
    text + "."
}
