//! The frame around the games: routes, header, home page, settings and recent games.

mod alerts;
mod backup;
mod games;
mod header;
mod home;
mod recent;
mod router;
mod settings;

use gloo::utils::{document, window};

/// Mounts the app in place of the loading screen.
pub fn start() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        // `static/boot.js` shows the way back, since no Rust can run after this.
        if let Ok(event) = web_sys::Event::new("caselle:panic") {
            let _ = window().dispatch_event(&event);
        }
    }));
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<router::Router>::with_root(root).render();
    }
}
