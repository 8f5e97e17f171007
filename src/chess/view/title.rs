//! A save's title in words. The home page and Recent games show it.

use crate::i18n::t;
use crate::ui::words::isolated;

pub fn words(facts: &[&str]) -> Option<String> {
    let &[white, black, result, number] = facts else { return None };
    let name = |name: &str, side: &str| if name.is_empty() { t!(chess_side, side) } else { isolated(name) };
    let (white, black) = (name(white, "white"), name(black, "black"));
    Some(match result {
        "*" => t!(chess_title_underway, white, black, number),
        _ => t!(chess_title_finished, white, black, score = score(result)),
    })
}

/// A result of PGN, for the eye.
pub fn score(result: &str) -> &'static str {
    match result {
        "1-0" => "1–0",
        "0-1" => "0–1",
        _ => "½–½",
    }
}
