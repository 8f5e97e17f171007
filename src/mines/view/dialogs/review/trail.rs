//! The pointer's path in an imported replay: the way that it came, and its way to the next click.

use std::fmt::Write;

use yew::prelude::*;

use crate::base::stopwatch::Millis;
use crate::mines::game::Minesweeper;
use crate::mines::game::pointer_path::{PathPoint, PointerPath};
use crate::mines::rules::replay::CELL;
use crate::ui::session::Session;

/// So much of the way that it came stays in view.
const TAIL: Millis = 1200;

pub fn view(Session { game, interaction, .. }: &Session<Minesweeper>, class: Classes) -> Html {
    // It would hide a finding's proof.
    let (Some(replay), Some(path), None) = (interaction.replay, &game.recording, interaction.finding) else {
        return Html::default();
    };
    let (now, wait) = (replay.time(&game.history), replay.wait(&game.history));
    let until = if wait.is_some() { replay.next().time(&game.history) } else { now };
    let (behind, ahead) = (outline(path, now.saturating_sub(TAIL), now), outline(path, now, until));
    let (size, duration) = (game.field.size(), format!("animation-duration:{}ms", wait.unwrap_or(0)));
    let cell = usize::from(CELL);
    html! {
        <svg key={replay.clicks} class={classes!("trail", class)} aria-hidden="true"
            viewBox={format!("0 0 {} {}", cell * size.width(), cell * size.height())}>
            <path class="behind" d={behind} />
            <path class="ahead" d={ahead.clone()} pathLength="1" style={duration.clone()} />
            if !ahead.is_empty() { <path class="pointer" d="M0 0v9l2.4-2 1.5 3.5 1.5-.7-1.5-3.4H7z" style={format!("offset-path:path('{ahead}');{duration}")} /> }
        </svg>
    }
}

/// From where the pointer was at one time to where it was at another, as an SVG path.
fn outline(path: &PointerPath, from: Millis, until: Millis) -> String {
    let mut outline = String::new();
    for PathPoint { time, x, y } in path.points().take_while(|point| point.time <= until) {
        let _ = if time <= from || outline.is_empty() {
            outline.clear();
            // A path of no length would give the pointer no place.
            write!(outline, "M{x} {y}h.1")
        } else {
            write!(outline, "L{x} {y}")
        };
    }
    outline
}
