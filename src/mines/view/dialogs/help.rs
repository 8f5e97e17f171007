//! The Help dialog.

use yew::prelude::*;

use crate::ui::help::{Controls, help};

const ABOUT: &[&str] = &[
    "Open every cell that has no mine. A number counts the mines in the eight cells round it. Once a number has \
     that many flags beside it, a chord opens its other neighbours at once.",
    "Odds shows each cell’s exact chance of a mine. Hint tells whether there is a safe move, then where, then why. \
     A game with odds, hints, practice, undo or an export of its mines is assisted, and sets no record. Nor does a \
     second try, or a shared or set board. The daily puzzle, won on its day, extends your streak even with help.",
];

const CONTROLS: &[Controls] = &[
    (
        "Mouse",
        &[
            ("Left button", "Open a cell, or chord on a number"),
            ("Right button", "Flag"),
            ("Both, or middle", "Chord"),
            ("Ctrl and wheel", "Zoom"),
        ],
    ),
    (
        "Touch",
        &[
            ("Tap", "Open a cell, or chord on a number"),
            ("Long press", "Flag. With Flag on, a tap does too"),
            ("Drag, pinch", "Pan, zoom"),
        ],
    ),
    (
        "Keyboard",
        &[
            ("Arrows", "Move. Home, End, Page Up and Page Down go further"),
            ("Enter, Space", "Open a cell, or chord on a number"),
            ("F, C", "Flag, chord"),
            ("A", "Read out the cells around"),
            ("H, O", "Hint, odds"),
            ("P", "Pause"),
            ("U, R", "Undo a loss, retry a finished game"),
            ("+, −, 0", "Zoom in, out, back"),
            ("F2", "New game"),
        ],
    ),
];

pub fn view(onclose: &Callback<()>) -> Html {
    help(onclose, ABOUT, CONTROLS)
}
