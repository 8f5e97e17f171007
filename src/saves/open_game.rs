//! A game that is open on a page: finding or making the one that an address asks for, and saving it.

use std::rc::Rc;

use super::any_game::{AnyGame, GameType};
use super::document::Unreadable;
use super::handle::{Reason, SaveHandle};
use super::key::{self, Slot};
use super::library::Library;
use super::opening::{GameToOpen, LONGEST_TO_BEAT, RouteRequest, TIME_TO_BEAT};
use super::save::{Save, puzzle_of};
use super::tab::{Notice, StorageWarning};
use super::{games, results};
use crate::base::calendar::Day;
use crate::base::game::{Score, Stage};

/// A game with the handle on its save.
pub struct OpenGame {
    /// The state that was last saved or restored.
    pub game: Rc<dyn AnyGame>,
    pub handle: SaveHandle,
    /// The record of `game`, and whether its clock ran. While both stay the same, there is nothing to write.
    saved: Option<(String, bool)>,
    /// The score that was last entered.
    score: Option<Score>,
}

impl OpenGame {
    /// `None` if the request names no game, or is refused. `current` is the id of the game that it would replace.
    pub async fn requested(
        library: &Library,
        game_type: &GameType,
        request: &RouteRequest,
        current: Option<&str>,
    ) -> Option<Self> {
        let claim = request.params.number(TIME_TO_BEAT, 0..=LONGEST_TO_BEAT);
        let claim = claim.ok().or_else(|| refuse(library, StorageWarning::BadTimeToBeat))?;
        let open = Self::named(library, game_type, request, current).await?;
        if let Some(time) = claim {
            library.tab.set_time_to_beat(game_type.slug, &puzzle_of(open.game.board(), &open.handle.id), time);
        }
        Some(open)
    }

    async fn named(
        library: &Library,
        game_type: &GameType,
        request: &RouteRequest,
        current: Option<&str>,
    ) -> Option<Self> {
        let (slug, params) = (game_type.slug, &request.params);
        if let Some(id) = request.returns_to()
            && let Some(Ok(save)) = games::read(library, slug, id).await
        {
            return Self::resume(library, game_type, id, Ok(save)).await;
        }
        if request.slot != Slot::Any {
            let slot = request.dated_slot().or_else(|| refuse(library, StorageWarning::BadDate))?;
            return Some(Self::in_slot(library, game_type, slot, request.starts_again, current).await);
        }
        if let Some(id) = params.get("resume") {
            let save = games::read(library, slug, id).await.or_else(|| refuse(library, StorageWarning::NoSuchSave))?;
            return Self::resume(library, game_type, id, save).await;
        }
        if params.get("new").is_some() {
            return Some(Self::first(library, game_type));
        }
        let refused = |reason| library.tab.notify(Notice::BadLink(reason));
        let mut linked = (game_type.from_link)(params, library.tab.fresh_seed()).map_err(refused).ok()??;
        let stored = loop {
            let id = linked.id.clone();
            let Some(Ok(save)) = games::read(library, slug, id.as_deref().unwrap_or_default()).await else {
                break None;
            };
            linked = (game_type.merge)(linked, &save).await.map_err(refused).ok()?;
            if linked.id == id {
                break Some(save);
            }
        };
        let GameToOpen { mut game, id } = linked;
        recall(library, game_type, &mut *game).await;
        let mut open = Self::create(library, game_type, game, Slot::Any);
        if let Some(id) = id.filter(|id| key::is_name(id)) {
            open.handle = SaveHandle::new(library, slug, &id, stored);
        }
        Some(open)
    }

    /// The slot's unfinished game, or else its result, or else a new one.
    async fn in_slot(library: &Library, game_type: &GameType, slot: Slot, again: bool, current: Option<&str>) -> Self {
        let mut game = (game_type.for_slot)(slot, library.tab.fresh_seed());
        let tries = games::tries(library, game_type.slug, game.board()).await;
        let rank = |(id, save): &&(String, Option<Save>)| match (save.as_ref()?.stage, Some(id.as_str()) == current) {
            _ if Slot::of(id) != slot => None,
            (Stage::Finished, _) if again => None,
            (_, true) => Some(0),
            (Stage::Underway, false) => Some(1),
            (Stage::Finished, false) => (slot != Slot::Classic).then_some(2),
            (Stage::Fresh, false) => Some(3),
        };
        if let Some((id, Some(save))) = tries.iter().filter(|known| rank(known).is_some()).min_by_key(rank)
            && let Some(open) = Self::resume(library, game_type, id, Ok(save.clone())).await
        {
            return open;
        }
        // The classic game is the same every time, so no try at it is a second one.
        for (_, save) in tries.iter().filter(|_| slot != Slot::Classic) {
            game.recall_save(save.as_ref());
        }
        Self::create(library, game_type, game, slot)
    }

    /// What the bare route starts with.
    pub fn first(library: &Library, game_type: &GameType) -> Self {
        Self::create(library, game_type, (game_type.for_slot)(Slot::Any, library.tab.fresh_seed()), Slot::Any)
    }

    /// It is not saved yet.
    pub fn create(library: &Library, game_type: &GameType, game: Box<dyn AnyGame>, slot: Slot) -> Self {
        let slot = if slot == Slot::Any { game.own_slot() } else { slot };
        let handle = SaveHandle::new(library, game_type.slug, &slot.new_id(library.tab.fresh_seed()), None);
        Self { game: game.into(), handle, saved: None, score: None }
    }

    /// A save that cannot be opened stays where it is, untouched, and the player is told.
    pub fn restore(library: &Library, game_type: &GameType, id: &str, save: Result<Save, Unreadable>) -> Option<Self> {
        let restored = save.and_then(|save| Ok(((game_type.restore)(&save)?, save)));
        let (game, save) = restored.map_err(|why| library.warn(StorageWarning::SetAside(why))).ok()?;
        Some(Self::already_saved(game, SaveHandle::new(library, game_type.slug, id, Some(save)), false))
    }

    /// Restores a game that was left, and shows it the tries that have been made at its board since.
    async fn resume(library: &Library, game_type: &GameType, id: &str, save: Result<Save, Unreadable>) -> Option<Self> {
        let mut open = Self::restore(library, game_type, id, save)?;
        if open.handle.seen.as_ref()?.stage != Stage::Finished && Slot::of(id) != Slot::Classic {
            let tries = games::tries(library, game_type.slug, open.game.board()).await;
            for (_, save) in tries.iter().take_while(|(other, _)| other != id) {
                if save.as_ref().is_none_or(|save| save.stage != Stage::Fresh) {
                    Rc::get_mut(&mut open.game)?.recall_save(save.as_ref());
                }
            }
        }
        Some(open)
    }

    /// Its record may be spelt otherwise than the stored one, and writing it would make two tabs answer each other's
    /// writes for ever.
    pub fn already_saved(game: Rc<dyn AnyGame>, handle: SaveHandle, is_running: bool) -> Self {
        Self { saved: Some((game.record().get().to_owned(), is_running)), score: game.score(), game, handle }
    }

    /// The game as it would be if its clock stopped now. `None` unless it is running.
    pub fn stopped(&self, library: &Library) -> Option<Rc<dyn AnyGame>> {
        Rc::clone(&self.game).with_clock_stopped(library.tab.now()).filter(|stopped| !Rc::ptr_eq(stopped, &self.game))
    }

    /// Writes the game if it has changed, with its score if that is new.
    pub fn save(&mut self, library: &Library, game_type: &GameType, why: Reason) {
        // Another tab needs the clock's reading to run it on from there.
        let stopped = if game_type.shares_clock { self.stopped(library) } else { None };
        let record = self.game.record();
        let saved = Some((record.get().to_owned(), stopped.is_some()));
        if saved == self.saved {
            return;
        }
        self.saved = saved;
        let (SaveHandle { slug, id, .. }, score, mut values) = (&self.handle, self.game.score(), Vec::new());
        if why == Reason::Move {
            values.push(games::make_current(library, *slug, id));
        }
        let is_new_score = std::mem::replace(&mut self.score, score.clone()) != score;
        if let Some(score) = score.filter(|_| is_new_score) {
            values.extend(results::values(*slug, id, &score, library.tab.system_time(), today(library)));
        }
        let game = stopped.as_ref().unwrap_or(&self.game);
        let record = if stopped.is_some() { game.record() } else { record };
        let save = Save { running: stopped.is_some(), ..game.to_save(record, library.save_time()) };
        let was_underway = self.handle.seen.as_ref().is_some_and(|seen| seen.stage != Stage::Finished);
        if is_new_score || was_underway && save.stage == Stage::Finished {
            library.tab.notify(Notice::Finished);
        }
        self.handle.write(library, save, game.thumbnail(), why, values);
    }

    /// Writes the reading of a clock that is running. The game on the page is unchanged.
    pub fn save_reading(&mut self, library: &Library, game_type: &GameType) {
        if let Some(stopped) = self.stopped(library) {
            let save = stopped.to_save(stopped.record(), library.save_time());
            let save = Save { running: game_type.shares_clock, ..save };
            self.handle.write(library, save, stopped.thumbnail(), Reason::Reading, Vec::new());
        }
    }

    /// Writes a game whose save has gone from the store, with its score.
    pub fn save_again(&mut self, library: &Library, game_type: &GameType) {
        (self.saved, self.score) = (None, None);
        self.save(library, game_type, Reason::Move);
    }
}

fn today(library: &Library) -> Option<Day> {
    Day::of(library.tab.now().date)
}

fn refuse<T>(library: &Library, why: StorageWarning) -> Option<T> {
    library.warn(why);
    None
}

/// Shows a new game the earlier tries at its board.
pub async fn recall(library: &Library, game_type: &GameType, game: &mut dyn AnyGame) {
    for (_, save) in games::tries(library, game_type.slug, game.board()).await {
        game.recall_save(save.as_ref());
    }
}
