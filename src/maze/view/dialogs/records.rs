//! The Records dialog, with the maze's levels.

use yew::prelude::*;

use crate::base::game::Game;
use crate::maze::game::MazeGame;
use crate::maze::rules::level::Level;
use crate::maze::view::messages;
use crate::saves::results;
use crate::ui::context::use_stored;
use crate::ui::records::Records;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The level being played, as in `Score::level`.
    pub current: Option<String>,
    pub onclose: Callback<()>,
}

/// Lists the named levels, then any other kind of maze that is being played or has been.
#[component]
pub fn MazeRecords(Props { current, onclose }: &Props) -> Html {
    let played = use_stored("", |library| async move { results::levels(&library, MazeGame::SLUG).await });
    let played = played.unwrap_or_default();
    let named = ["classic", "daily"].into_iter().chain(Level::NAMED.map(|(name, _)| name));
    let mut levels: Vec<(String, String)> = Vec::new();
    for key in named.chain(current.as_deref()).chain(played.iter().map(String::as_str)) {
        if levels.iter().all(|(known, _)| known != key) {
            levels.push((key.to_owned(), messages::level(key)));
        }
    }
    html! { <Records slug={MazeGame::SLUG} {levels} current={current.clone()} moves="Steps" {onclose} /> }
}
