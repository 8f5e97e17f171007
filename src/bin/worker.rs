//! The worker, which `static/worker-loader.js` calls once for each job.

use caselle::backup::BackupJob;
use caselle::base::job::{Job, run_encoded};
use caselle::chess::jobs::ChessJob;
use caselle::maze::jobs::MazeJob;
use caselle::mines::jobs::MinesJob;
use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run_job(name: &str, job: &[u8], file: Option<Vec<u8>>, onprogress: &Function) -> Option<Vec<u8>> {
    let mut reported = 0;
    let progress = &mut |percent: u8| {
        if std::mem::replace(&mut reported, percent) != percent {
            let _ = onprogress.call1(&JsValue::UNDEFINED, &percent.into());
        }
    };
    match name {
        MazeJob::NAME => run_encoded::<MazeJob>(job, file, progress),
        ChessJob::NAME => run_encoded::<ChessJob>(job, file, progress),
        MinesJob::NAME => run_encoded::<MinesJob>(job, file, progress),
        BackupJob::NAME => run_encoded::<BackupJob>(job, file, progress),
        _ => None,
    }
}

fn main() {}
