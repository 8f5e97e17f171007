//! The one settings dialog.

use yew::prelude::*;

use super::backup::YourData;
use super::language::LanguageField;
use crate::i18n::messages;
use crate::i18n::t;
use crate::saves::preferences::{AppPreferences, Theme};
use crate::shell::games::SETTINGS;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::preferences::use_preferences;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn Settings(Props { onclose }: &Props) -> Html {
    let app = use_preferences::<AppPreferences>();
    let themes = [
        (t!(theme_system), Theme::System),
        (t!(theme_light), Theme::Light),
        (t!(theme_dark), Theme::Dark),
        (t!(theme_contrast), Theme::Contrast),
    ];
    let content = html! {
        <>
            <LanguageField />
            { fields::select(("Theme", t!(theme)), &themes, app.theme, app.setter(|app, theme| app.theme = theme)) }
            { fields::switch(t!(sound), app.sound, app.setter(|app, sound| app.sound = sound)) }
            { fields::switch(t!(vibration), app.vibration, app.setter(|app, is_on| app.vibration = is_on)) }
            for game in SETTINGS { <h3>{ game.name.text() }</h3>{ (game.fields)() } }
            <YourData />
        </>
    };
    dialog(messages::settings, onclose, content)
}
