//! The Learn page's addresses.

use crate::base::game::Game;
use crate::maze::game::MazeGame;
use crate::maze::learn::path::Level;
use crate::ui::lessons;

/// With `None`, that of the list.
pub fn path(level: Option<Level>) -> String {
    lessons::path(MazeGame::SLUG, &level.map(|level| format!("level={}", level.number())).unwrap_or_default())
}

/// Takes an algorithm's name.
pub fn film_path(algorithm: &str) -> String {
    lessons::path(MazeGame::SLUG, &["watch=", algorithm].concat())
}
