//! The one settings dialog.

use yew::prelude::*;

use super::backup::YourData;
use crate::saves::preferences::{AppPreferences, Theme};
use crate::shell::games::SETTINGS;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::preferences::use_preferences;

const THEMES: &[(&str, Theme)] =
    &[("System", Theme::System), ("Light", Theme::Light), ("Dark", Theme::Dark), ("High contrast", Theme::Contrast)];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub onclose: Callback<()>,
}

#[component]
pub fn Settings(Props { onclose }: &Props) -> Html {
    let app = use_preferences::<AppPreferences>();
    let content = html! {
        <>
            { fields::select("Theme", THEMES, app.theme, app.setter(|app, theme| app.theme = theme)) }
            { fields::switch("Sound", app.sound, app.setter(|app, sound| app.sound = sound)) }
            for game in SETTINGS { <h3>{ game.name }</h3>{ (game.fields)() } }
            <YourData />
        </>
    };
    dialog("Settings", onclose, content)
}
