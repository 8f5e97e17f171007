//! Opens a page's first game, and gives the autosave a task for each thing that then happens to the page.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;
use yew::suspense::{Suspension, SuspensionResult};

use super::context::use_app;
use super::route::Address;
use crate::browser::address::GameRoute;
use crate::browser::events::use_window_events;
use crate::browser::tasks;
use crate::saves::any_game::{AnyGame, GameType};
use crate::saves::autosave::{Autosave, Reducer, Task};

/// A game and its id.
type FirstGame = (Rc<dyn AnyGame>, Rc<str>);

pub struct Opened {
    autosave: Autosave,
    /// It is taken out, so that it is not kept in memory once another game has replaced it.
    first_game: Cell<Option<FirstGame>>,
}

impl Opened {
    pub fn take_first_game(&self) -> FirstGame {
        self.first_game.take().expect("a page's reducer is made once")
    }
}

#[hook]
pub fn use_first_game(game_type: GameType, address: &Address) -> SuspensionResult<Rc<Opened>> {
    let library = use_app().library;
    let opening = use_memo((), |()| {
        let (opened, (suspension, waiting)) = (Rc::new(OnceCell::new()), Suspension::new());
        tasks::start(Box::pin({
            let (opened, request) = (Rc::clone(&opened), address.request());
            async move {
                let (autosave, game, id) = Autosave::open(library, game_type, &request).await;
                opened.get_or_init(|| Rc::new(Opened { autosave, first_game: Cell::new(Some((game, id))) }));
                waiting.resume();
            }
        }));
        (opened, suspension)
    });
    let (opened, suspension) = &*opening;
    opened.get().cloned().ok_or_else(|| suspension.clone())
}

/// Returns a callback for the tasks that start another game.
#[hook]
pub fn use_autosave(opened: Rc<Opened>, page: Rc<dyn Reducer>, address: &Address) -> Callback<Task> {
    let app = use_app();
    let run = Callback::from(move |task| {
        let (opened, page) = (Rc::clone(&opened), Rc::clone(&page));
        tasks::start(Box::pin(async move { opened.autosave.run(task, &*page).await }));
    });
    use_effect({
        let run = run.clone();
        move || run.emit(Task::Save)
    });

    let is_first_address = use_mut_ref(|| true);
    use_effect_with((address.route, address.params.clone()), {
        let (app, address, run) = (app.clone(), address.clone(), run.clone());
        move |_| {
            let request = address.request();
            if !is_first_address.replace(false) && !request.is_bare() {
                app.clear_alerts.emit(());
                run.emit(Task::Enter(request));
            }
            // With the parameters gone, a reload resumes the game and does not open the link again.
            address.replace.emit(address.route);
        }
    });

    use_effect_with((), {
        let (app, run) = (app.clone(), run.clone());
        move |()| {
            let onwrite = run.reform(|write| Task::Sync(Some(write)));
            let watch = app.library.store.watch(Box::new(move |write| onwrite.emit(write)));
            // Another tab may have written since the game was read.
            run.emit(Task::Sync(None));
            move || {
                drop(watch);
                app.clear_alerts.emit(());
                run.emit(Task::Hide);
            }
        }
    });

    let onevent = {
        let run = run.clone();
        move |event: &Event| {
            run.emit(Task::Sync(None));
            if event.type_() == "pagehide" {
                run.emit(Task::Leave);
            } else if document().hidden() {
                run.emit(Task::Hide);
            }
        }
    };
    use_window_events(&["pageshow", "pagehide", "visibilitychange"], Rc::new(onevent));

    let replace = address.replace.clone();
    Callback::from(move |task| {
        app.clear_alerts.emit(());
        run.emit(task);
        replace.emit(GameRoute::Bare);
    })
}
