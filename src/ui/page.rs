//! The layout that every game's page shares.

use yew::prelude::*;

use super::button::Button;
use super::context::use_language;
use super::dates;
use super::menu::MoreMenu;
use super::today::use_today;
use crate::base::calendar::Day;
use crate::i18n::t;

#[derive(Default)]
pub struct Page {
    /// The game's own stylist class.
    pub class: Classes,
    pub heading: AttrValue,
    /// A daily puzzle's day.
    pub day: Option<Day>,
    /// Centred in a box that takes all the room left; size it with `cqw` and `cqh`.
    pub board: Html,
    /// A single line of `counter`s.
    pub counters: Html,
    pub message: Html,
    /// Keys the message, so that a screen reader speaks the same words again after a new event.
    pub event_count: u32,
    /// The three or four buttons beside `More`.
    pub actions: Vec<Button>,
    pub more: Vec<Button>,
    /// Beside the board on a wide screen, and below the first screenful on a narrow one.
    pub panel: Html,
    pub dialog: Html,
}

impl Page {
    pub fn view(self) -> Html {
        let more = html! { if !self.more.is_empty() { <MoreMenu items={self.more} /> } };
        html! {
            <div class={classes!("game", self.class)}>
                <div class="game-head">
                    <div class="title"><h1>{ self.heading }</h1>if let Some(day) = self.day { <PuzzleDay {day} /> }</div>
                    <div class="counters">{ self.counters }</div>
                </div>
                <div class="stage">{ self.board }</div>
                <p id="messaggio" role="status"><span key={self.event_count}>{ self.message }</span></p>
                <div class="actions">{ for self.actions.into_iter().map(Button::view) }{ more }</div>
                <div class="panel">{ self.panel }</div>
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

pub fn counter(label: &'static str, value: Html) -> Html {
    html! { <div class="counter"><span>{ label }</span>{ " " }<b>{ value }</b></div> }
}

/// Named figures, as after a game.
pub fn figures(rows: &[(&'static str, String)]) -> Html {
    html! { <dl class="figures">for (name, value) in rows { <div><dt>{ *name }</dt><dd>{ value }</dd></div> }</dl> }
}
