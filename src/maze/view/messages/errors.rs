//! Why a link, a file or a maze could not be opened.

use crate::maze::jobs::BuildError;
use crate::maze::link::LinkError;
use crate::maze::rules::drawing::MAX_GOALS;
use crate::maze::rules::grid::MAX_LENGTH;
use crate::maze::rules::setup;
use crate::maze::rules::text::{Flaw, MAX_MEGABYTES, Position, ReadError};
use crate::ui::words::{bad_param, file_too_large, worker_failure};

pub fn of_build(error: BuildError) -> String {
    let text = match error {
        BuildError::NoRoute => "No route leads from the start to the end of that maze.",
        BuildError::BadMoves => "This saved game is damaged: its moves do not fit its maze. It has been left as it is.",
        BuildError::Stopped(None) => "The maze was not made: the work was cancelled.",
        BuildError::Stopped(Some(failure)) => &["The maze was not made. ", worker_failure(failure)].concat(),
    };
    text.to_owned()
}

pub fn of_link(error: LinkError) -> String {
    let cause = match error {
        LinkError::Build(error) => return of_build(error),
        LinkError::Setup(setup::LinkError::Param(param)) => return bad_param(param),
        LinkError::Setup(setup::LinkError::Walls) => {
            "“walls” must hold a maze of “w” by “h” cells. The link may have been cut short."
        }
        LinkError::Setup(setup::LinkError::Cell(name)) => {
            &format!("“{name}” must be x,y within the maze, and the two ends must differ.")
        }
    };
    format!("The link was not opened: {cause}")
}

pub fn of_import(error: ReadError) -> String {
    let (Position { line, column }, flaw) = match error {
        ReadError::At(position, flaw) => (position, flaw),
        ReadError::TooLong => return file_too_large(MAX_MEGABYTES),
        ReadError::NoDrawing => return "No maze was found. It must be drawn with +--+, o---o or #.".to_owned(),
        ReadError::NoRoute => return of_build(BuildError::NoRoute),
        ReadError::Size { width, height } => {
            return format!("That maze is {width}×{height} cells. The limit is from 2×2 to {MAX_LENGTH}×{MAX_LENGTH}.");
        }
    };
    let what = match flaw {
        Flaw::Unexpected(letter) => &format!("“{letter}” does not belong here"),
        Flaw::ShortLine => "this line is shorter than the others",
        Flaw::LongLine => "this line is longer than the others",
        Flaw::MissingPost => "a corner post, + or o, is missing",
        Flaw::BrokenWall => "this wall is only partly drawn",
        Flaw::MissingBottom => "the bottom wall is missing below this line",
        Flaw::SpareGap => "the outer wall has one gap too many; close it, or mark the start with S and the goal with G",
        Flaw::SecondStart => "the start is already marked",
        Flaw::TooManyGoals => &format!("there are more than {MAX_GOALS} goals"),
        Flaw::StartIsGoal => "the start and the goal are the same cell",
    };
    format!("The drawing cannot be read at line {line}, column {column}: {what}.")
}
