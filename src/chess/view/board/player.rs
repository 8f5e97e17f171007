//! A player's line beside the board: name, captures and clock.

use std::cell::Cell;

use yew::prelude::*;

use super::pieces::{picture, side_id};
use crate::base::stopwatch::Millis;
use crate::browser::clock::now;
use crate::chess::game::clock::{Clock, LOW_TIME};
use crate::chess::game::{Action, Chess, Input};
use crate::chess::rules::Side;
use crate::chess::view::messages::names;
use crate::i18n::{intl, t};
use crate::ui::callback::Sending;
use crate::ui::context::use_language;
use crate::ui::session::Session;
use crate::ui::timer::{use_after, use_tick};
use crate::ui::words::{clock, isolated};

pub fn player(Session { game, act, input, .. }: &Session<Chess>, side: Side, upturned: bool) -> Html {
    let is_to_move = game.position().turn() == side && !(game.is_over() && game.is_at_end());
    let time = match game.clock.as_ref().filter(|_| !game.is_over() || game.is_at_end()) {
        Some(clock) => html! {
            <>
                if !game.is_over() {
                    <button type="button" aria-label={t!(chess_give_time_to, side)}
                        onclick={act.reform(move |_| Action::GiveTime(side))}>{ t!(chess_give_time) }</button>
                }
                <ClockFace clock={clock.clone()} {side} {act} {input} />
            </>
        },
        None => game.recorded_time(side).map(|left| face(side, left, false, 0)).unwrap_or_default(),
    };
    html! {
        <div class={classes!("player", side_id(side), is_to_move.then_some("to-move"), upturned.then_some("opposite"))}>
            <b>{ isolated(&names::player(game, side)) }</b>
            { captures(game, side) }
            { time }
        </div>
    }
}

/// What `side` has taken on the way to the position on show, and its lead in material.
fn captures(game: &Chess, side: Side) -> Html {
    let (mut counts, mut pictures) = (Vec::new(), Vec::new());
    for (role, number) in game.captures(side) {
        counts.push(t!(chess_count, count = number, piece = role));
        pictures.extend((0..number).map(|_| html! { <i>{ picture(role.of(!side), None) }</i> }));
    }
    let lead = game.material_lead(side);
    let label = || t!(chess_captured_by, side, pieces = intl::all_of(&counts));
    html! {
        <span class="captures">
            if !counts.is_empty() { <span role="img" aria-label={label()}>{ pictures }</span> }
            if lead > 0 { <small>{ format!("+{lead}") }</small> }
        </span>
    }
}

fn face(side: Side, left: Millis, is_running: bool, delay: Millis) -> Html {
    // Rounded up, so that zero means that the flag has fallen.
    let tenths = left.div_ceil(100);
    let is_low = left < LOW_TIME;
    // The minutes and tens of seconds, and then the seconds with the language's decimal sign.
    let text = if is_low {
        format!("0:{}{}", tenths / 100, intl::tenths(tenths as usize % 100))
    } else {
        clock(left.saturating_add(999))
    };
    html! {
        <span class={classes!("clock", is_running.then_some("running"), is_low.then_some("low"))} role="timer"
            aria-label={t!(chess_clock_of, side)}
            data-delay={(delay > 0).then(|| delay.div_ceil(1000).to_string())}>{ text }</span>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    clock: Clock,
    side: Side,
    act: Callback<Action>,
    input: Callback<Input>,
}

/// A component of its own, so that its ticks redraw nothing else.
#[component]
fn ClockFace(Props { clock, side, act, input }: &Props) -> Html {
    use_language();
    let (now, is_running) = (now(), clock.runs_for(*side));
    let (left, delay) = (clock.left(*side, now), if is_running { clock.delay_left(now) } else { 0 });
    let (counting, unit) = if delay > 0 { (delay, 1000) } else { (left, if left <= LOW_TIME { 100 } else { 1000 }) };
    use_tick(is_running.then(|| counting.checked_sub(1).map_or(unit, |rest| rest % unit + 1)));
    use_after((is_running && left == 0).then_some(0), act.sending(Action::Tick));
    // Told as it happens, and not of a clock that was low when it came on show.
    let (ample, side, input) = (use_ref(Cell::default), *side, input.clone());
    use_effect(move || {
        let was_ample = ample.replace((left > LOW_TIME).then_some(side)) == Some(side);
        if was_ample && is_running && (1..=LOW_TIME).contains(&left) {
            input.emit(Input::LowTime(side));
        }
    });
    face(side, left, is_running, delay)
}
