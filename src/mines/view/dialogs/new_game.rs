//! The dialog that starts a game at another level.

use yew::prelude::*;

use crate::i18n::messages;
use crate::i18n::t;
use crate::mines::form::{FormError, NewGameForm, SIDES};
use crate::mines::game::level::Level;
use crate::mines::rules::{First, Mode, Spec};
use crate::mines::view::messages::dimensions;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::{out_of_range, use_form};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Spec,
    pub onchoose: Callback<Spec>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewGame(Props { current, onchoose, onclose }: &Props) -> Html {
    let form = use_form(|| NewGameForm::like(current));
    let values = form.get();
    let set_mode = form.edit(|form, is_on| form.mode = if is_on { Mode::NoGuess } else { Mode::Classic });
    let set_first = form.edit(|form, is_on| form.first = if is_on { First::Opening } else { First::Safe });
    let level = |level: Level| {
        let spec = values.named(level);
        let label =
            format!("{}\n{}", t!(mines_level, level = level.slug), dimensions(level.width, level.height, level.mines));
        Button::new(label, onchoose.sending(spec)).view()
    };
    let numbers = fields::group(vec![
        fields::number(("Width", t!(width)), &values.width, SIDES, form.edit(|form, text| form.width = text)),
        fields::number(("Height", t!(height)), &values.height, SIDES, form.edit(|form, text| form.height = text)),
        fields::number(
            ("Mines", t!(mines_counter)),
            &values.mines,
            1..=SIDES.end().pow(2) - 1,
            form.edit(|form, text| form.mines = text),
        ),
    ]);
    let onsubmit = form.submit({
        let onchoose = onchoose.clone();
        move |form| form.custom().map(|spec| onchoose.emit(spec)).map_err(explain)
    });
    let content = html! {
        <>
            <div>
                { fields::switch(t!(mines_mode_no_guess), values.mode == Mode::NoGuess, set_mode) }
                { fields::switch(t!(mines_first_opens), values.first == First::Opening, set_first) }
            </div>
            <div class="levels">{ for Level::ALL.into_iter().map(level) }</div>
            <h3>{ t!(custom) }</h3>
            { fields::form(t!(start), onsubmit, html! { <>{ numbers }{ form.error() }</> }) }
        </>
    };
    dialog(messages::level, onclose, content)
}

fn explain(error: FormError) -> String {
    match error {
        FormError::Width(range) => out_of_range(t!(width), &range.0),
        FormError::Height(range) => out_of_range(t!(height), &range.0),
        FormError::Mines(range) => out_of_range(t!(mines_counter), &range.0),
        FormError::NoRoomForOpening => t!(mines_no_room).to_owned(),
    }
}
