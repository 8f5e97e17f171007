//! One job's run in a worker, which is fetched when first needed. `static/worker-loader.js` is the other end.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, Event, MessageEvent, Worker};
use yew::Callback;

use super::boot;
use super::files::Upload;
use crate::base::job::Failure;

/// Most unwanted jobs end sooner than a new worker would start, so they get this long before theirs is stopped.
const GRACE_MILLIS: u32 = 500;
/// A worker acknowledges a job before it fetches its wasm. One that has not done so by now is gone.
const ACKNOWLEDGE_MILLIS: u32 = 10_000;
/// Wasm memory never shrinks, so a worker that handled more bytes than this is not kept.
const MOST_BYTES_KEPT: u64 = 4_000_000;

thread_local! {
    static IDLE: RefCell<Option<Worker>> = const { RefCell::new(None) };
}

pub enum Reply {
    Progress(u8),
    File(Blob),
    Done(Result<Vec<u8>, Failure>),
}

struct Busy {
    /// `None` once the job is over.
    worker: Option<Worker>,
    onreply: Callback<Reply>,
    file_size: u64,
    /// Runs until the worker's first message.
    deadline: Option<Timeout>,
}

pub struct JobRun {
    busy: Rc<RefCell<Busy>>,
    _listeners: Vec<EventListener>,
}

impl JobRun {
    pub fn start(name: &str, job: &[u8], file: Option<Upload>, onreply: Callback<Reply>) -> Self {
        let file_size = file.as_ref().map_or(0, |file| file.0.size());
        let file = file.map_or(JsValue::UNDEFINED, |file| file.0.into());
        let message = Array::of3(&name.into(), &Uint8Array::from(job), &file);
        let worker = IDLE.take().or_else(|| boot::start_worker().ok());
        let worker = worker.filter(|worker| worker.post_message(&message).is_ok());
        if worker.is_none() {
            onreply.emit(Reply::Done(Err(Failure::Exited)));
        }
        let busy = Rc::new(RefCell::new(Busy { worker: worker.clone(), onreply, file_size, deadline: None }));
        let late = Rc::downgrade(&busy);
        busy.borrow_mut().deadline = Some(Timeout::new(ACKNOWLEDGE_MILLIS, move || {
            if let Some(busy) = late.upgrade() {
                receive(&busy, Reply::Done(Err(Failure::Exited)));
            }
        }));
        let listen = |worker: &Worker, name: &'static str| {
            let busy = Rc::clone(&busy);
            EventListener::new(worker, name, move |event| receive(&busy, reply_in(event)))
        };
        let listeners = worker.iter().flat_map(|worker| ["message", "error"].map(|name| listen(worker, name)));
        Self { _listeners: listeners.collect(), busy }
    }

    pub fn abandon(self) {
        self.busy.borrow_mut().onreply = Callback::noop();
        if self.busy.borrow().worker.is_some() {
            Timeout::new(GRACE_MILLIS, move || self.stop()).forget();
        }
    }

    /// Stops the job at once, and answers it with `failure`. Says whether it was still running.
    pub fn fail(&self, failure: Failure) -> bool {
        let is_running = self.busy.borrow().worker.is_some();
        receive(&self.busy, Reply::Done(Err(failure)));
        is_running
    }

    fn stop(self) {
        if let Some(worker) = self.busy.borrow_mut().worker.take() {
            worker.terminate();
        }
    }
}

/// The worker sends a number for progress, a blob for a file, bytes for the answer, and a string for a failure.
fn reply_in(event: &Event) -> Reply {
    // The loader catches its own errors, so an error event means that it did not arrive whole.
    let Some(data) = event.dyn_ref::<MessageEvent>().map(MessageEvent::data) else {
        return Reply::Done(Err(Failure::Download));
    };
    if let Some(percent) = data.as_f64() {
        return Reply::Progress(percent as u8);
    }
    if let Some(file) = data.dyn_ref::<Blob>() {
        return Reply::File(file.clone());
    }
    Reply::Done(data.dyn_ref().map(Uint8Array::to_vec).ok_or_else(|| match data.as_string().as_deref() {
        Some("download") => Failure::Download,
        Some("memory") => Failure::OutOfMemory,
        Some("file") => Failure::File,
        Some("exited") => Failure::Exited,
        _ => Failure::Fault,
    }))
}

fn receive(busy: &RefCell<Busy>, reply: Reply) {
    let Some(worker) = busy.borrow().worker.clone() else { return };
    busy.borrow_mut().deadline = None;
    if let Reply::File(file) = &reply {
        busy.borrow_mut().file_size += file.size() as u64;
    }
    if let Reply::Done(answer) = &reply {
        busy.borrow_mut().worker = None;
        let keep = answer.as_ref().is_ok_and(|answer| answer.len() as u64 + busy.borrow().file_size < MOST_BYTES_KEPT);
        match if keep { IDLE.replace(Some(worker)) } else { Some(worker) } {
            // Freeing a large memory stalls the page's thread too, so that waits until the answer has been drawn.
            Some(spare) if answer.is_ok() => drop(Timeout::new(GRACE_MILLIS, move || spare.terminate()).forget()),
            Some(spare) => spare.terminate(),
            None => {}
        }
        if matches!(answer, Err(Failure::Download)) {
            boot::check_release();
        }
    }
    let onreply = busy.borrow().onreply.clone();
    onreply.emit(reply);
}
