//! The searchable list of a file's games. It is two long strings, so that the page takes it in with two copies.

use serde::{Deserialize, Serialize};

use super::token::unescape;
use super::{GameError, GameText};
use crate::chess::rules::Outcome;

/// How much of a tag the list keeps.
const FIELD_LETTERS: usize = 60;
/// U+00C0 to U+017F without their accents.
const PLAIN_LATIN: &[u8; 192] = b"aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll\
    lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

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
        self.folded.extend(self.shown[start..].chars().map(fold));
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
        let query: String = query.chars().map(fold).collect();
        let mut next = 0;
        std::iter::from_fn(move || {
            let found = self.first_match(&query, next)?;
            next = found + 1;
            self.listing(found)
        })
    }

    /// Each word leaps to its next line in one search of the whole text, until all the words agree on a line.
    fn first_match(&self, query: &str, mut index: usize) -> Option<usize> {
        loop {
            let candidate = index;
            for word in query.split([' ', ',', '\t', '\n']) {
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

/// Lower case without accents, for Latin, Greek and Cyrillic. Unicode's own tables would weigh on the page.
fn fold(letter: char) -> char {
    let shifted = |by| char::from_u32(letter as u32 + by).unwrap_or(letter);
    match letter {
        'À'..='ſ' => PLAIN_LATIN[letter as usize - 'À' as usize].into(),
        'Α'..='Ω' | 'А'..='Я' => shifted(0x20),
        'Ѐ'..='Џ' => shifted(0x50),
        _ => letter.to_ascii_lowercase(),
    }
}
