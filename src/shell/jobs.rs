//! Every job that the worker can run: the games' and the backup.

use super::games::{JOBS, RESTORERS};
use crate::backup::{Answer, BackupJob};
use crate::base::job::{Job, Runner};

impl Job for BackupJob {
    const NAME: &'static str = "backup";
    type Answer = Answer;

    fn attach(&mut self, file: Vec<u8>) {
        self.file = Some(file);
    }

    fn run(self, _progress: &mut dyn FnMut(u8)) -> Answer {
        self.run_with(RESTORERS)
    }
}

/// Runs a job from its bytes, and gives the answer's. `None` if the name or the bytes are no job's.
pub fn run(name: &str, job: &[u8], file: Option<Vec<u8>>, progress: &mut dyn FnMut(u8)) -> Option<Vec<u8>> {
    let runner = JOBS.iter().copied().chain([Runner::of::<BackupJob>()]).find(|runner| runner.name == name)?;
    (runner.run)(job, file, progress)
}
