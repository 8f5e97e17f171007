//! The player's collections, below the lessons.

use yew::prelude::*;

use crate::i18n::t;
use crate::ui::context::use_language;

#[component]
pub fn Shelf() -> Html {
    use_language();
    html! {
        <>
            <h2>{ t!(chess_my_collections) }</h2>
            <p class="quiet">{ t!(chess_my_collections_lead) }</p>
        </>
    }
}
