//! The Records dialog, with the maze's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::i18n::{intl, t};
use crate::maze::game::MazeGame;
use crate::maze::rules::grid::Shape;
use crate::maze::rules::level::{IN_FIGURE, Level, from_records_name};
use crate::ui::records::Records;
use crate::ui::words;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The level being played, as in `Score::level`.
    pub current: Option<String>,
    pub onclose: Callback<()>,
}

#[component]
pub fn MazeRecords(Props { current, onclose }: &Props) -> Html {
    let keys = ["classic", "daily"].into_iter().chain(Level::NAMED.map(|(name, _)| name));
    let named: Vec<String> = keys.map(str::to_owned).collect();
    let name = |key: String| level(&key);
    html! { <Records slug={MazeGame::SLUG} {named} current={current.clone()} {name} moves={t!(maze_steps)} {onclose} /> }
}

/// A level's name from the key of its results. An unknown key is its own name.
fn level(key: &str) -> String {
    if let Some((kind, figure)) = key.split_once(IN_FIGURE) {
        return t!(maze_in_figure, figure = t!(maze_figure, figure), kind = level(kind));
    }
    let Some(spec) = from_records_name(key) else {
        return match key {
            "classic" => t!(maze_records_classic),
            "daily" => t!(records_daily),
            _ => key,
        }
        .to_owned();
    };
    let (grid, size) = (&spec.grid, words::size(spec.grid.width(), spec.grid.height()));
    let custom = |kind: String| t!(maze_records_custom, kind, algorithm = spec.algorithm.name());
    let kind = match (Level::of(&spec).map(Level::name), grid.shape()) {
        (Some(level), Shape::Square) => t!(maze_level, level),
        (Some(level), shape) => t!(maze_of_level, level, shape = shape.name()),
        (None, Shape::Square) => custom(t!(maze_records_squares, size)),
        (None, Shape::Circle) => custom(t!(maze_of_rings, rings = grid.height())),
        (None, shape @ (Shape::Hex | Shape::Triangle)) => custom(t!(maze_of_size, shape = shape.name(), size)),
    };
    let extras = [
        (spec.loops > 0).then(|| t!(maze_with_loops, percent = intl::percent(spec.loops.into()))),
        (spec.keys > 0).then(|| t!(maze_with_keys, keys = spec.keys)),
        (grid.design().weave > 0).then(|| t!(maze_with_weave, weave = grid.design().weave)),
        spec.fog.then(|| t!(maze_with_fog).to_owned()),
        spec.timed.then(|| t!(maze_with_time_limit).to_owned()),
    ];
    let extras: Vec<_> = extras.into_iter().flatten().collect();
    if extras.is_empty() { kind } else { t!(maze_records_with, kind, extras = intl::all_of(&extras)) }
}
