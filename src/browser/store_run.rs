//! A `StoreJob`'s run in the worker. Unlike other jobs it may change the store, so cancelling stops it at once.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
use yew::Callback;

use super::files::Upload;
use super::job_run::{JobRun, Reply};
use crate::base::job::Failure;
use crate::saves::job::StoreJob;

/// The answer, and the files that the job wrote.
pub type Finished<J> = Result<(<J as StoreJob>::Answer, Vec<Blob>), Failure>;

pub struct StoreRun<J: StoreJob> {
    run: JobRun,
    ended: Promise,
    outcome: Rc<RefCell<Option<Finished<J>>>>,
}

impl<J: StoreJob> StoreRun<J> {
    pub fn start(job: &J, file: Option<Upload>, onprogress: Callback<u8>) -> Self {
        let (outcome, files, mut end) = (Rc::<RefCell<Option<Finished<J>>>>::default(), RefCell::new(Vec::new()), None);
        let ended = Promise::new(&mut |resolve, _| end = Some(resolve));
        let onreply = {
            let outcome = Rc::clone(&outcome);
            move |reply| match reply {
                Reply::Progress(percent) => onprogress.emit(percent),
                Reply::File(file) => files.borrow_mut().push(file),
                Reply::Done(bytes) => {
                    let answer = bytes.and_then(|bytes| postcard::from_bytes(&bytes).or(Err(Failure::Fault)));
                    outcome.replace(Some(answer.map(|answer| (answer, files.take()))));
                    let _ = end.as_ref().map(|end| end.call0(&JsValue::UNDEFINED));
                }
            }
        };
        let bytes = postcard::to_allocvec(job).unwrap_or_default();
        Self { run: JobRun::start(J::NAME, &bytes, file, onreply.into()), ended, outcome }
    }

    /// `None` if it was cancelled.
    pub async fn finish(&self) -> Option<Finished<J>> {
        let _ = JsFuture::from(self.ended.clone()).await;
        self.outcome.take()
    }

    pub fn cancel(&self) {
        if self.run.fail(Failure::Exited) {
            self.outcome.take();
        }
    }
}
