//! The calendar of a game's daily puzzles, from which any past day can be played.

mod style;

use yew::prelude::*;

use super::button::Button;
use super::context::use_stored;
use super::dialog::dialog;
use super::icon::Icon;
use super::keys::has_modifier;
use super::style::use_class;
use super::{dates, focus};
use crate::base::calendar::{Date, Day, streak};
use crate::base::cursor::CursorStep;
use crate::base::game::Slug;
use crate::base::month::{self, Month};
use crate::browser::address::{self, GameRoute};
use crate::browser::clock::moment;
use crate::i18n::messages;
use crate::i18n::t;
use crate::saves::results;

const TICK: Icon = Icon("m5 13 5 5L19 7");
/// The id of the day that has the grid's one tab stop.
const CURSOR: &str = "calendar-cursor";

pub fn view(slug: Slug, onclose: &Callback<()>) -> Html {
    html! { <Calendar {slug} {onclose} /> }
}

#[derive(Clone, Copy)]
enum Solved {
    OnItsDay,
    Later,
}

impl Solved {
    fn words(self) -> &'static str {
        match self {
            Self::OnItsDay => t!(calendar_on_day),
            Self::Later => t!(calendar_later),
        }
    }

    fn class(self) -> &'static str {
        match self {
            Self::OnItsDay => "solved-on-day",
            Self::Later => "solved-later",
        }
    }

    fn icon(self) -> Html {
        match self {
            Self::OnItsDay => TICK.view(),
            Self::Later => Icon::RECENT.view(),
        }
    }
}

struct SolvedDays {
    on_their_day: Vec<Day>,
    later: Vec<Day>,
    streak: usize,
}

impl SolvedDays {
    fn get(&self, day: Day) -> Option<Solved> {
        let on_its_day = self.on_their_day.contains(&day).then_some(Solved::OnItsDay);
        on_its_day.or_else(|| self.later.contains(&day).then_some(Solved::Later))
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    slug: Slug,
    onclose: Callback<()>,
}

#[component]
fn Calendar(&Props { slug, ref onclose }: &Props) -> Html {
    let class = use_class(style::sheet);
    let first_weekday = *use_memo((), |()| dates::first_weekday());
    let today = moment().date;
    let solved = use_stored(&today.iso(), |library| async move {
        let on_their_day = results::solved_days(&library, slug).await;
        let streak = Day::of(today).map_or(0, |today| streak(&on_their_day, today));
        SolvedDays { on_their_day, later: results::late_days(&library, slug).await, streak }
    });

    // The cursor, whose month is the one on show, and whether a key moved it there.
    let state = use_state_eq(|| (today, false));
    let (cursor, _) = *state;
    use_effect_with(*state, |&(_, is_by_key)| {
        if is_by_key {
            focus::on_id(CURSOR);
        }
    });
    let move_cursor = state.setter().to_callback();
    let onkeydown = move |event: KeyboardEvent| {
        if let Some(step) = CursorStep::of_key(&event.key()).filter(|_| !has_modifier(&event)) {
            event.prevent_default();
            state.set((month::step(cursor, step, today), true));
        }
    };
    let turn = |label, icon, step| {
        let to = month::step(cursor, step, today);
        Button::new(label, move_cursor.reform(move |()| (to, false))).icon_only(icon).disabled(to == cursor).view()
    };
    let onchoose = Callback::from({
        let onclose = onclose.clone();
        move |date: Date| {
            onclose.emit(());
            address::push(&format!("{}/?date={}", address::href_of(&GameRoute::Daily.path(slug)), date.iso()));
        }
    });

    let month = Month::of(cursor);
    let day = |day| day_button(month.date(day), today, day == cursor.day, solved.as_deref(), &onchoose);
    let content = html! {
        <>
            <div class="calendar-head">
                { turn(t!(calendar_previous), Icon::PREVIOUS, CursorStep::PageUp) }
                <h3 id="calendar-month" aria-live="polite">
                    { dates::of_date(cursor, &dates::MONTH) }
                </h3>
                { turn(t!(calendar_next), Icon::NEXT, CursorStep::PageDown) }
            </div>
            <table role="grid" aria-labelledby="calendar-month" aria-busy={solved.is_none().then_some("true")} {onkeydown}>
                <thead><tr>{ for (0..7).map(|column| weekday_heading((first_weekday + column + 6) % 7 + 1)) }</tr></thead>
                <tbody>
                    for week in month.weeks(first_weekday) {
                        <tr>for place in week { <td>{ place.map(day) }</td> }</tr>
                    }
                </tbody>
            </table>
            { legend(solved.as_ref().map(|solved| solved.streak)) }
        </>
    };
    html! { <div {class}>{ dialog(messages::calendar, onclose, content) }</div> }
}

fn weekday_heading(weekday: u32) -> Html {
    html! { <th scope="col" abbr={dates::of_weekday(weekday, &dates::WEEKDAY)}>{ dates::of_weekday(weekday, &dates::SHORT_WEEKDAY) }</th> }
}

fn day_button(date: Date, today: Date, is_cursor: bool, days: Option<&SolvedDays>, onchoose: &Callback<Date>) -> Html {
    let solved = days.zip(Day::of(date)).and_then(|(days, day)| days.get(day));
    let key = match solved {
        Some(Solved::OnItsDay) => "on_day",
        Some(Solved::Later) => "later",
        None => "never",
    };
    let label = t!(calendar_day, date = dates::of_date(date, &dates::LONG), today = date == today, solved = key);
    html! {
        <button type="button" id={is_cursor.then_some(CURSOR)} class={solved.map(Solved::class)} aria-label={label}
            aria-current={(date == today).then_some("date")} disabled={Day::of(date) > Day::of(today)}
            tabindex={if is_cursor { "0" } else { "-1" }} data-autofocus={is_cursor.then_some("")}
            onclick={onchoose.reform(move |_| date)}>
            <span>{ date.day }</span>{ solved.map(Solved::icon) }
        </button>
    }
}

/// `streak` is `None` until the store has answered.
fn legend(streak: Option<usize>) -> Html {
    html! {
        <>
            <ul class="calendar-legend">
                for solved in [Solved::OnItsDay, Solved::Later] {
                    <li><span class={solved.class()}>{ solved.icon() }</span>{ solved.words() }</li>
                }
            </ul>
            <p>
                <b>{ streak.map(|days| t!(calendar_streak, days)) }</b><br />
                <small>{ t!(calendar_note) }</small>
            </p>
        </>
    }
}
