//! A game's help, from tables of text.

use yew::prelude::*;

use super::dialog::dialog;
use crate::browser::keyboard;
use crate::i18n::messages;

/// A heading over pairs of an input and what it does.
pub type Controls<'a> = (&'a str, &'a [(&'a str, &'a str)]);

/// The keys for these shortcuts on the player's keyboard, as in `F, C`.
pub fn keys(letters: &str) -> String {
    letters.chars().map(keyboard::shortcut_label).collect::<Vec<_>>().join(", ")
}

pub fn help(onclose: &Callback<()>, paragraphs: &[&str], controls: &[Controls]) -> Html {
    let content = html! {
        <>
            for paragraph in paragraphs { <p>{ *paragraph }</p> }
            for (heading, rows) in controls {
                <h3>{ *heading }</h3>
                <dl class="controls">for (input, effect) in *rows { <dt>{ *input }</dt><dd>{ *effect }</dd> }</dl>
            }
        </>
    };
    dialog(messages::help, onclose, content)
}
