//! The help, with the keys of the grid in play first.

use yew::prelude::*;

use crate::maze::rules::grid::Shape;
use crate::ui::help::{Controls, help};

const ABOUT: [&str; 2] = [
    "Lead the player from the start to the end. Your trail is yellow, and broken where you have turned back. \
     A door, shown as a padlock, opens once you hold its key, which lies somewhere before it.",
    "A hint, the solution or a second try at a generated maze sets no record, and a solution that is printed or \
     downloaded counts too. The daily maze adds to the streak, with help or without. \
     The clock starts with your first step, and a dialog stops it until your next.",
];

const SQUARES: Controls = ("On squares and triangles", &[("Arrows or WASD", "Step up, left, down or right")]);
const HEXAGONS: Controls = (
    "On hexagons",
    &[
        ("Q W E", "Step up-left, up or up-right"),
        ("A S D", "Step down-left, down or down-right"),
        ("Arrows", "Step that way; left and right take whichever slant is open"),
    ],
);
const CIRCLES: Controls = (
    "On circles",
    &[
        ("Arrows or WASD", "Take the passage that points that way on the screen"),
        ("Q E Z C", "At a fork, step up-left, up-right, down-left or down-right"),
    ],
);
const EVERYWHERE: Controls = (
    "Other keys",
    &[
        ("Number pad", "Step in any direction"),
        ("Shift and a step", "Run to the next junction; Settings can make this the rule"),
        ("U or Backspace", "Undo a step, or a restart"),
        ("H", "Hint"),
        ("L", "Tell where you and the end are"),
        ("+ and −", "Zoom"),
        ("F2", "Another maze of this kind"),
    ],
);
const POINTER: Controls = (
    "Mouse and touch",
    &[
        ("Drag the player", "Follow the corridor"),
        ("Tap a neighbour, or swipe", "Step"),
        ("Drag elsewhere", "Look around a large maze"),
        ("Pinch or wheel", "Zoom"),
    ],
);

pub fn view(shape: Shape, onclose: &Callback<()>) -> Html {
    let [first, second, third] = match shape {
        Shape::Square | Shape::Triangle => [SQUARES, HEXAGONS, CIRCLES],
        Shape::Hex => [HEXAGONS, SQUARES, CIRCLES],
        Shape::Circle => [CIRCLES, SQUARES, HEXAGONS],
    };
    help(onclose, &ABOUT, &[first, POINTER, EVERYWHERE, second, third])
}
