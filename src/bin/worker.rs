//! The worker, which `static/worker-loader.js` calls once for each job.

use caselle::shell::jobs;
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
    jobs::run(name, job, file, progress)
}

#[wasm_bindgen]
extern "C" {
    /// Lets the loader tell a panic from a failed allocation, which traps in the same way but calls no hook.
    #[wasm_bindgen(js_name = notePanic)]
    fn note_panic(text: &str);
}

fn main() {
    std::panic::set_hook(Box::new(|panic| note_panic(&panic.to_string())));
}
