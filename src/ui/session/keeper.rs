//! Opens a tab's game and keeps its save up to date.

use std::rc::Rc;

use super::entrance::Entrance;
use super::{Opening, Playable, Table};
use crate::base::game::Score;
use crate::browser::clock::{fresh_seed, now};
use crate::browser::storage::{self, Local};
use crate::browser::{events, notices};
use crate::saves::games::{self, Save};
use crate::saves::key::{self, Slot};
use crate::saves::store::{Store, Trouble};
use crate::saves::tether::{News, Snapshot, Tether};
use crate::saves::{document, results};

pub struct Keeper<G> {
    tether: Tether,
    /// The state last handed to `keep`.
    game: Rc<G>,
    serial: u32,
    /// The score already entered, so that stepping through a finished game does not read the records again.
    score: Option<Score>,
}

impl<G: Playable> Keeper<G> {
    pub fn arrive(entrance: &Entrance) -> Self {
        let current = storage::current_id(G::KIND);
        let asked = Self::asked_for(entrance).or_else(|| Self::resume(current.as_deref()?));
        let mut keeper = asked.unwrap_or_else(|| Self::fresh(G::classic().into(), Slot::Any));
        keeper.take_over_from(current.as_deref());
        keeper
    }

    /// The address changed under an open page. Returns the game, if that opened another.
    pub fn enter(&mut self, entrance: &Entrance) -> Option<Table<G>> {
        if entrance.slot() == Slot::Any && entrance.params.is_empty() {
            return None;
        }
        notices::clear();
        self.save_as_left();
        Some(self.replace_with(Self::asked_for(entrance)?))
    }

    pub fn start(&mut self, game: G) -> Table<G> {
        self.save_as_left();
        self.replace_with(Self::fresh(game.into(), Slot::Any))
    }

    pub fn table(&self) -> Table<G> {
        Table { game: self.game(), serial: self.serial }
    }

    fn game(&self) -> Rc<G> {
        Rc::clone(&self.game)
    }

    pub fn id(&self) -> &str {
        self.tether.id()
    }

    pub fn key(&self) -> String {
        self.tether.key()
    }

    /// Saves a rendered state, unless another game was opened between the render and its effects.
    pub fn keep(&mut self, Table { game, serial }: &Table<G>) {
        if *serial == self.serial && !Rc::ptr_eq(game, &self.game) {
            self.game = Rc::clone(game);
            self.save(game);
        }
    }

    /// Stops the clock for good, and returns the stopped game.
    pub fn leave(&mut self) -> Rc<G> {
        self.game = self.save_as_left();
        self.game()
    }

    /// Saves the game as it would be with its clock stopped now. A clock is not worth a fork.
    pub fn save_as_left(&mut self) -> Rc<G> {
        let left = G::leave(now()).map_or_else(|| self.game(), |action| self.game().reduce(action));
        if !self.tether.is_stale(&Local) {
            self.save(&left);
        }
        left
    }

    /// Returns the game as another tab has left it, if that tab is simply ahead.
    pub fn follow(&mut self, written: Option<&str>) -> Option<Rc<G>> {
        match self.tether.check(&Local, written) {
            News::None => None,
            News::Crossed => {
                self.save(&self.game());
                None
            }
            News::Ahead(tether, save) => {
                *self = Self { serial: self.serial, ..Self::restored(tether, &save).ok()? };
                Some(self.game())
            }
        }
    }

    fn asked_for(entrance: &Entrance) -> Option<Self> {
        let slot = entrance.slot();
        if slot != Slot::Any {
            let current = storage::current_id(G::KIND);
            let unfinished =
                games::unfinished_in(&Local, G::KIND, slot, current.as_deref()).and_then(|id| Self::resume(&id));
            let puzzle = || if let Slot::Daily(day) = slot { G::daily(day) } else { G::classic() };
            return Some(unfinished.unwrap_or_else(|| Self::fresh(puzzle().into(), slot)));
        }
        if let Some(id) = entrance.params.get("resume") {
            if games::read(&Local, G::KIND, id).is_none() {
                notices::alert("The link was not opened: “resume” must name a game saved in this browser.");
            }
            return Self::resume(id);
        }
        let opening = G::from_link(&entrance.params).map_err(notices::alert).ok()??;
        Some(Self::fresh(opening, Slot::Any))
    }

    /// An unreadable save stays where it is, untouched, and is listed among the recent games.
    fn resume(id: &str) -> Option<Self> {
        let opened = Tether::open(&Local, G::KIND, id)?.and_then(|(tether, save)| Self::restored(tether, &save));
        opened.map_err(|why| Local.report(Trouble::SetAside(why))).ok()
    }

    fn restored(mut tether: Tether, save: &Save) -> Result<Self, document::Unreadable> {
        let game: G = save.restore()?;
        tether.assume_saved(document::to_json(&game.record()));
        Ok(Self { tether, score: game.score(), game: Rc::new(game), serial: 0 })
    }

    fn fresh(Opening { game, id }: Opening<G>, slot: Slot) -> Self {
        let slot = if slot == Slot::Any && game.is_classic() { Slot::Classic } else { slot };
        let id = id.filter(|id| key::is_name(id)).unwrap_or_else(|| slot.new_id(fresh_seed()));
        Self { tether: Tether::new(&Local, G::KIND, id), game: Rc::new(game), serial: 0, score: None }
    }

    fn replace_with(&mut self, next: Self) -> Table<G> {
        let previous = std::mem::replace(self, next);
        self.serial = previous.serial.wrapping_add(1);
        self.take_over_from(Some(previous.id()));
        self.table()
    }

    fn take_over_from(&mut self, previous: Option<&str>) {
        if let Some(previous) = previous.filter(|&previous| previous != self.id()) {
            games::drop_if_barely_started(&Local, G::KIND, previous);
        }
        self.save(&self.game());
        storage::set_current_id(G::KIND, self.id());
    }

    fn save(&mut self, game: &G) {
        let record = document::to_json(&game.record());
        let snapshot = Snapshot { record, stage: game.stage(), title: game.title(), now: now(), random: fresh_seed() };
        if self.tether.save(&Local, snapshot) {
            storage::set_current_id(G::KIND, self.id());
        }
        let score = game.score();
        if let Some(score) = score.as_ref().filter(|_| score != self.score) {
            results::record(&Local, G::KIND, self.id(), score, now());
            events::broadcast(storage::CHANGED);
        }
        self.score = score;
    }
}
