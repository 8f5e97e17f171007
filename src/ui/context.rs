//! What the shell hands down to every component: the saves, and a way to raise an alert.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::tasks;
use crate::saves::library::Library;
use crate::saves::store::Reply;

#[derive(Clone)]
pub struct AppContext {
    pub library: Rc<Library>,
    /// Rises whenever the language, settings, results or the list of games may have changed.
    pub store_version: u32,
    /// Shows a text over the page until it is dismissed or cleared.
    pub alert: Callback<String>,
    pub clear_alerts: Callback<()>,
    /// An element among the alerts, into which a component may put a notice of its own.
    pub notices: NodeRef,
}

/// The other fields stay the same for as long as the page lives.
impl PartialEq for AppContext {
    fn eq(&self, other: &Self) -> bool {
        self.store_version == other.store_version
    }
}

#[hook]
pub fn use_app() -> AppContext {
    use_context().expect("the Router provides the context")
}

/// Renders the component again when the language changes. One that has words and does not call `use_app` needs it,
/// unless its props have the language.
#[hook]
pub fn use_language() {
    use_app();
}

/// What `read` finds in the store. It is read again whenever `key` or the store changes, and until that answer comes
/// the last one stands. `None` before the first.
#[hook]
pub fn use_stored<T, F>(key: &str, read: impl Fn(Rc<Library>) -> F) -> Option<Rc<T>>
where
    T: 'static,
    F: Future<Output = T> + 'static,
{
    let read_any = |library| -> Reply<'static, Rc<dyn Any>> {
        let reading = read(library);
        Box::pin(async { Rc::new(reading.await) as Rc<dyn Any> })
    };
    use_stored_any(key, &read_any)?.downcast().ok()
}

type ReadAny<'a> = &'a dyn Fn(Rc<Library>) -> Reply<'static, Rc<dyn Any>>;

/// Not generic, so that the download holds it once.
#[hook]
fn use_stored_any(key: &str, read: ReadAny<'_>) -> Option<Rc<dyn Any>> {
    let (app, redraw) = (use_app(), use_force_update());
    let (answer, asked) = (use_ref(RefCell::default), use_ref(Cell::<u32>::default));
    use_memo((key.to_owned(), app.store_version), |_| {
        let (reading, answer, turn) = (read(app.library), Rc::clone(&answer), asked.get().wrapping_add(1));
        asked.set(turn);
        let keep = async move {
            let found = reading.await;
            // A long read may end after a later one.
            if asked.get() == turn {
                answer.replace(Some(found));
            }
        };
        // An answer that is ready at once is used in this render, so the page never shows without it.
        if let Some(rest) = tasks::run_until_waiting(Box::pin(keep)) {
            spawn_local(async move {
                rest.await;
                redraw.force_update();
            });
        }
    });
    answer.borrow().clone()
}
