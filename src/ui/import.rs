//! The dialog that takes pasted text or a file.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::dialog::{alert, dialog};
use super::fields;
use crate::browser::files::Upload;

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
    /// Shown under the form: progress, or what was found.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Import(props: &Props) -> Html {
    // The fields hold their own contents, so that a long paste is not copied on every render.
    let (paste, chooser) = (use_node_ref(), use_node_ref());
    let refusal = use_state_eq(|| None::<String>);
    let load = {
        let (paste, chooser, refusal) = (paste.clone(), chooser.clone(), refusal.setter());
        let (onload, megabytes) = (props.onload.clone(), props.megabytes);
        Callback::from(move |()| {
            let upload = chosen(&paste, &chooser).ok_or_else(|| "Paste some text or choose a file first.".to_owned());
            refusal.set(upload.and_then(|upload| upload.within(megabytes)).map(|upload| onload.emit(upload)).err());
        })
    };
    // Whichever was used last is what loads.
    let forget_file = {
        let chooser = chooser.clone();
        move |_| chooser.cast::<HtmlInputElement>().iter().for_each(|input| input.set_value(""))
    };
    let form = html! {
        <>
            <p class="quiet">{ props.hint }</p>
            <div class="field">
                <label for="paste">{ "Paste" }</label>
                <textarea id="paste" ref={paste} rows="6" spellcheck="false" data-autofocus="" oninput={forget_file} />
            </div>
            <label class="field">{ "Or choose a file" }<input type="file" ref={chooser} /></label>
            { alert(refusal.as_deref().or(props.error.as_deref())) }
        </>
    };
    dialog("Import", &props.onclose, html! { <>{ fields::form("Load", load, form) }{ props.children.clone() }</> })
}

fn chosen(paste: &NodeRef, chooser: &NodeRef) -> Option<Upload> {
    if let Some(file) = chooser.cast::<HtmlInputElement>()?.files()?.get(0) {
        return Some(Upload(file.into()));
    }
    let text = paste.cast::<HtmlTextAreaElement>()?.value();
    if text.trim().is_empty() { None } else { Upload::of_text(&text) }
}
