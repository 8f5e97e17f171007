//! Putting an item on the board, as a save of its own.

use serde::{Deserialize, Serialize};

use super::item::tree_of;
use super::refusal::Refusal;
use super::search::place_of;
use crate::base::game::{Game, Stage};
use crate::chess::game::Chess;
use crate::chess::rules::{GameTree, NodeId, Position};
use crate::saves::collections::{self, Fault, Reader};
use crate::saves::games;
use crate::saves::key::Slot;
use crate::saves::library::Library;

const ITEMS_AT_ONCE: usize = 20;

/// Which game to open, counting from a given one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Toward {
    Itself,
    Next,
    Previous,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opened {
    pub number: u32,
    pub tree: GameTree,
    /// The `GameTree::place` to show.
    pub shown: usize,
}

/// Passes over the items that are only text.
pub(super) async fn find(
    reader: &Reader<'_>,
    number: u32,
    toward: Toward,
    position: Option<Position>,
) -> Result<Opened, Refusal> {
    let (place, numbers) = (reader.head.order.place(number).ok_or(Fault::Gone)? as usize, reader.numbers());
    let candidates: Vec<u32> = match toward {
        Toward::Itself => vec![number],
        Toward::Next => numbers[place + 1..].to_vec(),
        Toward::Previous => numbers[..place].iter().copied().rev().collect(),
    };
    for some in candidates.chunks(ITEMS_AT_ONCE) {
        if let Some((tree, item)) = reader.items(some).await?.into_iter().find_map(|item| Some((tree_of(&item)?, item)))
        {
            let shown = position.and_then(|position| place_of(&position, &item)).unwrap_or(0);
            return Ok(Opened { number: item.number, tree, shown });
        }
    }
    Err(Refusal::NoOtherGame)
}

/// Makes the item's save show that position, and gives its id. An item of no stored collection gets a new one.
pub async fn save_for(library: &Library, collection: Option<&str>, Opened { number, tree, shown }: Opened) -> String {
    let new_id = || Slot::Any.new_id(library.tab.fresh_seed());
    let id = collection.map_or_else(new_id, |collection| collections::save_id(collection, number));
    // One that cannot be read is left alone, and the page says so.
    let Ok(seen) = games::read(library, Chess::SLUG, &id).await.transpose() else { return id };
    let mut game = match &seen {
        Some(save) if save.stage != Stage::Fresh => match save.restore::<Chess>() {
            Ok(edited) => edited.fixed(),
            Err(_) => return id,
        },
        _ => Chess::untouched_copy(tree),
    };
    game.shown = game.tree().at_place(shown).unwrap_or(NodeId::ROOT);
    collections::submit_save(library, &id, &game, seen);
    id
}
