//! What goes on paper.

use yew::prelude::*;

/// Never seen on screen. While it is rendered, printing gives this content and nothing else.
pub fn printout(content: Html) -> Html {
    let hide_the_rest = html! { <style media="print">{ "body > :not(.printout) { display: none; }" }</style> };
    create_portal(html! { <div class="printout">{ hide_the_rest }{ content }</div> }, gloo::utils::body().into())
}
