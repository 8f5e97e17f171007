//! The bar on every page: home, the games, recent games and settings.

use yew::prelude::*;

use super::backup::{self, BackupNow};
use super::recent::{self, RecentGames};
use super::settings::{self, Settings};
use super::state::{Dialog, ShellAction};
use crate::base::game::Slug;
use crate::browser::address::GameRoute;
use crate::i18n::t;
use crate::shell::games::GAMES;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::lazy::{Lazy, Request, lazy, use_lazy};
use crate::ui::link::link;

/// Built in, because an image could be asked for only once the wasm has run.
const LOGO: &str = include_str!("../../../public/icon.svg");

/// `current` is the game whose page is on show, and `open` the shell's dialog that is.
#[hook]
pub fn use_header(current: Option<Slug>, open: Option<Dialog>, dispatch: &Callback<ShellAction>) -> Html {
    let show = |dialog: Option<Dialog>| dispatch.sending(ShellAction::Show(dialog));
    let request = open.map(|dialog| {
        let onclose = show(None);
        let view = match dialog {
            Dialog::Recent => lazy!(extras, RecentGames)(recent::Props { onclose }),
            Dialog::Settings => lazy!(extras, Settings)(settings::Props { onclose }),
            Dialog::Backup => lazy!(extras, BackupNow)(backup::Props { onclose }),
        };
        Request { view, cancel: show(None), repeat: show(Some(dialog)) }
    });
    let Lazy { view, notice } = use_lazy("", request);
    let brand = html! { <>{ Html::from_html_unchecked(LOGO.into()) }<span>{ "Caselle" }</span></> };
    html! {
        <header class="bar">
            { link("/", "brand", brand) }
            <nav aria-label={t!(header_games)}>
                <ul>
                    for game in GAMES {
                        <li aria-current={(current == Some(game.slug)).then_some("page")}>
                            { link(&GameRoute::Bare.path(game.slug), "", game.name.text().into()) }
                        </li>
                    }
                </ul>
            </nav>
            { Button::new(t!(recent_games), show(Some(Dialog::Recent))).icon_only(Icon::RECENT).view() }
            { Button::new(t!(settings), show(Some(Dialog::Settings))).icon_only(Icon::SETTINGS).view() }
            { view.unwrap_or(notice) }
        </header>
    }
}
