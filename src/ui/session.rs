//! Holds a page's game in a reducer, and connects it to the address and the autosave.

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;
use yew::suspense::{Suspension, SuspensionResult};

use super::context::{AppContext, use_app, use_stored};
use super::route::{Address, use_address};
use crate::base::game::{Game, Score, Slug};
use crate::base::link::Params;
use crate::base::session::{Change, InputOf, SessionState};
use crate::browser::address::GameRoute;
use crate::browser::clock::moment;
use crate::browser::events::use_window_events;
use crate::browser::tasks;
use crate::saves::autosave::{Autosave, Reducer, Task};
use crate::saves::opening::Described;
use crate::saves::results;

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
    /// Goes to another of the game's routes.
    pub visit: Callback<GameRoute>,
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
impl<G: Game> Reducer<G> for UseReducerHandle<SessionState<G>> {
    fn game(&self) -> Rc<G> {
        Rc::clone(&self.game)
    }

    fn dispatch(&self, change: Change<G>) {
        Self::dispatch(self, change);
    }
}

/// Suspends the component until the store has given it its first game.
#[hook]
pub fn use_session<G: Described>() -> SuspensionResult<Session<G>> {
    let (app, address) = (use_app(), use_address(G::SLUG));
    let (autosave, state) = use_first_game::<G>(&app, &address)?;
    let run = Callback::from({
        let state = state.clone();
        move |task| {
            let (autosave, state) = (Rc::clone(&autosave), state.clone());
            tasks::start(Box::pin(async move { autosave.run(task, &state).await }));
        }
    });
    use_autosave(&app, &address, &run);

    let (input, act) = &*use_memo((), |()| {
        let change = state.dispatcher().to_callback();
        (change.reform(|input| Change::Input(input, moment())), change.reform(|action| Change::Act(action, moment())))
    });
    let start = Callback::from({
        let replace = address.replace.clone();
        move |task| {
            app.clear_alerts.emit(());
            run.emit(task);
            replace.emit(GameRoute::Bare);
        }
    });
    let SessionState { game, interaction, id, generation } = SessionState::clone(&state);
    Ok(Session {
        is_best_time: use_is_best_time(G::SLUG, &id, game.score()),
        game,
        interaction,
        id,
        generation,
        params: address.params,
        input: input.clone(),
        act: act.clone(),
        start: start.reform(Task::Start),
        start_recalling: start.reform(Task::StartRecalling),
        visit: address.push,
    })
}

type Opened<G> = (Rc<Autosave<G>>, UseReducerHandle<SessionState<G>>);

#[hook]
fn use_first_game<G: Described>(app: &AppContext, address: &Address) -> SuspensionResult<Opened<G>> {
    let opening = use_memo((), |()| {
        let (opened, (suspension, waiting)) = (Rc::new(OnceCell::new()), Suspension::new());
        tasks::start(Box::pin({
            let (opened, library, request) = (Rc::clone(&opened), Rc::clone(&app.library), address.request());
            async move {
                let (autosave, state) = Autosave::open(library, &request).await;
                opened.get_or_init(|| (Rc::new(autosave), Cell::new(Some(state))));
                waiting.resume();
            }
        }));
        (opened, suspension)
    });
    let (opened, suspension) = &*opening;
    let (autosave, first) = opened.get().ok_or_else(|| suspension.clone())?;
    Ok((Rc::clone(autosave), use_reducer(|| first.take().expect("a reducer is made once"))))
}

/// Gives the autosave a task for each thing that happens to the page.
#[hook]
fn use_autosave<G: Game>(app: &AppContext, address: &Address, run: &Callback<Task<G>>) {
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
}

#[hook]
fn use_is_best_time(slug: Slug, id: &str, score: Option<Score>) -> bool {
    let level = score.as_ref().and_then(|score| score.level.clone());
    let results = use_stored(level.as_deref().unwrap_or_default(), |library| {
        let level = level.clone();
        async move { Some(results::read(&library, slug, &level?).await) }
    });
    score
        .zip(results.as_deref().and_then(Option::as_ref))
        .is_some_and(|(score, results)| results.is_beaten_by(id, &score))
}
