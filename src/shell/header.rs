//! The bar on every page: home, the three games, recent games and settings.

use yew::prelude::*;
use yew_router::prelude::*;

use super::recent::RecentGames;
use super::settings::Settings;
use crate::base::game::Kind;
use crate::browser::address::Route;
use crate::ui::button::Button;
use crate::ui::icon::Icon;
use crate::ui::words::game_name;

/// Built in, because an image could be asked for only once the wasm has run.
const LOGO: &str = include_str!("../../static/icons/icon.svg");

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Nothing,
    Recent,
    Settings,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn Header(&Props { route }: &Props) -> Html {
    let open = use_state_eq(|| Open::Nothing);
    let show = |dialog: Open| open.setter().to_callback().reform(move |()| dialog);
    let brand = html! { <>{ Html::from_html_unchecked(LOGO.into()) }<span>{ "Caselle" }</span></> };
    html! {
        <header class="bar">
            { link(Route::Home, "brand", brand) }
            <nav aria-label="Games">
                <ul>
                    for kind in Kind::ALL {
                        <li aria-current={(route.kind() == Some(kind)).then_some("page")}>
                            { link(Route::bare(kind), "", game_name(kind).into()) }
                        </li>
                    }
                </ul>
            </nav>
            { Button::new("Recent games", show(Open::Recent)).icon_only(Icon::RECENT).view() }
            { Button::new("Settings", show(Open::Settings)).icon_only(Icon::SETTINGS).view() }
            {
                match *open {
                    Open::Nothing => Html::default(),
                    Open::Recent => html! { <RecentGames onclose={show(Open::Nothing)} /> },
                    Open::Settings => html! { <Settings onclose={show(Open::Nothing)} /> },
                }
            }
        </header>
    }
}

pub fn link(to: Route, classes: &'static str, content: Html) -> Html {
    html! { <Link<Route> {to} {classes}>{ content }</Link<Route>> }
}
