//! Adapters for the browser's storage, files, clipboard, clocks, keyboard, sound and worker.

pub mod address;
pub mod boot;
pub mod canvas;
pub mod clock;
pub mod double_press;
pub mod events;
pub mod files;
pub mod history;
mod job_run;
pub mod kept;
pub mod keyboard;
pub mod script;
pub mod share;
pub mod sound;
pub mod splash;
pub mod storage;
pub mod store_run;
pub mod tab;
pub mod tasks;
pub mod wake_lock;
pub mod worker;
