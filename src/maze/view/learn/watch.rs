//! The page on which an algorithm carves a maze, and a search solves it.

use std::rc::Rc;

use yew::prelude::*;

use super::address::path;
use crate::base::stopwatch::Millis;
use crate::browser::clock::fresh_seed;
use crate::i18n::{intl, t};
use crate::maze::learn::film::{Film, Frame, Still};
use crate::maze::rules::carve::{Algorithm, Stroke};
use crate::maze::rules::geometry::point;
use crate::maze::rules::grid::{Cell, Grid, each};
use crate::maze::view::board::layers::{Layer, Layers, view_box};
use crate::maze::view::board::sprites;
use crate::maze::view::messages::{direction, position};
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::lessons::go;
use crate::ui::page::{Page, counter};
use crate::ui::timer::use_after;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub algorithm: Algorithm,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Reel {
    seed: u64,
    /// How many frames have been shown.
    shown: usize,
    is_playing: bool,
}

#[component]
pub fn WatchPage(&Props { ref class, algorithm }: &Props) -> Html {
    use_language();
    let state = use_state(|| Reel { seed: fresh_seed(), shown: 0, is_playing: false });
    let (reel, set) = (*state, state.setter().to_callback());
    let film = use_memo((algorithm, reel.seed), |&(algorithm, seed)| Film::new(algorithm, seed));
    let (shown, total) = (reel.shown.min(film.frames.len()), film.frames.len());
    let is_playing = reel.is_playing && shown < total;
    let latest = shown.checked_sub(1).map(|index| film.frames[index]);
    use_after(is_playing.then(|| pause_after(latest)), set.sending(Reel { shown: shown + 1, ..reel }));

    let stop_at = |shown| set.sending(Reel { shown, is_playing: false, ..reel });
    let back = Button::new(t!(maze_watch_back), stop_at(shown.saturating_sub(1))).icon(Icon::PREVIOUS);
    let step = Button::new(t!(maze_watch_step), stop_at(total.min(shown + 1))).icon(Icon::NEXT);
    let play = match is_playing {
        true => Button::new(t!(pause), stop_at(shown)).icon(Icon::PAUSE),
        false => Button::new(t!(maze_watch_play), set.sending(Reel { shown: shown % total, is_playing: true, ..reel }))
            .icon(Icon::PLAY),
    };
    let keyed = [("arrowleft", back.clone()), ("arrowright", step.clone())];
    use_page_keys(Rc::new(move |_, key| {
        keyed.iter().find(|keyed| keyed.0 == key).map(|keyed| keyed.1.press()).is_some()
    }));
    let another = set.reform(|()| Reel { seed: fresh_seed(), shown: 0, is_playing: true });
    let message = match latest {
        None => t!(maze_watch_ready).to_owned(),
        Some(_) if shown == total => t!(maze_watch_solved).to_owned(),
        // A screen reader could not keep up with every frame.
        Some(Frame::Carve(_)) if is_playing => t!(maze_watch_carving).to_owned(),
        Some(_) if is_playing => t!(maze_watch_searching).to_owned(),
        Some(frame) => told(&film.grid, frame),
    };
    let page = Page {
        class: classes!("lesson", "watching", class.clone()),
        heading: t!(maze_algorithm_choice, algorithm = algorithm.name()).into(),
        extent: Some(film.grid.extent()),
        board: picture(&film.grid, &film.still(shown)),
        counters: counter(t!(maze_steps), intl::number(shown).into()),
        message: message.into(),
        details: html! { <p class="idea">{ t!(maze_watch_idea, algorithm = algorithm.name()) }</p> },
        actions: vec![
            Button::new(t!(maze_levels), go(path(None))).icon(Icon::LEARN),
            back.disabled(shown == 0),
            play.primary(),
            step.disabled(shown == total),
            Button::new(t!(maze_new), another).icon(Icon::NEW),
        ],
        ..Page::default()
    };
    page.view()
}

/// A random walk takes many frames to get anywhere.
fn pause_after(frame: Option<Frame>) -> Millis {
    match frame {
        Some(Frame::Carve(Stroke::Wander(..))) => 35,
        Some(Frame::Reach(_) | Frame::Follow(..)) => 70,
        Some(Frame::Carve(Stroke::Open(..))) | None => 130,
    }
}

fn told(grid: &Grid, frame: Frame) -> String {
    let (place, way) = (|cell| position(grid, cell), |cell, side| direction(grid.heading(cell, side)));
    match frame {
        Frame::Carve(Stroke::Open(cell, side)) => t!(maze_watch_opens, place = place(cell), way = way(cell, side)),
        Frame::Carve(Stroke::Wander(cell, side)) => t!(maze_watch_wanders, place = place(cell), way = way(cell, side)),
        Frame::Reach(cell) => t!(maze_watch_reaches, place = place(cell)),
        Frame::Follow(cell, side) => t!(maze_watch_follows, place = place(cell), way = way(cell, side)),
    }
}

fn picture(grid: &Grid, still: &Still) -> Html {
    let (mut layers, mut line) = (Layers::default(), Vec::new());
    for (cell, &open) in still.passages.iter().enumerate() {
        if open == 0 {
            layers.fill(Layer::Fog, grid, cell, &mut line);
        }
        for side in each(grid.sides(cell) & !open) {
            line.clear();
            grid.trace(cell, side, &mut line);
            layers.draw(Layer::Walls, &line);
        }
    }
    for &cell in &still.reached {
        layers.fill(Layer::Floor, grid, cell, &mut line);
    }
    let through = |cells: &[Cell]| cells.iter().map(|&cell| grid.centre(cell)).collect::<Vec<_>>();
    layers.draw(Layer::Trail, &through(&still.wander));
    layers.draw(Layer::Solution, &through(&still.route));
    if let Some(head) = still.head {
        layers.dot(Layer::Player, grid.centre(head));
    }
    let (start, end) = grid.ends();
    let chest = (!still.reached.is_empty()).then(|| {
        layers.dot(Layer::Start, grid.centre(start));
        sprites::chest(grid.centre(end))
    });
    let margin = point(0.25, 0.25);
    html! {
        <div class="window">
            <svg id="board" class="scene" role="img" aria-label={t!(game_maze)} viewBox={view_box(margin * -1.0, grid.extent() + margin * 2.0)}>
                { layers.paths() }{ chest }
            </svg>
        </div>
    }
}
