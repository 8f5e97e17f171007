//! The link to the worker, which is fetched when first needed.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MessageEvent, Worker};
use yew::prelude::*;

use super::address::asset;
use super::files::Upload;
use crate::base::job::{Job, Pending};

/// What to tell the player when a job gets no answer.
pub const FAILED: &str = "The background worker could not finish. Check the connection, reload and try again.";

/// Most unwanted jobs end sooner than a new worker would start, so they get this long before theirs is stopped.
const GRACE_MILLIS: u32 = 500;
/// Wasm memory never shrinks, so a worker that handled more bytes than this is not kept.
const MOST_BYTES_KEPT: u64 = 4_000_000;

thread_local! {
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

/// A job and its answer, or `None` if the worker failed.
pub type Answered<J> = (Pending<J>, Option<<J as Job>::Answer>);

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
    fn answer(&self, bytes: Option<&[u8]>);
}

impl<J: Job> AnyJob for (Pending<J>, Callback<Answered<J>>) {
    fn address(&self) -> *const () {
        std::ptr::from_ref(self.0.job()).cast()
    }

    fn encode(&self) -> (&'static str, Vec<u8>) {
        (J::NAME, postcard::to_allocvec(self.0.job()).unwrap_or_default())
    }

    fn answer(&self, bytes: Option<&[u8]>) {
        self.1.emit((self.0.clone(), bytes.and_then(|bytes| postcard::from_bytes(bytes).ok())));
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
                Reply::Done(bytes) => {
                    let wanted = latest.borrow().clone().filter(|latest| latest.address() == job.address());
                    if let Some(wanted) = wanted {
                        wanted.answer(bytes.as_deref());
                    }
                }
            };
            Run::start(name, &bytes, file, onreply.into())
        });
        move || {
            if let Some(run) = run {
                run.abandon();
            }
        }
    });
    *progress
}

enum Reply {
    Progress(u8),
    Done(Option<Vec<u8>>),
}

struct Busy {
    /// `None` once the job is over.
    worker: Option<Worker>,
    onreply: Callback<Reply>,
    file_size: u64,
}

struct Run {
    busy: Rc<RefCell<Busy>>,
    _listeners: Vec<EventListener>,
}

impl Run {
    fn start(name: &str, job: &[u8], file: Option<Upload>, onreply: Callback<Reply>) -> Self {
        let file_size = file.as_ref().map_or(0, |file| file.0.size());
        let file = file.map_or(JsValue::UNDEFINED, |file| file.0.into());
        let message = Array::of3(&name.into(), &Uint8Array::from(job), &file);
        let worker = IDLE.take().or_else(|| Worker::new(&asset("worker-loader.js")).ok());
        let worker = worker.filter(|worker| worker.post_message(&message).is_ok());
        if worker.is_none() {
            onreply.emit(Reply::Done(None));
        }
        let busy = Rc::new(RefCell::new(Busy { worker: worker.clone(), onreply, file_size }));
        let listen = |worker: &Worker, name: &'static str| {
            let busy = Rc::clone(&busy);
            EventListener::new(worker, name, move |event| receive(&busy, event))
        };
        let listeners = worker.iter().flat_map(|worker| [listen(worker, "message"), listen(worker, "error")]).collect();
        Self { busy, _listeners: listeners }
    }

    fn abandon(self) {
        self.busy.borrow_mut().onreply = Callback::noop();
        if self.busy.borrow().worker.is_some() {
            Timeout::new(GRACE_MILLIS, move || self.stop()).forget();
        }
    }

    fn stop(self) {
        if let Some(worker) = self.busy.borrow_mut().worker.take() {
            worker.terminate();
        }
    }
}

/// The worker sends a number for progress, bytes for the answer, and anything else for a failure.
fn receive(busy: &RefCell<Busy>, event: &Event) {
    let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
    let onreply = busy.borrow().onreply.clone();
    let Some(worker) = busy.borrow().worker.clone() else { return };
    if let Some(percent) = data.as_f64() {
        return onreply.emit(Reply::Progress(percent as u8));
    }
    busy.borrow_mut().worker = None;
    let answer = data.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec);
    let keep = answer.as_ref().is_some_and(|answer| answer.len() as u64 + busy.borrow().file_size < MOST_BYTES_KEPT);
    if let Some(spare) = if keep { IDLE.replace(Some(worker)) } else { Some(worker) } {
        spare.terminate();
    }
    onreply.emit(Reply::Done(answer));
}
