//! The only place that touches storage, files, the clipboard, clocks, sound and the worker.

pub mod address;
pub mod clock;
pub mod events;
pub mod files;
pub mod notices;
pub mod script;
pub mod share;
pub mod sound;
pub mod storage;
pub mod wake_lock;
pub mod worker;
