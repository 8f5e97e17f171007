//! Everything a player keeps, in one file. It runs in the worker, because every game is replayed to check it.

mod file;
mod merge;

use serde::{Deserialize, Serialize};

pub use self::file::Refused;
pub use self::merge::{Merge, Tally};
use crate::base::job::Job;

/// A storage key and its text.
pub type Stored = (String, String);

#[derive(Serialize, Deserialize)]
pub struct BackupJob {
    /// All that this browser holds.
    pub stored: Vec<Stored>,
    /// The file to merge in. Without one, the job exports.
    #[serde(skip)]
    pub file: Option<Vec<u8>>,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Exported(String),
    Merged(Merge),
    Refused(Refused),
}

impl Job for BackupJob {
    const NAME: &'static str = "backup";
    type Answer = Answer;

    fn attach(&mut self, file: Vec<u8>) {
        self.file = Some(file);
    }

    fn run(self, _progress: &mut dyn FnMut(u8)) -> Answer {
        match self.file.as_deref().map(file::read) {
            None => Answer::Exported(file::write(&self.stored)),
            Some(Ok(theirs)) => Answer::Merged(merge::merge(&self.stored, theirs)),
            Some(Err(refused)) => Answer::Refused(refused),
        }
    }
}
