//! Hooks that run a component's job in the worker.

use std::rc::Rc;

use yew::prelude::*;

use super::files::Upload;
use super::job_run::{JobRun, Reply};
use crate::base::job::{Failure, Job, Pending};

/// A job, and its answer or why there is none.
pub type Answered<J> = (Pending<J>, Result<<J as Job>::Answer, Failure>);

/// Runs `pending` in the worker, and returns its progress in percent. Dropping or replacing the job cancels it.
#[hook]
pub fn use_job<J: Job>(pending: Option<Pending<J>>, onanswer: Callback<Answered<J>>) -> u8 {
    use_file_job(pending, None, onanswer)
}

/// Like `use_job`, with a file for `Job::attach`.
#[hook]
pub fn use_file_job<J: Job>(pending: Option<Pending<J>>, file: Option<Upload>, onanswer: Callback<Answered<J>>) -> u8 {
    use_any_job(pending.map(|pending| Rc::new((pending, onanswer)) as Rc<dyn AnyJob>), file)
}

/// A job and who wants its answer, behind one type, so that the download holds the hook once.
trait AnyJob {
    /// Tells one job from another. A run holds on to its job, so the next cannot have the same address.
    fn address(&self) -> *const ();
    /// Its `Job::NAME` and its bytes.
    fn encode(&self) -> (&'static str, Vec<u8>);
    fn answer(&self, bytes: Result<Vec<u8>, Failure>);
}

impl<J: Job> AnyJob for (Pending<J>, Callback<Answered<J>>) {
    fn address(&self) -> *const () {
        std::ptr::from_ref(self.0.job()).cast()
    }

    fn encode(&self) -> (&'static str, Vec<u8>) {
        (J::NAME, postcard::to_allocvec(self.0.job()).unwrap_or_default())
    }

    fn answer(&self, bytes: Result<Vec<u8>, Failure>) {
        self.1.emit((self.0.clone(), bytes.and_then(|bytes| postcard::from_bytes(&bytes).or(Err(Failure::Fault)))));
    }
}

#[hook]
fn use_any_job(job: Option<Rc<dyn AnyJob>>, file: Option<Upload>) -> u8 {
    let progress = use_state_eq(|| 0);
    let latest = use_mut_ref(|| None);
    latest.replace(job.clone());
    let set_progress = progress.setter();
    use_effect_with(job.as_ref().map(|job| job.address()), move |_| {
        set_progress.set(0);
        let run = job.map(|job| {
            let (name, bytes) = job.encode();
            let onreply = move |reply| match reply {
                Reply::Progress(percent) => set_progress.set(percent),
                Reply::File(_) => {}
                Reply::Done(bytes) => {
                    let wanted = latest.borrow().clone().filter(|latest| latest.address() == job.address());
                    if let Some(wanted) = wanted {
                        wanted.answer(bytes);
                    }
                }
            };
            JobRun::start(name, &bytes, file, onreply.into())
        });
        move || {
            if let Some(run) = run {
                run.abandon();
            }
        }
    });
    *progress
}
