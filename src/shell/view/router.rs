//! The root component: it provides the saves, and shows the page that the address names.

use std::rc::Rc;

use gloo::timers::callback::Interval;
use gloo::utils::document;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;
use yew_router::prelude::*;

use super::alerts;
use super::header::use_header;
use super::language::use_chosen_language;
use super::pages::{self, game_at, use_page};
use super::saves::Saves;
use super::state::{Dialog, ShellAction, ShellState};
use crate::browser::address::first_path;
use crate::browser::{boot, double_press, history, splash, storage};
use crate::i18n::load;
use crate::saves::preferences::AppPreferences;
use crate::ui::callback::Sending;
use crate::ui::context::AppContext;
use crate::ui::preferences::use_preferences;

/// No event tells that there is room again, so a refused write is tried this often.
const RETRY_MILLIS: u32 = 2000;

/// Mounts the app behind the loading screen, once the saves are open and its first page's part and texts are here.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        boot::show_crash();
    }));
    history::watch();
    double_press::watch();
    spawn_local(async {
        if load::start().await.is_none() {
            return boot::show_load_failure();
        }
        let saves = Saves::open().await;
        if pages::view(&first_path()).await.is_none() {
            boot::show_load_failure();
        } else if let Some(root) = document().get_element_by_id("root") {
            yew::Renderer::<Router>::with_root_and_props(root, RouterProps { saves }).render();
        }
    });
}

#[derive(PartialEq, Properties)]
struct RouterProps {
    saves: &'static Saves,
}

#[component]
fn Router(&RouterProps { saves }: &RouterProps) -> Html {
    let state = use_reducer(ShellState::default);
    let (app, dispatch) = &*use_memo((), |()| (new_context(saves), state.dispatcher().to_callback()));
    use_effect_with((), {
        let dispatch = dispatch.clone();
        move |()| {
            boot::keep_offline();
            let offer = dispatch.sending(ShellAction::OfferRelease(true));
            spawn_local(async move {
                while JsFuture::from(boot::new_release()).await.is_ok() {
                    offer.emit(());
                }
            });
            saves.connect(dispatch);
        }
    });
    use_effect_with(state.refusal.is_some(), move |&is_refused| {
        let retries = is_refused.then(|| Interval::new(RETRY_MILLIS, move || saves.library().retry()));
        move || drop(retries)
    });
    let context = AppContext { store_version: state.store_version, ..app.clone() };
    let alerts = alerts::view(&state, dispatch, &app.notices);
    html! {
        <ContextProvider<AppContext> {context}>
            <BrowserRouter><Frame {alerts} dialog={state.dialog} {dispatch} /></BrowserRouter>
        </ContextProvider<AppContext>>
    }
}

fn new_context(saves: &'static Saves) -> AppContext {
    let later = Callback::from(move |action| saves.dispatch_later(action));
    AppContext {
        library: Rc::clone(saves.library()),
        store_version: 0,
        alert: later.reform(ShellAction::Alert),
        clear_alerts: later.sending(ShellAction::ClearAlerts),
        notices: NodeRef::default(),
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    alerts: Html,
    dialog: Option<Dialog>,
    dispatch: Callback<ShellAction>,
}

#[component]
fn Frame(FrameProps { alerts, dialog, dispatch }: &FrameProps) -> Html {
    let (path, page, notice) = use_page();
    let preferences = use_preferences::<AppPreferences>();
    use_chosen_language(&preferences.language, dispatch.sending(ShellAction::LanguageChanged));
    use_effect_with((pages::title(&path), AppPreferences::clone(&preferences)), |(title, preferences)| {
        document().set_title(title);
        boot::show_theme(preferences.theme.name());
        storage::remember_for_first_paint(preferences);
    });
    let game = game_at(&path).map(|game| game.slug);
    let header = use_header(game, *dialog, dispatch);
    // A game's page does this once it has its game.
    if game.is_none() {
        splash::remove();
    }
    html! { <>{ header }<main>{ page }{ alerts.clone() }{ notice }</main></> }
}
