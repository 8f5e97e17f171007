//! Choosing the language: its field in Settings, and following the choice.

use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::browser::boot;
use crate::i18n::{self, Language, load, t};
use crate::saves::preferences::AppPreferences;
use crate::ui::context::use_app;
use crate::ui::dialog::alert;
use crate::ui::fields;
use crate::ui::form::use_form;
use crate::ui::preferences::use_preferences;

/// The tab's own language, or else that of the setting, or else the browser's.
fn chosen(setting: &str) -> Language {
    Language::of_tag(&boot::choose_language(setting)).unwrap_or_default()
}

/// Takes up the chosen language once it has arrived, and then emits `onchange`.
#[hook]
pub fn use_chosen_language(setting: &str, onchange: Callback<()>) {
    let (wanted, latest, alert) = (chosen(setting), use_mut_ref(Language::default), use_app().alert);
    latest.replace(wanted);
    use_effect_with(wanted, move |&wanted| {
        if wanted == i18n::language() {
            return;
        }
        spawn_local(async move {
            let has_arrived = load::fetch(wanted).await.is_some();
            if *latest.borrow() == wanted && has_arrived {
                load::take_up(wanted);
                onchange.emit(());
            } else if !has_arrived {
                alert.emit(t!(language_failed, language = wanted.own_name()));
            }
        });
    });
}

/// `None` stands for the browser's language.
type Choice = Option<Language>;

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Idle,
    Running(Choice),
    Failed(Language),
}

/// A language is stored only once it has arrived, so that a reload finds it offline too.
#[component]
pub fn LanguageField() -> Html {
    let (app, form) = (use_preferences::<AppPreferences>(), use_form(|| Download::Idle));
    let store = app.setter(|app, choice: Choice| app.language = choice.map_or("", Language::tag).into());
    let finish = form.edit(move |download, (choice, outcome): (Choice, Download)| {
        if *download == Download::Running(choice) {
            *download = outcome;
            if outcome == Download::Idle {
                boot::set_tab_language("");
                store.emit(choice);
            }
        }
    });
    let onchange = form.edit(move |download, choice: Choice| {
        *download = Download::Running(choice);
        let (language, finish) = (choice.unwrap_or_else(of_browser), finish.clone());
        spawn_local(async move {
            finish.emit((choice, load::fetch(language).await.map_or(Download::Failed(language), |()| Download::Idle)));
        });
    });

    let mut options = vec![(t!(language_automatic), None)];
    options.extend(Language::all().map(|language| (language.own_name(), Some(language))));
    let is_automatic = Language::of_tag(&app.language).is_none() && chosen("") == of_browser();
    let stored = (!is_automatic).then(|| chosen(&app.language));
    let (shown, error) = match form.get() {
        Download::Idle => (stored, None),
        Download::Running(choice) => (choice, None),
        Download::Failed(language) => (stored, Some(t!(language_failed, language = language.own_name()))),
    };
    html! { <>{ fields::select(("Language", t!(language)), &options, shown, onchange) }{ alert(error.as_deref()) }</> }
}

fn of_browser() -> Language {
    Language::of_tag(&boot::browser_language()).unwrap_or_default()
}
