//! The dialog that sets a new game's clock, start and players.

use yew::prelude::*;

use super::settings::seating_field;
use crate::browser::clock::fresh_seed;
use crate::chess::form::{CHESS960_NUMBERS, ClockChoice, FormError, NewGameForm, PRESETS, Start};
use crate::chess::game::Chess;
use crate::chess::game::clock::{MAX_BONUS, MAX_SECONDS, Timing};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::Side;
use crate::i18n::messages;
use crate::i18n::t;
use crate::ui::dialog::dialog;
use crate::ui::fields;
use crate::ui::form::{out_of_range, use_form};
use crate::ui::preferences::use_preferences;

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
    let (values, seating) = (form.get(), use_state(|| preferences.seating));
    let per_side = |names: [&str; 2], label: fn(Side) -> String, field: fn(&mut NewGameForm) -> &mut [String; 2]| {
        let text = |side: Side| {
            let oninput = form.edit(move |form, text| field(form)[side.index()] = text);
            fields::text((names[side.index()], &label(side)), &field(&mut form.get())[side.index()], oninput)
        };
        fields::group(Side::BOTH.map(text).into())
    };
    let timings = [
        (t!(chess_increment), Timing::Increment),
        (t!(chess_simple_delay), Timing::Delay),
        (t!(chess_bronstein), Timing::Bronstein),
    ];
    let starts = [
        (t!(chess_start_standard), Start::Standard),
        (t!(chess960), Start::Chess960),
        (t!(chess_start_on_board), Start::OnBoard),
    ];
    let custom_clock = (values.clock == ClockChoice::Custom).then(|| {
        let bonus = form.edit(|form, text| form.bonus = text);
        let timing = form.edit(|form, timing| form.timing = timing);
        Html::from_iter([
            per_side(["White’s-minutes", "Black’s-minutes"], minutes_label, |form| &mut form.minutes),
            fields::group(vec![
                fields::number(("Seconds-a-move", t!(chess_bonus)), &values.bonus, 0..=MAX_BONUS, bonus),
                fields::select(("Counted-as", t!(chess_timing)), &timings, values.timing, timing),
            ]),
        ])
    });
    let number = (values.start == Start::Chess960).then(|| {
        let oninput = form.edit(|form, text| form.number = text);
        fields::number(("Number-(blank-for-random)", t!(chess960_number)), &values.number, CHESS960_NUMBERS, oninput)
    });
    let onchange = form.edit(|form, start| form.start = start);
    // A field that comes and goes has a stand-in, so that the list that brings it keeps the focus.
    let parts = [
        clock_field(values.clock, form.edit(|form, clock| form.clock = clock)),
        custom_clock.unwrap_or_default(),
        fields::select(("Start-from", t!(chess_start_from)), &starts, values.start, onchange),
        number.unwrap_or_default(),
        per_side(["White", "Black"], |side| t!(chess_side, side), |form| &mut form.names),
        seating_field(*seating, seating.setter().to_callback()),
        form.error(),
    ];
    let onsubmit = form.submit({
        let seat = preferences.setter(|chess, seating| chess.seating = seating);
        let onstart = onstart.reform(move |game| {
            seat.emit(*seating);
            game
        });
        move |form| form.game(fresh_seed()).map(|game| onstart.emit(game)).map_err(explain)
    });
    dialog(messages::new_game, onclose, fields::form(t!(start), onsubmit, Html::from_iter(parts)))
}

fn clock_field(chosen: ClockChoice, onchange: Callback<ClockChoice>) -> Html {
    let labels = PRESETS.map(|(minutes, bonus)| match bonus {
        0 => t!(chess_minutes, minutes),
        _ => t!(chess_minutes_and_bonus, minutes, seconds = bonus),
    });
    let mut options = vec![(t!(chess_no_clock), ClockChoice::None)];
    options.extend(labels.iter().map(String::as_str).zip(PRESETS.map(ClockChoice::Preset)));
    options.push((t!(chess_clock_custom), ClockChoice::Custom));
    fields::select(("Clock", t!(chess_clock)), &options, chosen, onchange)
}

fn minutes_label(side: Side) -> String {
    t!(chess_minutes_of, side)
}

fn explain(error: FormError) -> String {
    match error {
        FormError::Minutes(side) => {
            t!(chess_bad_minutes, field = minutes_label(side), most = MAX_SECONDS / 60)
        }
        FormError::Bonus(range) => out_of_range(t!(chess_bonus), &range.0),
        FormError::Number(range) => out_of_range(t!(chess960_the_number), &range.0),
    }
}
