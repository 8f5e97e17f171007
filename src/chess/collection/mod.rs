//! Collections of games and positions. `saves::collections` stores them, and the worker does all that reads their games.

mod file;
mod item;
mod job;
pub mod link;
mod listing;
mod opening;
mod refusal;
mod search;

pub use self::file::{Kept, MOST_FILE_MEGABYTES};
pub use self::item::{KIND, NAME_TAG, item_of};
pub use self::job::{Answer, CollectionJob, MOST_HANDED, Source, Task};
pub use self::listing::{Listing, ROWS_ON_A_PAGE, Row};
pub use self::opening::{Opened, Toward, save_for};
pub use self::refusal::Refusal;
pub use self::search::Query;
