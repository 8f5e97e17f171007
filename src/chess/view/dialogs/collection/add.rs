//! The dialog that adds the game on the board to a collection, or the position on show with its line.

use std::cell::RefCell;

use yew::prelude::*;

use super::menus::name_field;
use super::props::BoardProps;
use super::run::{use_collections, use_runner};
use super::words;
use crate::chess::collection::{Answer, NAME_TAG, Source, Task, Toward, item_of};
use crate::i18n::{messages, t};
use crate::saves::collections::{Edit, Item, Step};
use crate::ui::button::{self, Button};
use crate::ui::dialog::dialog;
use crate::ui::form::use_form;
use crate::ui::{fields, focus};

const REPORT: &str = "collection-report";

thread_local! {
    /// The id of the collection that was last added to.
    static LATEST: RefCell<Option<String>> = const { RefCell::new(None) };
}

#[derive(Clone, Default)]
struct Fields {
    /// Among the collections. One past the last is a new one.
    target: Option<usize>,
    new_name: String,
    name: String,
    is_position: bool,
    /// The collection's id and name, and the item's number.
    added: Option<(String, String, u32)>,
}

#[component]
pub fn AddToCollection(BoardProps { session, onclose }: &BoardProps) -> Html {
    let ((runner, outcome), collections, game) = (use_runner(), use_collections(false), session.game.clone());
    let form =
        use_form(|| Fields { name: game.tree().tags().get(NAME_TAG).unwrap_or_default().into(), ..Fields::default() });
    let Fields { target, new_name, name, is_position, added } = form.get();
    use_effect_with(added.is_some(), |_| focus::on_id(REPORT));
    if let Some((id, name, number)) = added {
        let (resume, close) = (session.resume(), onclose.clone());
        let open = runner.callback(async move |runner, ()| {
            if let Some(save) = runner.open(&Source::Stored(id.clone()), number, Toward::Itself, "").await {
                close.emit(());
                resume.emit(save);
            }
        });
        let buttons = vec![
            Button::new(t!(collection_stay), onclose.clone()),
            Button::new(t!(collection_open_there), open).primary(),
        ];
        let report = t!(collection_added_to, name = words::name(&name));
        let content =
            html! { <><p id={REPORT} role="status" tabindex="-1">{ report }</p>{ outcome }{ button::row(buttons) }</> };
        return dialog(messages::collection_add_title, onclose, content);
    }
    let Some(collections) = collections else {
        return dialog(messages::collection_add_title, onclose, Html::default());
    };
    let latest = LATEST.with_borrow(|latest| collections.iter().position(|known| Some(&known.id) == latest.as_ref()));
    let target = target.or(latest).unwrap_or(0).min(collections.len());
    let (chosen, onadded) = (collections.get(target).cloned(), form.edit(|fields, added| fields.added = Some(added)));
    let onsubmit = runner.callback({
        let (name, new_name) = (name.trim().to_owned(), new_name.clone());
        async move |runner, ()| {
            let tree = if is_position { game.tree().from_node(game.shown) } else { game.tree().clone() };
            let items = vec![Item { name: name.clone(), ..item_of(tree) }];
            let (id, title, step) = match chosen.clone() {
                Some(chosen) => (chosen.id, chosen.name, Step::Append(items)),
                None => (runner.new_id(), new_name.clone(), Step::Create { name: new_name.clone(), items }),
            };
            let Some(Answer::Edited(inverse)) = runner.run(Task::Edit(Edit { id, step })).await else { return };
            let number = if let Step::Remove(added) = &inverse.step { added.numbers().next() } else { None };
            LATEST.set(Some(inverse.id.clone()));
            onadded.emit((inverse.id, title, number.unwrap_or(0)));
        }
    });
    let names = collections.iter().map(|known| words::name(&known.name));
    let names: Vec<String> = names.chain([t!(collection_new).to_owned()]).collect();
    let has_line = session.game.tree().next(session.game.shown).is_some();
    let position = if has_line { t!(collection_this_position) } else { t!(collection_bare_position) };
    let parts = [(t!(collection_whole_game), false), (position, true)];
    let content = html! {
        <>
            { fields::select(("Part", t!(collection_part)), &parts, is_position, form.edit(|fields, part| fields.is_position = part)) }
            { name_field(&name, form.edit(|fields, name| fields.name = name)) }
            { fields::select_index(("Collection", t!(collection)), &names, Some(target), form.edit(|fields, index| fields.target = Some(index))) }
            if target == collections.len() {
                { fields::text(("Title", t!(collection_new_name)), &new_name, form.edit(|fields, name| fields.new_name = name)) }
            }
            { outcome }
        </>
    };
    dialog(messages::collection_add_title, onclose, fields::form(t!(collection_add), onsubmit, content))
}
