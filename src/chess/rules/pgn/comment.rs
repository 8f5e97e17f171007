//! The inside of a PGN comment: its words, and the commands for clocks, arrows and circles.

use crate::base::stopwatch::Millis;
use crate::chess::rules::{Brush, GameTree, NodeId, Shape, Square};

/// Adds a comment to a node. Commands that we do not know, such as `[%eval]`, stay in its text.
pub fn add(tree: &mut GameTree, id: NodeId, comment: &str) {
    let (mut kept_from, mut searched) = (0, 0);
    while let Some(close) = comment[searched..].find(']').map(|offset| searched + offset) {
        if let Some(open) = comment[searched..close].rfind('[').map(|offset| searched + offset)
            && obey(tree, id, &comment[open + 1..close]).is_some()
        {
            add_text(tree, id, &comment[kept_from..open]);
            kept_from = close + 1;
        }
        searched = close + 1;
    }
    add_text(tree, id, &comment[kept_from..]);
}

fn add_text(tree: &mut GameTree, id: NodeId, text: &str) {
    if !text.trim_ascii().is_empty() {
        append(&mut tree.notes_mut(id).comment, text);
    }
}

/// Joins words with single spaces, since a line break in PGN is only a way to keep lines short.
pub fn append(comment: &mut String, text: &str) {
    comment.reserve(text.len());
    for word in text.split_ascii_whitespace() {
        if !comment.is_empty() {
            comment.push(' ');
        }
        comment.extend(word.chars().map(|letter| match letter {
            '{' => '(',
            '}' => ')',
            _ => letter,
        }));
    }
}

fn obey(tree: &mut GameTree, id: NodeId, command: &str) -> Option<()> {
    match command.split_once(char::is_whitespace)? {
        ("%clk", time) => tree.set_clock(id, Some(clock(time.trim())?)),
        ("%csl" | "%cal", list) => {
            let shapes: Option<Vec<_>> = list.split(',').map(|item| shape(item.trim())).collect();
            shapes?.into_iter().for_each(|shape| tree.notes_mut(id).draw(shape));
        }
        _ => return None,
    }
    Some(())
}

/// Reads `1:02:03`, `2:03` or `0:00:07.4`.
fn clock(text: &str) -> Option<Millis> {
    let (whole, fraction) = text.split_once(['.', ',']).unwrap_or((text, ""));
    let mut seconds: Millis = 0;
    for part in whole.splitn(3, ':') {
        seconds = seconds.checked_mul(60)?.checked_add(part.parse().ok()?)?;
    }
    let mut digits = fraction.chars().chain(['0'; 3]).take(3);
    digits.try_fold(seconds, |time, digit| time.checked_mul(10)?.checked_add(digit.to_digit(10)?.into()))
}

/// Reads `Ge2e4` or `Rd5`.
fn shape(text: &str) -> Option<Shape> {
    let brush = Brush::ALL.into_iter().find(|brush| text.starts_with(brush.letter()))?;
    let from = Square::parse(text.get(1..3)?)?;
    let to = if text.len() == 3 { from } else { Square::parse(&text[3..])? };
    Some(Shape { from, to, brush })
}
