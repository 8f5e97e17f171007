//! The dialog that downloads the position on show as SVG or PNG.

use std::rc::Rc;

use gloo::file::Blob;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::props::Props;
use crate::base::job::Pending;
use crate::browser::worker::use_job;
use crate::browser::{canvas, files};
use crate::chess::paper::{self, PaperJob};
use crate::chess::preferences::ChessPreferences;
use crate::i18n::{messages, t};
use crate::ui::button::{self, Button};
use crate::ui::context::use_language;
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::fields;
use crate::ui::icon::Icon;
use crate::ui::preferences::use_preferences;
use crate::ui::printing::preview;
use crate::ui::words::worker_failure;

/// A square is then 150 pixels, so that its edges are sharp.
const PNG_SIDE: u32 = 1296;

#[component]
pub fn Picture(Props { game, onclose }: &Props) -> Html {
    use_language();
    let preferences = use_preferences::<ChessPreferences>();
    let (is_plain, has_failed) = (use_state(|| false), use_state(|| false));
    let colours = (!*is_plain).then_some(preferences.colours);
    let picture = paper::Picture::new(game.tree(), game.shown, preferences.seating.bottom(game), colours);
    let job = use_memo(picture, |picture| Pending::new(PaperJob::Picture(picture.clone())));
    let answered = use_state(|| None);
    let percent = use_job(Some(Pending::clone(&job)), answered.setter().to_callback().reform(Some));
    let answer = answered.as_ref().filter(|answered| answered.0 == *job).map(|answered| &answered.1);
    let svg: Option<Rc<str>> = answer.and_then(|answer| Some(answer.as_ref().ok()?.0.first()?.as_str().into()));
    let failure = answer.and_then(|answer| answer.as_ref().err()).map(|&failure| worker_failure(failure));

    let name = format!("position-{}", game.position().move_number());
    let download = |format: &'static str, save: Callback<(String, Rc<str>)>| {
        let (name, file) = (format!("{name}.{}", format.to_ascii_lowercase()), svg.clone());
        let onpress = move |()| file.iter().for_each(|svg| save.emit((name.clone(), Rc::clone(svg))));
        Button::new(t!(chess_paper_download, format), onpress.into()).icon(Icon::EXPORT).disabled(svg.is_none())
    };
    let save_svg = |(name, svg): (String, Rc<str>)| files::download(&name, "image/svg+xml", svg.as_bytes());
    let set_failed = has_failed.setter();
    let save_png = move |(name, svg): (String, Rc<str>)| {
        let set_failed = set_failed.clone();
        spawn_local(async move {
            let file = canvas::png_of(&svg, PNG_SIDE).await;
            set_failed.set(file.is_none());
            file.into_iter().for_each(|file: Blob| files::download_from(&name, "image/png", file));
        });
    };
    let shown = match &svg {
        Some(svg) => html! { <img src={canvas::data_url(svg)} alt={game.position().fen()} /> },
        None if failure.is_some() => Html::default(),
        None => progress(t!(chess_paper_drawing), percent, onclose.clone()),
    };
    let content = html! {
        <>
            { preview(shown) }
            { fields::switch(t!(chess_paper_plain), *is_plain, is_plain.setter().to_callback()) }
            { alert(failure.or(has_failed.then(|| t!(chess_paper_no_png)))) }
            { button::row(vec![download("SVG", save_svg.into()), download("PNG", save_png.into()).primary()]) }
        </>
    };
    dialog(messages::chess_picture, onclose, content)
}
