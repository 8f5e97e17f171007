//! What Import reads.

use crate::i18n::messages;
use crate::mines::game::Minesweeper;
use crate::mines::jobs::{MinesAnswer, MinesJob};
use crate::mines::view::messages::errors;
use crate::ui::reader::{Reader, refusal};

pub const MOST_MEGABYTES: u32 = 4;

pub const READER: Reader<MinesJob, Minesweeper> = Reader {
    hint: messages::mines_import_hint,
    megabytes: MOST_MEGABYTES,
    job: || MinesJob::Import(Vec::new()),
    found: |answer| match answer {
        MinesAnswer::Imported(read) => {
            Some(read.map(Minesweeper::imported).map_err(|error| refusal(error, errors::of_import)))
        }
        _ => None,
    },
};
