//! One empty routed page on the same stack: the least that any such app can cost.

use stylist::css;
use yew::prelude::*;
use yew_router::prelude::*;

/// The page's own, for equal terms.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[derive(Clone, PartialEq, Routable)]
enum Route {
    #[not_found]
    #[at("/")]
    Home,
}

fn page(_: Route) -> Html {
    html! { <p id="messaggio" class={css!("margin: 1rem;")}><Link<Route> to={Route::Home}>{ "Home" }</Link<Route>></p> }
}

#[component]
fn Floor() -> Html {
    html! { <BrowserRouter><Switch<Route> render={page} /></BrowserRouter> }
}

fn main() {
    yew::Renderer::<Floor>::new().render();
}
