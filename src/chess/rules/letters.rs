//! The letters that each language gives the pieces.

use serde::{Deserialize, Serialize};

use super::Role;

/// The languages in section 17 of the PGN standard, with Russian and Turkish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PieceLetters {
    #[default]
    English,
    Italian,
    German,
    Spanish,
    French,
    Russian,
    Turkish,
    Portuguese,
    Dutch,
    Polish,
    Czech,
    Hungarian,
    Romanian,
    Swedish,
    Danish,
    Norwegian,
    Finnish,
    Estonian,
    Icelandic,
}

/// Each language's tag and letters, in the orders of `PieceLetters` and `Role`: pawn, rook, knight, bishop, queen, king.
const TABLE: [(&str, &str); 19] = [
    ("en", "PRNBQK"),
    ("it", "PTCADR"),
    ("de", "BTSLDK"),
    ("es", "PTCADR"),
    ("fr", "PTCFDR"),
    // The king has two letters, so his figurine stands for them.
    ("ru", "ПЛКСФ♔"),
    ("tr", "PKAFVŞ"),
    ("pt", "PTCBDR"),
    ("nl", "OTPLDK"),
    ("pl", "PWSGHK"),
    ("cs", "PVJSDK"),
    ("hu", "GBHFVK"),
    ("ro", "PTCNDR"),
    ("sv", "BTSLDK"),
    ("da", "BTSLDK"),
    ("no", "BTSLDK"),
    ("fi", "PTRLDK"),
    ("et", "PVROLK"),
    ("is", "PHRBDK"),
];
const FIGURINES: &str = "♙♖♘♗♕♔";

impl PieceLetters {
    /// Of several languages that would write a game alike, the first is taken as the likeliest.
    pub const ALL: [Self; 19] = [
        Self::English,
        Self::Italian,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Russian,
        Self::Turkish,
        Self::Portuguese,
        Self::Dutch,
        Self::Polish,
        Self::Czech,
        Self::Hungarian,
        Self::Romanian,
        Self::Swedish,
        Self::Danish,
        Self::Norwegian,
        Self::Finnish,
        Self::Estonian,
        Self::Icelandic,
    ];

    /// The language in BCP 47.
    pub fn tag(self) -> &'static str {
        TABLE[self as usize].0
    }

    /// Only the language counts, so `pt-BR` is Portuguese.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let language = tag.as_bytes().split(|&byte| byte == b'-').next()?;
        Self::ALL.into_iter().find(|letters| letters.tag().as_bytes().eq_ignore_ascii_case(language))
    }

    pub fn letter(self, role: Role) -> &'static str {
        if (self, role) == (Self::Russian, Role::King) { "Кр" } else { letter_in(self.row(), role) }
    }

    /// A move in English SAN, with these letters instead.
    pub fn spell(self, san: &str) -> String {
        respell(san, &|role| self.letter(role))
    }

    /// The piece, never a pawn, whose letter this is. It must be a capital, and [`plain`].
    pub(super) fn piece(self, capital: char) -> Option<Role> {
        let place = match self.row().as_bytes() {
            // Six bytes are six ASCII letters. Reading a large file spends much of its time here.
            [_, pieces @ ..] if pieces.len() == 5 => pieces.iter().position(|&letter| char::from(letter) == capital),
            _ => self.row().chars().skip(1).position(|letter| plain(letter) == capital),
        }?;
        Role::ALL.get(place + 1).copied()
    }

    fn row(self) -> &'static str {
        TABLE[self as usize].1
    }
}

/// A move in English SAN, with white figurines for its pieces.
pub fn figurines(san: &str) -> String {
    respell(san, &|role| letter_in(FIGURINES, role))
}

/// One form for the letters that people use for each other: Latin for the Cyrillic that looks like it, and `S` for `Ş`.
/// `Л` and `Ф` can only be pieces, so they become capitals.
pub(super) fn plain(letter: char) -> char {
    match letter {
        'А' => 'A',
        'а' => 'a',
        'Е' => 'E',
        'е' => 'e',
        'К' => 'K',
        'к' => 'k',
        'О' => 'O',
        'о' => 'o',
        'Р' => 'P',
        'р' => 'p',
        'С' => 'C',
        'с' => 'c',
        'Х' | 'х' => 'x',
        'л' => 'Л',
        'ф' => 'Ф',
        'Ş' | 'ş' => 'S',
        _ => letter,
    }
}

fn letter_in(row: &'static str, role: Role) -> &'static str {
    let (start, letter) = row.char_indices().nth(role as usize - 1).unwrap_or_default();
    row.get(start..start + letter.len_utf8()).unwrap_or_default()
}

fn respell(san: &str, spelling: &dyn Fn(Role) -> &'static str) -> String {
    let mut text = String::new();
    for letter in san.chars() {
        match Role::from_letter(letter) {
            Some(role) if letter.is_ascii_uppercase() => text.push_str(spelling(role)),
            _ => text.push(letter),
        }
    }
    text
}
