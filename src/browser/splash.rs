//! The loading screen of `index.html`, which hides the app for as long as it is there.

use gloo::utils::document;

/// Call it while rendering the first page. Yew may let the browser paint before it runs an effect.
pub fn remove() {
    if let Some(screen) = document().get_element_by_id("splash") {
        screen.remove();
    }
}
