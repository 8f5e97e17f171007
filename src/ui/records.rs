//! The Records dialog: a level's figures, its times over time and its best times.

mod chart;
mod style;

use yew::prelude::*;

use super::context::use_stored;
use super::dialog::dialog;
use super::page::figures;
use super::style::use_class;
use super::{fields, words};
use crate::base::game::Slug;
use crate::i18n::intl;
use crate::i18n::messages;
use crate::i18n::t;
use crate::saves::history::{History, levels_to_offer};
use crate::saves::results::{self, Entry};
use crate::ui::dates;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slug: Slug,
    /// The keys, as in `Score::level`, of the levels that are offered even with no results.
    pub named: Vec<String>,
    /// The key of the level shown first.
    pub current: Option<String>,
    /// A level's name, from its key.
    pub name: Callback<String, String>,
    /// The heading over `Score::moves`.
    pub moves: &'static str,
    pub onclose: Callback<()>,
}

#[component]
pub fn Records(&Props { slug, ref named, ref current, ref name, moves, ref onclose }: &Props) -> Html {
    let class = use_class(style::sheet);
    let chosen = use_state_eq(|| current.as_ref().or(named.first()).cloned().unwrap_or_default());
    let played = use_stored("", |library| async move { results::levels(&library, slug).await }).unwrap_or_default();

    let keys: Vec<String> = levels_to_offer(named, current.as_ref(), &played).into_iter().cloned().collect();
    let names: Vec<String> = keys.iter().map(|key| name.emit(key.clone())).collect();
    let index = keys.iter().position(|key| *key == *chosen);
    let onchoose =
        chosen.setter().to_callback().reform(move |index: usize| keys.get(index).cloned().unwrap_or_default());
    // Keyed, so that one level's figures never stand under another's name while that is being read.
    let content = html! {
        <>
            { fields::select_index(("Level", t!(level)), &names, index, onchoose) }
            <div {class}><LevelRecords key={chosen.as_str()} {slug} level={(*chosen).clone()} {moves} /></div>
        </>
    };
    dialog(messages::records, onclose, content)
}

#[derive(PartialEq, Properties)]
struct LevelProps {
    slug: Slug,
    level: String,
    moves: &'static str,
}

#[component]
fn LevelRecords(LevelProps { slug, level, moves }: &LevelProps) -> Html {
    let history = use_stored(level, |library| {
        let (slug, level) = (*slug, level.clone());
        async move { History::of(&results::read(&library, slug, &level).await.0) }
    });
    match history {
        None => html! { <div aria-busy="true" /> },
        Some(history) if history.played == 0 => html! {
            <p class="quiet">{ t!(records_none) }</p>
        },
        Some(history) => {
            html! { <>{ totals(&history) }{ chart::view(&history) }{ best_times(&history.best, moves) }</> }
        }
    }
}

fn totals(history: &History) -> Html {
    let time = |time: Option<_>| time.map_or_else(|| "–".to_owned(), words::precise_time);
    figures(&[
        (t!(records_best), time(history.best.first().map(|entry| entry.time))),
        (t!(records_average), time(history.average)),
        (t!(records_played), intl::number(history.played)),
        (t!(records_win_rate), intl::percent(history.win_rate() as usize)),
        (t!(records_streak), intl::number(history.streak)),
        (t!(records_best_streak), intl::number(history.best_streak)),
    ])
}

fn best_times(best: &[Entry], moves: &'static str) -> Html {
    html! {
        if !best.is_empty() {
            <table class="listing">
                <caption>{ t!(records_best_times) }</caption>
                <thead><tr>for heading in [t!(time), moves, t!(date)] { <th scope="col">{ heading }</th> }</tr></thead>
                <tbody>
                    for entry in best {
                        <tr>
                            for text in [words::precise_time(entry.time), intl::number(entry.moves as usize), dates::of_time(entry.when)] {
                                <td>{ text }</td>
                            }
                        </tr>
                    }
                </tbody>
            </table>
        }
    }
}
