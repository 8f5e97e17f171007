//! Beside the maze: the zoom buttons, and the list of the steps taken.

use yew::prelude::*;

use super::messages;
use crate::i18n::t;
use crate::maze::game::camera::ZOOM_STEP;
use crate::maze::game::{Input, MazeGame};
use crate::maze::rules::heading::Heading;
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::icon::Icon;
use crate::ui::session::Session;

const SHOWN: usize = 200;
/// Old steps go this many at a time, because dropping one moves all the others on the screen.
const DROPPED: usize = 50;

pub fn view(Session { game, input, .. }: &Session<MazeGame>) -> Html {
    let zoom = |label, icon, factor| Button::new(label, input.sending(Input::ZoomAtPlayer(factor))).icon_only(icon);
    let zooms = vec![zoom(t!(zoom_out), Icon::ZOOM_OUT, 1.0 / ZOOM_STEP), zoom(t!(zoom_in), Icon::ZOOM_IN, ZOOM_STEP)];
    html! {
        <>
            <div class="panel-head"><h2>{ t!(maze_directions) }</h2><div class="sizing">{ button::row(zooms) }</div></div>
            <Directions steps={latest(game)} />
        </>
    }
}

/// The latest steps, each with its number.
fn latest(game: &MazeGame) -> Vec<(usize, Heading)> {
    let Some((puzzle, walk)) = game.ready() else { return Vec::new() };
    let steps = walk.steps().iter().enumerate().skip(walk.steps().len().saturating_sub(SHOWN) / DROPPED * DROPPED);
    steps.map(|(index, step)| (index + 1, puzzle.grid.heading(step.origin().cell, step.side()))).collect()
}

#[derive(PartialEq, Properties)]
struct Props {
    steps: Vec<(usize, Heading)>,
}

#[component]
fn Directions(Props { steps }: &Props) -> Html {
    use_language();
    let item = |&(number, heading): &(usize, Heading)| html! { <li key={number}>{ messages::direction(heading) }</li> };
    let start = steps.first().map(|(number, _)| number.to_string());
    // The box is laid out from its bottom, so the latest step stays in view with no scrolling by script.
    html! {
        <div class="directions" role="group" aria-label={t!(maze_directions)} tabindex="0">
            <ol id="directions" {start}>{ for steps.iter().map(item) }</ol>
        </div>
    }
}
