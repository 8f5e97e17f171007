//! The choice of what a maze fills, and the fields for a figure of the player's own.

use yew::prelude::*;

use super::form_fields::{Edit, FormFields};
use super::painter::Painter;
use super::pictures;
use super::upload::Upload;
use crate::i18n::t;
use crate::maze::form::{FIGURE, OWN_FIGURES};
use crate::maze::rules::book::BOX;
use crate::maze::rules::figure::Outline;
use crate::ui::pictures::{Choice, small};

pub fn view(inputs: &FormFields) -> Html {
    let FormFields { form, onedit } = *inputs;
    let (chosen, is_book) = (form.text(FIGURE), form.is_book());
    let choice = |name: &'static str| {
        // A book has any number of outlines, and at most one figure of the player's own.
        let is_listed = is_book && !OWN_FIGURES.contains(&name);
        let is_chosen = if is_listed { form.lists("outlines", name) } else { chosen == name };
        let onchoose = onedit.reform(move |()| match is_listed {
            true => Edit::Toggle("outlines", name),
            false => Edit::Text(FIGURE, if is_book && is_chosen { BOX } else { name }.to_owned()),
        });
        Choice {
            picture: pictures::of_figure(name),
            name: t!(maze_figure, figure = name),
            detail: None,
            is_chosen,
            onchoose,
        }
    };
    let names = [BOX].into_iter().chain(Outline::named().map(|(name, _)| name)).chain(OWN_FIGURES);
    let with_preview = |field: Html| {
        // With no stand-in, the field would be made afresh as the preview comes and goes, and lose the focus.
        let preview = form.figure().as_ref().map(pictures::of_own_figure).unwrap_or_default();
        html! { <div class="own-figure">{ field }{ preview }</div> }
    };
    let own = match chosen {
        "word" => with_preview(inputs.text("word")),
        "picture" => with_preview(html! { <Upload ontrace={inputs.setter("picture")} /> }),
        "painted" => html! { <Painter first={form.text("painted").to_owned()} onpaint={inputs.setter("painted")} /> },
        _ => Html::default(),
    };
    html! { <>{ small(t!(maze_outline), names.map(choice).collect()) }{ own }</> }
}
