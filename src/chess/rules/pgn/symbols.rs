//! The signs that people put between moves, in all their spellings.

use crate::chess::rules::Outcome;

/// Longer signs come before those that they begin with. `-` stands for any dash.
const GLYPHS: [(&str, u8); 39] = [
    ("!!", 3),
    ("??", 4),
    ("!?", 5),
    ("?!", 6),
    ("!", 1),
    ("?", 2),
    ("+/=", 14),
    ("+=", 14),
    ("=/+", 15),
    ("=+", 15),
    ("+/-", 16),
    ("-/+", 17),
    ("+--", 20),
    ("--+", 21),
    ("+-", 18),
    ("-+", 19),
    ("=/∞", 44),
    ("=", 10),
    ("~", 13),
    ("‼", 3),
    ("⁇", 4),
    ("⁉", 5),
    ("⁈", 6),
    ("□", 7),
    ("∞", 13),
    ("⩲", 14),
    ("⩱", 15),
    ("±", 16),
    ("∓", 17),
    ("⨀", 22),
    ("⊙", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("⇆", 132),
    ("⊕", 138),
    ("∆", 140),
    ("Δ", 140),
    ("⌓", 142),
];

/// Longer phrases come before those that they begin with. With no outcome, the side to move has lost.
const VERDICTS: [(&str, Option<Outcome>); 12] = [
    ("white resigns", Some(Outcome::BlackWins)),
    ("white resigned", Some(Outcome::BlackWins)),
    ("white wins", Some(Outcome::WhiteWins)),
    ("black resigns", Some(Outcome::WhiteWins)),
    ("black resigned", Some(Outcome::WhiteWins)),
    ("black wins", Some(Outcome::BlackWins)),
    ("resigns", None),
    ("resigned", None),
    ("draw agreed", Some(Outcome::Draw)),
    ("draw by agreement", Some(Outcome::Draw)),
    ("drawn", Some(Outcome::Draw)),
    ("draw", Some(Outcome::Draw)),
];

/// The result in words at the start of a text, and what follows it.
pub fn verdict(text: &str) -> Option<(Option<Outcome>, &str)> {
    VERDICTS.iter().find_map(|&(phrase, outcome)| {
        let rest = phrase.split(' ').try_fold(text, |rest, word| {
            let (start, rest) = rest.trim_start_matches(is_space).split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        })?;
        (!rest.starts_with(char::is_alphanumeric)).then_some((outcome, rest))
    })
}

pub fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '\u{2010}'..='\u{2015}' | '−')
}

/// A plus or a minus.
pub fn is_sign(letter: char) -> bool {
    letter == '+' || is_dash(letter)
}

/// Spaces of every kind, and marks that editors, mail and chat leave in a text.
pub fn is_space(letter: char) -> bool {
    letter.is_whitespace()
        || letter.is_control()
        || matches!(letter, '`' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The annotation glyph at the start of a text, and what follows it.
pub fn glyph(text: &str) -> Option<(u8, &str)> {
    GLYPHS.iter().find_map(|&(sign, nag)| {
        let mut letters = text.chars();
        let mut is_next = |wanted| letters.next().is_some_and(|next| next == wanted || wanted == '-' && is_dash(next));
        sign.chars().all(&mut is_next).then_some((nag, letters.as_str()))
    })
}

/// The result at the start of a text, and what follows it.
pub fn result(text: &str) -> Option<(Outcome, &str)> {
    let (white, rest) = half_points(text)?;
    let black = rest.trim_start_matches(is_gap).strip_prefix(|letter| is_dash(letter) || letter == ':');
    let (outcome, rest) = match (white, black.and_then(|black| half_points(black.trim_start_matches(is_gap)))) {
        (2, Some((0, rest))) => (Outcome::WhiteWins, rest),
        (0, Some((2, rest))) => (Outcome::BlackWins, rest),
        (1, Some((1, rest))) => (Outcome::Draw, rest),
        (1, None) if !text.starts_with('0') => (Outcome::Draw, rest),
        _ => return None,
    };
    (!rest.starts_with(|next: char| next.is_ascii_alphanumeric())).then_some((outcome, rest))
}

/// A space within a line.
pub fn is_gap(letter: char) -> bool {
    letter != '\n' && is_space(letter)
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    let scores = [("1/2", 1), ("½", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
    scores.into_iter().find_map(|(score, halves)| Some((halves, text.strip_prefix(score)?)))
}
