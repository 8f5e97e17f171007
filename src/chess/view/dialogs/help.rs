//! The Help dialog.

use yew::prelude::*;

use crate::ui::help::{Controls, help};

const ABOUT: [&str; 3] = [
    "Two people play at one board. Click or tap a piece and then its square, or drag it. To castle, move the king two \
     squares or onto its rook. New game sets clocks, names, seating and Chess960.",
    "To play someone elsewhere, make your move and choose Play by link under More. They open the link, answer, and \
     send one back.",
    "After the game, or in an imported one, step back and play a different move to start a variation. Drag with the \
     right button for an arrow, or click with it for a circle; Shift and Alt change the colour. Without a mouse, take a \
     pen under Notes and arrows.",
];

const CONTROLS: [Controls; 3] = [
    (
        "Playing by keyboard",
        &[
            ("Arrows", "Go from square to square, once Tab has reached the board"),
            ("Enter, Space", "Pick a piece up, or put it down"),
            ("Escape", "Put it back, or leave the Move field"),
            ("Q, R, B, N", "Choose the piece for a promotion"),
            ("I", "Go to the Move field, which takes Nf3 or g1f3"),
            ("U", "Take back"),
            ("F", "Flip the board"),
            ("P", "Pause or resume the clock"),
            ("F2", "New game"),
        ],
    ),
    (
        "Reviewing",
        &[
            (", and .", "Step back and forward. Off the board, Left and Right do the same"),
            ("Home, End", "Off the board, go to the start or the end"),
            ("V", "Switch to the next variation of this move"),
        ],
    ),
    (
        "Reading out (these also work typed into Move)",
        &[
            ("L", "The last move"),
            ("C", "The clocks"),
            ("W, B", "White’s or Black’s pieces"),
            ("M", "The legal moves of the piece in focus, or else of all pieces"),
        ],
    ),
];

pub fn view(onclose: &Callback<()>) -> Html {
    help(onclose, &ABOUT, &CONTROLS)
}
