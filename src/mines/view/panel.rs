//! What stands beside the field: the figures of a finished game, and a proof in full.

use yew::prelude::*;

use super::explain;
use crate::mines::coach::Pointer;
use crate::mines::game::Minesweeper;
use crate::mines::review::Statistics;
use crate::ui::page::figures;
use crate::ui::words::precise_time;

/// A proof on a large board can rest on thousands of steps.
const MOST_STEPS: usize = 40;

pub fn statistics(statistics: Statistics) -> Html {
    let (cleared, total) = (statistics.three_bv.cleared, statistics.three_bv.total);
    let speed = statistics.speed().map(|speed| format!("{}.{:02}", speed / 100, speed % 100));
    figures(&[
        ("Time", precise_time(statistics.time)),
        ("3BV", if cleared == total { total.to_string() } else { format!("{cleared}/{total}") }),
        ("3BV/s", speed.unwrap_or_else(|| "–".to_owned())),
        ("Clicks", statistics.clicks.to_string()),
        ("Efficiency", format!("{}%", statistics.efficiency())),
    ])
}

pub fn proof(game: &Minesweeper) -> Option<Html> {
    let Pointer::Safe(cell, Some(proof)) = game.coach().pointer().filter(|_| !game.is_paused())? else { return None };
    let sentences = explain::sentences(game.field(), proof, true);
    let skipped = sentences.len().saturating_sub(MOST_STEPS);
    let verb = if game.is_over() { "was" } else { "is" };
    Some(html! {
        <section class="proof">
            <h2>{ format!("Why {} {verb} safe", explain::place(game.field(), cell)) }</h2>
            <ol start={(skipped + 1).to_string()}>for sentence in &sentences[skipped..] { <li>{ sentence }</li> }</ol>
        </section>
    })
}
