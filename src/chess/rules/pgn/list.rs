//! The searchable list of a file's games. It is two long strings, so that the page takes it in with two copies.

use serde::{Deserialize, Serialize};

use super::search::{fold_into, folded, search_words};
use super::token::unescape;
use super::{GameError, GameText};
use crate::chess::rules::Outcome;

/// How much of a tag the list keeps.
const FIELD_LETTERS: usize = 60;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameList {
    /// A line for each game, with tabs between its fields.
    shown: String,
    /// The same lines, folded for searching.
    folded: String,
    /// Where each game's line starts in `shown` and in `folded`.
    starts: Vec<(u32, u32)>,
    /// The games that cannot be read, in order. A large file's are found only when they are opened.
    pub errors: Vec<GameError>,
}

/// One game in the list. An unknown field is empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listing<'a> {
    /// Counting from 1.
    pub number: u32,
    pub white: &'a str,
    pub black: &'a str,
    pub event: &'a str,
    pub date: &'a str,
    /// `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: &'a str,
}

impl GameList {
    pub(super) fn add(&mut self, game: &GameText) {
        let start = self.shown.len();
        self.starts.push((start as u32, self.folded.len() as u32));
        for name in ["White", "Black", "Event", "Date"] {
            let value = game.tag(name).unwrap_or_default().trim_end_matches(".??");
            if !value.bytes().all(|byte| byte == b'?') {
                let letters = unescape(value);
                let letters = letters.chars().take(FIELD_LETTERS);
                self.shown.extend(letters.map(|letter| if letter.is_control() { ' ' } else { letter }));
            }
            self.shown.push('\t');
        }
        self.shown.push_str(Outcome::score(game.result()));
        self.shown.push('\n');
        fold_into(&mut self.folded, &self.shown[start..]);
    }

    pub fn count(&self) -> usize {
        self.starts.len()
    }

    fn listing(&self, index: usize) -> Option<Listing<'_>> {
        let mut fields = self.shown.get(self.starts.get(index)?.0 as usize..)?.split(['\t', '\n']);
        let mut field = || fields.next().unwrap_or_default();
        let number = index as u32 + 1;
        Some(Listing { number, white: field(), black: field(), event: field(), date: field(), result: field() })
    }

    /// The games that have every word of the query, whatever the case and accents. They are found as they are asked
    /// for, so take only as many as are shown.
    pub fn search(&self, query: &str) -> impl Iterator<Item = Listing<'_>> + use<'_> {
        self.search_rows(query, &|game| {
            format!("{}. {}", game.number, [game.white, game.black, game.result, game.event, game.date].join(" "))
        })
    }

    /// Like `search`. A query that begins as a game's `row` does, with its number, also finds it by that row's words.
    pub fn search_rows(
        &self,
        query: &str,
        row: &dyn Fn(Listing) -> String,
    ) -> impl Iterator<Item = Listing<'_>> + use<'_> {
        let words = search_words(query);
        let number = words.iter().take(2).find_map(|word| word.split('.').next()?.parse::<usize>().ok());
        let numbered = number.and_then(|number| self.listing(number.checked_sub(1)?)).filter(|&game| {
            let row = folded(&row(game));
            row.starts_with(&words[0])
                && words[0].parse::<usize>().is_err()
                && words.iter().all(|word| row.contains(word))
        });
        let mut next = 0;
        let others = std::iter::from_fn(move || {
            let found = self.first_match(&words, next)?;
            next = found + 1;
            self.listing(found)
        });
        numbered.into_iter().chain(others.filter(move |&game| Some(game) != numbered))
    }

    /// Each word leaps to its next line in one search of the whole text, until all the words agree on a line.
    fn first_match(&self, words: &[String], mut index: usize) -> Option<usize> {
        loop {
            let candidate = index;
            for word in words {
                let start = self.starts.get(index)?.1 as usize;
                let found = start + self.folded.get(start..)?.find(word)?;
                index = self.starts.partition_point(|line| line.1 as usize <= found) - 1;
            }
            if index == candidate {
                return Some(index);
            }
        }
    }
}
