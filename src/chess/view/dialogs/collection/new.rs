//! The dialog that makes a collection: an empty one, or one of a file or a paste.

use wasm_bindgen::JsCast;
use web_sys::{Blob, File};
use yew::prelude::*;

use super::menus::{name_field, use_name_focus};
use super::props::{CloseProps, KeepFileProps};
use super::run::use_runner;
use super::{address, words};
use crate::browser::files::Upload;
use crate::chess::collection::{Answer, MOST_FILE_MEGABYTES, Task};
use crate::chess::view::messages::names::local_letters;
use crate::i18n::{messages, t};
use crate::saves::collections::{Edit, Step};
use crate::ui::button::{self, Button};
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::import::use_source;
use crate::ui::words::file_too_large;
use crate::ui::{fields, focus};

const REPORT: &str = "collection-report";

#[component]
pub fn NewCollection(CloseProps { onclose }: &CloseProps) -> Html {
    html! { <Maker given={None::<Upload>} {onclose} /> }
}

#[component]
pub fn KeepFile(KeepFileProps { file, onclose }: &KeepFileProps) -> Html {
    html! { <Maker given={Some(file.clone())} {onclose} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    given: Option<Upload>,
    onclose: Callback<()>,
}

#[component]
fn Maker(Props { given, onclose }: &Props) -> Html {
    use_name_focus();
    let ((runner, outcome), (source, chosen)) = (use_runner(), use_source());
    // The new collection's id, and what there is to tell of its games.
    let (name, report) = (use_state(|| name_of(given.as_ref())), use_state(|| None::<(String, String)>));
    use_effect_with(report.is_some(), |_| focus::on_id(REPORT));
    let leave = Callback::from({
        let onclose = onclose.clone();
        move |id: String| {
            onclose.emit(());
            address::go_to(&id);
        }
    });
    if let Some((id, text)) = &*report {
        let open = Button::new(t!(recent_open), leave.sending(id.clone())).primary();
        let content = html! { <><p id={REPORT} role="status" tabindex="-1">{ text }</p>{ button::row(vec![open]) }</> };
        return dialog(messages::collection_new, onclose, content);
    }
    let (typed, file) = (name.trim().to_owned(), given.clone());
    let onsubmit = runner.callback(async move |runner, ()| {
        let (id, file) = (runner.new_id(), file.clone().or_else(|| chosen.emit(())));
        let name = if typed.is_empty() { name_of(file.as_ref()) } else { typed.clone() };
        let task = match &file {
            Some(file) if file.exceeds(MOST_FILE_MEGABYTES) => return runner.fail(file_too_large(MOST_FILE_MEGABYTES)),
            Some(_) => Task::KeepFile { id: id.clone(), name: Some(name), own: local_letters() },
            None => Task::Edit(Edit { id: id.clone(), step: Step::Create { name, items: Vec::new() } }),
        };
        match runner.run_with(task, file).await {
            Ok((Answer::Kept(kept, _), _)) if kept.cut + kept.unread > 0 => {
                report.set(Some((id, words::of_kept(kept))))
            }
            Ok(_) => leave.emit(id),
            Err(_) => {}
        }
    });
    let content = html! {
        <>
            { name_field(&name, name.setter().to_callback()) }
            if given.is_none() { <p class="quiet">{ t!(collection_new_hint) }</p>{ source } }
            { outcome }
        </>
    };
    let submit = if given.is_some() { t!(collection_keep) } else { t!(collection_create) };
    dialog(messages::collection_new, onclose, fields::form(submit, onsubmit, content))
}

/// A file's name without its ending. A paste has none.
fn name_of(file: Option<&Upload>) -> String {
    let name = file.and_then(|file| AsRef::<Blob>::as_ref(&file.0).dyn_ref().map(File::name)).unwrap_or_default();
    name.rsplit_once('.').map_or(&*name, |parts| parts.0).to_owned()
}
