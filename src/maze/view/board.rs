//! The window on the maze: its camera, and the pointer.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, WheelEvent};
use yew::prelude::*;

use super::scene::{Scene, view_box};
use super::{minimap, table};
use crate::base::camera::Camera;
use crate::base::gesture::Gesture;
use crate::base::stopwatch::Millis;
use crate::browser::clock::now;
use crate::browser::events::use_node_events;
use crate::maze::game::{Action, MazeGame, Push};
use crate::maze::rules::geometry::{Point, point};
use crate::maze::rules::grid::{Cell, Shape, Sides};
use crate::maze::rules::picture::pen::hundredths;
use crate::ui::focus;
use crate::ui::pointer::{Listen, position_in, use_gestures};
use crate::ui::session::Session;
use crate::ui::size::use_size;

pub const ZOOM_STEP: f64 = 1.3;

/// The space round the maze, in cells.
const MARGIN: Point = point(0.25, 0.25);
/// In pixels to a cell. A maze opens whole if its cells are then `LEGIBLE`, and otherwise at `CLOSE`.
const LEGIBLE: f64 = 11.0;
/// In a window narrower than `PHONE`, which a finger plays in, a maze must have larger cells to open whole.
const TOUCHABLE: f64 = 15.0;
const PHONE: f64 = 500.0;
const CLOSE: f64 = 26.0;
const LARGEST: f64 = 96.0;
/// Zooming out stops at this many cells in view, which keeps a step within a frame.
const MOST_IN_VIEW: f64 = 6000.0;
/// In pixels: how near the player a drag must start to lead it, how long a swipe must be, and the minimap's corner.
const GRIP: f64 = 24.0;
const SWIPE: f64 = 20.0;
const MINIMAP_CORNER: f64 = 170.0;
/// Where a drag can pan, only a flick this short is a swipe.
const FLICK: Millis = 250;

/// The camera, and what it was last set for.
#[derive(Clone, Copy)]
struct Lens {
    camera: Camera,
    serial: u32,
    /// The event and the cell last followed. Another tab's move changes only the cell.
    followed: Option<(u32, Cell)>,
    /// A table's cells are whole pixels.
    is_table: bool,
}

impl Lens {
    /// Takes in a new game or window, and follows the player after each event.
    fn updated(last: Option<Self>, game: &MazeGame, serial: u32, window: Point) -> Option<Self> {
        let (puzzle, walk) = game.ready().filter(|_| window.x > 0.0 && window.y > 0.0)?;
        let board = puzzle.grid.extent() + MARGIN * 2.0;
        let mut lens = last.filter(|last| last.serial == serial && last.camera.window == window).unwrap_or_else(|| {
            let fitting = Camera::fitting_scale(board, window);
            let least = if window.x.min(window.y) < PHONE { TOUCHABLE } else { LEGIBLE };
            let camera = Camera::new(board, window, if fitting >= least { fitting.min(LARGEST) } else { CLOSE });
            Self { camera, serial, followed: None, is_table: table::suits(&puzzle.grid) }
        });
        let latest = (game.events, walk.place().cell);
        if lens.followed.replace(latest) != Some(latest) {
            let player = puzzle.grid.centre(walk.place().cell) + MARGIN;
            lens.camera = lens.camera.following(player, window.x.min(window.y) / 3.0);
        }
        Some(lens)
    }

    fn fitting(&self) -> f64 {
        Camera::fitting_scale(self.camera.board, self.camera.window)
    }

    fn shows_all(&self) -> bool {
        self.shown().scale <= self.fitting()
    }

    fn zoom(&mut self, factor: f64, anchor: Point) {
        let Camera { window, scale, .. } = self.camera;
        let least = if self.is_table { 4.0 } else { (window.x * window.y / MOST_IN_VIEW).sqrt().min(LEGIBLE) };
        self.camera = self.camera.zoomed((scale * factor).max(least).max(self.fitting()).min(LARGEST), anchor);
    }

    /// The camera as it is drawn: on whole pixels, and with the maze's own corner as its origin.
    fn shown(&self) -> Camera {
        let Camera { scale, window, .. } = self.camera;
        let camera = self.camera.zoomed(if self.is_table { scale.floor() } else { scale }, window * 0.5);
        let origin = camera.to_window(MARGIN);
        Camera { origin: point(origin.x.floor(), origin.y.floor()), ..camera }
    }
}

/// How the press under way began.
#[derive(Clone, Copy)]
struct Press {
    camera: Camera,
    at: Millis,
    steps: usize,
    is_on_player: bool,
}

pub struct BoardView {
    pub view: Html,
    /// Zooms by a factor, about the player.
    pub zoom: Callback<f64>,
}

#[hook]
pub fn use_board(session: &Session<MazeGame>, run: bool) -> BoardView {
    let (game, node) = (&session.game, use_node_ref());
    let window = use_size(&node);
    let (lens, press, redraw) = (use_mut_ref(|| None), use_mut_ref(|| None::<Press>), use_force_update());
    let current = window.and_then(|window| Lens::updated(*lens.borrow(), game, session.serial, window));
    *lens.borrow_mut() = current;
    let player = game.ready().map(|(puzzle, walk)| puzzle.grid.centre(walk.place().cell)).unwrap_or_default();
    let adjust = Rc::new(move |change: &dyn Fn(&mut Lens)| {
        lens.borrow_mut().iter_mut().for_each(change);
        redraw.force_update();
    });

    let (pan, dispatch, steps) = (Rc::clone(&adjust), session.dispatch.clone(), game.steps());
    let ongesture = move |gesture| {
        let Some(lens) = current else { return };
        let (camera, began) = (lens.shown(), *press.borrow());
        let push = |push| dispatch.emit(Action::Move { push, run, now: now() });
        match (gesture, began) {
            (Gesture::Press(at), _) => {
                let is_on_player = (at - camera.to_window(player)).length() < GRIP.max(camera.scale * 0.7);
                *press.borrow_mut() = Some(Press { camera: lens.camera, at: now(), steps, is_on_player });
            }
            (Gesture::Tap(at), _) => push(Push::Tap(camera.to_board(at))),
            (Gesture::Drag { to, .. }, Some(Press { is_on_player: true, .. })) => push(Push::Drag(camera.to_board(to))),
            (Gesture::Drag { from, to, .. }, _) => pan(&|lens| lens.camera = lens.camera.panned(to - from)),
            (Gesture::Drop { start, at }, Some(began)) if began.steps == steps && (at - start).length() > SWIPE => {
                if began.is_on_player || lens.shows_all() || now().saturating_sub(began.at) < FLICK {
                    pan(&|lens| lens.camera = began.camera);
                    push(Push::Swipe(at - start));
                }
            }
            (Gesture::Pinch { centre, factor, shift }, _) => pan(&|lens| {
                lens.zoom(factor, centre);
                lens.camera = lens.camera.panned(shift);
            }),
            _ => {}
        }
    };
    use_gestures(&node, Listen { mouse: true, long_press: false }, ongesture.into());

    let (wheel_zoom, surface) = (Rc::clone(&adjust), node.clone());
    let onwheel = move |event: &Event| {
        let (event, Some(surface)) = (event.unchecked_ref::<WheelEvent>(), surface.cast::<Element>()) else { return };
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == 0 { 1.0 } else { 30.0 };
        let factor = 1.0 + (pixels.abs() / 300.0).min(ZOOM_STEP - 1.0);
        wheel_zoom(&|lens| lens.zoom(if pixels < 0.0 { factor } else { 1.0 / factor }, position_in(&surface, event)));
    };
    use_node_events(&node, &["wheel"], Rc::new(onwheel));

    // A screen reader passes the arrow keys on only while the board has the focus.
    use_effect_with((session.serial, current.is_some()), |&(serial, is_shown)| {
        if is_shown && serial > 0 {
            focus::on_id("board");
        }
    });

    let solved = game.ready().filter(|_| game.shows_solution).map(|(puzzle, _)| puzzle);
    let solution =
        use_memo(solved.map(|_| session.serial), |_| solved.map(|puzzle| puzzle.solution()).unwrap_or_default());
    BoardView {
        view: html! { <div class="window" ref={node}>{ current.and_then(|lens| view(game, &lens, &solution, session.serial)) }</div> },
        zoom: Callback::from(move |factor| {
            adjust(&|lens| {
                lens.zoom(factor, lens.shown().to_window(player));
                lens.followed = None;
            });
        }),
    }
}

fn view(game: &MazeGame, lens: &Lens, solution: &[Sides], serial: u32) -> Option<Html> {
    let ((puzzle, walk), camera, over_table) = (game.ready()?, lens.shown(), lens.is_table);
    let (top_left, bottom_right) = (camera.to_board(Point::default()), camera.to_board(camera.window));
    let layers = Scene { puzzle, walk, solution, hint: game.hint(), over_table }.layers(top_left, bottom_right);
    let cell = walk.place().cell;
    let player = puzzle.grid.centre(cell);
    let [cx, cy] = [player.x, player.y].map(|length| hundredths(length).to_string());
    // The player is a ring round the word in the first cell.
    let is_on_word = over_table && cell == puzzle.start;
    let pixel = camera.to_window(player);
    let is_under_minimap = pixel.y < MINIMAP_CORNER && pixel.x > camera.window.x - MINIMAP_CORNER;
    // Upright walls need no smoothing, once they are thick enough to round to whole pixels.
    let class =
        if puzzle.grid.shape() == Shape::Square && camera.scale > 2.0 * LEGIBLE { "scene square" } else { "scene" };
    let drawn = |value: &'static str| (!over_table).then_some(value);
    Some(html! {
        <>
            { over_table.then(|| table::view(puzzle, walk, &camera, serial)) }
            <svg {class} style={format!("--wide:{}px", camera.window.x as i32)} id={drawn("board")} role={drawn("application")} aria-label={drawn("Maze")}
                aria-describedby={drawn("messaggio")} tabindex={drawn("0")} aria-hidden={over_table.then_some("true")}
                viewBox={view_box(top_left, bottom_right - top_left)}>
                { layers.paths() }
                <circle class={if is_on_word { "player around" } else { "player" }} r={if is_on_word { "52" } else { "27" }} {cx} {cy} />
            </svg>
            { (!lens.shows_all()).then(|| minimap::view(puzzle, walk, (top_left, bottom_right), is_under_minimap)) }
        </>
    })
}
