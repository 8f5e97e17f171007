//! The dialog that renames, reorders, moves or deletes one item.

use yew::prelude::*;

use super::actions::Command;
use super::menus::name_field;
use super::run::use_collections;
use super::words;
use crate::base::form::whole_number;
use crate::chess::collection::Row;
use crate::i18n::{messages, t};
use crate::saves::collections::{Order, Step};
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::{out_of_range, use_form};
use crate::ui::icon::Icon;

const UP: Icon = Icon("m6 15 6-6 6 6");
const DOWN: Icon = Icon("m6 9 6 6 6-6");

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The collection's.
    pub id: String,
    pub count: u32,
    pub row: Row,
    pub command: Callback<Command>,
    pub onclose: Callback<()>,
}

#[derive(Clone)]
struct Fields {
    name: String,
    place: String,
    /// Among the other collections.
    target: usize,
}

#[component]
pub fn RowMenu(Props { id, count, row, command, onclose }: &Props) -> Html {
    let form = use_form(|| Fields { name: row.name.clone(), place: (row.place + 1).to_string(), target: 0 });
    let mut others = use_collections(false).as_deref().cloned().unwrap_or_default();
    others.retain(|other| other.id != *id);
    let (Fields { name, place, target }, number, title, range) =
        (form.get(), row.number, words::title(row), 1..=*count);
    // A name that was typed is kept, whichever button is pressed.
    let renaming = (name != row.name).then(|| Step::RenameItem { number, name: name.clone() });
    let finish = command.reform({
        let onclose = onclose.clone();
        move |(step, message): (Option<Step>, String)| {
            onclose.emit(());
            Command::Edit(renaming.clone().into_iter().chain(step).collect(), message)
        }
    });
    let edit = finish.reform(|(step, message)| (Some(step), message));
    let reorder = edit.reform({
        let title = title.clone();
        move |place: u32| (Step::Reorder { number, place }, t!(collection_reordered, title, place = place + 1))
    });
    let onplace = form.submit({
        let (reorder, range) = (reorder.clone(), range.clone());
        move |fields| {
            let place =
                whole_number(&fields.place, range.clone()).map_err(|_| out_of_range(t!(collection_number), &range))?;
            reorder.emit(place - 1);
            Ok(())
        }
    });
    let rename = finish.sending((None, t!(collection_renamed).to_owned()));
    let transfer = others.get(target).map(|to| {
        let names: Vec<String> = others.iter().map(|other| words::name(&other.name)).collect();
        let moved = t!(collection_moved, title, name = names[target]);
        let onchoose = form.edit(|fields, target| fields.target = target);
        let field = fields::select_index(("Collection", t!(collection_other)), &names, Some(target), onchoose);
        line(field, t!(collection_move), edit.sending((Step::Move { number, to: to.id.clone(), back: None }, moved)))
    });
    let delete = edit.sending((Step::Remove(Order::of([number])), t!(collection_deleted, title)));
    let buttons = vec![
        Button::new(t!(collection_up), reorder.sending(row.place.saturating_sub(1))).icon(UP).disabled(row.place == 0),
        Button::new(t!(collection_down), reorder.sending(row.place + 1)).icon(DOWN).disabled(row.place + 1 == *count),
        Button::new(t!(recent_delete), delete).icon(Icon::DELETE),
    ];
    let place =
        fields::number(("Number", t!(collection_number)), &place, range, form.edit(|fields, text| fields.place = text));
    let content = html! {
        <>
            <p class="chosen">{ format!("{}. {title}", row.place + 1) }</p>
            { line(name_field(&name, form.edit(|fields, name| fields.name = name)), t!(collection_rename), rename) }
            { line(place, t!(collection_reorder), onplace) }
            { form.error() }
            { transfer }
            { button::row(buttons) }
        </>
    };
    dialog(messages::collection_game, onclose, content)
}

/// A field with its own button, which Enter also presses.
fn line(field: Html, button: &'static str, onsubmit: Callback<()>) -> Html {
    let onsubmit = onsubmit.reform(|event: SubmitEvent| event.prevent_default());
    html! { <form class="line" novalidate=true {onsubmit}>{ field }<button>{ button }</button></form> }
}
