//! Games behind one type, so that the autosave is compiled and downloaded once and not once for each game.

use std::any::Any;
use std::future::ready;
use std::rc::Rc;

use serde_json::value::RawValue;

use super::document::Unreadable;
use super::key::Slot;
use super::opening::{Described, GameToOpen, Openable};
use super::save::{self, Save};
use super::store::Reply;
use crate::base::calendar::Moment;
use crate::base::game::{Game, Score, Slug};
use crate::base::link::Params;
use crate::base::session::Change;
use crate::base::stopwatch::Millis;

/// What the autosave asks of a game. Every game has it.
pub trait AnyGame: Any {
    fn record(&self) -> Box<RawValue>;
    /// Its save, with no stamp yet. `record` is its own.
    fn to_save(&self, record: Box<RawValue>, updated: Millis) -> Save;
    fn score(&self) -> Option<Score>;
    fn thumbnail(&self) -> String;
    /// See `save::board_of`.
    fn board(&self) -> Option<u64>;
    fn with_clock_started(self: Rc<Self>, now: Moment) -> Rc<dyn AnyGame>;
    /// `None` for a game that has no clock.
    fn with_clock_stopped(self: Rc<Self>, now: Moment) -> Option<Rc<dyn AnyGame>>;
    /// The slot that it belongs in when no route asked for one.
    fn own_slot(&self) -> Slot;
    /// `None` is a try that has been deleted.
    fn recall_save(&mut self, earlier: Option<&Save>);
}

impl<G: Described> AnyGame for G {
    fn record(&self) -> Box<RawValue> {
        save::record_of(self)
    }

    fn to_save(&self, game: Box<RawValue>, updated: Millis) -> Save {
        Save::of(self, game, updated)
    }

    fn score(&self) -> Option<Score> {
        Game::score(self)
    }

    fn thumbnail(&self) -> String {
        Game::thumbnail(self)
    }

    fn board(&self) -> Option<u64> {
        save::board_of(self)
    }

    fn with_clock_started(self: Rc<Self>, now: Moment) -> Rc<dyn AnyGame> {
        if let Some(start) = G::START_CLOCK { self.reduce(start, now) } else { self }
    }

    fn with_clock_stopped(self: Rc<Self>, now: Moment) -> Option<Rc<dyn AnyGame>> {
        Some(self.reduce(G::STOP_CLOCK?, now))
    }

    fn own_slot(&self) -> Slot {
        if self.is_classic() { Slot::Classic } else { Slot::Any }
    }

    fn recall_save(&mut self, earlier: Option<&Save>) {
        let Some(earlier) = earlier else { return self.make_second_try() };
        if let Some(record) = earlier.record::<G>() {
            self.recall(&record, earlier.stage);
        }
    }
}

/// An autosave makes and hands back only games of its own `GameType`.
pub fn downcast<G: Game>(game: Rc<dyn AnyGame>) -> Rc<G> {
    (game as Rc<dyn Any>).downcast().unwrap_or_else(|_| unreachable!("a game of another type"))
}

/// What a link opens.
pub type Linked = GameToOpen<Box<dyn AnyGame>>;

fn boxed<G: Described>(GameToOpen { game, id }: GameToOpen<G>) -> Linked {
    GameToOpen { game: Box::new(game), id }
}

/// A save that cannot be restored has nothing to add.
fn merge<G: Described>(linked: Linked, stored: &Save) -> Reply<'static, Result<Linked, String>> {
    let Some((merge, Ok(stored))) = G::MERGE.map(|merge| (merge, stored.restore())) else {
        return Box::pin(ready(Ok(linked)));
    };
    let game = Rc::unwrap_or_clone(downcast(linked.game.into()));
    let merging = merge(GameToOpen { game, id: linked.id }, stored);
    Box::pin(async move { merging.await.map(boxed) })
}

/// The ways of making one type of game. See `Openable`.
#[derive(Clone, Copy)]
pub struct GameType {
    pub slug: Slug,
    /// Whether it has a `Game::START_CLOCK`.
    pub shares_clock: bool,
    pub for_slot: fn(Slot, u64) -> Box<dyn AnyGame>,
    /// An error says why the link is refused.
    pub from_link: fn(&Params, u64) -> Result<Option<Linked>, String>,
    pub merge: fn(Linked, &Save) -> Reply<'static, Result<Linked, String>>,
    pub restore: fn(&Save) -> Result<Rc<dyn AnyGame>, Unreadable>,
}

impl GameType {
    pub fn of<G: Described>() -> Self {
        Self {
            slug: G::SLUG,
            shares_clock: G::START_CLOCK.is_some(),
            for_slot: |slot, seed| Box::new(<G as Openable>::for_slot(slot, seed)),
            from_link: |params, seed| Ok(G::from_link(params, seed).map_err(G::explain_link)?.map(boxed)),
            merge: merge::<G>,
            restore: |save| Ok(Rc::new(save.restore::<G>()?)),
        }
    }
}

/// What the autosave tells the page's reducer. `Change` says what each means.
pub enum Update {
    Follow(Rc<dyn AnyGame>),
    Open(Rc<dyn AnyGame>, Rc<str>),
    Fork(Rc<str>),
    /// Plays `Game::STOP_CLOCK`.
    StopClock(Moment),
}

impl Update {
    /// `None` if the game has no clock to stop.
    pub fn into_change<G: Game>(self) -> Option<Change<G>> {
        Some(match self {
            Self::Follow(game) => Change::Follow(downcast(game)),
            Self::Open(game, id) => Change::Open(downcast(game), id),
            Self::Fork(id) => Change::Fork(id),
            Self::StopClock(now) => Change::Act(G::STOP_CLOCK?, now),
        })
    }
}
