//! The bar on every page: home, the games, recent games and settings.

use yew::prelude::*;
use yew_router::AnyRoute;
use yew_router::prelude::*;

use super::recent::RecentGames;
use super::settings::Settings;
use crate::base::game::Slug;
use crate::browser::address::GameRoute;
use crate::shell::games::GAMES;
use crate::ui::button::Button;
use crate::ui::icon::Icon;

/// Built in, because an image could be asked for only once the wasm has run.
const LOGO: &str = include_str!("../../../static/icons/icon.svg");

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Recent,
    Settings,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The game whose page is on show.
    pub current: Option<Slug>,
}

#[component]
pub fn Header(&Props { current }: &Props) -> Html {
    let open = use_state_eq(|| None);
    let show = |dialog: Option<Dialog>| open.setter().to_callback().reform(move |()| dialog);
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

pub fn link(path: &str, classes: &'static str, content: Html) -> Html {
    html! { <Link<AnyRoute> to={AnyRoute::new(path)} {classes}>{ content }</Link<AnyRoute>> }
}
