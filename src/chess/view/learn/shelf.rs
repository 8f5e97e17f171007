//! The player's collections, on the lessons' page.

use yew::prelude::*;

use super::address::path;
use crate::chess::view::dialogs::collection::{Bin, CloseProps, NewCollection};
use crate::i18n::t;
use crate::saves::collections::Summary;
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::lazy::{Lazy, Request, lazy, use_lazy};
use crate::ui::link::link;
use crate::ui::words::isolated;

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    New,
    Bin,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub list: Vec<Summary>,
}

#[component]
pub fn Shelf(Props { list }: &Props) -> Html {
    let shown = use_state(|| None);
    let show = shown.setter().to_callback();
    let request = shown.map(|dialog| {
        let props = CloseProps { onclose: show.sending(None) };
        let view = if dialog == Dialog::New { lazy!(extras, NewCollection)(props) } else { lazy!(extras, Bin)(props) };
        Request { view, cancel: show.sending(None), repeat: show.sending(Some(dialog)) }
    });
    let Lazy { view, notice } = use_lazy("", request);
    let card = |Summary { id, name, count, .. }: &Summary| {
        let name = if name.is_empty() { t!(chess_untitled).to_owned() } else { isolated(name) };
        let content = html! { <><b>{ name }</b><small>{ t!(chess_shelf_games, count = *count) }</small></> };
        html! { <li key={id.as_str()}>{ link(&path(&["collection=", id].concat()), "button", content) }</li> }
    };
    let mut buttons = vec![Button::new(t!(chess_new_collection), show.sending(Some(Dialog::New))).icon(Icon::NEW)];
    if *shown == Some(Dialog::Bin) || list.iter().any(|collection| collection.is_binned) {
        buttons.push(Button::new(t!(chess_bin), show.sending(Some(Dialog::Bin))).icon(Icon::DELETE));
    }
    html! {
        <>
            <h2>{ t!(chess_my_collections) }</h2>
            <p class="quiet">{ t!(chess_my_collections_lead) }</p>
            <ul class="shelf">{ for list.iter().filter(|collection| !collection.is_binned).map(card) }</ul>
            { button::row(buttons) }
            <div>{ view }{ notice }</div>
        </>
    }
}
