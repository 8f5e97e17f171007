//! Opens a page's first game, and gives the autosave a task for each thing that then happens to the page.

use std::cell::{Cell, OnceCell, RefCell};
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

pub struct PageSaves {
    autosave: Autosave,
    /// It is taken out, so that it is not kept in memory once another game has replaced it.
    first_game: Cell<Option<FirstGame>>,
    /// That of the latest render. Yew's handle keeps every state that it has given out, so an old one must go.
    page: RefCell<Option<Rc<dyn Reducer>>>,
}

impl PageSaves {
    pub fn take_first_game(&self) -> FirstGame {
        self.first_game.take().expect("a page's reducer is made once")
    }
}

#[hook]
pub fn use_first_game(game_type: GameType, address: &Address) -> SuspensionResult<Rc<PageSaves>> {
    let library = use_app().library;
    let opening = use_memo((), |()| {
        let (saves, (suspension, waiting)) = (Rc::new(OnceCell::new()), Suspension::new());
        tasks::start(Box::pin({
            let (saves, request) = (Rc::clone(&saves), address.request());
            async move {
                let (autosave, game, id) = Autosave::open(library, game_type, &request).await;
                let first_game = Cell::new(Some((game, id)));
                saves.get_or_init(|| Rc::new(PageSaves { autosave, first_game, page: RefCell::default() }));
                waiting.resume();
            }
        }));
        (saves, suspension)
    });
    let (saves, suspension) = &*opening;
    saves.get().cloned().ok_or_else(|| suspension.clone())
}

/// Returns a callback for the tasks that start another game.
#[hook]
pub fn use_autosave(saves: Rc<PageSaves>, page: Rc<dyn Reducer>, address: &Address) -> Callback<Task> {
    let app = use_app();
    saves.page.replace(Some(page));
    let run = Callback::from(move |task| {
        let (saves, Some(page)) = (Rc::clone(&saves), saves.page.borrow().clone()) else { return };
        tasks::start(Box::pin(async move { saves.autosave.run(task, &*page).await }));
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
                run.emit(Task::Navigate(request));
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
                run.emit(Task::PageHidden);
            }
        }
    });

    let onevent = {
        let run = run.clone();
        move |event: &Event| {
            run.emit(Task::Sync(None));
            if event.type_() == "pagehide" {
                run.emit(Task::PageClosing);
            } else if document().hidden() {
                run.emit(Task::PageHidden);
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
