//! Holds a page's game in a reducer, and connects it to the address and the autosave.

use std::rc::Rc;

use yew::prelude::*;

use super::autosave::{Openers, PageSaves, use_autosave, use_first_game};
use super::context::use_stored;
use super::lazy::component;
use super::route::use_address;
use crate::base::calendar::Day;
use crate::base::game::{Game, Interaction, Score, Slug};
use crate::base::link::Params;
use crate::base::session::{Change, InputOf, SessionState};
use crate::base::stopwatch::Millis;
use crate::browser::address::GameRoute;
use crate::browser::clock::moment;
use crate::browser::kept::Kept;
use crate::browser::splash;
use crate::browser::tasks;
use crate::saves::any_game::{self, AnyGame, GameType, Update};
use crate::saves::autosave::{Reducer, Task};
use crate::saves::games;
use crate::saves::key::Slot;
use crate::saves::library::Library;
use crate::saves::opening::{Described, RouteRequest};
use crate::saves::{results, save};

pub struct Session<G: Game> {
    pub game: Rc<G>,
    pub interaction: G::Interaction,
    /// The id that the game is saved under.
    pub id: Rc<str>,
    /// Changes when another game is opened.
    pub generation: u32,
    /// Whether the game is won, and quicker than every other win of its level.
    pub is_best_time: bool,
    /// The address's parameters, until the next render has cleared them from it.
    pub params: Params,
    /// Hands a key or a gesture to the interaction. Like `act`, it is the same in every render, so it is a cheap prop.
    pub input: Callback<InputOf<G>>,
    pub act: Callback<G::Action>,
    /// Opens another game. The one it replaces goes to the recent games.
    pub start: Callback<G>,
    /// Like `start`, for a board that the player may have met before.
    pub start_recalling: Callback<G>,
    /// Takes the tasks that open a game.
    open: Callback<Task>,
    /// Goes to another of the game's routes.
    pub visit: Callback<GameRoute>,
}

impl<G: Described> Session<G> {
    /// Opens the save with this id.
    pub fn resume(&self) -> Callback<String> {
        self.open.reform(|id: String| Task::Navigate(RouteRequest::resuming(&id)))
    }

    /// Opens the save with this id, or if there is none, this game under that id.
    pub fn start_once(&self, library: Rc<Library>) -> Callback<(G, String)> {
        let session = self.clone();
        Callback::from(move |(game, id): (G, String)| {
            let (session, library) = (session.clone(), Rc::clone(&library));
            tasks::start(Box::pin(async move {
                match games::read(&library, G::SLUG, &id).await {
                    Some(Ok(_)) => session.resume().emit(id),
                    Some(Err(_)) => session.start.emit(game),
                    None => session.open.emit(Task::StartAs(Box::new(game), id)),
                }
            }));
        })
    }
}

impl<G: Game> Session<G> {
    /// The day whose daily puzzle this is.
    pub fn day(&self) -> Option<Day> {
        if let Slot::Daily(day) = Slot::of(&self.id) { Some(day) } else { None }
    }

    /// What the link to this puzzle claimed, if this tab opened one.
    pub fn time_to_beat(&self) -> Option<Millis> {
        Kept::TimeToBeat.get(G::SLUG, &save::puzzle_of(save::board_of(&*self.game), &self.id))?.parse().ok()
    }
}

/// Deriving it would demand that the actions be `Clone` too.
impl<G: Game> Clone for Session<G> {
    fn clone(&self) -> Self {
        Self {
            game: self.game.clone(),
            interaction: self.interaction.clone(),
            id: self.id.clone(),
            params: self.params.clone(),
            input: self.input.clone(),
            act: self.act.clone(),
            start: self.start.clone(),
            start_recalling: self.start_recalling.clone(),
            open: self.open.clone(),
            visit: self.visit.clone(),
            ..*self
        }
    }
}

impl<G: Game> Reducible for SessionState<G> {
    type Action = Change<G>;

    fn reduce(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        self.changed(change)
    }
}

/// A handle gives the reducer's latest state, not that of its own render.
impl<G: Described> Reducer for UseReducerHandle<SessionState<G>> {
    fn game(&self) -> Rc<dyn AnyGame> {
        self.game.clone()
    }

    fn dispatch(&self, update: Update) {
        if let Some(change) = update.into_change() {
            Self::dispatch(self, change);
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct SessionProps {
    saves: Rc<PageSaves>,
}

/// Shows the page `P` once its first game has been read. With `Suspense`, Yew may paint the header alone in between.
#[component]
pub fn WhenOpen<G: Described, P: BaseComponent<Properties = SessionProps>>() -> Html {
    let saves = use_first_game(GameType::of::<G>());
    let Some(saves) = saves else { return Html::default() };
    splash::remove();
    component::<P>(SessionProps { saves })
}

#[hook]
pub fn use_session<G: Described>(props: &SessionProps) -> Session<G> {
    let (address, saves) = (use_address(G::SLUG), Rc::clone(&props.saves));
    let state = use_reducer(|| {
        let (game, id) = saves.take_first_game();
        let mut state = SessionState::new(any_game::downcast::<G>(game), id);
        state.interaction.resume(&Kept::View.get(G::SLUG, &state.id).unwrap_or_default());
        state
    });
    let SessionState { game, interaction, id, .. } = &*state;
    let Openers { start, visit } = use_autosave(saves, Rc::new(state.clone()), &address, id, game.stage());

    use_keeping(G::SLUG, id, interaction.kept());

    Session {
        is_best_time: use_is_best_time(G::SLUG, id, Game::score(&**game)),
        params: address.params,
        start: start.reform(|game| Task::Start(Box::new(game))),
        start_recalling: start.reform(|game| Task::StartRecalling(Box::new(game))),
        open: start,
        visit,
        ..use_unsaved_session(&state, state.dispatcher().to_callback())
    }
}

/// A session that only plays: it saves nothing, and opens no other game.
#[hook]
pub fn use_unsaved_session<G: Game>(state: &SessionState<G>, change: Callback<Change<G>>) -> Session<G> {
    let (input, act) = &*use_memo((), |()| {
        (change.reform(|input| Change::Input(input, moment())), change.reform(|action| Change::Act(action, moment())))
    });
    let SessionState { game, interaction, id, generation } = state.clone();
    Session {
        game,
        interaction,
        id,
        generation,
        is_best_time: false,
        params: Params::default(),
        input: input.clone(),
        act: act.clone(),
        start: Callback::noop(),
        start_recalling: Callback::noop(),
        open: Callback::noop(),
        visit: Callback::noop(),
    }
}

#[hook]
fn use_keeping(slug: Slug, id: &str, view: String) {
    use_effect_with([id.to_owned(), view], move |[id, view]| Kept::View.set(slug, id, view));
}

#[hook]
fn use_is_best_time(slug: Slug, id: &Rc<str>, score: Option<Score>) -> bool {
    let won = score.filter(|score| score.won && score.level.is_some());
    let best = use_stored(if won.is_some() { id } else { "" }, |library| {
        let (id, won) = (Rc::clone(id), won.clone());
        async move { results::is_best(&library, slug, &id, &won?).await.then_some(id) }
    });
    won.is_some() && best.is_some_and(|best| Option::as_ref(&best) == Some(id))
}
