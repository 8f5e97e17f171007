//! A link to another of the app's pages.

use yew::prelude::*;

use crate::browser::address;

/// yew-router's `Link` would add 2 KB to the download, for queries and state that no link here has.
pub fn link(path: &str, class: &'static str, content: Html) -> Html {
    let href = address::href_of(path);
    let onclick = {
        let href = href.clone();
        move |event: MouseEvent| {
            if !(event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key()) {
                event.prevent_default();
                address::push(&href);
            }
        }
    };
    html! { <a {class} {href} {onclick}>{ content }</a> }
}
