//! Named, ordered lists of games. Each has a head, and pages that hold its items by their numbers.

mod draft;
mod edit;
mod format;
mod heads;
mod keys;
mod opening;
mod reader;
mod shelf;

pub use self::draft::{MOST_ITEMS, MOST_MEGABYTES};
pub use self::edit::{Edit, Step, apply, destroy, put_whole};
pub use self::format::{Body, Fault, Head, Item, Kind, Order};
pub use self::heads::{Summary, head, ids, list};
pub use self::keys::{Keys, item_of, save_id};
pub use self::opening::submit_save;
pub use self::reader::Reader;
pub use self::shelf::Shelf;
