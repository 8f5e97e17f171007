//! Opens a page's first game, and gives the autosave a task for each thing that then happens to the page.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::context::use_app;
use super::route::{Address, use_address};
use super::today::use_today;
use crate::base::game::Stage;
use crate::browser::address::GameRoute;
use crate::browser::events::use_window_events;
use crate::browser::{history, tasks};
use crate::saves::any_game::{AnyGame, GameType};
use crate::saves::autosave::{Autosave, Reducer, Task};
use crate::saves::key::Slot;
use crate::saves::library::Listener;
use crate::saves::opening::RouteRequest;
use crate::saves::tab::StoreEvent;

/// A game and its id.
type FirstGame = (Rc<dyn AnyGame>, Rc<str>);

pub struct PageSaves {
    autosave: Autosave,
    /// It is taken out, so that it is not kept in memory once another game has replaced it.
    first_game: Cell<Option<FirstGame>>,
    /// That of the latest render. Yew's handle keeps every state that it has given out, so an old one must go.
    page: RefCell<Option<Rc<dyn Reducer>>>,
}

impl PartialEq for PageSaves {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl PageSaves {
    pub fn take_first_game(&self) -> FirstGame {
        self.first_game.take().expect("a page's reducer is made once")
    }
}

/// `None` until the store has answered.
#[hook]
pub fn use_first_game(game_type: GameType) -> Option<Rc<PageSaves>> {
    let (library, address, redraw) = (use_app().library, use_address(game_type.slug), use_force_update());
    let saves = use_memo((), |()| {
        let saves = Rc::new(OnceCell::new());
        tasks::start(Box::pin({
            let (saves, request) = (Rc::clone(&saves), address.request());
            async move {
                let (autosave, game, id) = Autosave::open(library, game_type, &request).await;
                let first_game = Cell::new(Some((game, id)));
                saves.get_or_init(|| Rc::new(PageSaves { autosave, first_game, page: RefCell::default() }));
                redraw.force_update();
            }
        }));
        saves
    });
    saves.get().cloned()
}

/// How a page opens other games.
pub struct Openers {
    /// Takes the tasks that start a game.
    pub start: Callback<Task>,
    /// Goes to one of the game's routes, where a finished game starts again.
    pub visit: Callback<GameRoute>,
}

/// `id` and `stage` are those of the game on show.
#[hook]
pub fn use_autosave(
    saves: Rc<PageSaves>,
    page: Rc<dyn Reducer>,
    address: &Address,
    id: &Rc<str>,
    stage: Stage,
) -> Openers {
    let app = use_app();
    saves.page.replace(Some(page));
    let run = Callback::from({
        let saves = Rc::clone(&saves);
        move |task| {
            let (saves, Some(page)) = (Rc::clone(&saves), saves.page.borrow().clone()) else { return };
            tasks::start(Box::pin(async move { saves.autosave.run(task, &*page).await }));
        }
    });
    let visit = use_navigation(address, &run);
    use_effect({
        let (run, id, is_on_show) = (run.clone(), Rc::clone(id), address.route.is_some());
        move || {
            run.emit(Task::Save);
            if is_on_show {
                history::set_game(saves.autosave.is_resumable().then_some(&id));
            }
        }
    });
    use_new_day(address, stage, &run);
    // A daily that was deleted or refused has given way to another game.
    use_effect_with(Rc::clone(id), {
        let address = address.clone();
        move |id| {
            if address.route == Some(GameRoute::Daily) && !matches!(Slot::of(id), Slot::Daily(_)) {
                address.replace(GameRoute::Bare);
            }
        }
    });

    use_effect_with((), {
        let (app, run) = (app.clone(), run.clone());
        move |()| {
            let hear = run.reform(Task::Hear);
            // Another tab may have written since the game was read.
            hear.emit(StoreEvent::Changed);
            let listener: Rc<Listener> = Rc::new(move |event| hear.emit(event.clone()));
            app.library.listen(&listener);
            move || {
                drop(listener);
                app.clear_alerts.emit(());
                run.emit(Task::PageHidden);
            }
        }
    });

    let onevent = {
        let run = run.clone();
        move |event: &Event| {
            if event.type_() == "pagehide" {
                run.emit(Task::PageClosing);
            } else if document().hidden() {
                run.emit(Task::PageHidden);
            }
        }
    };
    use_window_events(&["pagehide", "visibilitychange"], Rc::new(onevent));

    let address = address.clone();
    let start = Callback::from(move |task| {
        app.clear_alerts.emit(());
        run.emit(task);
        address.replace(GameRoute::Bare);
    });
    Openers { start, visit }
}

/// Opens what each new address asks for. Returns `Openers::visit`.
#[hook]
fn use_navigation(address: &Address, run: &Callback<Task>) -> Callback<GameRoute> {
    let (is_first, is_from_menu) = (use_ref(|| Cell::new(true)), use_ref(Cell::<bool>::default));
    let clear_alerts = use_app().clear_alerts;
    use_effect_with(address.visits, {
        let (address, run, is_from_menu) = (address.clone(), run.clone(), Rc::clone(&is_from_menu));
        move |_| {
            let request = RouteRequest { starts_again: is_from_menu.take(), ..address.request() };
            if !is_first.replace(false) && address.route.is_some() && !request.is_bare() {
                clear_alerts.emit(());
                run.emit(Task::Navigate(request));
            }
            address.tidy();
        }
    });
    let address = address.clone();
    Callback::from(move |route| {
        is_from_menu.set(true);
        address.push(route);
    })
}

/// At midnight the daily route goes on to the new puzzle, unless the old one is being played.
#[hook]
fn use_new_day(address: &Address, stage: Stage, run: &Callback<Task>) {
    let today = use_today();
    let (shown, address, run) = (use_ref(|| Cell::new(today)), address.clone(), run.clone());
    use_effect_with(today, move |&today| {
        if shown.replace(today) != today && address.route == Some(GameRoute::Daily) && stage != Stage::Underway {
            run.emit(Task::Navigate(address.request()));
        }
    });
}
