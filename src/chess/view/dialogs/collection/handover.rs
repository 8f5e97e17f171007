//! A collection's games on their way to the trainer or to paper.

use std::rc::Rc;
use std::time::Duration;

use yew::platform::time::sleep;

use super::words;
use crate::chess::rules::GameTree;

/// So much packed text is replayed in one task, which stays far under 50 ms.
const LETTERS_AT_ONCE: usize = 4000;

/// Each with its name, which may be empty.
pub type Games = Rc<[(String, GameTree)]>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Practise,
    Print,
}

pub async fn unpack(packed: Vec<(String, String)>) -> Games {
    let (mut games, mut letters) = (Vec::new(), 0);
    for (name, game) in packed {
        letters += game.len();
        if letters > LETTERS_AT_ONCE {
            letters = game.len();
            sleep(Duration::ZERO).await;
        }
        games.extend(GameTree::from_text(&game).map(|tree| (name, tree)));
    }
    games.into()
}

/// Those that have a line. One with no name takes its players'.
pub fn to_practise(games: &Games) -> Games {
    let named = |(name, tree): &(String, GameTree)| {
        let players = || words::players(["White", "Black"].map(|tag| tree.tags().get(tag).unwrap_or_default()));
        (if name.is_empty() { players().unwrap_or_default() } else { name.clone() }, tree.clone())
    };
    games.iter().filter(|(_, tree)| tree.move_count() > 0).map(named).collect()
}
