//! Giving an item the save that a game's page can resume.

use crate::base::game::Game;
use crate::saves::handle::{Reason, SaveHandle};
use crate::saves::library::Library;
use crate::saves::save::{Save, record_of};

/// Saves `game` under `id`, as the state that follows `seen`.
pub fn submit_save<G: Game>(library: &Library, id: &str, game: &G, seen: Option<Save>) {
    let save = Save::of(game, record_of(game), library.save_time());
    SaveHandle::new(library, G::SLUG, id, seen).write(library, save, game.thumbnail(), Reason::Move, Vec::new());
}
