//! Going to another level.

use std::rc::Rc;

use yew::prelude::*;

use crate::mines::game::Minesweeper;
use crate::mines::game::recipe::Recipe;
use crate::mines::preferences::MinesPreferences;
use crate::ui::page::scroll_to_top;
use crate::ui::preferences::PreferencesHandle;
use crate::ui::session::Session;

/// Starts a game at a level, and remembers it as the player's own.
pub fn start_level(
    session: &Session<Minesweeper>,
    preferences: &PreferencesHandle<MinesPreferences>,
) -> Callback<Recipe> {
    let (game, remember) = (Rc::clone(&session.game), preferences.setter(MinesPreferences::remember));
    session.start.reform(move |recipe| {
        remember.emit(recipe);
        // On a phone, the page may have been scrolled down to the figures.
        scroll_to_top();
        game.next(recipe)
    })
}
