//! The bar on every page: home, the games, recent games and settings.

use yew::prelude::*;

use super::recent::RecentGames;
use super::settings::Settings;
use crate::base::game::Slug;
use crate::browser::address::{self, GameRoute};
use crate::shell::games::GAMES;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;

/// Built in, because an image could be asked for only once the wasm has run.
const LOGO: &str = include_str!("../../../static/icons/icon.svg");

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Recent,
    Settings,
}

/// `current` is the game whose page is on show.
#[hook]
pub fn use_header(current: Option<Slug>) -> Html {
    let open = use_state_eq(|| None);
    let show = |dialog: Option<Dialog>| open.setter().to_callback().sending(dialog);
    let brand = html! { <>{ Html::from_html_unchecked(LOGO.into()) }<span>{ "Caselle" }</span></> };
    html! {
        <header class="bar">
            { link("/", "brand", brand) }
            <nav aria-label="Games">
                <ul>
                    for game in GAMES {
                        <li aria-current={(current == Some(game.slug)).then_some("page")}>
                            { link(&GameRoute::Bare.path(game.slug), "", game.name.into()) }
                        </li>
                    }
                </ul>
            </nav>
            { Button::new("Recent games", show(Some(Dialog::Recent))).icon_only(Icon::RECENT).view() }
            { Button::new("Settings", show(Some(Dialog::Settings))).icon_only(Icon::SETTINGS).view() }
            {
                match *open {
                    None => Html::default(),
                    Some(Dialog::Recent) => html! { <RecentGames onclose={show(None)} /> },
                    Some(Dialog::Settings) => html! { <Settings onclose={show(None)} /> },
                }
            }
        </header>
    }
}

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
