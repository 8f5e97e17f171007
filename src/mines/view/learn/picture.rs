//! Each lesson's idea as a few tiles.

use yew::prelude::*;

use crate::mines::learn::Lesson;

/// Rows joined by `/`. `H` is hidden, `S` safe, `F` a flag, `?` in doubt, and `.` open with any number.
fn tiles(lesson: Lesson) -> &'static str {
    match lesson {
        Lesson::Numbers => "FSS/S1S/SSS",
        Lesson::Flags => "F../.1./...",
        Lesson::Chords => "FSS/S2S/..F",
        Lesson::OneOne => "HHSH/11..",
        Lesson::OneTwo => "SHHF/.12.",
        Lesson::OneTwoOne => "SFSFS/.121.",
        Lesson::OneTwoTwoOne => "SSFFSS/.1221.",
        Lesson::Reducing => "HHSH/22../F...",
        Lesson::Chains => "?1H1H/....1/....?",
        Lesson::Total => "SSS/SHH/SH1",
        Lesson::Guess => "???/?1./?..",
        Lesson::Mixed => "H?HH/12.1",
    }
}

pub fn view(lesson: Lesson) -> Html {
    let rows = tiles(lesson).split('/');
    let (width, height) = (tiles(lesson).find('/').unwrap_or(0), rows.clone().count());
    let cells =
        rows.enumerate().flat_map(|(y, row)| row.chars().enumerate().map(move |(x, symbol)| tile(x, y, symbol)));
    html! {
        <svg viewBox={format!("0 0 {width}0 {height}0")} aria-hidden="true" font-size="7" font-weight="800" text-anchor="middle">
            { for cells }
        </svg>
    }
}

fn tile(x: usize, y: usize, symbol: char) -> Html {
    let letter = |class| html! { <text x="5" y="7.5" {class} fill="currentColor">{ symbol }</text> };
    let (fill, content) = match symbol {
        'S' => ("#1d7a38", html! { <path d="m2.5 5.2 1.8 1.8 3.2-4" fill="none" stroke="#fff" stroke-width="1.2" /> }),
        'F' => (
            "var(--tile)",
            html! { <path d="M3.4 8.2V2l4.2 1.8-4.2 1.8" stroke-width=".7" style="fill:var(--pennant);stroke:var(--ink)" /> },
        ),
        'H' => ("var(--tile)", Html::default()),
        '?' => ("var(--tile)", letter("")),
        '1' => ("var(--ground)", letter("n1")),
        '2' => ("var(--ground)", letter("n2")),
        _ => ("var(--ground)", Html::default()),
    };
    html! {
        <g transform={format!("translate({x}0 {y}0)")}>
            <rect x=".3" y=".3" width="9.4" height="9.4" rx="1.4" stroke-width=".4" style={format!("fill:{fill};stroke:var(--seam)")} />
            { content }
        </g>
    }
}
