//! Work that is too slow for the page's thread.

use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Slow work, sent to the worker as postcard bytes.
/// The page links `run` only if it calls it, so small jobs done in place should call the rules directly.
pub trait Job: Serialize + DeserializeOwned + 'static {
    /// Tells the worker which type to decode.
    const NAME: &'static str;
    type Answer: Serialize + DeserializeOwned + 'static;

    /// Receives the file sent along with the job, which reaches the worker without passing through the page's memory.
    fn attach(&mut self, _file: Vec<u8>) {}

    /// `progress` takes a percentage, and may be called as often as is convenient.
    fn run(self, progress: &mut dyn FnMut(u8)) -> Self::Answer;
}

/// Why a job got no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Failure {
    /// The worker's files did not arrive.
    Download,
    OutOfMemory,
    /// The browser could not read the file that went with the job.
    File,
    /// The worker ended without a word, or never took the job.
    Exited,
    /// A fault of ours, such as a panic or an answer of the wrong kind.
    Fault,
}

/// A job that some state is waiting for. It equals only its own clones, so an answer to an earlier
/// job is never taken for this one's.
#[derive(Debug)]
pub struct Pending<J>(Rc<J>);

impl<J> Pending<J> {
    pub fn new(job: J) -> Self {
        Self(Rc::new(job))
    }

    pub fn job(&self) -> &J {
        &self.0
    }
}

impl<J> Clone for Pending<J> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<J> PartialEq for Pending<J> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

type RunEncoded = fn(&[u8], Option<Vec<u8>>, &mut dyn FnMut(u8)) -> Option<Vec<u8>>;

/// One type of job, as the worker looks it up.
#[derive(Clone, Copy)]
pub struct Runner {
    pub name: &'static str,
    pub run: RunEncoded,
}

impl Runner {
    pub const fn of<J: Job>() -> Self {
        Self { name: J::NAME, run: run_encoded::<J> }
    }
}

/// Runs a job from its bytes, and gives the answer's.
pub fn run_encoded<J: Job>(job: &[u8], file: Option<Vec<u8>>, progress: &mut dyn FnMut(u8)) -> Option<Vec<u8>> {
    let mut job: J = postcard::from_bytes(job).ok()?;
    if let Some(file) = file {
        job.attach(file);
    }
    postcard::to_allocvec(&job.run(progress)).ok()
}
