//! The root component, and the page that each route shows.

use gloo::utils::{document, document_element};
use yew::prelude::*;
use yew_router::prelude::*;

use super::alerts::Alerts;
use super::games;
use super::header::Header;
use super::home::Home;
use crate::browser::address::Route;
use crate::ui::preferences::{AppPreferences, use_preferences};
use crate::ui::words::game_name;

#[component]
pub fn Router() -> Html {
    html! { <BrowserRouter><Frame /></BrowserRouter> }
}

#[component]
fn Frame() -> Html {
    let route = use_route().unwrap_or(Route::NotFound);
    use_effect_with(route, |&route| document().set_title(&title(route)));
    let app = use_preferences::<AppPreferences>();
    use_effect_with(app.theme, |theme| {
        let _ = document_element().set_attribute("data-theme", theme.name());
    });
    let page = match route.kind() {
        Some(kind) => games::page(kind),
        None => html! { <Home is_lost={route == Route::NotFound} /> },
    };
    html! { <><Header {route} /><main>{ page }<Alerts /></main></> }
}

fn title(route: Route) -> String {
    let page = match route {
        Route::Home => return "Caselle: maze, chess and Minesweeper".to_owned(),
        Route::MazeClassic => "Classic maze",
        Route::MazeDaily => "Daily maze",
        Route::MinesDaily => "Daily Minesweeper",
        _ => route.kind().map_or("Page not found", game_name),
    };
    format!("{page} · Caselle")
}
