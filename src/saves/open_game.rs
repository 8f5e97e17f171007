//! Finding or making the game that an address asks for.

use std::rc::Rc;

use super::any_game::{AnyGame, GameType};
use super::document::Unreadable;
use super::games;
use super::handle::SaveHandle;
use super::key::{self, Slot};
use super::library::Library;
use super::opening::{GameToOpen, RouteRequest};
use super::save::Save;
use super::tab::{Notice, StorageWarning};

/// A game with the handle on its save.
pub struct OpenGame {
    /// The state that was last saved or restored.
    pub game: Rc<dyn AnyGame>,
    pub handle: SaveHandle,
}

impl OpenGame {
    /// `None` if the request names no game, or is refused.
    pub async fn requested(library: &Library, game_type: &GameType, request: &RouteRequest) -> Option<Self> {
        let (slug, slot, params, seed) = (game_type.slug, request.slot, &request.params, library.tab.fresh_seed());
        let mut to_open = if slot != Slot::Any {
            if let Some(id) = games::unfinished_in(library, slug, slot).await
                && let Some(open) = Self::resume(library, game_type, &id).await
            {
                return Some(open);
            }
            (game_type.for_slot)(slot, seed).into()
        } else if let Some(id) = params.get("resume") {
            if games::read(library, slug, id).await.is_none() {
                library.warn(StorageWarning::NoSuchSave);
            }
            return Self::resume(library, game_type, id).await;
        } else {
            let stored = games::read(library, slug, params.get("id").unwrap_or_default()).await.and_then(Result::ok);
            let linked = (game_type.from_link)(params, seed, stored.as_ref());
            linked.map_err(|reason| library.tab.notify(Notice::BadLink(reason))).ok()??
        };
        // The classic game is the same every time, so no try at it is a second one.
        if slot != Slot::Classic {
            recall(library, game_type, &mut *to_open.game).await;
        }
        Some(Self::create(library, game_type, to_open, slot).await)
    }

    /// An unreadable save stays where it is, untouched, and is listed among the recent games.
    pub async fn resume(library: &Library, game_type: &GameType, id: &str) -> Option<Self> {
        let opened = SaveHandle::open(library, game_type.slug, id).await?;
        let restored = opened.and_then(|(handle, save)| Self::restore(game_type, handle, &save));
        restored.map_err(|why| library.warn(StorageWarning::SetAside(why))).ok()
    }

    pub fn restore(game_type: &GameType, mut handle: SaveHandle, save: &Save) -> Result<Self, Unreadable> {
        let game = (game_type.restore)(save)?;
        handle.assume_saved(game.snapshot());
        Ok(Self { game, handle })
    }

    /// It is not saved yet.
    pub async fn create(
        library: &Library,
        game_type: &GameType,
        to_open: GameToOpen<Box<dyn AnyGame>>,
        slot: Slot,
    ) -> Self {
        let slot = if slot == Slot::Any { to_open.game.own_slot() } else { slot };
        let id = to_open.id.filter(|id| key::is_name(id)).unwrap_or_else(|| slot.new_id(library.tab.fresh_seed()));
        Self { handle: SaveHandle::create(library, game_type.slug, &id).await, game: to_open.game.into() }
    }
}

/// Shows a new game each saved one.
pub async fn recall(library: &Library, game_type: &GameType, game: &mut dyn AnyGame) {
    if game_type.recalls {
        for save in games::list(library, game_type.slug, "").await.iter().flat_map(|listed| &listed.save) {
            game.recall_save(save);
        }
    }
}
