//! The player's character. It is always where the game says, and is only seen to come from where it was.

use yew::prelude::*;

use super::sprites::translation;
use crate::maze::game::{Event, MazeGame};
use crate::maze::rules::geometry::Point;
use crate::maze::rules::picture::pen::{Pen, hundredths};
use crate::maze::rules::puzzle::Puzzle;
use crate::maze::rules::steering::Refusal;
use crate::maze::rules::walk::Walk;

/// Of a longer run, only the end is seen.
const MOST_STEPS_SEEN: usize = 40;

/// `view_box` is the scene's, and `scale` its pixels to a cell.
pub fn view(game: &MazeGame, puzzle: &Puzzle, walk: &Walk, view_box: String, scale: f64) -> Html {
    let (grid, here) = (&puzzle.grid, puzzle.grid.centre(walk.place().cell));
    let last_way = walk.steps().last().map(|step| grid.heading(step.origin().cell, step.side()).vector());
    let (route, facing): (Vec<Point>, _) = match game.event {
        Event::Moved { steps, .. } => {
            let seen = &walk.steps()[walk.steps().len().saturating_sub(steps.min(MOST_STEPS_SEEN))..];
            (seen.iter().map(|step| grid.centre(step.origin().cell) - here).collect(), last_way)
        }
        Event::Refused(Refusal::Blocked(way, _)) => (vec![Point::default(), way.vector() * 0.15], Some(way.vector())),
        _ => (Vec::new(), None),
    };
    // The pen writes hundredths, and this path is in pixels.
    let mut pen = Pen::new(usize::MAX);
    pen.draw(&route.iter().chain([&Point::default()]).map(|&offset| offset * (scale / 100.0)).collect::<Vec<_>>());
    let millis = 80 + 20 * route.len().min(8);
    let slide =
        (!route.is_empty()).then(|| format!("--slide:path('{}');animation-duration:{millis}ms", pen.paths().concat()));
    let [cx, cy] = [here.x, here.y].map(|length| hundredths(length).to_string());
    let gaze = facing.filter(|_| game.ending.is_none()).unwrap_or_default();
    let class = classes!("walker", slide.is_some().then_some("slides"));
    // Keyed, so that each event starts the animation afresh.
    html! {
        <svg key={game.event_count} {class} style={slide}
            viewBox={view_box} aria-hidden="true">
            <circle class="player" r="32" {cx} {cy} />
            <g transform={translation(here + gaze * 0.05)}>
                <path class="eyes" d="M-11-9v4M11-9v4" />
                <path class="pupils" d="M-11-7v1M11-7v1" transform={translation(gaze * 0.035)} />
                <path class="mouth" d={if puzzle.is_goal(walk.place().cell) { "M-12 9h24q-2 12-12 12t-12-12" } else { "M-8 12q8 7 16 0" }} />
            </g>
        </svg>
    }
}
