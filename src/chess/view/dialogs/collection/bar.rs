//! Beside a game that is in a collection: where it stands there, and the way to its neighbours.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use super::props::BarProps;
use super::run::{self, use_answer, use_runner};
use super::{address, style, words};
use crate::base::game::{Game, Stage};
use crate::chess::collection::{Answer, Source, Task, Toward};
use crate::chess::game::Chess;
use crate::i18n::t;
use crate::saves::collections::{Edit, Step, item_of};
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::context::use_app;
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::link::link;
use crate::ui::style::use_class;
use crate::ui::words::isolated;

const FOLD_MILLIS: u32 = 400;

#[component]
pub fn CollectionBar(BarProps { session }: &BarProps) -> Html {
    let ((id, number), class) = (item_of(&session.id).unwrap_or_default(), use_class(style::sheet));
    let (answer, reading) = use_answer(Some(Task::Locate { id: id.to_owned(), number }));
    let ((runner, outcome), source) = (use_runner(), Source::Stored(id.to_owned()));
    use_folding(id, &session.game);
    let (path, resume) = (address::path(&source, ""), session.resume());
    let go = runner.callback(async move |runner, toward| {
        if let Some(save) = runner.open(&source, number, toward, "").await {
            resume.emit(save);
        }
    });
    let found = match answer.as_deref() {
        Some(Answer::Listed(listing)) => listing.rows.first().map(|row| (listing, row)),
        _ => None,
    };
    let has_previous = found.is_some_and(|(_, row)| row.place > 0);
    let has_next = found.is_some_and(|(listing, row)| row.place + 1 < listing.count);
    use_page_keys(Rc::new({
        // N also chooses a knight.
        let (go, is_promoting) = (go.clone(), session.interaction.is_promoting());
        move |event, key| {
            let (toward, is_there) =
                if event.shift_key() { (Toward::Previous, has_previous) } else { (Toward::Next, has_next) };
            (key == "n" && is_there && !is_promoting).then(|| go.emit(toward)).is_some()
        }
    }));
    let label = found.map(|(listing, row)| {
        let place = t!(place_of, place = row.place + 1, count = listing.count);
        let place = if row.name.is_empty() { place } else { format!("{place} · {}", isolated(&row.name)) };
        html! { <>{ link(&path, "", words::name(&listing.name).into()) }<small aria-live="polite">{ place }</small></> }
    });
    let previous = Button::new(t!(collection_previous), go.sending(Toward::Previous)).shortcut("Shift+N");
    let next = Button::new(t!(collection_next), go.sending(Toward::Next)).shortcut("N");
    html! {
        <nav class={classes!("neighbours", class)} aria-label={t!(collection)}>
            { previous.icon_only(Icon::PREVIOUS).disabled(!has_previous).view() }
            <p>{ label.unwrap_or_else(|| html! { if answer.is_some() { <small>{ t!(collection_left) }</small> } }) }</p>
            { next.icon_only(Icon::NEXT).disabled(!has_next).view() }
            { reading }{ outcome }
        </nav>
    }
}

/// Has the collection take in each edit a moment later, also if the page has gone on to something else by then.
#[hook]
fn use_folding(id: &str, game: &Chess) {
    let (library, edits) = (use_app().library, use_memo(id.to_owned(), |_| Cell::new(0_u32)));
    let edited = (game.stage() != Stage::Fresh).then(|| (id.to_owned(), game.packed().to_owned()));
    use_effect_with(edited, move |edited| {
        let Some((id, _)) = edited.clone() else { return };
        edits.update(|count| count.wrapping_add(1));
        let (turn, task) = (edits.get(), Task::Edit(Edit { id, step: Step::Fold }));
        let fold = move || {
            if edits.get() == turn {
                spawn_local(async move { drop(run::start(&library, task, None, Callback::noop()).finish().await) });
            }
        };
        Timeout::new(FOLD_MILLIS, fold).forget();
    });
}
