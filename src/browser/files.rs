//! Files coming in and going out, and printing.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};
use yew::prelude::*;

use super::events::use_window_events;
use super::notices;

const DOWNLOAD_GRACE_MILLIS: u32 = 10_000;

/// A chosen, dropped or pasted file, not yet read.
#[derive(Clone, PartialEq)]
pub struct Upload(pub Blob);

impl Upload {
    pub fn of_text(text: &str) -> Option<Self> {
        text_blob(text, "text/plain").map(Self)
    }

    /// Refuses a file of more than `megabytes` before any of it is read.
    pub fn within(self, megabytes: u32) -> Result<Self, String> {
        if self.0.size() > f64::from(megabytes) * 1_048_576.0 {
            return Err(format!("That file is too large: the limit is {megabytes} MB."));
        }
        Ok(self)
    }

    /// Reads the bytes into the page. A large file should go to the worker instead.
    pub fn read(&self, then: Callback<Vec<u8>>) {
        let reading = JsFuture::from(self.0.array_buffer());
        spawn_local(async move {
            match reading.await {
                Ok(buffer) => then.emit(Uint8Array::new(&buffer).to_vec()),
                Err(_) => notices::alert("That file could not be read. It may have been moved, or be a folder."),
            }
        });
    }
}

/// Takes a file dropped anywhere on the page.
#[hook]
pub fn use_file_drop(megabytes: u32, ondrop: Callback<Upload>) {
    let handler = move |event: &Event| {
        let Some(dragged) = event.dyn_ref::<DragEvent>().and_then(DragEvent::data_transfer) else { return };
        if !dragged.types().includes(&"Files".into(), 0) {
            return;
        }
        event.prevent_default();
        if let Some(file) = dragged.files().and_then(|files| files.get(0)).filter(|_| event.type_() == "drop") {
            Upload(file.into()).within(megabytes).map_or_else(notices::alert, |upload| ondrop.emit(upload));
        }
    };
    use_window_events(&["dragover", "drop"], Rc::new(handler));
}

fn blob(part: &JsValue, media_type: &str) -> Option<Blob> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    Blob::new_with_str_sequence_and_options(&Array::of1(part), &options).ok()
}

pub fn text_blob(text: &str, media_type: &str) -> Option<Blob> {
    blob(&text.into(), media_type)
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    if let Some(blob) = blob(&Uint8Array::from(bytes), media_type) {
        download_blob(name, &blob);
    }
}

pub fn download_blob(name: &str, blob: &Blob) {
    let (Ok(url), Ok(anchor)) = (Url::create_object_url_with_blob(blob), document().create_element("a")) else {
        return notices::alert("This browser would not make the download.");
    };
    let anchor: HtmlAnchorElement = anchor.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    Timeout::new(DOWNLOAD_GRACE_MILLIS, move || drop(Url::revoke_object_url(&url))).forget();
}

pub fn print() {
    let _ = window().print();
}
