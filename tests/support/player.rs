//! Playing any game through the page's reducer, at times that the test sets.
#![allow(dead_code, reason = "each test crate uses a part")]

use std::ops::Deref;
use std::rc::Rc;

use caselle::base::calendar::{Date, Moment};
use caselle::base::game::{Game, Interaction};
use caselle::base::session::{Change, InputOf, SessionState};

pub fn at(time: u64) -> Moment {
    Moment { time, date: Date { year: 2026, month: 3, day: 9 } }
}

pub trait Act<G: Game>: Sized {
    fn act_at(self, action: G::Action, now: u64) -> Self;

    fn act(self, action: G::Action) -> Self {
        self.act_at(action, 0)
    }
}

impl<G: Game> Act<G> for Rc<G> {
    fn act_at(self, action: G::Action, now: u64) -> Self {
        self.reduce(action, at(now))
    }
}

/// The game after one input to a fresh interaction.
pub fn after_input<G: Game>(game: Rc<G>, input: InputOf<G>, now: u64) -> Rc<G> {
    Rc::clone(&Rc::new(SessionState::new(game, "id".into())).changed(Change::Input(input, at(now))).game)
}

#[derive(Clone)]
pub struct Player<G: Game> {
    pub state: Rc<SessionState<G>>,
    pub now: u64,
}

impl<G: Game> Deref for Player<G> {
    type Target = SessionState<G>;

    fn deref(&self) -> &Self::Target {
        &self.state
    }
}

impl<G: Game> Player<G> {
    pub fn new(game: impl Into<Rc<G>>) -> Self {
        Self { state: Rc::new(SessionState::new(game.into(), "id".into())), now: 0 }
    }

    pub fn input(&mut self, input: InputOf<G>) -> &mut Self {
        self.change(Change::Input(input, at(self.now)))
    }

    pub fn act(&mut self, action: G::Action) -> &mut Self {
        self.change(Change::Act(action, at(self.now)))
    }

    pub fn open(&mut self, game: impl Into<Rc<G>>) -> &mut Self {
        self.change(Change::Open(game.into(), "id".into()))
    }

    /// The same game on a new page, with what the tab keeps of the interaction.
    pub fn reloaded(&self) -> Self {
        let mut state = SessionState::new(Rc::clone(&self.game), "id".into());
        state.interaction.resume(&self.interaction.kept());
        Self { state: Rc::new(state), now: self.now }
    }

    fn change(&mut self, change: Change<G>) -> &mut Self {
        self.state = Rc::clone(&self.state).changed(change);
        self
    }
}
