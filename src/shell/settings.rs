//! The one settings dialog.

use yew::prelude::*;

use super::backup::Backup;
use super::games;
use crate::base::game::Kind;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::preferences::{AppPreferences, Preferences, Theme, use_preferences};
use crate::ui::words::game_name;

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
            { fields::select("Theme", THEMES, app.theme, AppPreferences::setter(|app, theme| app.theme = theme)) }
            { fields::switch("Sound", app.sound, AppPreferences::setter(|app, sound| app.sound = sound)) }
            for kind in Kind::ALL { <h3>{ game_name(kind) }</h3>{ games::preferences(kind) } }
            <Backup />
        </>
    };
    dialog("Settings", onclose, content)
}
