//! What Import reads.

use yew::prelude::*;

use crate::base::game::Game;
use crate::base::link::Params;
use crate::i18n::{messages, t};
use crate::mines::game::{Minesweeper, params};
use crate::mines::import::{Found, ImportJob, Refusal};
use crate::mines::rules::replay::ReplayError;
use crate::mines::view::messages::errors;
use crate::ui::reader::{Reader, follow};

pub const MOST_MEGABYTES: u32 = 4;

pub const READER: Reader<ImportJob, Found> = Reader {
    hint: messages::mines_import_hint,
    megabytes: MOST_MEGABYTES,
    job: || ImportJob(Vec::new()),
    found: |answer| Some(answer.map_err(explain).and_then(check)),
};

/// A bad link is refused here, where it can be corrected.
fn check(found: Found) -> Result<Found, String> {
    if let Found::Link(link) = &found {
        params::read(&Params::parse(&link.params), 0).map_err(errors::of_link)?;
    }
    Ok(found)
}

pub fn open(found: Found, start: &Callback<Minesweeper>) {
    match found {
        Found::Board(imported) => start.emit(Minesweeper::imported(imported)),
        Found::Replay(playback) => start.emit(Minesweeper::recorded(playback)),
        Found::Link(link) => follow(Minesweeper::SLUG, &link),
    }
}

fn explain(refusal: Refusal) -> String {
    let (format, error) = match refusal {
        Refusal::NotText => return t!(import_not_text).to_owned(),
        Refusal::Board(error) => return errors::of_import(error),
        Refusal::Replay(format, error) => (format.name(), error),
    };
    match error {
        ReplayError::CutShort => t!(mines_replay_cut_short, format),
        ReplayError::Damaged => t!(mines_replay_damaged, format),
        ReplayError::BadLine { line } => t!(mines_replay_bad_line, format, line),
        ReplayError::UnknownVersion { version } => t!(mines_replay_version, format, version = usize::from(version)),
        ReplayError::TooManyEvents { most } => t!(mines_replay_too_long, format, most),
        ReplayError::Unsupported => t!(mines_replay_unsupported, format),
    }
}
