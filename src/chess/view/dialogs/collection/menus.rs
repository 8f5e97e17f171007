//! The dialogs that concern a whole collection: its menu, its name and its link.

use yew::prelude::*;

use super::actions::{Command, Shown};
use super::address;
use super::handover::{Games, Purpose};
use crate::chess::collection::MOST_HANDED;
use crate::i18n::{messages, t};
use crate::saves::collections::Step;
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::icon::Icon;
use crate::ui::share::link_dialog_with;

pub fn menu(name: &str, is_stored: bool, command: &Callback<Command>, show: &Callback<Option<Shown>>) -> Html {
    let (onclose, name) = (show.sending(None), name.to_owned());
    let mut buttons = vec![
        Button::new(t!(collection_print), command.reform(|()| Command::Hand(Purpose::Print))).icon(Icon::PRINT),
        Button::new(t!(chess_export), command.reform(move |()| Command::Export(name.clone()))).icon(Icon::EXPORT),
        Button::new(t!(collection_share), command.reform(|()| Command::Share)).icon(Icon::LINK),
    ];
    if is_stored {
        let bin = command.reform(|()| Command::Edit(vec![Step::Bin(true)], String::new()));
        buttons.push(Button::new(t!(collection_rename), show.sending(Some(Shown::Rename))).icon(Icon::EDIT));
        buttons.push(Button::new(t!(collection_delete), bin).icon(Icon::DELETE));
    }
    let buttons = buttons.into_iter().map(|button| button.preceded_by(onclose.clone()).view());
    dialog(messages::collection, &onclose, html! { <div class="choices">{ for buttons }</div> })
}

pub fn first_of(found: u32, purpose: Purpose, games: Games, show: &Callback<Option<Shown>>) -> Html {
    let title = if purpose == Purpose::Print { messages::collection_print } else { messages::collection_practise };
    let go_on = Button::new(t!(collection_go_on), show.sending(Some(Shown::Games(purpose, games)))).primary();
    let content =
        html! { <><p>{ t!(collection_only_first, most = MOST_HANDED, found) }</p>{ button::row(vec![go_on]) }</> };
    dialog(title, &show.sending(None), content)
}

#[derive(PartialEq, Properties)]
pub struct RenameProps {
    pub name: String,
    pub command: Callback<Command>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Rename(RenameProps { name, command, onclose }: &RenameProps) -> Html {
    use_name_focus();
    let name = use_state(|| name.clone());
    let onsubmit = command.reform({
        let (name, onclose) = (name.clone(), onclose.clone());
        move |()| {
            onclose.emit(());
            Command::Edit(vec![Step::Rename(String::clone(&name))], t!(collection_renamed).to_owned())
        }
    });
    let field = name_field(&name, name.setter().to_callback());
    dialog(messages::collection_rename, onclose, fields::form(t!(chess_save), onsubmit, field))
}

pub fn name_field(name: &str, oninput: Callback<String>) -> Html {
    fields::text(("Name", t!(collection_name)), name, oninput)
}

/// Has a dialog open with the focus in its `name_field`.
#[hook]
pub fn use_name_focus() {
    use_language();
    use_effect_with((), |()| crate::ui::focus::on_id("field-Name"));
}

#[derive(PartialEq, Properties)]
pub struct ShareProps {
    pub games: String,
    pub onclose: Callback<()>,
}

#[component]
pub fn Share(ShareProps { games, onclose }: &ShareProps) -> Html {
    use_language();
    let is_to_practise = use_state(|| false);
    let switch = fields::switch(t!(collection_share_practise), *is_to_practise, is_to_practise.setter().to_callback());
    link_dialog_with(t!(collection_share_about), address::link(games, *is_to_practise), Some(switch), onclose)
}
