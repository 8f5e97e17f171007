//! The dialog that starts a game at another level.

use yew::prelude::*;

use super::explain::capitalised;
use super::message::shape;
use crate::mines::level::Level;
use crate::mines::rules::{First, Mode, Size, Spec};
use crate::ui::button::Button;
use crate::ui::dialog::{alert, dialog};
use crate::ui::fields;

const SIDES: std::ops::RangeInclusive<u32> = Spec::MIN_SIDE as u32..=Size::MAX_SIDE as u32;
const LABELS: [&str; 3] = ["Width", "Height", "Mines"];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Spec,
    pub onchoose: Callback<Spec>,
    pub onclose: Callback<()>,
}

#[derive(Clone)]
struct Form {
    /// As typed, in the order of `LABELS`.
    numbers: [String; 3],
    mode: Mode,
    first: First,
    error: Option<String>,
}

impl Form {
    fn custom(&self) -> Result<Spec, String> {
        let side = |index: usize| fields::whole_number(LABELS[index], &self.numbers[index], SIDES);
        let (width, height) = (side(0)? as usize, side(1)? as usize);
        let most = Size::new(width, height).map_or(0, |size| self.first.most_mines(size));
        let too_small = || "This board is too small for the first click to open an area.".to_owned();
        if most == 0 {
            return Err(too_small());
        }
        let mines = fields::whole_number(LABELS[2], &self.numbers[2], 1..=most as u32)?;
        Spec::new(width, height, mines as usize, self.mode, Some(self.first), 0).map_err(|_| too_small())
    }
}

#[component]
pub fn Chooser(Props { current, onchoose, onclose }: &Props) -> Html {
    let form = use_state(|| Form {
        numbers: [current.size.width(), current.size.height(), current.mines].map(|number| number.to_string()),
        mode: current.mode,
        first: current.first,
        error: None,
    });
    let switch = |label, checked, edit: fn(&mut Form, bool)| {
        let form = form.clone();
        let onchange = move |on| {
            let mut next = Form::clone(&form);
            edit(&mut next, on);
            form.set(next);
        };
        fields::switch(label, checked, onchange.into())
    };
    let number = |index: usize| {
        let typed = form.clone();
        let oninput = move |text| {
            let mut next = Form::clone(&typed);
            next.numbers[index] = text;
            typed.set(next);
        };
        let range = if index < 2 { SIDES } else { 1..=SIDES.end().pow(2) - 1 };
        fields::number(LABELS[index], &form.numbers[index], range, oninput.into())
    };
    let level = |level: Level| {
        let spec = Spec { first: form.first, ..level.spec(form.mode, 0) };
        let label =
            format!("{}\n{}", capitalised(level.slug.to_owned()), shape(level.width, level.height, level.mines));
        Button::new(label, onchoose.reform(move |()| spec)).view()
    };
    let (filled, onchoose) = (form.clone(), onchoose.clone());
    let onsubmit = Callback::from(move |()| match filled.custom() {
        Ok(spec) => onchoose.emit(spec),
        Err(error) => filled.set(Form { error: Some(error), ..Form::clone(&filled) }),
    });
    let set_mode = |form: &mut Form, on| form.mode = if on { Mode::NoGuess } else { Mode::Classic };
    let set_first = |form: &mut Form, on| form.first = if on { First::Opening } else { First::Safe };
    let custom = html! { <>{ fields::group((0..3).map(number).collect()) }{ alert(form.error.as_deref()) }</> };
    let content = html! {
        <>
            <div>
                { switch("No guessing: logic alone clears it", form.mode == Mode::NoGuess, set_mode) }
                { switch("The first click opens an area", form.first == First::Opening, set_first) }
            </div>
            <div class="levels">{ for Level::ALL.into_iter().map(level) }</div>
            <h3>{ "Custom" }</h3>
            { fields::form("Start", onsubmit, custom) }
        </>
    };
    dialog("Level", onclose, content)
}
