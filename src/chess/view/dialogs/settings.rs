//! Chess's part of the settings dialog.

use yew::prelude::*;

use crate::chess::preferences::{ChessPreferences, Colours, Notation, Seating};
use crate::chess::view::messages::names::local_letters;
use crate::i18n::t;
use crate::ui::callback::Sending;
use crate::ui::fields;
use crate::ui::pictures::{Choice, choices};
use crate::ui::preferences::{PreferencesHandle, use_preferences};

#[component]
pub fn Settings() -> Html {
    let preferences = use_preferences::<ChessPreferences>();
    let onchange = preferences.setter(|chess, is_on| chess.show_targets = is_on);
    html! {
        <>
            { colours_field(&preferences) }
            { seating_field(preferences.seating, preferences.setter(|chess, seating| chess.seating = seating)) }
            { notation_field(&preferences) }
            { fields::switch(t!(chess_setting_targets), preferences.show_targets, onchange) }
        </>
    }
}

fn colours_field(preferences: &PreferencesHandle<ChessPreferences>) -> Html {
    let onchoose = preferences.setter(|chess, colours| chess.colours = colours);
    let choice = |colours: Colours| {
        let [light, dark] = colours.squares();
        let name = match colours {
            Colours::Wood => t!(chess_colours_wood),
            Colours::Green => t!(chess_colours_green),
            Colours::Blue => t!(chess_colours_blue),
            Colours::Grey => t!(chess_colours_grey),
        };
        let picture = html! {
            <svg viewBox="0 0 3 3" aria-hidden="true">
                <path fill={light} d="M0 0h3v3H0z" /><path fill={dark} fill-rule="evenodd" d="M1 0h1v3H1zM0 1h3v1H0z" />
            </svg>
        };
        let is_chosen = colours == preferences.colours;
        Choice { picture, name: name.to_owned(), detail: None, is_chosen, onchoose: onchoose.sending(colours) }
    };
    choices(t!(chess_colours), Colours::ALL.map(choice).into())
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

pub fn seating_field(chosen: Seating, onchange: Callback<Seating>) -> Html {
    let options = [
        (t!(chess_seating_fixed), Seating::Fixed),
        (t!(chess_seating_turning), Seating::Turning),
        (t!(chess_seating_facing), Seating::Facing),
    ];
    fields::select(("Seating", t!(chess_seating)), &options, chosen, onchange)
}
