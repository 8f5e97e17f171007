//! The dialog that takes the names and the other tags that head a scoresheet.

use yew::prelude::*;

use crate::chess::game::{Action, Tag};
use crate::chess::rules::Side;
use crate::i18n::messages;
use crate::i18n::t;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::use_form;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// An even number of them, because they stand two to a row.
    pub tags: Vec<(Tag, String)>,
    pub act: Callback<Action>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Details(Props { tags, act, onclose }: &Props) -> Html {
    let form = use_form(|| tags.clone());
    let tags = form.get();
    let field = |index: usize| {
        let (tag, value) = &tags[index];
        fields::text((tag.name(), &label(*tag)), value, form.edit(move |tags, text| tags[index].1 = text))
    };
    let rows = (0..tags.len() / 2).map(|row| fields::group(vec![field(row * 2), field(row * 2 + 1)])).collect();
    let onsubmit = form.edit({
        let (act, onclose) = (act.clone(), onclose.clone());
        move |tags, ()| {
            act.emit(Action::Tags(tags.clone()));
            onclose.emit(());
        }
    });
    dialog(messages::chess_details, onclose, fields::form(t!(chess_save), onsubmit, rows))
}

pub fn label(tag: Tag) -> String {
    match tag {
        Tag::White => t!(chess_side, side = Side::White),
        Tag::Black => t!(chess_side, side = Side::Black),
        Tag::Event => t!(chess_event).into(),
        Tag::Site => t!(chess_site).into(),
        Tag::Date => t!(date).into(),
        Tag::Round => t!(chess_round).into(),
    }
}
