//! The dialogs that set a game's terms and name its players.

use yew::prelude::*;

use super::draft::{Draft, use_draft};
use super::preferences::{Seating, seating_field};
use crate::browser::clock::fresh_seed;
use crate::chess::clock::{MAX_BONUS, MAX_SECONDS, TimeControl, Timing};
use crate::chess::game::{Chess, Command, NAME_TAGS};
use crate::chess::rules::{Position, Side};
use crate::ui::dialog::{alert, dialog};
use crate::ui::fields;

/// Minutes, and seconds of increment.
const PRESETS: [(u32, u32); 9] = [(1, 0), (2, 1), (3, 2), (5, 0), (5, 3), (10, 0), (15, 10), (30, 0), (90, 30)];
const NO_CLOCK: usize = 0;
const CUSTOM: usize = PRESETS.len() + 1;
const TIMINGS: [&str; 3] = ["Increment", "Simple delay", "Bronstein delay"];
const STARTS: [&str; 3] = ["Standard", "Chess960", "The position on the board"];
const CHESS960: usize = 1;
const ON_BOARD: usize = 2;
const TIME_FIELDS: [&str; 2] = ["White’s minutes", "Black’s minutes"];
const BONUS_FIELD: &str = "Seconds a move";
const NUMBER_FIELD: &str = "Number (blank for random)";
pub const DETAIL_TAGS: [&str; 6] = ["White", "Black", "Event", "Site", "Date", "Round"];

/// The form as it is typed.
#[derive(Clone, PartialEq)]
pub struct Terms {
    names: [String; 2],
    clock: usize,
    minutes: [String; 2],
    bonus: String,
    timing: usize,
    start: usize,
    number: String,
    on_board: Position,
    error: Option<String>,
}

impl Terms {
    /// Those of `game`, which the next is likely to share.
    pub fn of(game: &Chess) -> Self {
        let control = game.clock().map(|clock| clock.control());
        let preset =
            |control| PRESETS.iter().position(|&terms| preset(terms) == control).map_or(CUSTOM, |index| index + 1);
        let shown = control.unwrap_or(self::preset((10, 5)));
        let minutes = |seconds: u32| match seconds % 60 {
            0 => (seconds / 60).to_string(),
            rest => format!("{}:{rest:02}", seconds / 60),
        };
        Self {
            names: Side::BOTH.map(|side| game.name(side).filter(|_| !game.is_study()).unwrap_or_default().to_owned()),
            clock: control.map_or(NO_CLOCK, preset),
            minutes: shown.seconds.map(minutes),
            bonus: shown.bonus.to_string(),
            timing: shown.timing as usize,
            start: usize::from(game.tree().start().is_chess960() && !game.is_study()),
            number: String::new(),
            on_board: *game.position(),
            error: None,
        }
    }

    fn control(&self) -> Result<Option<TimeControl>, String> {
        if self.clock != CUSTOM {
            return Ok(PRESETS.get(self.clock.wrapping_sub(1)).copied().map(preset));
        }
        let time = |index: usize| {
            let refusal = || format!("{} must be like 5, 2.5 or 0:30, up to {}.", TIME_FIELDS[index], MAX_SECONDS / 60);
            seconds_in(&self.minutes[index]).filter(|seconds| (1..=MAX_SECONDS).contains(seconds)).ok_or_else(refusal)
        };
        let seconds = [time(0)?, time(1)?];
        let bonus = fields::whole_number(BONUS_FIELD, &self.bonus, 0..=MAX_BONUS)?;
        Ok(Some(TimeControl { seconds, bonus, timing: Timing::NAMED[self.timing].1 }))
    }

    fn game(&self) -> Result<Chess, String> {
        let start = match self.start {
            CHESS960 if self.number.trim().is_empty() => Position::chess960((fresh_seed() % 960) as u16),
            CHESS960 => Position::chess960(fields::whole_number("The number", &self.number, 0..=959)? as u16),
            ON_BOARD => Some(self.on_board),
            _ => None,
        };
        Ok(Chess::new(start.unwrap_or_else(Position::start), self.control()?).named([&self.names[0], &self.names[1]]))
    }
}

fn preset((minutes, bonus): (u32, u32)) -> TimeControl {
    TimeControl { seconds: [minutes * 60; 2], bonus, timing: Timing::Increment }
}

/// Reads minutes written as `5`, `2.5`, `2,5` or `2:30`.
fn seconds_in(text: &str) -> Option<u32> {
    let text = text.trim();
    let (whole, part) = text.split_once([':', '.', ',']).unwrap_or((text, "0"));
    let minutes: u32 = if whole.is_empty() { 0 } else { whole.parse().ok()? };
    let number: u32 = part.parse().ok()?;
    let seconds =
        if text.contains(':') { number } else { number.checked_mul(60)? / 10_u32.checked_pow(part.len() as u32)? };
    minutes.checked_mul(60)?.checked_add(seconds).filter(|_| seconds < 60)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub terms: Terms,
    pub seating: Seating,
    pub onstart: Callback<Chess>,
    pub onclose: Callback<()>,
}

#[component]
pub fn NewGame(props: &Props) -> Html {
    let draft: Draft<Terms> = use_draft(&props.terms);
    let terms = draft.get();
    let presets = PRESETS.map(|(minutes, bonus)| {
        format!("{minutes} min{}", if bonus > 0 { format!(" + {bonus} s") } else { String::new() })
    });
    let clocks: Vec<&str> =
        ["No clock"].into_iter().chain(presets.iter().map(String::as_str)).chain(["Custom"]).collect();
    let per_side = |labels: [&'static str; 2], values: &[String; 2], field: fn(&mut Terms) -> &mut [String; 2]| {
        let text = |index: usize| {
            fields::text(labels[index], &values[index], draft.edit(move |terms, text| field(terms)[index] = text))
        };
        fields::group(vec![text(0), text(1)])
    };
    let mut parts =
        vec![fields::select_index("Clock", &clocks, Some(terms.clock), draft.edit(|terms, index| terms.clock = index))];
    if terms.clock == CUSTOM {
        parts.push(per_side(TIME_FIELDS, &terms.minutes, |terms| &mut terms.minutes));
        parts.push(fields::group(vec![
            fields::number(BONUS_FIELD, &terms.bonus, 0..=MAX_BONUS, draft.edit(|terms, text| terms.bonus = text)),
            fields::select_index(
                "Counted as",
                &TIMINGS,
                Some(terms.timing),
                draft.edit(|terms, index| terms.timing = index),
            ),
        ]));
    }
    parts.push(fields::select_index(
        "Start from",
        &STARTS,
        Some(terms.start),
        draft.edit(|terms, index| terms.start = index),
    ));
    if terms.start == CHESS960 {
        parts.push(fields::number(NUMBER_FIELD, &terms.number, 0..=959, draft.edit(|terms, text| terms.number = text)));
    }
    parts.extend([
        per_side(NAME_TAGS, &terms.names, |terms| &mut terms.names),
        seating_field(props.seating),
        alert(terms.error.as_deref()),
    ]);
    let onstart = props.onstart.clone();
    let onsubmit = draft.edit(move |terms, ()| terms.error = terms.game().map(|game| onstart.emit(game)).err());
    dialog("New game", &props.onclose, fields::form("Start", onsubmit, Html::from_iter(parts)))
}

#[derive(PartialEq, Properties)]
pub struct DetailsProps {
    pub values: [String; 6],
    pub act: Callback<Command>,
    pub onclose: Callback<()>,
}

pub fn details_of(game: &Chess) -> [String; 6] {
    DETAIL_TAGS.map(|tag| game.tree().tags().get(tag).unwrap_or_default().to_owned())
}

/// The names and the other tags that head a scoresheet.
#[component]
pub fn Details(DetailsProps { values, act, onclose }: &DetailsProps) -> Html {
    let draft = use_draft(values);
    let values = draft.get();
    let field = |index: usize| {
        fields::text(DETAIL_TAGS[index], &values[index], draft.edit(move |values, text| values[index] = text))
    };
    let rows = (0..3).map(|row| fields::group(vec![field(row * 2), field(row * 2 + 1)])).collect();
    let (act, close) = (act.clone(), onclose.clone());
    let onsubmit = draft.edit(move |values, ()| {
        act.emit(Command::Tags(DETAIL_TAGS.into_iter().zip(values.clone()).collect()));
        close.emit(());
    });
    dialog("Players and event", onclose, fields::form("Save", onsubmit, rows))
}
