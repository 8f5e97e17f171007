//! The root component: it provides the saves, and shows the page that the address names.

use std::rc::Rc;

use gloo::utils::{document, document_element};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::prelude::*;
use yew_router::prelude::*;

use super::alerts;
use super::header::use_header;
use super::pages::{self, game_at, use_page};
use super::state::{ShellAction, ShellState};
use crate::browser::address::first_path;
use crate::browser::boot;
use crate::browser::storage::LocalStore;
use crate::browser::tab::BrowserTab;
use crate::saves::library::Library;
use crate::saves::preferences::AppPreferences;
use crate::saves::tab::Notice;
use crate::shell::games::SLUGS;
use crate::ui::callback::Sending;
use crate::ui::context::AppContext;
use crate::ui::preferences::use_preferences;

/// Mounts the app in place of the loading screen, once the part that holds its first page has arrived.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        boot::show_crash();
    }));
    spawn_local(async {
        if pages::view(&first_path()).await.is_none() {
            boot::show_load_failure();
        } else if let Some(root) = document().get_element_by_id("app") {
            yew::Renderer::<Router>::with_root(root).render();
        }
    });
}

#[component]
fn Router() -> Html {
    let state = use_reducer(ShellState::default);
    let dispatch = state.dispatcher().to_callback();
    let app = use_memo((), |()| new_context(dispatch.clone()));
    use_effect_with((), {
        let (store, dispatch) = (Rc::clone(&app.library.store), dispatch.clone());
        move |()| {
            boot::keep_offline();
            let offer = dispatch.sending(ShellAction::OfferRelease(true));
            spawn_local(async move {
                while JsFuture::from(boot::new_release()).await.is_ok() {
                    offer.emit(());
                }
            });
            let watch = store.watch(Box::new(move |_| dispatch.emit(ShellAction::StoreChanged)));
            move || drop(watch)
        }
    });
    let context = AppContext { store_version: state.store_version, ..AppContext::clone(&app) };
    html! {
        <ContextProvider<AppContext> {context}>
            <BrowserRouter><Frame alerts={alerts::view(&state, &dispatch, &app.notices)} /></BrowserRouter>
        </ContextProvider<AppContext>>
    }
}

fn new_context(dispatch: Callback<ShellAction>) -> AppContext {
    // A page opens its game during its first render, and no state may be set until that render is over.
    let later = Callback::from(move |action| {
        let dispatch = dispatch.clone();
        spawn_local(async move { dispatch.emit(action) });
    });
    let onnotice = later.reform(|notice| match notice {
        Notice::Changed => ShellAction::StoreChanged,
        Notice::Warning(warning) => ShellAction::Alert(alerts::describe(warning)),
        Notice::BadLink(reason) => ShellAction::Alert(reason),
    });
    AppContext {
        library: Rc::new(Library::new(Rc::new(LocalStore::open()), Rc::new(BrowserTab { onnotice }), SLUGS)),
        store_version: 0,
        alert: later.reform(ShellAction::Alert),
        clear_alerts: later.sending(ShellAction::ClearAlerts),
        notices: NodeRef::default(),
    }
}

#[derive(PartialEq, Properties)]
struct FrameProps {
    alerts: Html,
}

#[component]
fn Frame(FrameProps { alerts }: &FrameProps) -> Html {
    let (path, page, notice) = use_page();
    let theme = use_preferences::<AppPreferences>().theme;
    use_effect_with((pages::title(&path), theme), |(title, theme)| {
        document().set_title(title);
        let _ = document_element().set_attribute("data-theme", theme.name());
    });
    let header = use_header(game_at(&path).map(|game| game.slug));
    html! { <>{ header }<main><Suspense>{ page }</Suspense>{ alerts.clone() }{ notice }</main></> }
}
