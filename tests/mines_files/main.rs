//! Minesweeper's import job: replays and links. Also the export of RAWVF, and ZiNi.

mod binary;
mod damage;
mod export;
mod links;
mod rawvf;
mod real_files;
#[path = "../support/reference.rs"]
mod reference;
mod samples;
mod support;
mod zini;
