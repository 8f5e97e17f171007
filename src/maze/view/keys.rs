//! What each key does.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::clock::fresh_seed;
use crate::maze::form;
use crate::maze::game::camera::ZOOM_STEP;
use crate::maze::game::{Action, Input, MazeGame, Push};
use crate::maze::rules::grid::Shape;
use crate::maze::rules::heading::Heading;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::spec::Spec;
use crate::ui::keys::use_page_keys;
use crate::ui::session::Session;

/// `run` is the player's preference, which Shift reverses.
#[hook]
pub fn use_keys(session: &Session<MazeGame>, run: bool) {
    let Session { game, input, act, start, .. } = session.clone();
    use_page_keys(Rc::new(move |event| {
        let run = run != event.shift_key();
        match event.key().to_ascii_uppercase().as_str() {
            "U" | "BACKSPACE" => act.emit(Action::Undo { run }),
            "H" => act.emit(Action::Hint),
            "L" => input.emit(Input::Locate),
            "+" | "=" => input.emit(Input::ZoomAtPlayer(ZOOM_STEP)),
            "-" => input.emit(Input::ZoomAtPlayer(1.0 / ZOOM_STEP)),
            "F2" => {
                let spec = Spec { seed: fresh_seed(), ..form::model(&game.setup, 0) };
                start.emit(MazeGame::new(Setup::Generated(spec)));
            }
            key => match heading_of(key, game.setup.shape()) {
                Some(heading) => input.emit(Input::Push { push: Push::Key(heading), run }),
                None => return false,
            },
        }
        true
    }));
}

/// `key` is in upper case.
fn heading_of(key: &str, shape: Shape) -> Option<Heading> {
    let has_diagonals = match shape {
        Shape::Hex | Shape::Circle => true,
        Shape::Square | Shape::Triangle => false,
    };
    Heading::ALL.into_iter().find(|&heading| {
        let (arrow, number_pad) = match heading {
            Heading::Up => (Some("ARROWUP"), "8"),
            Heading::Right => (Some("ARROWRIGHT"), "6"),
            Heading::Down => (Some("ARROWDOWN"), "2"),
            Heading::Left => (Some("ARROWLEFT"), "4"),
            Heading::UpRight => (None, "9"),
            Heading::DownRight => (None, "3"),
            Heading::DownLeft => (None, "1"),
            Heading::UpLeft => (None, "7"),
        };
        let is_offered = arrow.is_some() || has_diagonals;
        is_offered && [arrow, Some(number_pad), letter(heading, shape)].contains(&Some(key))
    })
}

/// The letters round S. On hexagons, which have no side to the left or right, they are the block Q W E over A S D.
pub fn letter(heading: Heading, shape: Shape) -> Option<&'static str> {
    let (usual, on_hexagons) = match heading {
        Heading::Up => ("W", Some("W")),
        Heading::UpRight => ("E", Some("E")),
        Heading::Right => ("D", None),
        Heading::DownRight => ("C", Some("D")),
        Heading::Down => ("S", Some("S")),
        Heading::DownLeft => ("Z", Some("A")),
        Heading::Left => ("A", None),
        Heading::UpLeft => ("Q", Some("Q")),
    };
    match shape {
        Shape::Hex => on_hexagons,
        Shape::Square | Shape::Triangle | Shape::Circle => Some(usual),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_letter_steps_the_way_that_the_grid_has_a_side_for() {
        assert_eq!(heading_of("D", Shape::Square), Some(Heading::Right));
        assert_eq!(heading_of("D", Shape::Hex), Some(Heading::DownRight));
        assert_eq!(heading_of("ARROWRIGHT", Shape::Hex), Some(Heading::Right));
        assert_eq!(heading_of("C", Shape::Circle), Some(Heading::DownRight));
        assert_eq!(heading_of("9", Shape::Circle), Some(Heading::UpRight));
        assert_eq!([heading_of("9", Shape::Square), heading_of("Q", Shape::Triangle)], [None, None]);
        assert_eq!([heading_of(" ", Shape::Hex), heading_of("C", Shape::Hex)], [None, None]);
    }
}
