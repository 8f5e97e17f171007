//! Chess's part of the settings dialog.

use yew::prelude::*;

use crate::chess::preferences::{ChessPreferences, Seating};
use crate::ui::fields;
use crate::ui::preferences::{PreferencesHandle, use_preferences};

#[component]
pub fn Settings() -> Html {
    let preferences = use_preferences::<ChessPreferences>();
    let onchange = preferences.setter(|chess, is_on| chess.show_targets = is_on);
    html! { <>{ seating_field(&preferences) }{ fields::switch("Mark legal moves", preferences.show_targets, onchange) }</> }
}

pub fn seating_field(preferences: &PreferencesHandle<ChessPreferences>) -> Html {
    let options =
        [("Fixed", Seating::Fixed), ("Turn to the mover", Seating::Turning), ("Face to face", Seating::Facing)];
    fields::select(
        "Seating",
        &options,
        preferences.seating,
        preferences.setter(|chess, seating| chess.seating = seating),
    )
}
