//! PGN. The page links only the writer and the list's search; reading is the worker's job.

mod comment;
mod import;
mod list;
mod read;
mod readings;
mod split;
mod symbols;
mod token;
mod write;

pub use import::{Found, ImportError, Imported, MOST_GAMES, MOST_MEGABYTES, find, find_game, import, import_game};
pub use list::{GameList, Listing};
pub use read::{GameError, MOST_GAME_MEGABYTES, Problem};
pub use readings::Reading;
pub use split::{GameText, games};
pub use write::write;
