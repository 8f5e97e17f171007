//! The layout that every game's page shares.

use gloo::utils::{document, window};
use yew::prelude::*;

use super::button::Button;
use super::context::use_language;
use super::lazy::Lazy;
use super::menu::MoreMenu;
use super::today::use_today;
use super::{dates, words};
use crate::base::calendar::Day;
use crate::base::camera::Point;
use crate::base::stopwatch::Millis;
use crate::i18n::t;

#[derive(Default)]
pub struct Page {
    /// The game's own stylist class.
    pub class: Classes,
    pub heading: AttrValue,
    /// A daily puzzle's day.
    pub day: Option<Day>,
    pub time_to_beat: Option<Millis>,
    /// The board's size, in any unit, which shapes its box on a wide screen. `None` takes all the room.
    pub extent: Option<Point>,
    /// Centred in a box that takes all the room left; size it with `cqw` and `cqh`.
    pub board: Html,
    /// A single line of `counter`s.
    pub counters: Html,
    pub message: Html,
    /// What the message leads on to. On a phone it shares the message's box.
    pub details: Html,
    /// Keys the message, so that a screen reader speaks the same words again after a new event.
    pub event_count: u32,
    /// The three or four buttons beside `More`.
    pub actions: Vec<Button>,
    pub more: Vec<Button>,
    /// Beside the board on a wide screen, and below the first screenful on a narrow one.
    pub panel: Html,
    /// From `use_result`.
    pub result: Lazy,
    pub dialog: Html,
}

impl Page {
    pub fn view(self) -> Html {
        let more = html! { if !self.more.is_empty() { <MoreMenu items={self.more} /> } };
        let class = classes!("game", self.class, self.result.view.is_some().then_some("finished"));
        let style = self.extent.map(|Point { x, y }| format!("--percent-wide:{}", (100.0 * x / y).max(100.0) as u32));
        html! {
            <div {class} {style}>
                <div class="game-head">
                    <div class="title">
                        <h1>{ self.heading }</h1>
                        if let Some(day) = self.day { <PuzzleDay {day} /> }
                        if let Some(time) = self.time_to_beat {
                            <small class="to-beat">{ t!(time_to_beat, time = words::precise_time(time)) }</small>
                        }
                    </div>
                    <div class="counters">{ self.counters }</div>
                </div>
                <div class="stage">{ self.board }</div>
                <div class="said">
                    <p id="messaggio" role="status"><span key={self.event_count}>{ self.message }</span></p>
                    { self.details }
                </div>
                <div class="actions">{ for self.actions.into_iter().map(Button::view) }{ more }</div>
                <div class="panel">{ self.result.view.unwrap_or(self.result.notice) }{ self.panel }</div>
                { self.dialog }
            </div>
        }
    }
}

#[derive(PartialEq, Properties)]
struct DayProps {
    day: Day,
}

#[component]
fn PuzzleDay(&DayProps { day }: &DayProps) -> Html {
    use_language();
    let (today, date) = (use_today(), dates::of_day(day));
    html! { <small>{ if day < today { t!(past_day, date) } else { date } }</small> }
}

/// A phone's message box scrolls. This takes it back to its top whenever `key` changes.
#[hook]
pub fn use_message_from_top(key: u32) {
    use_effect_with(key, |_| {
        if let Ok(Some(said)) = document().query_selector(".said") {
            said.set_scroll_top(0);
        }
    });
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

pub fn counter(label: &'static str, value: Html) -> Html {
    html! { <div class="counter"><span>{ label }</span>{ " " }<b>{ value }</b></div> }
}

/// Named figures, as after a game.
pub fn figures(rows: &[(&'static str, String)]) -> Html {
    html! { <dl class="figures">for (name, value) in rows { <div><dt>{ *name }</dt><dd>{ value }</dd></div> }</dl> }
}
