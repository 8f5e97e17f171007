//! The worker, which `static/worker-loader.js` calls once for each job.

use js_sys::Function;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn run_job(game: &str, job: &[u8], file: Option<Vec<u8>>, onprogress: &Function) -> Option<Vec<u8>> {
    let mut reported = 0;
    let progress = &mut |percent: u8| {
        if std::mem::replace(&mut reported, percent) != percent {
            let _ = onprogress.call1(&JsValue::UNDEFINED, &percent.into());
        }
    };
    let run: Runner = match game {
        "maze" => caselle::base::job::run_encoded::<caselle::maze::jobs::MazeJob>,

        "chess" => caselle::base::job::run_encoded::<caselle::chess::jobs::ChessJob>,

        "mines" => caselle::base::job::run_encoded::<caselle::mines::jobs::MinesJob>,

        _ => return None,
    };
    run(job, file, progress)
}

type Runner = fn(&[u8], Option<Vec<u8>>, &mut dyn FnMut(u8)) -> Option<Vec<u8>>;

fn main() {}
