//! Widgets and hooks that the games share. Most are plain functions, because each component adds to the download.

mod autosave;
pub mod budget;
pub mod button;
pub mod callback;
pub mod context;
pub mod dialog;
pub mod fields;
pub mod focus;
pub mod form;
pub mod help;
pub mod icon;
pub mod import;
pub mod keys;
pub mod page;
pub mod pointer;
pub mod preferences;
pub mod printout;
pub mod reader;
pub mod records;
pub mod route;
pub mod session;
pub mod share;
pub mod style;
pub mod timer;
pub mod viewport;
pub mod words;
