//! A running time, in a component of its own so that its ticks redraw nothing else.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

use super::words;
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::browser::clock::now;

/// A browser fires a longer timeout at once.
const LONGEST_WAIT: Millis = i32::MAX as Millis;

/// Calls `action` once, `delay` after the latest render. With `None` no timer runs.
#[hook]
pub fn use_after(delay: Option<Millis>, action: Callback<()>) {
    use_effect(move || {
        let timeout = delay.map(|delay| Timeout::new(delay.min(LONGEST_WAIT) as u32, move || action.emit(())));
        move || drop(timeout)
    });
}

/// Renders the component again after `delay`.
#[hook]
pub fn use_tick(delay: Option<Millis>) {
    let redraw = use_force_update();
    use_after(delay, Callback::from(move |()| redraw.force_update()));
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub stopwatch: Stopwatch,
    /// Counts down from this, not up from zero.
    #[prop_or_default]
    pub limit: Option<Millis>,
}

#[component]
pub fn Timer(&Props { stopwatch, limit }: &Props) -> Html {
    let elapsed = stopwatch.elapsed(now());
    use_tick(stopwatch.is_running().then_some(1000 - elapsed % 1000));
    let shown = limit.map_or(elapsed, |limit| limit.saturating_sub(elapsed).next_multiple_of(1000));
    html! { <span role="timer">{ words::clock(shown) }</span> }
}
