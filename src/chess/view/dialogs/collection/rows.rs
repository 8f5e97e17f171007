//! A collection's rows, and the way from one page of them to the next.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::words;
use crate::chess::collection::{Listing, ROWS_ON_A_PAGE, Row};
use crate::chess::view::thumbnail;
use crate::i18n::t;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::pager::Pager;

/// `onopen` takes an item's number.
pub fn view(rows: &[Row], onopen: &Callback<u32>, onmenu: Option<&Callback<Row>>) -> Html {
    let row = |row: &Row| {
        let (title, number, is_text) =
            (format!("{}. {}", row.place + 1, words::title(row)), row.number, row.thumbnail.is_empty());
        let menu = onmenu.map(|onmenu| Button::new(t!(collection_row_menu, title), onmenu.sending(row.clone())));
        html! {
            <li key={number} data-item={number.to_string()}>
                <button type="button" class="open" aria-disabled={is_text.then_some("true")}
                    onclick={(!is_text).then(|| onopen.reform(move |_| number))}>
                    { thumbnail::view(&row.thumbnail) }
                    <span><b>{ &title }</b><small>{ words::details(row) }</small></span>
                </button>
                { menu.map(|menu| menu.icon_only(Icon::MORE).view()) }
            </li>
        }
    };
    html! { <ul class="items" aria-label={t!(chess_games_label)}>{ for rows.iter().map(row) }</ul> }
}

/// Does nothing if the item is not on show.
pub fn focus(number: u32, on_menu: bool) {
    let button = if on_menu { "icon-only" } else { "open" };
    if let Ok(Some(button)) = document().query_selector(&format!("[data-item='{number}'] > .{button}")) {
        // Unlike `ui::focus`, this scrolls.
        let _ = button.unchecked_ref::<HtmlElement>().focus();
    }
}

/// `onturn` takes a page's number.
pub fn pager(&Listing { found, skipped, .. }: &Listing, onturn: &Callback<u32>) -> Html {
    let (page, last) = (skipped / ROWS_ON_A_PAGE, found.saturating_sub(1) / ROWS_ON_A_PAGE);
    html! { <Pager {page} {last} {onturn} /> }
}
