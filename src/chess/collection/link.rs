//! A small collection in a link: `/chess/learn/#games=…`. `docs/chess-club.md` gives the format.

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::item::KIND;
use super::refusal::Refusal;
use crate::base::pack;
use crate::saves::collections::{Body, Item, Reader};

/// Browsers take far more, but messengers and mail programs cut a longer one.
pub const MOST_LETTERS: usize = 30_000;
const VERSION: u8 = 1;

#[derive(Serialize, Deserialize)]
struct Link {
    version: u8,
    name: String,
    /// Each one's name, whether it is text, and its bytes.
    items: Vec<(String, bool, ByteBuf)>,
}

pub(super) async fn write(reader: &Reader<'_>) -> Result<String, Refusal> {
    // Spares reading a collection that cannot fit.
    if reader.head.bytes > MOST_LETTERS as u64 {
        return Err(Refusal::TooLargeForLink);
    }
    let packed = |Item { name, body, .. }| match body {
        Body::Game(game) => (name, false, pack::from_text(&game).unwrap_or_default().into()),
        Body::Text(text) => (name, true, text.into_bytes().into()),
    };
    let items = reader.items(&reader.numbers()).await?.into_iter().map(packed).collect();
    let link = Link { version: VERSION, name: reader.head.name.clone(), items };
    let text = pack::to_text(&postcard::to_allocvec(&link).unwrap_or_default());
    if text.len() <= MOST_LETTERS { Ok(text) } else { Err(Refusal::TooLargeForLink) }
}

/// The name and the items. Every game is replayed.
pub(super) fn read(text: &str) -> Option<(String, Vec<Item>)> {
    let bytes = pack::from_text(text).filter(|_| text.len() <= MOST_LETTERS)?;
    let (Link { version: VERSION, name, items }, []) = postcard::take_from_bytes(&bytes).ok()? else { return None };
    let unpacked = |(name, is_text, bytes): (String, bool, ByteBuf)| {
        let body = if is_text {
            Body::Text(String::from_utf8(bytes.into_vec()).ok()?)
        } else {
            Body::Game(Some(pack::to_text(&bytes)).filter(|game| (KIND.is_sound)(game))?)
        };
        Some(Item::new(name, body))
    };
    Some((name, items.into_iter().map(unpacked).collect::<Option<_>>()?))
}
