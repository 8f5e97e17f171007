//! The chart of winning times by date.

use std::fmt::Write;

use yew::prelude::*;

use crate::base::stopwatch::Millis;
use crate::i18n::t;
use crate::saves::history::{History, Point};
use crate::ui::{dates, words};

/// A chart of a shorter span than this names the time of day too.
const TWO_DAYS: Millis = 2 * 86_400_000;

/// Nothing until there are two wins. The labels are HTML, so that they keep their size as the drawing stretches.
pub fn view(history: &History) -> Html {
    let [first, .., last] = history.points[..] else { return Html::default() };
    let (span, ceiling) = (last.when.saturating_sub(first.when), history.ceiling());
    let (mut line, mut dots) = (String::new(), String::new());
    for point in &history.points {
        let x = 100.0 * point.when.saturating_sub(first.when) as f64 / span.max(1) as f64;
        let y = 100.0 - 100.0 * point.time as f64 / ceiling as f64;
        let _ = write!(line, " {x:.1},{y:.1}");
        let _ = write!(dots, "M{x:.1} {y:.1}h.01");
    }
    let date = |point: Point| if span < TWO_DAYS { dates::of_moment(point.when) } else { dates::of_time(point.when) };
    let (from, to) = (date(first), date(last));
    let (first_time, last_time) = (words::precise_time(first.time), words::precise_time(last.time));
    let summary = t!(records_summary, wins = history.won, first_time, first_date = from, last_time, last_date = to);
    html! {
        <figure class="chart">
            <figcaption>
                <b>{ t!(records_chart) }</b>
                if history.wins_per_point > 1 {
                    <small>{ t!(records_averaged, wins = history.wins_per_point) }</small>
                }
            </figcaption>
            <div role="img" aria-label={summary}>
                <div class="chart-times">for time in [ceiling, ceiling / 2, 0] { <small>{ words::clock(time) }</small> }</div>
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <path class="chart-rules" d="M0 0h100M0 50h100M0 100h100" />
                    <polyline points={line} />
                    <path class="chart-dots" d={dots} />
                </svg>
                <div class="chart-dates"><small>{ from }</small><small>{ to }</small></div>
            </div>
        </figure>
    }
}
