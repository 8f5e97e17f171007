//! A game of chess as an item of a collection.

use serde::Deserialize;

use crate::base::game::Game;
use crate::base::pack;
use crate::chess::game::Chess;
use crate::chess::rules::{GameTree, Outcome, PackedGame, pgn};
use crate::saves::collections::{Body, Item, Kind};
use crate::saves::save::Save;

pub const KIND: Kind = Kind { slug: Chess::SLUG, words, is_sound: |game| GameTree::from_text(game).is_some(), game_of };

/// Where PGN has an item's name.
pub const NAME_TAG: &str = "ChapterName";
const SEARCHED_TAGS: [&str; 8] = ["White", "Black", "Event", "Date", "UTCDate", "Opening", "ECO", NAME_TAG];

/// Its name is taken out of its tags.
pub fn item_of(mut tree: GameTree) -> Item {
    let name = tree.tags().get(NAME_TAG).unwrap_or_default().to_owned();
    tree.tags_mut().set(NAME_TAG, "");
    Item::new(name, Body::Game(tree.to_text()))
}

pub(super) fn tree_of(item: &Item) -> Option<GameTree> {
    GameTree::from_text(item.game()?)
}

fn words(item: &Item) -> String {
    let (bytes, mut words) = (item.game().and_then(pack::from_text).unwrap_or_default(), vec![item.name.as_str()]);
    if let Body::Text(text) = &item.body {
        words.push(text);
    } else if let Some(game) = PackedGame::new(&bytes) {
        words.extend(game.tags.iter().filter(|tag| SEARCHED_TAGS.contains(&tag.0)).map(|tag| tag.1));
        words.push(Outcome::score(game.result));
        words.extend(game.comments());
    }
    pgn::folded(&words.join(" ")).replace(['\n', '\r'], " ")
}

/// Restoring the whole record would replay every edited game before each job.
fn game_of(save: &Save) -> Option<String> {
    #[derive(Deserialize)]
    struct Record {
        game: String,
    }
    serde_json::from_str::<Record>(save.game.get()).ok().map(|record| record.game)
}
