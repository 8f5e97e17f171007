//! Chess's part of the settings dialog.

use yew::prelude::*;

use crate::chess::preferences::{ChessPreferences, Notation, Seating};
use crate::chess::view::messages::names::local_letters;
use crate::i18n::t;
use crate::ui::fields;
use crate::ui::preferences::{PreferencesHandle, use_preferences};

#[component]
pub fn Settings() -> Html {
    let preferences = use_preferences::<ChessPreferences>();
    let onchange = preferences.setter(|chess, is_on| chess.show_targets = is_on);
    html! {
        <>
            { seating_field(&preferences) }
            { notation_field(&preferences) }
            { fields::switch(t!(chess_setting_targets), preferences.show_targets, onchange) }
        </>
    }
}

fn notation_field(preferences: &PreferencesHandle<ChessPreferences>) -> Html {
    let letters =
        |notation: Notation| ["K", "Q", "R", "B", "N"].map(|letter| notation.spell(letter, local_letters())).join(" ");
    let options = [
        (t!(chess_notation_local, letters = letters(Notation::Local)), Notation::Local),
        (t!(chess_notation_english, letters = letters(Notation::English)), Notation::English),
        (t!(chess_notation_figurines, letters = letters(Notation::Figurines)), Notation::Figurines),
    ];
    let onchange = preferences.setter(|chess, notation| chess.notation = notation);
    fields::select(("Piece-letters", t!(chess_notation)), &options, preferences.notation, onchange)
}

pub fn seating_field(preferences: &PreferencesHandle<ChessPreferences>) -> Html {
    let options = [
        (t!(chess_seating_fixed), Seating::Fixed),
        (t!(chess_seating_turning), Seating::Turning),
        (t!(chess_seating_facing), Seating::Facing),
    ];
    fields::select(
        ("Seating", t!(chess_seating)),
        &options,
        preferences.seating,
        preferences.setter(|chess, seating| chess.seating = seating),
    )
}
