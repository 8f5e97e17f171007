//! The facts of a save's title. `docs/formats.md` lists them.

use super::state::{Ending, MazeGame};
use crate::base::title;
use crate::maze::rules::figure::Figure;
use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;

/// Its kind, shape, width and height.
pub fn of_setup(setup: &Setup) -> [String; 4] {
    let (kind, grid) = match setup {
        Setup::Classic => ("classic", None),
        Setup::Daily(_) => ("daily", None),
        Setup::Imported(drawing) => ("imported", Some(drawing.grid())),
        Setup::Generated(spec) => (Level::of(spec).map_or("custom", Level::name), Some(&spec.grid)),
    };
    let (width, height) = grid.map(|grid| (grid.width().to_string(), grid.height().to_string())).unwrap_or_default();
    [kind.into(), setup.shape().name().into(), width, height]
}

/// A word, which is in capitals, or else the kind of figure.
pub fn figure(setup: &Setup) -> Option<&str> {
    Some(match setup.design()?.figure.as_ref()? {
        Figure::Word(word) => word.text(),
        figure => figure.kind(),
    })
}

pub(super) fn of(game: &MazeGame) -> String {
    let [kind, shape, width, height] = &of_setup(&game.setup);
    let state = match game.ending {
        None => "underway",
        Some(Ending::Reached) => "won",
        Some(Ending::Late) => "late",
    };
    let steps = &game.steps().to_string();
    let facts = [kind.as_str(), shape, width, height, state, steps].into_iter().chain(figure(&game.setup));
    title::join(&facts.collect::<Vec<&str>>())
}
