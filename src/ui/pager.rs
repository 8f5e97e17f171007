//! The buttons that turn pages.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::button::Button;
use super::callback::Sending;
use super::context::use_language;
use super::icon::Icon;
use super::style::use_class;
use crate::i18n::t;

/// Pages are numbered from 0.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub page: u32,
    pub last: u32,
    pub onturn: Callback<u32>,
}

#[component]
pub fn Pager(&Props { page, last, ref onturn }: &Props) -> Html {
    use_language();
    let class = use_class(sheet);
    let turn = |name, icon, to: u32| Button::new(name, onturn.sending(to)).icon_only(icon).disabled(to == page).view();
    html! {
        <div class={classes!("pager", class)} hidden={last == 0}>
            { turn(t!(first_page), Icon::FIRST, 0) }
            { turn(t!(previous_page), Icon::PREVIOUS, page.saturating_sub(1)) }
            <span aria-live="polite">{ t!(place_of, place = page + 1, count = last + 1) }</span>
            { turn(t!(next_page), Icon::NEXT, last.min(page + 1)) }
            { turn(t!(last_page), Icon::LAST, last) }
        </div>
    }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 0.4rem;
        font-variant-numeric: tabular-nums;
        &[hidden] { display: none; }
        > span { padding: 0 0.4rem; }
        "#
    )
}
