//! Finding a collection's games by their words, and by a position in them.

use futures_util::future::join;
use serde::{Deserialize, Serialize};

use super::refusal::Refusal;
use crate::base::pack;
use crate::chess::rules::{PackedGame, Position, pgn};
use crate::saves::collections::{Item, Reader};
use crate::saves::job::Output;

const ITEMS_AT_ONCE: usize = 1000;

/// An empty field asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Query {
    pub words: String,
    pub fen: String,
}

impl Query {
    pub(super) fn position(&self) -> Result<Option<Position>, Refusal> {
        (!self.fen.is_empty()).then(|| Position::from_fen(&self.fen)).transpose().map_err(Refusal::Position)
    }

    /// The numbers of the items that fit, in order.
    pub(super) async fn run(&self, reader: &Reader<'_>, output: &mut dyn Output) -> Result<Vec<u32>, Refusal> {
        let numbers = reader.with_words(&pgn::search_words(&self.words)).await?;
        let Some(position) = self.position()? else { return Ok(numbers) };
        let (mut found, mut items) = (Vec::new(), Vec::new());
        let mut scan = |items: Vec<Item>| {
            found.extend(items.iter().filter(|item| place_of(&position, item).is_some()).map(|item| item.number));
        };
        for (index, some) in numbers.chunks(ITEMS_AT_ONCE).enumerate() {
            output.progress((index * ITEMS_AT_ONCE * 100 / numbers.len()) as u8);
            // The browser reads the next pages on another thread meanwhile.
            items = join(reader.items(some), async { scan(items) }).await.0?;
        }
        scan(items);
        Ok(found)
    }
}

/// See `PackedGame::find`.
pub(super) fn place_of(position: &Position, item: &Item) -> Option<usize> {
    PackedGame::new(&pack::from_text(item.game()?)?)?.find(position)
}
