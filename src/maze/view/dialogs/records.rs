//! The Records dialog, with the maze's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::maze::game::MazeGame;
use crate::maze::rules::level::Level;
use crate::maze::view::messages;
use crate::ui::records::Records;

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
    let name = |key: String| messages::level(&key);
    html! { <Records slug={MazeGame::SLUG} {named} current={current.clone()} {name} moves="Steps" {onclose} /> }
}
