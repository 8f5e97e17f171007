//! The help, with the keys of the grid in play first.

use yew::prelude::*;

use crate::browser::keyboard::{place_label, shortcut_label};
use crate::i18n::intl;
use crate::i18n::t;
use crate::maze::rules::grid::Shape;
use crate::maze::view::keys::is_displaced;
use crate::ui::help::{Controls, help};

pub fn view(shape: Shape, onclose: &Callback<()>) -> Html {
    let places = |letters: &str, between| letters.chars().map(place_label).collect::<Vec<_>>().join(between);
    let key = |letter| if is_displaced(letter) { place_label(letter) } else { shortcut_label(letter) };
    let arrows = &*t!(maze_help_arrows_or, keys = places("wasd", ""));
    let squares: Controls = (t!(maze_help_squares), &[(arrows, t!(maze_help_step))]);
    let hexagons: Controls = (
        t!(maze_help_hexagons),
        &[
            (&places("qwe", " "), t!(maze_help_step_up)),
            (&places("asd", " "), t!(maze_help_step_down)),
            (t!(help_arrows), t!(maze_help_slant)),
        ],
    );
    let circles: Controls =
        (t!(maze_help_circles), &[(arrows, t!(maze_help_passage)), (&places("qezc", " "), t!(maze_help_fork))]);
    let everywhere: Controls = (
        t!(maze_help_other),
        &[
            (t!(maze_help_pad), t!(maze_help_pad_does)),
            (t!(maze_help_shift), t!(maze_help_shift_does)),
            (&t!(maze_help_or_backspace, key = key('u')), t!(maze_help_undo)),
            (&key('h'), t!(hint)),
            (&key('l'), t!(maze_help_locate)),
            (&intl::all_of(&["+", "−"]), t!(help_zoom)),
            ("F2", t!(maze_help_another)),
        ],
    );
    let pointer: Controls = (
        t!(maze_help_pointer),
        &[
            (t!(maze_help_drag), t!(maze_help_drag_does)),
            (t!(maze_help_tap), t!(maze_help_tap_does)),
            (t!(maze_help_pan), t!(maze_help_pan_does)),
            (t!(maze_help_pinch), t!(help_zoom)),
        ],
    );
    let [first, second, third] = match shape {
        Shape::Square | Shape::Triangle => [squares, hexagons, circles],
        Shape::Hex => [hexagons, squares, circles],
        Shape::Circle => [circles, squares, hexagons],
    };
    help(
        onclose,
        &[t!(maze_help_about), t!(maze_help_crossings), t!(maze_help_records)],
        &[first, pointer, everywhere, second, third],
    )
}
