//! What Import reads.

use crate::mines::game::Minesweeper;
use crate::mines::jobs::{MinesAnswer, MinesJob};
use crate::mines::view::messages::errors;
use crate::ui::reader::Reader;

pub const MOST_MEGABYTES: u32 = 4;

pub const READER: Reader<MinesJob, Minesweeper> = Reader {
    hint: "An MBF board (a file, or its bytes in hex), a game ID from Simon Tatham’s Mines, or a .mine position to analyse.",
    megabytes: MOST_MEGABYTES,
    job: || MinesJob::Import(Vec::new()),
    found: |answer| match answer {
        MinesAnswer::Imported(read) => Some(read.map(Minesweeper::imported).map_err(errors::of_import)),
        _ => None,
    },
};
