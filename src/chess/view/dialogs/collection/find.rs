//! The dialog that looks for the position on the board in the collections.

use yew::prelude::*;

use super::props::BoardProps;
use super::run::{use_answer, use_collections, use_runner};
use super::{address, rows, style, words};
use crate::chess::collection::{Answer, Listing, Source, Task, Toward};
use crate::i18n::{messages, t};
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::link::link;
use crate::ui::style::use_class;

#[component]
pub fn FindPosition(BoardProps { session, onclose }: &BoardProps) -> Html {
    let ((runner, outcome), collections) = (use_runner(), use_collections(false));
    // 0 is all of them.
    let (scope, fen) = (use_state(|| 0), session.game.position().fen());
    let known = collections.as_deref().map_or(&[][..], Vec::as_slice);
    let in_scope = (1..).zip(known).filter(|(index, _)| [0, *index].contains(&*scope));
    let ids: Vec<String> = in_scope.map(|(_, collection)| collection.id.clone()).collect();
    let (answer, searching) = use_answer((!ids.is_empty()).then(|| Task::Find { ids, fen: fen.clone() }));
    let group = |(id, listing): &(String, Listing)| {
        let source = Source::Stored(id.clone());
        let heading = link(&address::path(&source, &fen), "", words::name(&listing.name).into());
        let (fen, resume, onclose) = (fen.clone(), session.resume(), onclose.clone());
        let onopen = runner.callback(async move |runner, number| {
            if let Some(save) = runner.open(&source, number, Toward::Itself, &fen).await {
                onclose.emit(());
                resume.emit(save);
            }
        });
        html! {
            <section key={id.as_str()}>
                <h3>{ heading }{ " " }<small>{ t!(collection_found, found = listing.found, count = listing.count) }</small></h3>
                { rows::view(&listing.rows, &onopen, None) }
            </section>
        }
    };
    let (report, found) = match answer.as_deref() {
        Some(Answer::Found(found)) if found.is_empty() => (t!(collection_not_found).to_owned(), &[][..]),
        Some(Answer::Found(found)) => {
            (t!(collection_count, count = found.iter().map(|group| group.1.found).sum::<u32>()), found.as_slice())
        }
        _ if collections.is_some() && known.is_empty() => (t!(collection_none).to_owned(), &[][..]),
        _ => (String::new(), &[][..]),
    };
    let names = known.iter().map(|collection| words::name(&collection.name));
    let names: Vec<String> = [t!(collection_all).to_owned()].into_iter().chain(names).collect();
    let content = html! {
        <>
            if known.len() > 1 { { fields::select_index(("Collection", t!(collection)), &names, Some(*scope), scope.setter().to_callback()) } }
            { searching }{ outcome }
            <p role="status">{ report }</p>
            <div class="stack">{ for found.iter().map(group) }</div>
        </>
    };
    let class = use_class(style::sheet);
    html! { <div class={classes!("layer", class)}>{ dialog(messages::collection_find_title, onclose, content) }</div> }
}
