//! The list of saved games, to resume or delete.

use std::rc::Rc;

use yew::prelude::*;

use crate::base::game::Stage;
use crate::base::link::Params;
use crate::browser::address::{self, link_to};
use crate::browser::clock::local_date;
use crate::browser::tasks;
use crate::saves::document::Unreadable;
use crate::saves::games;
use crate::saves::save::Listed;
use crate::shell::games::GAMES;
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::context::{use_app, use_stored};
use crate::ui::dialog::dialog;
use crate::ui::icon::Icon;

/// Rows shown of each group, and added by each press of `Show more`.
const BATCH: usize = 20;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn RecentGames(Props { onclose }: &Props) -> Html {
    let shown = use_state_eq(|| BATCH);
    // The key of the game whose deletion waits for a second press.
    let pending_delete = use_state_eq(|| None);
    let library = use_app().library;
    let ondelete = Callback::from(move |key: String| {
        let library = Rc::clone(&library);
        tasks::start(Box::pin(async move { games::delete(&library, &key).await }));
    });
    let games = use_stored("", |library| async move { games::list_all(&library).await }).unwrap_or_default();
    let groups: [(&str, &[Option<Stage>]); 3] = [
        ("In progress", &[Some(Stage::Underway)]),
        ("Set aside", &[None]),
        ("Finished", &[Some(Stage::Finished)]),
    ];
    let mut sections = Vec::new();
    for (heading, stages) in groups {
        let members: Vec<&Listed> = games.iter().filter(|game| stages.contains(&game.stage())).collect();
        let limit = *shown + BATCH;
        let more = Button::new("Show more", shown.setter().to_callback().sending(limit));
        if !members.is_empty() {
            sections.push(html! {
                <>
                    <h3>{ heading }</h3>
                    <ul class="rows">{ for members.iter().take(*shown).map(|game| row(game, &pending_delete, &ondelete, onclose)) }</ul>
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

fn row(
    game: &Listed,
    pending_delete: &UseStateHandle<Option<String>>,
    ondelete: &Callback<String>,
    onclose: &Callback<()>,
) -> Html {
    let key = game.key();
    let name = GAMES.iter().find(|entry| entry.slug == game.slug).map_or("", |entry| entry.name).to_owned();
    let (title, detail) = match &game.save {
        Ok(save) => (save.title.as_str(), format!("{name} · {}", local_date(save.updated))),
        Err(Unreadable::Damaged) => ("Damaged, and kept untouched", name),
        Err(Unreadable::Newer) => ("From a newer version of Caselle", name),
    };
    let set_pending = pending_delete.setter().to_callback();
    let buttons = if pending_delete.as_ref() == Some(&key) {
        [Button::new("Delete for good", ondelete.sending(key)), Button::new("Keep", set_pending.sending(None))]
    } else {
        let href = link_to(game.slug, &Params::default().with("resume", &game.id));
        let resume = onclose.reform(move |()| address::push(&href));
        let verb = if game.stage() == Some(Stage::Finished) { "Open" } else { "Resume" };
        let ask = set_pending.sending(Some(key));
        [Button::new(verb, resume).disabled(game.save.is_err()), Button::new("Delete", ask).icon_only(Icon::DELETE)]
    };
    html! { <li><div>{ title }<small>{ detail }</small></div>{ for buttons.map(Button::view) }</li> }
}
