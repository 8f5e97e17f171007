//! Handing a link or some text to the player.

use yew::prelude::*;

use super::button::Button;
use super::callback::Sending;
use super::context::use_language;
use super::dialog::dialog;
use super::fields;
use super::icon::Icon;
use super::qr::{self, QR_ICON};
use crate::browser::share;
use crate::i18n::messages;
use crate::i18n::t;

/// A dialog with a link to copy or share.
pub fn link_dialog(about: &str, url: String, onclose: &Callback<()>) -> Html {
    link_dialog_with(about, url, None, onclose)
}

/// Like `link_dialog`, with `more` at its foot.
pub fn link_dialog_with(about: &str, url: String, more: Option<Html>, onclose: &Callback<()>) -> Html {
    let content = html! {
        <>
            <p class="quiet">{ about }</p>
            { fields::read_only(("Link", t!(share_link)), &url) }
            <CopyButton text={url} is_link=true />
            { more }
        </>
    };
    dialog(messages::share, onclose, content)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    /// Also offers its QR code, and the system's share sheet where there is one.
    #[prop_or_default]
    pub is_link: bool,
}

/// Copies text that is also on show, so that it can be copied by hand if the browser refuses.
#[component]
pub fn CopyButton(Props { text, is_link }: &Props) -> Html {
    use_language();
    let outcome = use_state_eq(|| None::<String>);
    let shows_code = use_state(|| false);
    let report = outcome
        .setter()
        .to_callback()
        .reform(|copied| Some(if copied { t!(share_copied) } else { t!(share_copy_by_hand) }.to_owned()));
    let oncopy = Callback::from({
        let text = text.clone();
        move |()| share::copy(&text, report.clone())
    });
    let onshare = Callback::from({
        let (text, oncopy) = (text.clone(), oncopy.clone());
        move |()| share::share(None, &text, oncopy.clone())
    });
    let toggle_code = shows_code.setter().to_callback().sending(!*shows_code);
    html! {
        <>
            <div class="buttons">
                <span class="quiet" aria-live="polite">{ outcome.as_deref().unwrap_or_default() }</span>
                if *is_link { { Button::new(t!(qr_code), toggle_code).icon(QR_ICON).pressed(*shows_code).view() } }
                if *is_link && share::can_share() { { Button::new(t!(share), onshare).icon(Icon::SHARE).view() } }
                { Button::new(t!(share_copy), oncopy).primary().view() }
            </div>
            if *shows_code { { qr::view(text) } }
        </>
    }
}
