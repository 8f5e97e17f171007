//! The card that ends every game: how it went, what comes next, and how to tell someone.

use std::rc::Rc;

use yew::prelude::*;

use super::confetti::Confetti;
use super::style;
use crate::base::stopwatch::Millis;
use crate::browser::share;
use crate::i18n::{messages, t};
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::dialog::dialog;
use crate::ui::focus;
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::qr::{self, QR_ICON};
use crate::ui::share::CopyButton;
use crate::ui::style::use_class;
use crate::ui::timer::use_after;

const COPIED_FOR: Millis = 4000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Record,
    Won,
    Drawn,
    Lost,
}

impl Mood {
    fn class_and_icon(self) -> (&'static str, Icon) {
        match self {
            Self::Record => {
                ("record", Icon("M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8"))
            }
            Self::Won => ("success", Icon::TICK),
            Self::Drawn => ("even", Icon::EQUALS),
            Self::Lost => ("failure", Icon("M12 5v9M12 19v.1")),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub mood: Mood,
    /// Two or three words.
    pub headline: String,
    /// A sentence or two, which a small phone has no room for.
    pub remark: String,
    /// A small phone shows the last three.
    pub figures: Vec<(&'static str, String)>,
    /// What `Next` leads to, in a word or two.
    pub next: String,
    pub onnext: Callback<()>,
    /// The lines that `Share result` gives, before the link.
    pub lines: String,
    pub link: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sharing {
    Idle,
    Copied,
    /// The dialog with the lines and the link's code is open.
    OnShow,
}

#[component]
pub fn Card(props @ Props { lines, link, .. }: &Props) -> Html {
    use_language();
    let (sheet, sharing) = (use_class(style::sheet), use_state_eq(|| Sharing::Idle));
    let set = sharing.setter().to_callback();
    use_after((*sharing == Sharing::Copied).then_some(COPIED_FOR), set.sending(Sharing::Idle));

    // The card goes away, and would take the keyboard's focus with it.
    let onnext = props.onnext.reform(|()| {
        if focus::is_within(".outcome :focus-visible") {
            focus::on_board();
        }
    });
    use_page_keys(Rc::new({
        let onnext = onnext.clone();
        move |event, key| (key == "n" && !event.repeat()).then(|| onnext.emit(())).is_some()
    }));
    let text = [lines.as_str(), link].join("\n");
    let onshare = Callback::from({
        let (lines, link, text) = (lines.clone(), link.clone(), text.clone());
        let oncopy = set.reform(|is_copied| if is_copied { Sharing::Copied } else { Sharing::OnShow });
        move |()| {
            let (text, oncopy) = (text.clone(), oncopy.clone());
            share::share(Some(&lines), &link, Callback::from(move |()| share::copy(&text, oncopy.clone())));
        }
    });
    let (mood, icon) = props.mood.class_and_icon();
    html! {
        <>
            <section class={classes!("outcome", mood, sheet)} aria-label={t!(result)}>
                <h2>{ icon.view() }<span>{ &props.headline }</span></h2>
                <p class="remark">{ &props.remark }</p>
                <dl>for (name, value) in &props.figures { <div><dt>{ *name }</dt><dd>{ value }</dd></div> }</dl>
                <p class="copied" aria-live="polite">if *sharing == Sharing::Copied { { t!(result_copied) } }</p>
                <div class="ways">
                    <div class="next">
                        { Button::new(t!(result_next), onnext).primary().shortcut("N").described_by("next-up").view() }
                        <small id="next-up">{ &props.next }</small>
                    </div>
                    { Button::new(t!(result_share), onshare).icon(Icon::SHARE).view() }
                    { Button::new(t!(qr_code), set.sending(Sharing::OnShow)).icon_only(QR_ICON).view() }
                </div>
            </section>
            if props.mood == Mood::Record { <Confetti /> }
            if *sharing == Sharing::OnShow { { on_show(text, link, &set.sending(Sharing::Idle)) } }
        </>
    }
}

fn on_show(text: String, link: &str, onclose: &Callback<()>) -> Html {
    let content = html! {
        <>
            { qr::view(link) }
            <textarea aria-label={t!(result_lines)} readonly=true rows="5" value={text.clone()} />
            <CopyButton {text} />
        </>
    };
    dialog(messages::result_share, onclose, content)
}
