//! A modal dialog, open for as long as it is rendered.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::button::Button;
use super::context::use_language;
use super::focus;
use super::icon::Icon;
use crate::browser::history;
use crate::i18n::Message;
use crate::i18n::t;

pub fn dialog(title: Message, onclose: &Callback<()>, content: Html) -> Html {
    // Keyed, so that one dialog giving way to another opens afresh, and stays as it is when the language changes.
    let (part, index) = title.place();
    html! { <Dialog key={part << 16 | index} title={title.text()} onclose={onclose.clone()} {content} /> }
}

/// An error inside a dialog, where the page's own alerts cannot be reached.
pub fn alert(text: Option<&str>) -> Html {
    html! { if let Some(text) = text { <p class="error" role="alert">{ text }</p> } }
}

/// A job's progress, with a way to stop it.
pub fn progress(label: &'static str, percent: u8, oncancel: Callback<()>) -> Html {
    html! {
        <div class="progress">
            <label>{ label }<progress max="100" value={(percent > 0).then(|| percent.to_string())} /></label>
            { Button::new(t!(cancel), oncancel).view() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    title: &'static str,
    onclose: Callback<()>,
    content: Html,
}

#[component]
fn Dialog(Props { title, onclose, content }: &Props) -> Html {
    use_language();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // The browser returns the focus when a dialog closes, but not when it is removed.
        let return_focus = focus::remember();
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            let _ = dialog.show_modal();
            history::open_dialog();
            if let Ok(Some(first)) = dialog.query_selector("[data-autofocus]") {
                focus::on(&first);
            }
        }
        return_focus
    });
    html! {
        <dialog ref={node} aria-label={*title} onclose={onclose.reform(drop::<Event>)}>
            <div class="dialog-head">
                <h2>{ *title }</h2>
                { Button::new(t!(close), onclose.clone()).icon_only(Icon::CLOSE).view() }
            </div>
            <div class="dialog-body">{ content.clone() }</div>
        </dialog>
    }
}
