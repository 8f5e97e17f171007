//! What each key does.

use std::rc::Rc;

use yew::prelude::*;

use crate::base::keys;
use crate::browser::clock::fresh_seed;
use crate::browser::keyboard;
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
    use_page_keys(Rc::new(move |event, key| {
        let (run, shape) = (run != event.shift_key(), game.setup.shape());
        let place = keys::place(&event.code()).filter(char::is_ascii_alphabetic);
        let by_place = place.map(String::from).unwrap_or_default();
        let key = if place.is_some_and(is_displaced) { &by_place } else { key };
        match key {
            // The letters that step are chosen for where they lie, so their places come first.
            _ if let Some(heading) = heading_of(&by_place, shape).or_else(|| heading_of(key, shape)) => {
                input.emit(Input::Push { push: Push::Key(heading), run })
            }
            "u" | "backspace" => act.emit(Action::Undo { run }),
            "h" => act.emit(Action::Hint),
            "l" => input.emit(Input::Locate),
            "+" | "=" => input.emit(Input::ZoomAtPlayer(ZOOM_STEP)),
            "-" => input.emit(Input::ZoomAtPlayer(1.0 / ZOOM_STEP)),
            "f2" => {
                let spec = Spec { seed: fresh_seed(), ..form::model(&game.setup, 0) };
                start.emit(MazeGame::new(Setup::Generated(spec)));
            }
            _ => return false,
        }
        true
    }));
}

/// Whether this shortcut's letter is on a key that steps, as U is on a Turkish F keyboard. It then goes by its place.
pub fn is_displaced(shortcut: char) -> bool {
    let is_on = |place| keyboard::place_label(place).starts_with(shortcut.to_ascii_uppercase());
    "uhl".contains(shortcut) && "qweasdzc".chars().any(is_on)
}

/// `key` is in lower case.
fn heading_of(key: &str, shape: Shape) -> Option<Heading> {
    let has_diagonals = match shape {
        Shape::Hex | Shape::Circle => true,
        Shape::Square | Shape::Triangle => false,
    };
    Heading::ALL.into_iter().find(|&heading| {
        let (arrow, number_pad) = match heading {
            Heading::Up => (Some("arrowup"), "8"),
            Heading::Right => (Some("arrowright"), "6"),
            Heading::Down => (Some("arrowdown"), "2"),
            Heading::Left => (Some("arrowleft"), "4"),
            Heading::UpRight => (None, "9"),
            Heading::DownRight => (None, "3"),
            Heading::DownLeft => (None, "1"),
            Heading::UpLeft => (None, "7"),
        };
        let is_offered = arrow.is_some() || has_diagonals;
        is_offered
            && (arrow == Some(key)
                || number_pad == key
                || key.parse().is_ok_and(|key| letter(heading, shape) == Some(key)))
    })
}

/// The places round S on a US keyboard. On hexagons, which have no side to the left or right, they are the block Q W E over A S D.
pub fn letter(heading: Heading, shape: Shape) -> Option<char> {
    let (usual, on_hexagons) = match heading {
        Heading::Up => ('w', Some('w')),
        Heading::UpRight => ('e', Some('e')),
        Heading::Right => ('d', None),
        Heading::DownRight => ('c', Some('d')),
        Heading::Down => ('s', Some('s')),
        Heading::DownLeft => ('z', Some('a')),
        Heading::Left => ('a', None),
        Heading::UpLeft => ('q', Some('q')),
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
        assert_eq!(heading_of("d", Shape::Square), Some(Heading::Right));
        assert_eq!(heading_of("d", Shape::Hex), Some(Heading::DownRight));
        assert_eq!(heading_of("arrowright", Shape::Hex), Some(Heading::Right));
        assert_eq!(heading_of("c", Shape::Circle), Some(Heading::DownRight));
        assert_eq!(heading_of("9", Shape::Circle), Some(Heading::UpRight));
        assert_eq!([heading_of("9", Shape::Square), heading_of("q", Shape::Triangle)], [None, None]);
        assert_eq!([heading_of(" ", Shape::Hex), heading_of("c", Shape::Hex)], [None, None]);
    }
}
