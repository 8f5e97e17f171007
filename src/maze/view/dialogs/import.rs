//! What Import reads.

use crate::maze::jobs::{Answer, MazeJob};
use crate::maze::rules::setup::Setup;
use crate::maze::rules::text::MAX_MEGABYTES;
use crate::maze::view::messages::errors;
use crate::ui::reader::Reader;

pub const READER: Reader<MazeJob, Setup> = Reader {
    hint: "A square maze as text: drawn with +--+ and |, in the micromouse form with o posts, or in # blocks. \
           S marks the start and G the goal.",
    megabytes: MAX_MEGABYTES,
    job: || MazeJob::Import(Default::default()),
    found: |answer| match answer {
        Answer::Imported(drawing) => Some(drawing.map(Setup::Imported).map_err(errors::of_import)),
        _ => None,
    },
};
