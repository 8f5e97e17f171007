//! What Import reads.

use crate::base::link::Params;
use crate::browser::clock::fresh_seed;
use crate::i18n::{messages, t};
use crate::mines::game::Minesweeper;
use crate::mines::import::{Found, ImportJob, Refusal};
use crate::mines::rules::ImportError;
use crate::mines::rules::replay::ReplayError;
use crate::mines::view::messages::errors;
use crate::ui::reader::Reader;

pub const MOST_MEGABYTES: u32 = 4;

pub const READER: Reader<ImportJob, Minesweeper> = Reader {
    hint: messages::mines_import_hint,
    megabytes: MOST_MEGABYTES,
    job: || ImportJob(Vec::new()),
    found: |answer| Some(answer.map_err(explain).and_then(open)),
};

fn open(found: Found) -> Result<Minesweeper, String> {
    match found {
        Found::Board(imported) => Ok(Minesweeper::imported(imported)),
        Found::Replay(playback) => Ok(Minesweeper::recorded(playback)),
        Found::Link(params) => {
            let game = Minesweeper::linked(&Params::parse(&params), fresh_seed()).map_err(errors::of_link)?;
            game.map(Minesweeper::kept).ok_or_else(|| errors::of_import(ImportError::UnknownFormat))
        }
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
