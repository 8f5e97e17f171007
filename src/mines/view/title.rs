//! A save's title in words. The home page and Recent games show it.

use crate::i18n::t;

pub fn words(facts: &[&str]) -> Option<String> {
    let &[kind, logic, width, height, mines, state, left] = facts else { return None };
    let size = match kind {
        "custom" => [width, "×", height, "/", mines].concat(),
        _ => [width, "×", height].concat(),
    };
    Some(t!(mines_title, name = name([kind, logic], &size), state, mines = left.parse::<usize>().ok()?))
}

/// Takes the facts of `game::title::of_board`. `size` names a board that has no name.
pub fn name([kind, logic]: [&str; 2], size: &str) -> String {
    let name = match kind {
        "daily" => t!(mines_daily).to_owned(),
        "analysis" => t!(mines_analysis).to_owned(),
        "set" => t!(mines_set_board, size),
        "replay" => t!(mines_imported_replay, size),
        "custom" => size.to_owned(),
        level => t!(mines_level, level),
    };
    if logic.is_empty() { name } else { t!(mines_with_logic, name, logic) }
}
