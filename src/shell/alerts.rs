//! Alerts and the offer of a new release. They float over the page, so that the board never shifts.

use gloo::utils::document_element;
use yew::prelude::*;

use crate::browser::events::{broadcast, use_redraw_on};
use crate::browser::notices;
use crate::ui::button::Button;
use crate::ui::icon::Icon;

#[component]
pub fn Alerts() -> Html {
    // `static/boot.js` watches the service worker, and marks the root element when a release is waiting.
    use_redraw_on(&[notices::CHANGED, "caselle:release"]);
    let is_postponed = use_state_eq(|| false);
    let postpone = is_postponed.setter().to_callback().reform(|()| true);
    let reload = Button::new("Reload", Callback::from(|()| broadcast("caselle:update"))).primary();
    html! {
        <div class="alerts">
            if document_element().has_attribute("data-outdated") && !*is_postponed {
                { notice("A new version of Caselle is ready. Your games are kept.", reload.view(), postpone) }
            }
            <>
                for text in notices::shown() {
                    { notice(&text.clone(), Html::default(), Callback::from(move |()| notices::dismiss(&text))) }
                }
            </>
        </div>
    }
}

fn notice(text: &str, action: Html, ondismiss: Callback<()>) -> Html {
    html! {
        <div class="notice" key={text}>
            <p role="alert">{ text }</p>
            { action }
            { Button::new("Dismiss", ondismiss).icon_only(Icon::CLOSE).view() }
        </div>
    }
}
