//! PGN. The page links only the writer; reading is the worker's job.

mod write;

pub use write::write;
