//! The list of saved games, to resume or delete.

use yew::prelude::*;
use yew_router::history::{BrowserHistory, History};

use crate::base::game::Stage;
use crate::base::link::Params;
use crate::browser::address::link_to;
use crate::browser::clock::local_date;
use crate::browser::events::{broadcast, use_redraw_on};
use crate::browser::storage::{self, Local};
use crate::saves::document::Unreadable;
use crate::saves::games::{self, Listed};
use crate::saves::key::Key;
use crate::saves::store::Store;
use crate::ui::button::{self, Button};
use crate::ui::dialog::dialog;
use crate::ui::icon::Icon;
use crate::ui::words::game_name;

/// Rows shown of each group, and added by each press of `Show more`.
const BATCH: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn RecentGames(Props { onclose }: &Props) -> Html {
    use_redraw_on(storage::CHANGES);
    let shown = use_state_eq(|| BATCH);
    // The key of the game whose deletion waits for a second press.
    let doomed = use_state_eq(String::new);
    let games = games::list(&Local);
    let groups: [(&str, &[Option<Stage>]); 3] = [
        ("In progress", &[Some(Stage::Begun), Some(Stage::Underway)]),
        ("Set aside", &[None]),
        ("Finished", &[Some(Stage::Finished)]),
    ];
    let mut sections = Vec::new();
    for (heading, stages) in groups {
        let members: Vec<&Listed> = games.iter().filter(|game| stages.contains(&game.stage())).collect();
        let limit = *shown + BATCH;
        let more = Button::new("Show more", shown.setter().to_callback().reform(move |()| limit));
        if !members.is_empty() {
            sections.push(html! {
                <>
                    <h3>{ heading }</h3>
                    <ul class="rows">{ for members.iter().take(*shown).map(|game| row(game, &doomed, onclose)) }</ul>
                    if members.len() > *shown { { button::row(vec![more]) } }
                </>
            });
        }
    }
    if sections.is_empty() {
        sections.push(html! { <p class="quiet">{ "No games yet. Each game you play is kept here, even after you start another." }</p> });
    }
    dialog("Recent games", onclose, sections.into_iter().collect())
}

fn row(game: &Listed, doomed: &UseStateHandle<String>, onclose: &Callback<()>) -> Html {
    let key = Key::Game(game.kind, &game.id).text();
    let name = game_name(game.kind).to_owned();
    let (title, detail) = match &game.save {
        Ok(save) => (save.title.as_str(), format!("{name} · {}", local_date(save.updated))),
        Err(Unreadable::Damaged) => ("Damaged, and kept untouched", name),
        Err(Unreadable::Newer) => ("From a newer version of Caselle", name),
    };
    let buttons = if **doomed == key {
        let delete = Callback::from(move |()| {
            Local.remove(&key);
            broadcast(storage::CHANGED);
        });
        let keep = doomed.setter().to_callback().reform(|()| String::new());
        [Button::new("Delete for good", delete), Button::new("Keep", keep)]
    } else {
        let address = link_to(game.kind, &Params::default().with("resume", &game.id));
        let resume = onclose.reform(move |()| BrowserHistory::new().push(&address));
        let verb = if game.stage() == Some(Stage::Finished) { "Open" } else { "Resume" };
        let doom = doomed.setter().to_callback().reform(move |()| key.clone());
        [Button::new(verb, resume).disabled(game.save.is_err()), Button::new("Delete", doom).icon_only(Icon::DELETE)]
    };
    html! { <li><div>{ title }<small>{ detail }</small></div>{ for buttons.map(Button::view) }</li> }
}
