//! The page's one `More` button, and the menu of less common buttons behind it.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::button::{Button, Group, aria_bool};
use super::context::use_language;
use super::focus;
use super::icon::Icon;
use crate::browser::events::use_window_events;
use crate::i18n::t;

const BUTTON: &str = "more-button";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub items: Vec<Button>,
}

#[component]
pub fn MoreMenu(Props { items }: &Props) -> Html {
    use_language();
    let state = use_state_eq(|| false);
    let is_open = *state;
    // The focus goes to the button first, so that a dialog opened from the menu has somewhere to return it.
    let show = Callback::from({
        let state = state.clone();
        move |is_open| {
            focus::on_id(BUTTON);
            state.set(is_open);
        }
    });
    let close = show.reform(|()| false);

    let onevent = {
        let (state, close) = (state.clone(), close.clone());
        move |event: &Event| match event.dyn_ref::<KeyboardEvent>() {
            _ if !is_open => {}
            Some(key) if key.key() == "Escape" => {
                event.prevent_default();
                close.emit(());
            }
            None if !focus::is_within("#more-button, #more-menu") => state.set(false),
            _ => {}
        }
    };
    use_window_events(&["keydown", "focusin"], Rc::new(onevent));

    // The backdrop stays until the click, so that no part of a press reaches what is under it.
    let dismiss = Callback::from(move |event: MouseEvent| {
        event.prevent_default();
        state.set(false);
    });
    let group = |(group, name): (Group, &'static str)| {
        let items = items.iter().filter(|item| item.group == group);
        html! {
            <div role="group" aria-label={name}>
                <small aria-hidden="true">{ name }</small>
                { for items.map(|item| item.clone().preceded_by(close.clone()).view()) }
            </div>
        }
    };
    let groups = [(Group::Play, t!(more_play)), (Group::Share, t!(more_share)), (Group::Learn, t!(more_learn))];
    html! {
        <>
            <button type="button" id={BUTTON} aria-expanded={aria_bool(is_open)} aria-controls="more-menu"
                onclick={show.reform(move |_| !is_open)}>
                { Icon::MORE.view() }<span>{ t!(more) }</span>
            </button>
            <div class="menu-layer" hidden={!is_open}>
                <div class="menu-backdrop" onclick={dismiss.clone()} oncontextmenu={dismiss} />
                <div id="more-menu" class="menu">{ for groups.map(group) }</div>
            </div>
        </>
    }
}
