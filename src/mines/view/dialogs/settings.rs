//! Minesweeper's part of the settings dialog.

use yew::prelude::*;

use crate::i18n::t;
use crate::mines::preferences::MinesPreferences;
use crate::ui::fields::switch;
use crate::ui::preferences::use_preferences;

#[component]
pub fn Settings() -> Html {
    let preferences = use_preferences::<MinesPreferences>();
    let set_chords = preferences.setter(|mines, is_on| mines.click_chords = is_on);
    let set_questions = preferences.setter(|mines, is_on| mines.question_marks = is_on);
    let set_vibrate = preferences.setter(|mines, is_on| mines.vibrate = is_on);
    html! {
        <>
            { switch(t!(mines_setting_chords), preferences.click_chords, set_chords) }
            { switch(t!(mines_setting_questions), preferences.question_marks, set_questions) }
            { switch(t!(mines_setting_vibrate), preferences.vibrate, set_vibrate) }
        </>
    }
}
