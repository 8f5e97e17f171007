//! The worker, which `static/worker-loader.js` calls once for each job.

use std::rc::Rc;

use caselle::database::IndexedDb;
use caselle::saves::job::Output;
use caselle::shell::games::{JOBS, STORE_JOBS};
use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;
use web_sys::Blob;

/// Sends the page each new percentage, and each file.
struct Post {
    post: Function,
    percent: u8,
    /// The file so far, which the browser holds for us.
    parts: Array,
}

impl Output for Post {
    fn progress(&mut self, percent: u8) {
        if std::mem::replace(&mut self.percent, percent) != percent {
            let _ = self.post.call1(&JsValue::UNDEFINED, &percent.into());
        }
    }

    fn write(&mut self, text: &str) {
        self.parts.push(&Blob::new_with_str_sequence(&Array::of1(&text.into())).unwrap_throw());
    }

    fn end_file(&mut self) {
        let file = Blob::new_with_blob_sequence(&self.parts).unwrap_throw();
        self.parts = Array::new();
        self.post.call1(&JsValue::UNDEFINED, &file).unwrap_throw();
    }
}

thread_local! {
    static STORE: IndexedDb = IndexedDb::new(Rc::new(|| {}));
}

/// Gives the answer's bytes, or a promise of them. `undefined` if the name or the bytes are no job's.
#[wasm_bindgen]
pub fn run_job(name: &str, job: &[u8], file: Option<Vec<u8>>, post: Function) -> JsValue {
    let mut output = Post { post, percent: 0, parts: Array::new() };
    let to_js = |bytes: Option<Vec<u8>>| bytes.map_or(JsValue::UNDEFINED, |bytes| Uint8Array::from(&*bytes).into());
    let Some(runner) = STORE_JOBS.iter().find(|runner| runner.name == name) else {
        let runner = JOBS.iter().find(|runner| runner.name == name);
        return to_js(runner.and_then(|runner| (runner.run)(job, file, &mut |percent| output.progress(percent))));
    };
    let job = job.to_vec();
    let answer = future_to_promise(async move {
        Ok(to_js((runner.run)(&job, file.unwrap_or_default(), &STORE.with(IndexedDb::clone), &mut output).await))
    });
    answer.into()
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
