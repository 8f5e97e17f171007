//! Running futures without waiting for those that are ready at once.

use std::task::{Context, Poll, Waker};

use wasm_bindgen_futures::spawn_local;

use crate::saves::store::Reply;

/// If it is pending, `task` must be polled again before anything can wake it.
pub fn poll_once<T>(task: &mut Reply<'static, T>) -> Poll<T> {
    task.as_mut().poll(&mut Context::from_waker(Waker::noop()))
}

/// Runs `task` until it has to wait, and returns what is left of it.
pub fn run_until_waiting(mut task: Reply<'static, ()>) -> Option<Reply<'static, ()>> {
    poll_once(&mut task).is_pending().then_some(task)
}

/// Unlike `spawn_local`, it begins before it returns: a page that is closing may get no later turn.
pub fn start(task: Reply<'static, ()>) {
    if let Some(rest) = run_until_waiting(task) {
        spawn_local(rest);
    }
}
