//! Chess on paper and as a picture. The page only chooses what to draw, and the worker draws it.

mod answers;
mod book;
mod caption;
mod diagram;
mod job;
mod picks;
mod questions;
mod score;
mod sheets;

pub use book::{Book, MOST_FIGURES};
pub use job::{PaperJob, Picture};
pub use picks::{MOST_DIAGRAMS, Packing, Source, count_diagrams};
pub use score::Spelling;
pub use sheets::{Omissions, PerPage, SheetWords, Sheets};
