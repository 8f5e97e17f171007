//! What Import reads, and why it refuses a file.

use yew::prelude::*;

use crate::base::game::Game;
use crate::base::link::Params;
use crate::i18n::messages;
use crate::i18n::t;
use crate::maze::game::MazeGame;
use crate::maze::jobs::{Answer, Found, MazeJob};
use crate::maze::rules::drawing::MAX_GOALS;
use crate::maze::rules::grid::MAX_LENGTH;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::text::{Flaw, MAX_MEGABYTES, Position, ReadError};
use crate::maze::view::messages::errors;
use crate::saves::opening::Openable;
use crate::ui::reader::{Reader, follow, refusal};
use crate::ui::words::{file_too_large, isolated, size};

pub const READER: Reader<MazeJob, Found> = Reader {
    hint: messages::maze_import_hint,
    megabytes: MAX_MEGABYTES,
    job: || MazeJob::Import(Default::default()),
    found: |answer| match answer {
        Answer::Imported(found) => Some(found.map_err(|error| refusal(error, explain)).and_then(check)),
        _ => None,
    },
};

/// A bad link, or one whose walls leave no route, is refused here, where it can be corrected.
fn check(found: Found) -> Result<Found, String> {
    if let Found::Link(link) = &found {
        MazeGame::from_link(&Params::parse(&link.params), 0).map_err(errors::of_link)?;
    }
    Ok(found)
}

pub fn open(found: Found, start: &Callback<Setup>) {
    match found {
        Found::Drawing(drawing) => start.emit(Setup::Imported(drawing)),
        Found::Link(link) => follow(MazeGame::SLUG, &link),
    }
}

fn explain(error: ReadError) -> String {
    let (Position { line, column }, flaw) = match error {
        ReadError::At(position, flaw) => (position, flaw),
        ReadError::TooLong => return file_too_large(MAX_MEGABYTES),
        ReadError::NoDrawing => return t!(maze_import_none).to_owned(),
        ReadError::NoRoute => return t!(maze_no_route).to_owned(),
        ReadError::Size { width, height } => {
            return t!(maze_import_size, size = size(width, height), largest = size(MAX_LENGTH, MAX_LENGTH));
        }
    };
    let flaw = match flaw {
        Flaw::Unexpected(letter) => &t!(maze_flaw_unexpected, letter = isolated(&letter.to_string())),
        Flaw::ShortLine => t!(maze_flaw_short),
        Flaw::LongLine => t!(maze_flaw_long),
        Flaw::MissingPost => t!(maze_flaw_post),
        Flaw::BrokenWall => t!(maze_flaw_wall),
        Flaw::MissingBottom => t!(maze_flaw_bottom),
        Flaw::SpareGap => t!(maze_flaw_gap),
        Flaw::SecondStart => t!(maze_flaw_start),
        Flaw::TooManyGoals => &t!(maze_flaw_goals, most = MAX_GOALS),
        Flaw::StartIsGoal => t!(maze_flaw_same),
    };
    t!(maze_import_at, line, column, flaw)
}
