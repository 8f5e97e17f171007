//! The dialog that takes the names and the other tags that head a scoresheet.

use yew::prelude::*;

use crate::chess::game::{Action, Tag};
use crate::chess::rules::{Outcome, Side};
use crate::chess::view::messages::names;
use crate::i18n::messages;
use crate::i18n::t;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::use_form;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// An even number of them, because they stand two to a row.
    pub tags: Vec<(Tag, String)>,
    pub result: Option<Outcome>,
    /// Only a study's result can be changed.
    pub is_study: bool,
    pub act: Callback<Action>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Details(Props { tags, result, is_study, act, onclose }: &Props) -> Html {
    let form = use_form(|| tags.clone());
    let (tags, result) = (form.get(), use_state(|| *result));
    let field = |index: usize| {
        let (tag, value) = &tags[index];
        fields::text((tag.name(), &label(*tag)), value, form.edit(move |tags, text| tags[index].1 = text))
    };
    let results = [None, Some(Outcome::WhiteWins), Some(Outcome::Draw), Some(Outcome::BlackWins)]
        .map(|result| (result.map_or(t!(chess_result_none), names::score), result));
    let result_field = is_study
        .then(|| fields::select(("Result", t!(chess_result)), &results, *result, result.setter().to_callback()));
    let rows = (0..tags.len() / 2).map(|row| fields::group(vec![field(row * 2), field(row * 2 + 1)]));
    let rows = rows.chain(result_field).collect();
    let onsubmit = form.edit({
        let (act, onclose) = (act.clone(), onclose.clone());
        move |tags, ()| {
            act.emit(Action::Tags(tags.clone()));
            act.emit(Action::SetResult(*result));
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
