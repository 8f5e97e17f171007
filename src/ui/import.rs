//! The dialog that takes pasted text or a file.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::dialog::{alert, dialog};
use super::fields;
use super::icon::Icon;
use super::words::{file_too_large, isolated};
use crate::browser::files::{Dropped, Upload};
use crate::i18n::messages;
use crate::i18n::t;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// Says which formats are read.
    pub hint: &'static str,
    /// A larger file is refused unread.
    pub megabytes: u32,
    pub onload: Callback<Upload>,
    pub onclose: Callback<()>,
    /// Why the last load failed.
    #[prop_or_default]
    pub error: Option<AttrValue>,
    /// What can be done about `error`.
    #[prop_or_default]
    pub remedy: Html,
    /// Shown under the form: progress, or what was found.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Import(props: &Props) -> Html {
    let ((source, chosen), error) = (use_source(), use_state_eq(|| None::<String>));
    let load = {
        let (error, onload, megabytes) = (error.setter(), props.onload.clone(), props.megabytes);
        Callback::from(move |()| match chosen.emit(()) {
            None => error.set(Some(t!(import_nothing).to_owned())),
            Some(upload) if upload.exceeds(megabytes) => error.set(Some(file_too_large(megabytes))),
            Some(upload) => {
                error.set(None);
                onload.emit(upload);
            }
        })
    };
    let form = html! {
        <>
            <p class="quiet">{ props.hint }</p>
            { source }
            { alert(error.as_deref().or(props.error.as_deref())) }
            if error.is_none() { { props.remedy.clone() } }
        </>
    };
    dialog(
        messages::import,
        &props.onclose,
        html! { <>{ fields::form(t!(import_load), load, form) }{ props.children.clone() }</> },
    )
}

/// The fields for a paste and a file, and a callback that gives what they hold.
#[hook]
pub fn use_source() -> (Html, Callback<(), Option<Upload>>) {
    // The fields hold their own contents, so that a long paste is not copied on every render.
    let (paste, chooser) = (use_node_ref(), use_node_ref());
    // Whichever was used last is what loads.
    let file_name = use_state_eq(|| None);
    let name_file = file_name
        .setter()
        .to_callback()
        .reform(|event: Event| Some(event.target_unchecked_into::<HtmlInputElement>().files()?.get(0)?.name()));
    let forget_file = {
        let (chooser, file_name) = (chooser.clone(), file_name.setter());
        move |_| {
            file_name.set(None);
            if let Some(chooser) = chooser.cast::<HtmlInputElement>() {
                chooser.set_value("");
            }
        }
    };
    let fields = html! {
        <>
            <div class="field">
                <label for="paste">{ t!(import_paste) }</label>
                <textarea id="paste" ref={&paste} rows="6" spellcheck="false" data-autofocus="" oninput={forget_file} />
            </div>
            // The browser's own button would be in the browser's language.
            <div class="buttons">
                <span class="quiet chosen">{ file_name.as_deref().map(isolated) }</span>
                <label class="button">
                    { Icon::IMPORT.view() }{ t!(import_choose) }<input type="file" class="unseen" ref={&chooser} onchange={name_file} />
                </label>
            </div>
        </>
    };
    (fields, Callback::from(move |()| chosen(&paste, &chooser)))
}

fn chosen(paste: &NodeRef, chooser: &NodeRef) -> Option<Upload> {
    Upload::first_of(chooser.cast::<HtmlInputElement>()?.files()).or_else(|| {
        let text = paste.cast::<HtmlTextAreaElement>()?.value();
        (!text.trim().is_empty()).then(|| Upload::of_text(&text))
    })
}

/// Hands each dropped file to `onload`, once.
#[hook]
pub fn use_dropped(dropped: Option<Dropped>, onload: Callback<Upload>) {
    use_effect_with(dropped, move |dropped| {
        if let Some(dropped) = dropped {
            onload.emit(dropped.file());
        }
    });
}
