//! The result card of a timed puzzle, which compares the game with the player's others.

use std::rc::Rc;

use yew::prelude::*;

use super::card::{Card, Mood};
use crate::base::calendar::{Day, streak};
use crate::base::game::{Game, Score, Slug};
use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::browser::address::{GameRoute, link_at};
use crate::i18n::{intl, t};
use crate::saves::comparison::Comparison;
use crate::saves::opening::{LONGEST_TO_BEAT, TIME_TO_BEAT};
use crate::saves::results;
use crate::ui::context::use_stored;
use crate::ui::dates;
use crate::ui::session::Session;
use crate::ui::today::use_today;
use crate::ui::words::{precise_time, sentences};

/// What a puzzle says of its finished game.
#[derive(PartialEq)]
pub struct Report {
    /// The game's name, unless the board's says it, and the board's.
    pub names: Vec<String>,
    /// The level to compare it with, even if it counts for none.
    pub level: Option<String>,
    pub is_assisted: bool,
    /// What to call a win, or this loss.
    pub headline: &'static str,
    /// How it went, without giving away anything of the board.
    pub summary: String,
    /// Where the same puzzle is, unless it is a daily one.
    pub link: (GameRoute, Params),
    /// The name of the usual next level, and what starts a game there.
    pub another: (String, Callback<()>),
    /// The same for a step up, if there is one.
    pub harder: Option<(String, Callback<()>)>,
}

pub fn view<G: Game>(session: &Session<G>, report: Report) -> Html {
    let Some(score) = session.game.score() else { return Html::default() };
    let (id, day, to_beat) = (Rc::clone(&session.id), session.day(), session.time_to_beat());
    html! { <PuzzleCard key={&*session.id} slug={G::SLUG} {id} {day} {score} is_record={session.is_best_time} {to_beat} {report} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    slug: Slug,
    id: Rc<str>,
    day: Option<Day>,
    score: Score,
    is_record: bool,
    to_beat: Option<Millis>,
    report: Report,
}

#[component]
fn PuzzleCard(props @ &Props { slug, day, ref score, to_beat, ref report, .. }: &Props) -> Html {
    let stored = use_stored("", |library| {
        let (level, id, score) = (report.level.clone(), Rc::clone(&props.id), score.clone());
        async move {
            let entries = match level {
                Some(level) => results::read(&library, slug, &level).await.0,
                None => Vec::new(),
            };
            (Comparison::of(entries, &id, &score), results::solved_days(&library, slug).await)
        }
    });
    let today = use_today();
    // `Next` depends on the answer, and must not change under the pointer.
    let Some((comparison, solved_days)) = stored.as_deref() else { return Html::default() };
    let days = day.map(|_| streak(solved_days, today));

    let mut figures = vec![(t!(time), precise_time(score.time))];
    if report.level.is_some() {
        let time = |time: Option<_>| time.map_or_else(|| "–".to_owned(), precise_time);
        figures.extend([
            (t!(records_best), time(comparison.best)),
            (t!(records_average), time(comparison.average)),
            (t!(records_streak), intl::number(days.unwrap_or(comparison.streak))),
        ]);
    }
    let mood = match (score.won, props.is_record) {
        (true, true) => Mood::Record,
        (true, false) => Mood::Won,
        (false, _) => Mood::Lost,
    };
    let claim = to_beat.filter(|_| score.won);
    let harder = report.harder.as_ref().filter(|_| comparison.earns_step_up);
    // A phone shows no remark, so the headline has the chief news.
    let headline = match claim {
        Some(claim) if score.time < claim => t!(result_beaten).to_owned(),
        _ if mood == Mood::Record => t!(result_record).to_owned(),
        Some(_) => t!(result_not_beaten).to_owned(),
        None if harder.is_some() => t!(result_in_a_row, wins = comparison.streak),
        None => report.headline.to_owned(),
    };
    let (next, onnext) = harder.unwrap_or(&report.another).clone();
    let remarks = [
        claim.map(|claim| against_claim(score.time, claim)),
        against_best(score, comparison),
        harder.map(|_| t!(result_step_up, wins = comparison.streak)),
    ];
    let remark = sentences(&remarks.each_ref().map(|remark| remark.as_deref().unwrap_or_default()));
    html! { <Card {mood} {headline} {remark} {figures} {next} {onnext} lines={lines(props, days)} link={link(props)} /> }
}

fn against_claim(time: Millis, claim: Millis) -> String {
    let by = precise_time(time.abs_diff(claim));
    if time < claim { t!(result_claim_beaten, by) } else { t!(result_claim_missed, by) }
}

fn against_best(score: &Score, comparison: &Comparison) -> Option<String> {
    score.level.as_ref().filter(|_| score.won)?;
    let Some(other) = comparison.best_of_others else { return Some(t!(result_first_win).to_owned()) };
    let by = precise_time(score.time.abs_diff(other));
    Some(if score.time < other { t!(result_ahead, by) } else { t!(result_behind, by) })
}

fn lines(Props { day, score, report, .. }: &Props, streak: Option<usize>) -> String {
    let mut names = vec!["Caselle".to_owned()];
    names.extend(report.names.iter().cloned().chain(day.map(dates::of_day)));
    let help = if report.is_assisted { t!(result_with_help) } else { "" };
    let mut lines = vec![names.join(" · "), sentences(&[&report.summary, help])];
    lines.extend(streak.filter(|&days| days > 1).map(|days| t!(calendar_streak, days)));
    lines.push(if score.won { t!(result_dare) } else { t!(result_dare_lost) }.to_owned());
    lines.join("\n")
}

fn link(Props { slug, day, score, report, .. }: &Props) -> String {
    let (route, params) = match day {
        Some(day) => (GameRoute::Daily, Params::default().with("date", day.date().iso())),
        None => report.link.clone(),
    };
    let has_time = score.won && score.time <= LONGEST_TO_BEAT;
    link_at(route, *slug, &if has_time { params.with(TIME_TO_BEAT, score.time) } else { params })
}
