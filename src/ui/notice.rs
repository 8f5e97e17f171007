//! The notices that float over the page.

use yew::prelude::*;

use super::button::Button;
use super::icon::Icon;
use crate::i18n::t;

/// Something that went wrong, and perhaps a way to mend it.
pub fn alert(text: &str, action: Option<Button>, ondismiss: Callback<()>) -> Html {
    view("notice", "alert", text, action, ondismiss)
}

pub fn offer(text: &str, action: Button, ondismiss: Callback<()>) -> Html {
    view("notice offer", "alert", text, Some(action.primary()), ondismiss)
}

pub fn status(text: &str, ondismiss: Callback<()>) -> Html {
    view("notice offer", "status", text, None, ondismiss)
}

fn view(class: &'static str, role: &'static str, text: &str, action: Option<Button>, ondismiss: Callback<()>) -> Html {
    html! {
        <div {class} key={text}>
            <p {role}>{ text }</p>
            { action.map(Button::view) }
            { Button::new(t!(dismiss), ondismiss).icon_only(Icon::CLOSE).view() }
        </div>
    }
}
