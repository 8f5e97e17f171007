//! Beside the field: the zoom buttons, and a proof in full.

use yew::prelude::*;

use super::messages::{self, explain};
use crate::i18n::t;
use crate::mines::game::Minesweeper;
use crate::mines::game::field::Field;
use crate::mines::rules::Proof;
use crate::ui::button::Button;
use crate::ui::fields;

/// Enough for all of Expert's mines. A proof on a large board can rest on thousands of steps.
const MOST_STEPS: usize = 200;
/// More steps than this would bury the last, so they are folded away.
const MOST_UNFOLDED: usize = 10;

/// `sizing` is the buttons that go with the field's size.
pub fn view(game: &Minesweeper, sizing: [Button; 3]) -> Html {
    let size = game.field.size();
    html! {
        <div class="sizing">
            <small>
                { messages::dimensions(size.width(), size.height(), game.field.mine_count()) }
                if game.is_assisted { <b>{ t!(mines_assisted) }</b> } else if game.is_second_try { <b>{ t!(mines_second_try) }</b> }
            </small>
            { for sizing.map(Button::view) }
        </div>
    }
}

pub fn proof(field: &Field, proof: &Proof, is_past: bool) -> Html {
    let skipped = proof.steps().count().saturating_sub(MOST_STEPS);
    let (row, column) = explain::locate(field, proof.subject());
    let heading = match (proof.is_of_mine(), is_past) {
        (true, _) => t!(mines_why_mine, row, column),
        (false, true) => t!(mines_why_was, row, column),
        (false, false) => t!(mines_why_is, row, column),
    };
    let sentences = explain::sentences(field, proof, skipped, true);
    let (folded, shown) = sentences.split_at(if sentences.len() > MOST_UNFOLDED { sentences.len() - 1 } else { 0 });
    let list = |before: usize, sentences: &[String]| {
        html! { <ol start={(before + 1).to_string()}>for sentence in sentences { <li>{ sentence }</li> }</ol> }
    };
    // Keyed, so that another proof is not left scrolled.
    html! {
        <section key={proof.subject()} class="proof" tabindex="0">
            <h2>{ heading }</h2>
            if !folded.is_empty() { { fields::folded(t!(mines_proof_folded), list(skipped, folded)) } }
            { list(skipped + folded.len(), shown) }
        </section>
    }
}
