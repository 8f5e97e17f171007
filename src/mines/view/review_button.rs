//! The button that opens the review. It is in the More menu, and beside the review's summary.

use gloo::utils::window;
use yew::prelude::*;

use crate::i18n::t;
use crate::mines::game::{Input, MinesInteraction};
use crate::ui::button::Button;
use crate::ui::icon::Icon;

const MAGNIFIER: Icon = Icon("m15 15 6 6M7 10l2 2 4-4M3 10a7 7 0 1 0 0-.1");

/// It opens on what cost most, or else on the first finding.
pub fn review_button(interaction: &MinesInteraction, input: &Callback<Input>) -> Button {
    let costliest = interaction.review.as_ref().and_then(|review| review.0.costliest);
    Button::new(t!(mines_review), show_finding(input, costliest.map_or(0, |(_, index)| index))).icon(MAGNIFIER)
}

pub fn show_finding(input: &Callback<Input>, index: usize) -> Callback<()> {
    input.reform(move |()| {
        // On a phone, the button may be far below the field.
        window().scroll_to_with_x_and_y(0.0, 0.0);
        Input::ShowFinding(index)
    })
}
