//! The window on the maze, and what stands in for a maze that is not made yet.

mod minimap;
mod scene;
mod table;

use yew::prelude::*;

use self::scene::{Scene, view_box};
use super::messages::errors;
use crate::base::camera::{Camera, Point};
use crate::browser::worker::{Answered, use_job};
use crate::i18n::t;
use crate::maze::game::camera::{self, LEGIBLE_SCALE, ZOOM_STEP};
use crate::maze::game::{Action, Build, Input, MazeGame};
use crate::maze::jobs::{Answer, BuildError};
use crate::maze::rules::grid::{Shape, Sides};
use crate::maze::rules::picture::pen::hundredths;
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
    let maze = camera.and_then(|camera| maze(game, &camera, &solution, *generation));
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

fn maze(game: &MazeGame, camera: &Camera, solution: &[Sides], generation: u32) -> Option<Html> {
    let (puzzle, walk) = game.ready()?;
    let over_table = camera::is_table(&puzzle.grid);
    let (top_left, bottom_right) = (camera.to_board(Point::default()), camera.to_board(camera.window));
    let layers = Scene { puzzle, walk, solution, hint: game.hint(), over_table }.layers(top_left, bottom_right);
    let cell = walk.place().cell;
    let player = puzzle.grid.centre(cell);
    let [cx, cy] = [player.x, player.y].map(|length| hundredths(length).to_string());
    // A table's first cell holds the word "start", so there the player is a ring round it.
    let (player_class, r) = if over_table && cell == puzzle.start { ("player around", "52") } else { ("player", "27") };
    let pixel = camera.to_window(player);
    let is_under_minimap = pixel.y < MINIMAP_CORNER && pixel.x > camera.window.x - MINIMAP_CORNER;
    let minimap = (!camera::shows_whole_maze(camera))
        .then(|| minimap::view(puzzle, walk, (top_left, bottom_right), is_under_minimap));
    let class = match puzzle.grid.shape() {
        // Upright walls need no smoothing, once they are thick enough to round to whole pixels.
        Shape::Square if camera.scale > 2.0 * LEGIBLE_SCALE => "scene square",
        Shape::Square | Shape::Hex | Shape::Triangle | Shape::Circle => "scene",
    };
    let unless_table = |value: &'static str| (!over_table).then_some(value);
    Some(html! {
        <>
            { over_table.then(|| table::view(puzzle, walk, camera, generation)) }
            <svg {class}
                id={unless_table("board")} role={unless_table("application")} aria-label={unless_table(t!(game_maze))}
                aria-describedby={unless_table("messaggio")} tabindex={unless_table("0")}
                aria-hidden={over_table.then_some("true")} viewBox={view_box(top_left, bottom_right - top_left)}>
                { layers.paths() }
                <circle class={player_class} {r} {cx} {cy} />
            </svg>
            { minimap }
        </>
    })
}
