//! Finding or making the game that an address asks for.

use std::rc::Rc;

use super::document::{self, Unreadable};
use super::games;
use super::handle::{SaveHandle, Snapshot};
use super::key::{self, Slot};
use super::library::Library;
use super::save::Save;
use super::tab::{Notice, StorageWarning};
use crate::base::game::{Game, Stage};
use crate::base::link::Params;

/// What a game's routes and links open. Each game implements it in its `link.rs`.
pub trait Openable: Game {
    /// Whether `recall` does anything. It costs a read of all of the game's saves.
    const RECALLS: bool = false;

    type LinkError;

    /// What a route starts when it has nothing to resume.
    fn for_slot(slot: Slot, seed: u64) -> Self;

    /// `None` if the link names no game. `stored` is the saved game that its `id` names.
    fn from_link(params: &Params, seed: u64, stored: Option<Self>)
    -> Result<Option<GameToOpen<Self>>, Self::LinkError>;

    /// Whether the route `classic` resumes this game, however it was started.
    fn is_classic(&self) -> bool {
        false
    }

    /// Makes a new game a second try if this saved one was played on the same board.
    fn recall(&mut self, _earlier: &Self::Record, _stage: Stage) {}
}

/// The words that saving and opening need. Each game implements it in its `view/messages.rs`.
pub trait Described: Openable {
    /// A line for the list of recent games and the home page, such as `Expert, 41 mines left`.
    fn title(&self) -> String;

    fn explain_link(error: Self::LinkError) -> String;
}

#[derive(Debug)]
pub struct GameToOpen<G> {
    pub game: G,
    /// Saves it under this id, in place of any game stored there; see `key::is_name`. `None` gives it a new one.
    pub id: Option<String>,
}

impl<G> From<G> for GameToOpen<G> {
    fn from(game: G) -> Self {
        Self { game, id: None }
    }
}

/// What the address asks a game's page to open.
#[derive(Clone, Debug, PartialEq)]
pub struct RouteRequest {
    pub slot: Slot,
    pub params: Params,
}

impl RouteRequest {
    /// Whether it asks only for the game in progress.
    pub fn is_bare(&self) -> bool {
        self.slot == Slot::Any && self.params.is_empty()
    }
}

/// A game with the handle on its save.
pub struct OpenGame<G> {
    /// The state that was last saved or restored.
    pub game: Rc<G>,
    pub handle: SaveHandle,
}

pub fn snapshot<G: Described>(game: &G) -> Snapshot {
    Snapshot {
        record: document::to_json(&game.record()),
        stage: game.stage(),
        title: game.title(),
        score: game.score(),
    }
}

impl<G: Described> OpenGame<G> {
    /// `None` if the request names no game, or is refused.
    pub async fn requested(library: &Library, RouteRequest { slot, params }: &RouteRequest) -> Option<Self> {
        let seed = library.tab.fresh_seed();
        let mut to_open = if *slot != Slot::Any {
            if let Some(id) = games::unfinished_in(library, G::SLUG, *slot).await
                && let Some(open) = Self::resume(library, &id).await
            {
                return Some(open);
            }
            G::for_slot(*slot, seed).into()
        } else if let Some(id) = params.get("resume") {
            if games::read(library, G::SLUG, id).await.is_none() {
                library.warn(StorageWarning::NoSuchSave);
            }
            return Self::resume(library, id).await;
        } else {
            let stored = games::read(library, G::SLUG, params.get("id").unwrap_or_default()).await;
            let linked = G::from_link(params, seed, stored.and_then(|save| save.ok()?.restore().ok()));
            linked.map_err(|error| library.tab.notify(Notice::BadLink(G::explain_link(error)))).ok()??
        };
        // The classic game is the same every time, so no try at it is a second one.
        if *slot != Slot::Classic {
            recall(library, &mut to_open.game).await;
        }
        Some(Self::create(library, to_open, *slot).await)
    }

    /// An unreadable save stays where it is, untouched, and is listed among the recent games.
    pub async fn resume(library: &Library, id: &str) -> Option<Self> {
        let opened = SaveHandle::open(library, G::SLUG, id).await?;
        let restored = opened.and_then(|(handle, save)| Self::restore(handle, &save));
        restored.map_err(|why| library.warn(StorageWarning::SetAside(why))).ok()
    }

    pub fn restore(mut handle: SaveHandle, save: &Save) -> Result<Self, Unreadable> {
        let game: G = save.restore()?;
        handle.assume_saved(snapshot(&game));
        Ok(Self { game: Rc::new(game), handle })
    }

    /// It is not saved yet.
    pub async fn create(library: &Library, GameToOpen { game, id }: GameToOpen<G>, slot: Slot) -> Self {
        let slot = if slot == Slot::Any && game.is_classic() { Slot::Classic } else { slot };
        let id = id.filter(|id| key::is_name(id)).unwrap_or_else(|| slot.new_id(library.tab.fresh_seed()));
        Self { game: Rc::new(game), handle: SaveHandle::create(library, G::SLUG, &id).await }
    }
}

/// Shows a new game each saved one.
pub async fn recall<G: Openable>(library: &Library, game: &mut G) {
    if !G::RECALLS {
        return;
    }
    for save in games::list(library, G::SLUG, "").await.iter().flat_map(|listed| &listed.save) {
        if let Some(earlier) = save.record::<G>() {
            game.recall(&earlier, save.stage);
        }
    }
}
