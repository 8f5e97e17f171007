//! Exporting, importing and migrating, as a job for the worker, which opens the store for itself.

use serde::{Deserialize, Serialize};

use super::check::{Checker, Contents, Restorer};
use super::export::export;
use super::file::{self, ReadError};
use super::merge::{Merge, Merger};
use super::retitle::retitle;
use crate::saves::job::Output;
use crate::saves::store::{Store, Stored};

/// How much of an import's progress is the checking of the file, in percent.
const CHECKING: usize = 25;

#[derive(Serialize, Deserialize)]
pub enum BackupJob {
    /// With the values that are not in the store.
    Export(Vec<Stored>),
    /// Of the file that is sent along with it.
    Import,
    /// Takes in values as format 1 stored them.
    Migrate(Vec<Stored>),
    /// Gives facts to the stored titles that are in words.
    Retitle,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    /// Whether the store could be read.
    Exported {
        is_whole: bool,
    },
    Merged(Merge),
    Refused(ReadError),
}

impl BackupJob {
    pub async fn run(
        self,
        file: Vec<u8>,
        store: &dyn Store,
        restorers: &[Restorer],
        output: &mut dyn Output,
    ) -> Answer {
        let checker = Checker::new(restorers);
        let merger = Merger { store, checker: &checker, is_migration: matches!(self, Self::Migrate(_)) };
        let mut contents = Contents::default();
        match self {
            Self::Export(unsaved) => {
                return Answer::Exported { is_whole: export(store, &unsaved, &checker, output).await };
            }
            Self::Import => {
                match file::read(file, &checker, &mut |done| output.progress((done * CHECKING / 100) as u8)) {
                    Ok(read) => contents = read,
                    Err(error) => return Answer::Refused(error),
                }
            }
            Self::Retitle => {
                return Answer::Merged(Merge { stopped: retitle(store, &checker).await.err(), ..Merge::default() });
            }
            Self::Migrate(values) => {
                for value in values {
                    checker.keep(value, &mut contents);
                }
            }
        }
        let progress = &mut |done| output.progress((CHECKING + done * (100 - CHECKING) / 100) as u8);
        Answer::Merged(merger.merge(&contents, progress).await)
    }
}
