//! The page at `/maze/learn`: the path, or the level or the algorithm that the address names.

mod address;
mod level;
mod list;
mod style;
mod watch;

use yew::prelude::*;

use self::level::LevelPage;
use self::list::LevelList;
use self::watch::WatchPage;
use crate::base::game::Game;
use crate::base::link::{BadParam, Params};
use crate::maze::game::MazeGame;
use crate::maze::learn::path::Level;
use crate::maze::rules::carve::Algorithm;
use crate::ui::lessons::{self, use_asked, use_milestones};
use crate::ui::style::use_class;

#[component]
pub fn Learn() -> Html {
    let (maze, shared, own) =
        (use_class(super::style::sheet), use_class(lessons::style::sheet), use_class(style::sheet));
    let layout = use_class(lessons::style::layout);
    let class = classes!(maze, shared, layout, own);
    let reached = use_milestones(MazeGame::SLUG);
    let asked = use_asked(MazeGame::SLUG, |params| read(&params));
    let Some(reached) = reached else { return Html::default() };
    match asked.unwrap_or_default() {
        (Some(level), _) => html! { <LevelPage {class} {level} {reached} /> },
        (None, Some(algorithm)) => html! { <WatchPage {class} {algorithm} /> },
        (None, None) => html! { <LevelList {class} {reached} /> },
    }
}

fn read(params: &Params) -> Result<(Option<Level>, Option<Algorithm>), BadParam> {
    let level = params.number("level", 1..=Level::COUNT.into())?.and_then(|number| Level::numbered(number as u32));
    Ok((level, params.choice("watch", &Algorithm::NAMED)?))
}
