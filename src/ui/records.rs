//! A level's best times, win rate, streak and recent times.

use std::fmt::Write;

use yew::prelude::*;

use super::context::use_stored;
use super::dialog::dialog;
use super::page::figures;
use super::{fields, words};
use crate::base::game::Slug;
use crate::base::stopwatch::Millis;
use crate::browser::clock::local_date;
use crate::saves::results::{self, Results};

const BEST_SHOWN: usize = 5;
const RECENT_PLOTTED: usize = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slug: Slug,
    /// Each level's key, as in `Score::level`, and its name.
    pub levels: Vec<(String, String)>,
    /// The key of the level shown first.
    pub current: Option<String>,
    /// The heading over `Score::moves`.
    pub moves: &'static str,
    pub onclose: Callback<()>,
}

#[component]
pub fn Records(Props { slug, levels, current, moves, onclose }: &Props) -> Html {
    let chosen = use_state_eq(|| levels.iter().position(|level| Some(&level.0) == current.as_ref()).unwrap_or(0));
    let level = levels.get(*chosen).map_or("", |level| &level.0);
    let results = use_stored(level, |library| {
        let (slug, level) = (*slug, level.to_owned());
        async move { results::read(&library, slug, &level).await }
    });
    let results = results.unwrap_or_default();
    let names: Vec<&str> = levels.iter().map(|level| level.1.as_str()).collect();
    let content = html! {
        <>
            { fields::select_index("Level", &names, Some(*chosen), chosen.setter().to_callback()) }
            if results.0.is_empty() {
                <p class="quiet">{ "No finished games at this level yet. Assisted games set no record." }</p>
            } else {
                { totals(&results) }{ best_times(&results, moves) }{ plot(&results) }
            }
        </>
    };
    dialog("Records", onclose, content)
}

fn totals(results: &Results) -> Html {
    let (played, won) = (results.0.len(), results.wins().count());
    figures(&[
        ("Played", played.to_string()),
        ("Win rate", format!("{}%", (won * 100 + played / 2) / played)),
        ("Streak", results.streak().to_string()),
        ("Best streak", results.longest_streak().to_string()),
    ])
}

fn best_times(results: &Results, moves: &'static str) -> Html {
    let best = results.best(BEST_SHOWN);
    html! {
        if !best.is_empty() {
            <table class="listing">
                <caption>{ "Best times" }</caption>
                <thead><tr>for heading in ["Time", moves, "Date"] { <th scope="col">{ heading }</th> }</tr></thead>
                <tbody>
                    for entry in best {
                        <tr>
                            for text in [words::precise_time(entry.time), entry.moves.to_string(), local_date(entry.when)] {
                                <td>{ text }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}

/// A bar for each recent win, the latest on the right.
fn plot(results: &Results) -> Html {
    let times: Vec<Millis> = results.wins().rev().take(RECENT_PLOTTED).map(|entry| entry.time).collect();
    let (Some(&quickest), Some(&slowest), 2..) = (times.iter().min(), times.iter().max(), times.len()) else {
        return Html::default();
    };
    let mut bars = String::new();
    for (index, time) in times.iter().rev().enumerate() {
        let _ = write!(bars, "M{} 60v-{}", index * 10 + 5, 2 + time.saturating_mul(58) / slowest.max(1));
    }
    let (quickest, slowest) = (words::precise_time(quickest), words::precise_time(slowest));
    html! {
        <figure class="plot">
            <figcaption>{ format!("Last {}: {quickest} to {slowest}", words::count(times.len(), "win")) }</figcaption>
            <svg viewBox="0 0 300 60" aria-hidden="true"><path d={bars} /></svg>
        </figure>
    }
}
