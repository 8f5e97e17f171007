//! The window on the maze, and what stands in for a maze that is not made yet.

mod crossing;
pub mod layers;
mod minimap;
mod scene;
pub mod sprites;
mod table;
mod walker;

use yew::prelude::*;

use self::layers::view_box;
use self::scene::Scene;
use super::messages::errors;
use crate::base::camera::{Camera, Point};
use crate::browser::worker::{Answered, use_job};
use crate::i18n::t;
use crate::maze::game::camera::{self, LEGIBLE_SCALE, ZOOM_STEP};
use crate::maze::game::{Action, Build, Input, MazeGame};
use crate::maze::jobs::{Answer, BuildError};
use crate::maze::rules::grid::{Shape, Sides};
use crate::ui::button::Button;
use crate::ui::pointer::{GestureOptions, use_gestures};
use crate::ui::session::Session;
use crate::ui::viewport::use_viewport;
use crate::ui::{dialog, focus};

/// The side, in pixels, of the corner that the minimap is in.
const MINIMAP_CORNER: f64 = 170.0;

#[hook]
pub fn use_board(session: &Session<MazeGame>, run: bool) -> Html {
    let Session { game, interaction, input, generation, .. } = session;
    let frame = use_viewport(&interaction.viewport, wheel_zoom, input.reform(Input::View)).frame;
    let ongesture = input.reform(move |gesture| Input::Gesture { gesture, run });
    use_gestures(&frame, GestureOptions { mouse: true, long_press: false }, ongesture);
    let camera = interaction.camera(game);

    // A screen reader passes the arrow keys on only while the board has the focus.
    use_effect_with((*generation, camera.is_some()), |&(generation, is_shown)| {
        if is_shown && generation > 0 {
            focus::on_id("board");
        }
    });

    let solved = game.ready().filter(|_| game.shows_solution).map(|(puzzle, _)| puzzle);
    let solution =
        use_memo(solved.map(|_| *generation), |_| solved.map(|puzzle| puzzle.solution()).unwrap_or_default());
    let maze = camera.and_then(|camera| maze(game, &camera, interaction.shift, &solution, *generation));
    let stand_in = use_build(session);
    html! { <><div class="window" ref={frame}>{ maze }</div>{ stand_in }</> }
}

fn wheel_zoom(event: &WheelEvent) -> Option<f64> {
    let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
    let factor = 1.0 + (pixels.abs() / 300.0).min(ZOOM_STEP - 1.0);
    Some(if pixels < 0.0 { factor } else { 1.0 / factor })
}

/// Has the worker make a large maze, and shows its progress or its failure.
#[hook]
fn use_build(session: &Session<MazeGame>) -> Html {
    let Session { game, act, .. } = session;
    let onanswer = act.reform(|(job, answer): Answered<_>| match answer {
        Ok(Answer::Built(built)) => Action::Built(job, built),
        other => Action::Built(job, Err(BuildError::Stopped(other.err()))),
    });
    let percent = use_job(game.pending().cloned(), onanswer);
    let content = match &game.build {
        Build::Ready { .. } => return Html::default(),
        Build::Running(job) => {
            let job = job.clone();
            let cancel = act.reform(move |()| Action::Built(job.clone(), Err(BuildError::Stopped(None))));
            dialog::progress(t!(maze_making_label), percent, cancel)
        }
        Build::Failed(BuildError::Stopped(_)) => {
            Button::new(t!(try_again), act.reform(|()| Action::Rebuild)).primary().view()
        }
        Build::Failed(error) => dialog::alert(Some(&errors::of_build(*error))),
    };
    html! { <div class="waiting">{ content }</div> }
}

/// `shift` is how far the camera has just moved it.
fn maze(game: &MazeGame, camera: &Camera, shift: Point, solution: &[Sides], generation: u32) -> Option<Html> {
    let (puzzle, walk) = game.ready()?;
    let over_table = camera::is_table(&puzzle.grid);
    let (top_left, bottom_right) = (camera.to_board(Point::default()), camera.to_board(camera.window));
    let scene = Scene { puzzle, walk, solution, hint: game.hint(), over_table }.view(top_left, bottom_right);
    let pixel = camera.to_window(puzzle.grid.centre(walk.place().cell));
    let is_under_minimap = pixel.y < MINIMAP_CORNER && pixel.x > camera.window.x - MINIMAP_CORNER;
    let minimap = (!camera::shows_whole_maze(camera))
        .then(|| minimap::view(puzzle, walk, (top_left, bottom_right), is_under_minimap));
    let class = match puzzle.grid.shape() {
        // In a large maze upright walls go unsmoothed, which is quicker, once they round to whole pixels.
        Shape::Square if !over_table && camera.scale > 2.0 * LEGIBLE_SCALE => "scene square",
        Shape::Square | Shape::Hex | Shape::Triangle | Shape::Circle => "scene",
    };
    // Two animations take turns, so that each step starts one. A long way would uncover what is not drawn.
    let follows = (1.0..camera.scale * 2.0).contains(&shift.length());
    let turn = follows.then_some(if game.event_count.is_multiple_of(2) { "even" } else { "odd" });
    let style = follows.then(|| format!("--from:{}px {}px", -shift.x as i32, -shift.y as i32));
    let (view_box, unless_table) =
        (view_box(top_left, bottom_right - top_left), |value| (!over_table).then_some(value));
    Some(html! {
        <>
            <div class={classes!("world", turn)} {style}>
                { over_table.then(|| table::view(puzzle, walk, camera, generation)) }
                <svg {class}
                    id={unless_table("board")} role={unless_table("application")} aria-label={unless_table(t!(game_maze))}
                    aria-describedby={unless_table("messaggio")} tabindex={unless_table("0")}
                    aria-hidden={over_table.then_some("true")} viewBox={view_box.clone()}>
                    { scene }
                </svg>
                <div>{ walker::view(game, puzzle, walk, view_box, camera.scale) }</div>
            </div>
            { minimap }
        </>
    })
}
