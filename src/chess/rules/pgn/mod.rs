//! PGN. The page links only the writer and the list's search; reading is the worker's job.

mod address;
mod comment;
mod date;
mod error;
mod fault;
mod forfeit;
mod import;
mod list;
mod read;
mod reader;
mod readings;
mod search;
mod split;
mod start;
mod symbols;
mod token;
mod write;

pub use error::{GameError, MOST_GAME_MEGABYTES, Problem};
pub use import::{
    Found, ImportError, Imported, MOST_GAMES, MOST_MEGABYTES, find, find_game, find_game_up_to_fault, import,
    import_game,
};
pub use list::{GameList, Listing};
pub use readings::Reading;
pub use search::{folded, search_words};
pub use split::{GameText, games};
pub use token::DIAGRAM;
pub use write::write;
