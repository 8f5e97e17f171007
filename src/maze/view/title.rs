//! A save's title in words. The home page and Recent games show it.

use crate::i18n::t;

pub fn words(facts: &[&str]) -> Option<String> {
    let &[kind, shape, width, height, state, steps, ref figure @ ..] = facts else { return None };
    Some(t!(
        maze_title,
        name = name([kind, shape, width, height], figure.first().copied()),
        state,
        steps = steps.parse::<usize>().ok()?
    ))
}

/// Takes the facts of `game::title::of_setup` and `game::title::figure`.
pub fn name(facts: [&str; 4], figure: Option<&str>) -> String {
    let kind = of_kind(facts);
    match figure {
        None => kind,
        Some(figure) if figure.starts_with(|letter: char| letter.is_ascii_lowercase()) => {
            t!(maze_in_figure, figure = t!(maze_figure, figure), kind)
        }
        Some(word) => t!(maze_in_figure, figure = word, kind),
    }
}

fn of_kind([kind, shape, width, height]: [&str; 4]) -> String {
    let size = || [width, "×", height].concat();
    match (kind, shape) {
        ("classic", _) => t!(maze_classic).to_owned(),
        ("daily", _) => t!(maze_daily).to_owned(),
        ("imported", _) => t!(maze_imported, size = size()),
        ("custom", "circle") => t!(maze_of_rings, rings = height.parse::<usize>().unwrap_or(0)),
        ("custom", _) => t!(maze_of_size, shape, size = size()),
        (level, _) => t!(maze_of_level, level, shape),
    }
}
