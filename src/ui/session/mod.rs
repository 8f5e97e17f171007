//! The layer between a game's component and everything that outlasts it: links, saves, other tabs and records.

mod entrance;
mod keeper;

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

use self::entrance::Entrance;
use self::keeper::Keeper;
use crate::base::calendar::Day;
use crate::base::game::{Game, Kind, Score};
use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::browser::address::Route;
use crate::browser::events::use_window_events;
use crate::browser::notices;
use crate::browser::storage::Local;
use crate::saves::games;
use crate::saves::key::Slot;
use crate::saves::results::Results;

/// What the session needs of a game beyond its rules. Views implement it, because it reads clocks and makes words.
pub trait Playable: Game {
    /// What the bare route starts when there is nothing to resume.
    fn classic() -> Self;

    /// Whether the route `classic`, where the game has one, resumes this game.
    fn is_classic(&self) -> bool {
        false
    }

    fn daily(_day: Day) -> Self {
        Self::classic()
    }

    /// The game that a link asks for, `None` if it names no parameter that we know, or the alert to show.
    fn from_link(params: &Params) -> Result<Option<Opening<Self>>, String>;

    /// A line for the list of recent games and the home page, such as `Expert, 41 mines left`.
    fn title(&self) -> String;

    /// The action that stops the game's clock when the player leaves or reloads the page.
    fn leave(_now: Millis) -> Option<Self::Action> {
        None
    }
}

/// A game about to be opened.
pub struct Opening<G> {
    pub game: G,
    /// Saves it under this id, in place of any game stored there; see `key::is_name`. `None` gives it a new one.
    pub id: Option<String>,
}

impl<G> From<G> for Opening<G> {
    fn from(game: G) -> Self {
        Self { game, id: None }
    }
}

/// The stored game with this id, if it can be opened.
pub fn stored<G: Game>(id: &str) -> Option<G> {
    games::read(&Local, G::KIND, id)?.ok()?.restore().ok()
}

/// The reducer's state.
struct Table<G> {
    game: Rc<G>,
    serial: u32,
}

enum Change<G: Game> {
    Play(G::Action),
    /// The same game, as another tab has played on in it.
    Follow(Rc<G>),
    Replace(Table<G>),
}

impl<G: Game> Reducible for Table<G> {
    type Action = Change<G>;

    fn reduce(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        let (game, serial) = match change {
            Change::Play(action) => (Rc::clone(&self.game).reduce(action), self.serial),
            Change::Follow(game) => (game, self.serial),
            Change::Replace(table) => return Rc::new(table),
        };
        if Rc::ptr_eq(&game, &self.game) { self } else { Rc::new(Self { game, serial }) }
    }
}

pub struct Session<G: Game> {
    pub game: Rc<G>,
    /// The same callback in every render, so it is cheap as a prop.
    pub dispatch: Callback<G::Action>,
    /// Opens another game; the one it replaces goes to the recent games. Also the same in every render.
    pub start: Callback<G>,
    /// Goes to another route, such as the daily puzzle's.
    pub visit: Callback<Route>,
    /// The game's id in storage.
    pub id: String,
    /// Changes when another game is opened: a key for cursors, cameras and the like.
    pub serial: u32,
    /// Whether the game is won, and quicker than every other win of its level.
    pub is_record: bool,
}

impl<G: Game> Session<G> {
    /// The day whose puzzle this is, if it is a daily one.
    pub fn daily(&self) -> Option<Day> {
        if let Slot::Daily(day) = Slot::of(&self.id) { Some(day) } else { None }
    }
}

/// Holds the game that the address asks for in a reducer, and saves its every change.
#[hook]
pub fn use_session<G: Playable>() -> Session<G> {
    let (entrance, navigate) = entrance::use_entrance();
    let keeper = use_mut_ref(|| Keeper::<G>::arrive(&entrance));
    let table = use_reducer(|| keeper.borrow().table());
    let changes = table.dispatcher();

    let callbacks = use_memo((), |()| {
        let (player, starter, keeper, navigate) =
            (changes.clone(), changes.clone(), Rc::clone(&keeper), navigate.clone());
        let start = Callback::from(move |game: G| {
            notices::clear();
            let table = keeper.borrow_mut().start(game);
            starter.dispatch(Change::Replace(table));
            navigate.emit(entrance::Go::Replace(Route::bare(G::KIND)));
        });
        (Callback::from(move |action| player.dispatch(Change::Play(action))), start)
    });

    let (saver, latest) = (Rc::clone(&keeper), table.clone());
    use_effect(move || saver.borrow_mut().keep(&latest));

    let (opener, replacer, go) = (Rc::clone(&keeper), changes.clone(), navigate.clone());
    let is_first = use_mut_ref(|| true);
    use_effect_with(entrance, move |entrance: &Entrance| {
        let opened = if is_first.replace(false) { None } else { opener.borrow_mut().enter(entrance) };
        opened.into_iter().for_each(|table| replacer.dispatch(Change::Replace(table)));
        if !entrance.params.is_empty() {
            go.emit(entrance::Go::Replace(entrance.route));
        }
    });

    let (watcher, latest) = (Rc::clone(&keeper), table.clone());
    let events = &["storage", "pageshow", "pagehide", "visibilitychange"];
    let onevent = move |event: &Event| {
        // Yew may put off the effect that saves a move until after the page has gone.
        watcher.borrow_mut().keep(&latest);
        watch(&watcher, &changes, event);
    };
    use_window_events(events, Rc::new(onevent));

    let leaver = Rc::clone(&keeper);
    use_effect_with((), move |()| {
        move || {
            notices::clear();
            leaver.borrow_mut().save_as_left();
        }
    });

    let id = keeper.borrow().id().to_owned();
    let is_record = use_is_record(G::KIND, &id, table.game.score());
    let (dispatch, start) = (*callbacks).clone();
    Session {
        game: Rc::clone(&table.game),
        dispatch,
        start,
        visit: navigate.reform(entrance::Go::Push),
        id,
        serial: table.serial,
        is_record,
    }
}

#[hook]
fn use_is_record(kind: Kind, id: &str, score: Option<Score>) -> bool {
    *use_memo((id.to_owned(), score), |(id, score)| {
        let Some(score @ Score { level: Some(level), .. }) = score else { return false };
        Results::read(&Local, kind, level).is_beaten_by(id, score)
    })
}

/// Follows other tabs, and saves the clocks whenever the page may be about to die: a phone gives no later warning.
fn watch<G: Playable>(keeper: &RefCell<Keeper<G>>, changes: &UseReducerDispatcher<Table<G>>, event: &Event) {
    let write = event.dyn_ref::<StorageEvent>();
    if write.is_some_and(|write| write.key() != Some(keeper.borrow().key())) {
        return;
    }
    let followed = keeper.borrow_mut().follow(write.and_then(StorageEvent::new_value).as_deref());
    if let Some(game) = followed {
        changes.dispatch(Change::Follow(game));
    } else if event.type_() == "pagehide" {
        let left = keeper.borrow_mut().leave();
        changes.dispatch(Change::Follow(left));
    } else if write.is_none() && gloo::utils::document().hidden() {
        keeper.borrow_mut().save_as_left();
    }
}
