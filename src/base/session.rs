//! The reducer behind every game's page.

use std::rc::Rc;

use super::calendar::Moment;
use super::game::{Cause, Game, Interaction, Response};

pub type InputOf<G> = <<G as Game>::Interaction as Interaction<G>>::Input;

#[derive(Clone)]
pub struct SessionState<G: Game> {
    pub game: Rc<G>,
    pub interaction: G::Interaction,
    /// The id that the game is saved under.
    pub id: Rc<str>,
    /// How many games have replaced the page's first.
    pub generation: u32,
}

pub enum Change<G: Game> {
    Input(InputOf<G>, Moment),
    Act(G::Action, Moment),
    /// The same game, as another tab has played on in it.
    Follow(Rc<G>),
    /// Another game, with its id.
    Open(Rc<G>, Rc<str>),
    /// The game has forked, and has this id now.
    Fork(Rc<str>),
}

impl<G: Game> SessionState<G> {
    pub fn new(game: Rc<G>, id: Rc<str>) -> Self {
        let mut interaction = G::Interaction::default();
        interaction.update(Cause::Opened, &game, &game);
        Self { game, interaction, id, generation: 0 }
    }

    /// A change that comes to nothing returns the same `Rc`, so that nothing is rendered.
    pub fn changed(self: Rc<Self>, change: Change<G>) -> Rc<Self> {
        let mut next = Self::clone(&self);
        let mut cause = Cause::Played;
        match change {
            Change::Input(input, now) => match next.interaction.interpret(&self.game, input, now) {
                Some(Response::Act(action)) => next.game = next.game.reduce(action, now),
                Some(Response::Emit(event)) => Rc::make_mut(&mut next.game).emit(event),
                None => {}
            },
            Change::Act(action, now) => next.game = next.game.reduce(action, now),
            Change::Follow(game) => (next.game, cause) = (game, Cause::Followed),
            Change::Open(game, id) => {
                (next.game, next.id, cause) = (game, id, Cause::Opened);
                next.generation = next.generation.wrapping_add(1);
            }
            Change::Fork(id) => next.id = id,
        }
        if !Rc::ptr_eq(&next.game, &self.game) {
            next.interaction.update(cause, &self.game, &next.game);
        } else if next.interaction == self.interaction && next.id == self.id {
            return self;
        }
        Rc::new(next)
    }
}
