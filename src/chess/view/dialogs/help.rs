//! The Help dialog.

use yew::prelude::*;

use crate::browser::keyboard;
use crate::chess::rules::Role;
use crate::chess::view::messages::names::local_letters;
use crate::i18n::intl;
use crate::i18n::t;
use crate::ui::help::{Controls, help, keys};

pub fn view(onclose: &Callback<()>) -> Html {
    let local = Role::PROMOTIONS.map(|role| local_letters().letter(role)).join(", ");
    let promotions = if local.is_ascii() || !keyboard::is_latin() { local } else { keys("qrbn") };
    let controls: [Controls; 3] = [
        (
            t!(chess_help_playing),
            &[
                (t!(help_arrows), t!(chess_help_cursor)),
                (t!(help_enter), t!(chess_help_pick)),
                (t!(chess_help_escape), t!(chess_help_escape_does)),
                (&promotions, t!(chess_help_promote)),
                (&keys("i"), t!(chess_help_field)),
                (&keys("u"), t!(chess_help_take_back)),
                (&keys("f"), t!(chess_help_flip)),
                (&keys("p"), t!(chess_help_pause)),
                ("F2", t!(new_game)),
            ],
        ),
        (
            t!(chess_help_reviewing),
            &[
                (&intl::all_of(&[",", "."]), t!(chess_help_step)),
                (t!(chess_help_ends), t!(chess_help_ends_does)),
                (&keys("v"), t!(chess_help_variation)),
                (&keys("z"), t!(chess_help_undo)),
                (&keys("h"), t!(chess_help_hint)),
            ],
        ),
        (
            t!(chess_help_reading),
            &[
                (&keys("l"), t!(chess_help_last)),
                (&keys("c"), t!(chess_help_clocks)),
                (&keys("wb"), t!(chess_help_pieces)),
                (&keys("m"), t!(chess_help_moves)),
            ],
        ),
    ];
    help(onclose, &[t!(chess_help_about), t!(chess_help_link), t!(chess_help_review), t!(chess_help_club)], &controls)
}
