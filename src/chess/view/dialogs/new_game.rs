//! The dialog that sets a new game's clock, start and players.

use yew::prelude::*;

use super::settings::seating_field;
use crate::browser::clock::fresh_seed;
use crate::chess::form::{CHESS960_NUMBERS, ClockChoice, FormError, NewGameForm, PRESETS, Start};
use crate::chess::game::Chess;
use crate::chess::game::clock::{MAX_BONUS, MAX_SECONDS, Timing};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::Side;
use crate::chess::view::messages::names;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::use_form;
use crate::ui::preferences::use_preferences;
use crate::ui::words::out_of_range;

const TIMINGS: [(&str, Timing); 3] =
    [("Increment", Timing::Increment), ("Simple delay", Timing::Delay), ("Bronstein delay", Timing::Bronstein)];
const STARTS: [(&str, Start); 3] =
    [("Standard", Start::Standard), ("Chess960", Start::Chess960), ("The position on the board", Start::OnBoard)];
const BONUS: &str = "Seconds a move";

#[derive(PartialEq, Properties)]
pub struct Props {
    /// What the fields hold when the dialog opens.
    pub first: NewGameForm,
    pub onstart: Callback<Chess>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewGame(Props { first, onstart, onclose }: &Props) -> Html {
    let (form, preferences) = (use_form(|| first.clone()), use_preferences::<ChessPreferences>());
    let values = form.get();
    let per_side = |label: fn(Side) -> &'static str, field: fn(&mut NewGameForm) -> &mut [String; 2]| {
        let text = |side: Side| {
            let oninput = form.edit(move |form, text| field(form)[side.index()] = text);
            fields::text(label(side), &field(&mut form.get())[side.index()], oninput)
        };
        fields::group(Side::BOTH.map(text).into())
    };
    let mut parts = vec![clock_field(values.clock, form.edit(|form, clock| form.clock = clock))];
    if values.clock == ClockChoice::Custom {
        parts.push(per_side(minutes_label, |form| &mut form.minutes));
        parts.push(fields::group(vec![
            fields::number(BONUS, &values.bonus, 0..=MAX_BONUS, form.edit(|form, text| form.bonus = text)),
            fields::select("Counted as", &TIMINGS, values.timing, form.edit(|form, timing| form.timing = timing)),
        ]));
    }
    parts.push(fields::select("Start from", &STARTS, values.start, form.edit(|form, start| form.start = start)));
    if values.start == Start::Chess960 {
        let oninput = form.edit(|form, text| form.number = text);
        parts.push(fields::number("Number (blank for random)", &values.number, CHESS960_NUMBERS, oninput));
    }
    parts.extend([per_side(names::side, |form| &mut form.names), seating_field(&preferences), form.error()]);
    let onsubmit = form.submit({
        let onstart = onstart.clone();
        move |form| form.game(fresh_seed()).map(|game| onstart.emit(game)).map_err(explain)
    });
    dialog("New game", onclose, fields::form("Start", onsubmit, Html::from_iter(parts)))
}

fn clock_field(chosen: ClockChoice, onchange: Callback<ClockChoice>) -> Html {
    let labels = PRESETS.map(|(minutes, bonus)| match bonus {
        0 => format!("{minutes} min"),
        _ => format!("{minutes} min + {bonus} s"),
    });
    let mut options = vec![("No clock", ClockChoice::None)];
    options.extend(labels.iter().map(String::as_str).zip(PRESETS.map(ClockChoice::Preset)));
    options.push(("Custom", ClockChoice::Custom));
    fields::select("Clock", &options, chosen, onchange)
}

fn minutes_label(side: Side) -> &'static str {
    match side {
        Side::White => "White’s minutes",
        Side::Black => "Black’s minutes",
    }
}

fn explain(error: FormError) -> String {
    match error {
        FormError::Minutes(side) => {
            format!("{} must be like 5, 2.5 or 0:30, up to {}.", minutes_label(side), MAX_SECONDS / 60)
        }
        FormError::Bonus(range) => out_of_range(BONUS, range),
        FormError::Number(range) => out_of_range("The number", range),
    }
}
