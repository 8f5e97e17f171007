//! Beside the field: the zoom buttons, the figures of a finished game, and a proof in full.

use yew::prelude::*;

use super::messages::{self, explain};
use crate::i18n::intl;
use crate::i18n::t;
use crate::mines::game::Minesweeper;
use crate::mines::game::coach::Advice;
use crate::mines::game::review::Statistics;
use crate::ui::button::Button;
use crate::ui::page::figures;
use crate::ui::words::precise_time;

/// A proof on a large board can rest on thousands of steps.
const MOST_STEPS: usize = 40;

/// `sizing` is the buttons that go with the field's size.
pub fn view(game: &Minesweeper, sizing: [Button; 3]) -> Html {
    let size = game.field.size();
    html! {
        <>
            <div class="sizing">
                <small>
                    { messages::dimensions(size.width(), size.height(), game.field.mine_count()) }
                    if game.is_assisted { <b>{ t!(mines_assisted) }</b> } else if game.is_second_try { <b>{ t!(mines_second_try) }</b> }
                </small>
                { for sizing.map(Button::view) }
            </div>
            { game.statistics().map(statistics) }
        </>
    }
}

fn statistics(statistics: Statistics) -> Html {
    let (cleared, total) = (statistics.three_bv.cleared, statistics.three_bv.total);
    let speed = statistics.speed().map(|speed| intl::hundredths(speed as usize));
    figures(&[
        (t!(time), precise_time(statistics.time)),
        (t!(mines_three_bv), if cleared == total { total.to_string() } else { format!("{cleared}/{total}") }),
        (t!(mines_speed), speed.unwrap_or_else(|| "–".to_owned())),
        (t!(mines_clicks), intl::number(statistics.clicks)),
        (t!(mines_efficiency), intl::percent(statistics.efficiency())),
    ])
}

pub fn proof(game: &Minesweeper) -> Option<Html> {
    let Advice::Safe(cell, Some(proof)) = game.coach.advice().filter(|_| !game.is_paused)? else { return None };
    let sentences = explain::sentences(&game.field, proof, true);
    let skipped = sentences.len().saturating_sub(MOST_STEPS);
    let (row, column) = explain::locate(&game.field, cell);
    Some(html! {
        <section class="proof" tabindex="0">
            <h2>{ if game.is_over() { t!(mines_why_was, row, column) } else { t!(mines_why_is, row, column) } }</h2>
            <ol start={(skipped + 1).to_string()}>for sentence in &sentences[skipped..] { <li>{ sentence }</li> }</ol>
        </section>
    })
}
