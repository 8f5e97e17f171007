//! Files coming in and going out, and printing.

use std::rc::Rc;

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{FileList, HtmlAnchorElement};

/// The browser reads a download's address some time after the click.
const DOWNLOAD_GRACE_MILLIS: u32 = 10_000;

/// A chosen, dropped or pasted file. Its bytes go to the worker without entering the page's memory.
#[derive(Clone, PartialEq)]
pub struct Upload(pub Blob);

impl Upload {
    pub fn of_text(text: &str) -> Self {
        Self(Blob::new(text))
    }

    pub fn first_of(files: Option<FileList>) -> Option<Self> {
        Some(Self(files?.get(0)?.into()))
    }

    pub fn exceeds(&self, megabytes: u32) -> bool {
        self.0.size() > u64::from(megabytes) << 20
    }
}

/// A file dropped on the page. It equals only its own clones, so dropping the same file again is a change.
#[derive(Clone)]
pub struct Dropped(Rc<Upload>);

impl Dropped {
    pub fn new(file: Upload) -> Self {
        Self(Rc::new(file))
    }

    pub fn file(&self) -> Upload {
        Upload::clone(&self.0)
    }
}

impl PartialEq for Dropped {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

pub fn download(name: &str, media_type: &str, bytes: &[u8]) {
    download_from(name, media_type, Blob::new(bytes));
}

pub fn download_from(name: &str, media_type: &str, file: Blob) {
    let url = ObjectUrl::from(Blob::new_with_options(file, Some(media_type)));
    if let Ok(anchor) = document().create_element("a") {
        let anchor: HtmlAnchorElement = anchor.unchecked_into();
        anchor.set_href(&url);
        anchor.set_download(name);
        anchor.click();
    }
    Timeout::new(DOWNLOAD_GRACE_MILLIS, move || drop(url)).forget();
}

pub fn print() {
    let _ = window().print();
}
