//! The list of the steps taken.

use yew::prelude::*;

use super::words;
use crate::maze::game::MazeGame;
use crate::maze::rules::heading::Heading;

const SHOWN: usize = 200;
/// Old steps go this many at a time, because dropping one moves all the others on the screen.
const DROPPED: usize = 50;

/// The latest steps, each with its number.
pub fn latest(game: &MazeGame) -> Vec<(usize, Heading)> {
    let Some((puzzle, walk)) = game.ready() else { return Vec::new() };
    let steps = walk.steps().iter().enumerate().skip(walk.steps().len().saturating_sub(SHOWN) / DROPPED * DROPPED);
    steps.map(|(index, step)| (index + 1, puzzle.grid.heading(step.origin().cell, step.side()))).collect()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub steps: Vec<(usize, Heading)>,
}

#[component]
pub fn Directions(Props { steps }: &Props) -> Html {
    let item = |&(number, heading): &(usize, Heading)| html! { <li key={number}>{ words::heading(heading) }</li> };
    let start = steps.first().map(|(number, _)| number.to_string());
    // The box is laid out from its bottom, so the latest step stays in view with no scrolling by script.
    html! {
        <div class="directions" role="group" aria-label="Directions taken" tabindex="0">
            <ol id="directions" {start}>{ for steps.iter().map(item) }</ol>
        </div>
    }
}
