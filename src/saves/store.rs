//! The key-value store that saves live in.

use super::document::Unreadable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// Something about the player's saves that they should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    NotSaved(Refusal),
    /// This many finished games were removed to make room.
    MadeRoom(usize),
    SetAside(Unreadable),
    /// Two tabs moved in one game, so this tab's became a game of its own.
    Forked,
}

pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    /// Keeps a refused value until the page closes, so that `get` and `keys` see it.
    fn hold(&self, key: &str, value: &str);
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn report(&self, trouble: Trouble);
}
