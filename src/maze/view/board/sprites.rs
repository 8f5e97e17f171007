//! The things in a maze. Each is drawn round its centre, in hundredths of a cell.

use yew::prelude::*;

use crate::maze::rules::geometry::Point;
use crate::maze::rules::picture::pen::hundredths;

/// Each part's class and path, from the bottom up.
type Parts = &'static [(&'static str, &'static str)];

fn sprite(class: Classes, at: Point, parts: Parts) -> Html {
    html! {
        <g class={classes!("sprite", class)} transform={translation(at)}>
            for &(class, d) in parts { <path {class} {d} /> }
        </g>
    }
}

pub fn translation(to: Point) -> String {
    format!("translate({} {})", hundredths(to.x), hundredths(to.y))
}

/// A key and its padlock share a colour. They are numbered from 1.
fn metal(number: u8) -> &'static str {
    match number % 3 {
        1 => "first",
        2 => "second",
        _ => "third",
    }
}

pub fn key(at: Point, number: u8) -> Html {
    let parts = &[("metal", "M-4-8H36V17H26V4H20V13H11V4H-4A18 18 0 1 1-4-8zM-22-8a6 6 0 1 0 .1 0z")];
    sprite(classes!("keys", metal(number)), at, parts)
}

pub fn padlock(at: Point, number: u8) -> Html {
    let parts = &[("shackle", "M-12-4v-9a12 12 0 0 1 24 0v9"), ("metal", "M-21-6h42v32h-42z"), ("keyhole", "M0 6v8")];
    sprite(classes!("doors", metal(number)), at, parts)
}

pub fn chest(at: Point) -> Html {
    let parts = &[
        ("wood", "M-29-6h58v26h-58z"),
        ("wood lid", "M-29-6v-7q0-15 15-15h28q15 0 15 15v7z"),
        ("metal", "M-21-27h8v47h-8zM13-27h8v47h-8zM-6-12h12v15H-6z"),
    ];
    sprite(classes!("goal", "first"), at, parts)
}
