//! What goes on paper.

use yew::prelude::*;

/// Never seen on screen. While it is rendered, printing gives this content and nothing else.
pub fn printout(content: Html) -> Html {
    create_portal(html! { <div class="printout">{ content }</div> }, gloo::utils::body().into())
}
