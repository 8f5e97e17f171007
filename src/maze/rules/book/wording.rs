//! The words that are printed on worksheets.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wording {
    /// A maze's caption, with a `GAP` for its number.
    pub maze: String,
    /// Like `maze`.
    pub answer: String,
    /// A page's accessible name, with a `GAP` for its first caption.
    pub page: String,
    /// The cover's accessible name, and its line under the title.
    pub cover: String,
    pub contents: String,
    pub answer_key: String,
    pub name: String,
    pub date: String,
    /// What the two signs of the legend mean.
    pub key: String,
    pub door: String,
}

impl Wording {
    pub const GAP: &str = "{}";
}

/// English, for a program that calls `Worksheets::pages`. The app takes its words from `locales/`.
impl Default for Wording {
    fn default() -> Self {
        Self {
            maze: "Maze {}".into(),
            answer: "Answer {}".into(),
            page: "Page with {}".into(),
            cover: "Cover".into(),
            contents: String::new(),
            answer_key: "Answer key".into(),
            name: "Name".into(),
            date: "Date".into(),
            key: "Key".into(),
            door: "Locked door. Fetch a key before you pass each door.".into(),
        }
    }
}
