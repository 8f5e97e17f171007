//! Exporting or importing a backup, as a job for the worker.

use serde::{Deserialize, Serialize};

use super::check::{Checker, Restorer};
use super::file::{self, ReadError};
use super::merge::{Merge, merge};
use crate::saves::store::Stored;

/// Its `Job` implementation is in `shell/jobs.rs`, which knows the games.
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
    Refused(ReadError),
}

impl BackupJob {
    pub fn run_with(self, restorers: &[Restorer]) -> Answer {
        let checker = Checker::new(restorers);
        match self.file.map(|bytes| file::read(&bytes, &checker)) {
            None => Answer::Exported(file::write(&self.stored, &checker)),
            Some(Ok(theirs)) => Answer::Merged(merge(&self.stored, theirs, &checker)),
            Some(Err(error)) => Answer::Refused(error),
        }
    }
}
