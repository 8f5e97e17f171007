//! The Help dialog.

use yew::prelude::*;

use crate::i18n::t;
use crate::ui::help::{Controls, help, keys};

pub fn view(onclose: &Callback<()>) -> Html {
    let controls: &[Controls] = &[
        (
            t!(mines_help_mouse),
            &[
                (t!(mines_help_left), t!(mines_help_open)),
                (t!(mines_help_right), t!(mines_help_flag)),
                (t!(mines_help_both), t!(mines_help_chord)),
                (t!(mines_help_wheel), t!(help_zoom)),
            ],
        ),
        (
            t!(mines_help_touch),
            &[
                (t!(mines_help_tap), t!(mines_help_open)),
                (t!(mines_help_hold), t!(mines_help_hold_does)),
                (t!(mines_help_drag), t!(mines_help_drag_does)),
            ],
        ),
        (
            t!(mines_help_keyboard),
            &[
                (t!(help_arrows), t!(mines_help_move)),
                (t!(help_enter), t!(mines_help_open)),
                (&keys("fc"), t!(mines_help_flag_chord)),
                (&keys("a"), t!(mines_help_around)),
                (&keys("ho"), t!(mines_help_hint_odds)),
                (&keys("p"), t!(pause)),
                (&keys("ur"), t!(mines_help_undo_retry)),
                ("+, −, 0", t!(mines_help_zoom)),
                ("F2", t!(new_game)),
            ],
        ),
    ];
    help(onclose, &[t!(mines_help_about), t!(mines_help_records)], controls)
}
