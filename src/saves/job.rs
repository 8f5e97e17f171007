//! Work for the worker that needs the store, which the worker opens for itself.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::store::{Reply, Store};

/// Where a job's progress and files go.
pub trait Output {
    fn progress(&mut self, percent: u8);
    /// Adds to the file that is being written.
    fn write(&mut self, text: &str);
    fn end_file(&mut self);
}

/// Like `base::job::Job`, with the store.
pub trait StoreJob: Serialize + DeserializeOwned + 'static {
    /// Tells the worker which type to decode.
    const NAME: &'static str;
    type Answer: Serialize + DeserializeOwned + 'static;

    /// `file` is what was sent along with the job, or empty.
    fn perform<'a>(self, file: Vec<u8>, store: &'a dyn Store, output: &'a mut dyn Output) -> Reply<'a, Self::Answer>;
}

type RunEncoded = for<'a> fn(&'a [u8], Vec<u8>, &'a dyn Store, &'a mut dyn Output) -> Reply<'a, Option<Vec<u8>>>;

/// One type of job, as the worker looks it up.
#[derive(Clone, Copy)]
pub struct StoreRunner {
    pub name: &'static str,
    /// Runs a job from its bytes, and gives the answer's.
    pub run: RunEncoded,
}

impl StoreRunner {
    pub const fn of<J: StoreJob>() -> Self {
        let run: RunEncoded = |job, file, store, output| {
            Box::pin(async move {
                postcard::to_allocvec(&postcard::from_bytes::<J>(job).ok()?.perform(file, store, output).await).ok()
            })
        };
        Self { name: J::NAME, run }
    }
}
