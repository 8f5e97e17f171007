//! The search for a board that the page makes on its own thread.

use caselle::mines::jobs::{MinesAnswer, MinesJob};
use caselle::mines::rules::generate_quickly;
use wasm_bindgen::prelude::*;

/// The answer that the worker would give to a job for a board, or `None` if the page would have to ask it.
#[wasm_bindgen]
pub fn generate(job: &[u8]) -> Option<Vec<u8>> {
    let MinesJob::Generate { spec, start } = postcard::from_bytes(job).ok()? else { return None };
    postcard::to_allocvec(&MinesAnswer::Generated(Ok(generate_quickly(&spec, start)?))).ok()
}
