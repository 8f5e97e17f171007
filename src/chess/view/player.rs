//! A player's line beside the board: name, captures and clock.

use yew::prelude::*;

use super::pieces::picture;
use super::words;
use crate::base::stopwatch::Millis;
use crate::browser::clock::now;
use crate::chess::clock::Clock;
use crate::chess::game::{Chess, Command};
use crate::chess::rules::{Role, Side};
use crate::ui::timer::{use_after, use_tick};
use crate::ui::words::{clock, count, list};

/// Under this, the clock shows tenths.
const LOW_TIME: Millis = 20_000;
const WORTH: [(Role, i32); 5] =
    [(Role::Queen, 9), (Role::Rook, 5), (Role::Bishop, 3), (Role::Knight, 3), (Role::Pawn, 1)];

pub fn player(game: &Chess, side: Side, upturned: bool, act: &Callback<Command>) -> Html {
    let is_to_move = game.position().turn() == side && !(game.is_over() && game.is_at_end());
    let time = match game.clock().filter(|_| !game.is_over() || game.is_at_end()) {
        Some(clock) => html! {
            <>
                if !game.is_over() {
                    <button type="button" aria-label={["+15 s for ", words::side(side)].concat()}
                        onclick={act.reform(move |_| Command::GiveTime(side))}>{ "+15 s" }</button>
                }
                <ClockFace clock={clock.clone()} {side} {act} />
            </>
        },
        None => recorded_time(game, side).map(|left| face(side, left, false, 0)).unwrap_or_default(),
    };
    html! {
        <div class={classes!("player", words::colour(side), is_to_move.then_some("to-move"), upturned.then_some("opposite"))}>
            <b>{ words::player(game, side) }</b>
            { captures(game, side) }
            { time }
        </div>
    }
}

/// What `side` has taken on the way to the position on show, and its lead in material.
fn captures(game: &Chess, side: Side) -> Html {
    let (tree, board) = (game.tree(), game.position().board());
    let mut taken = [0; 7];
    for id in tree.ancestry(game.shown()).filter(|&id| tree.position_before(id).turn() == side) {
        if let Some((role, _)) = tree.step(id).and_then(|step| tree.position_before(id).facts(step).captured) {
            taken[role as usize] += 1;
        }
    }
    let (mut lead, mut names, mut pictures) = (0, Vec::new(), Vec::new());
    for (role, worth) in WORTH {
        lead += worth * (board.pieces(role.of(side)).len() as i32 - board.pieces(role.of(!side)).len() as i32);
        let number = taken[role as usize];
        names.extend((number > 0).then(|| count(number, words::role(role))));
        pictures.extend((0..number).map(|_| html! { <i>{ picture(role.of(!side), None) }</i> }));
    }
    let label = format!("Captured by {}: {}", words::side(side), list(&names, "and"));
    html! {
        <span class="captures">
            if !names.is_empty() { <span role="img" aria-label={label}>{ pictures }</span> }
            if lead > 0 { <small>{ format!("+{lead}") }</small> }
        </span>
    }
}

/// The time noted at `side`'s last move before the position on show.
fn recorded_time(game: &Chess, side: Side) -> Option<Millis> {
    let tree = game.tree();
    let own_move = tree.ancestry(game.shown()).take(2).find(|&id| tree.position(id).turn() != side);
    let at_start = || game.clock().map(|clock| Millis::from(clock.control().seconds[side.index()]) * 1000);
    own_move.filter(|&id| tree.step(id).is_some()).map_or_else(at_start, |id| tree.clock(id))
}

fn face(side: Side, left: Millis, is_running: bool, delay: Millis) -> Html {
    // Rounded up, so that zero means that the flag has fallen.
    let tenths = left.div_ceil(100);
    let is_low = left < LOW_TIME;
    let text =
        if is_low { format!("{}.{}", clock(tenths * 100), tenths % 10) } else { clock(left.saturating_add(999)) };
    html! {
        <span class={classes!("clock", is_running.then_some("running"), is_low.then_some("low"))} role="timer"
            aria-label={[words::side(side), " clock"].concat()}
            data-delay={(delay > 0).then(|| delay.div_ceil(1000).to_string())}>{ text }</span>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    clock: Clock,
    side: Side,
    act: Callback<Command>,
}

/// A component of its own, so that its ticks redraw nothing else.
#[component]
fn ClockFace(Props { clock, side, act }: &Props) -> Html {
    let (now, is_running) = (now(), clock.runs_for(*side));
    let (left, delay) = (clock.left(*side, now), if is_running { clock.delay_left(now) } else { 0 });
    let (counting, unit) = if delay > 0 { (delay, 1000) } else { (left, if left <= LOW_TIME { 100 } else { 1000 }) };
    use_tick(is_running.then(|| counting.checked_sub(1).map_or(unit, |rest| rest % unit + 1)));
    use_after((is_running && left == 0).then_some(0), act.reform(|()| Command::Tick));
    face(*side, left, is_running, delay)
}
