//! A game's help, from tables of text.

use yew::prelude::*;

use super::dialog::dialog;

/// A heading over pairs of an input and what it does.
pub type Controls<'a> = (&'a str, &'a [(&'a str, &'a str)]);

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
    dialog("Help", onclose, content)
}
