//! The inside of a PGN comment: its words, and the commands for clocks, arrows and circles.

use super::token::run_end;
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Brush, GameTree, NodeId, Shape, Square};

/// Adds a comment to a node, with its commands taken out of its text.
pub fn add(tree: &mut GameTree, id: NodeId, comment: &str) {
    let mut kept_from = 0;
    let mut open = run_end(comment, 0, |byte| byte != b'[');
    while open < comment.len() {
        let close = run_end(comment, open + 1, |byte| byte != b'[' && byte != b']');
        if let Some([b'[', b'%', .., b']']) = comment.as_bytes().get(open..=close) {
            if apply_command(tree, id, &comment[open + 1..close]).is_none() {
                join(&mut tree.notes_mut(id).commands, &comment[open..=close]);
            }
            add_text(tree, id, &comment[kept_from..open]);
            kept_from = close + 1;
        }
        open = run_end(comment, close, |byte| byte != b'[');
    }
    add_text(tree, id, &comment[kept_from..]);
}

fn add_text(tree: &mut GameTree, id: NodeId, text: &str) {
    if !text.trim_ascii().is_empty() {
        append(&mut tree.notes_mut(id).comment, text);
    }
}

/// Adds text in the form in which a comment can hold it: with no braces, and nothing to be taken for a command.
pub fn append(comment: &mut String, text: &str) {
    let start = comment.len();
    join(comment, text);
    if comment[start..].contains('%') {
        let defused = comment.split_off(start).replace("[%", "[ %");
        comment.push_str(&defused);
    }
}

/// Joins words with single spaces, since a line break in PGN is only a way to keep lines short.
pub fn join(joined: &mut String, text: &str) {
    joined.reserve(text.len());
    for word in text.split_ascii_whitespace() {
        if !joined.is_empty() {
            joined.push(' ');
        }
        joined.extend(word.chars().map(|letter| match letter {
            '{' => '(',
            '}' => ')',
            _ => letter,
        }));
    }
}

/// `None` if it is not a clock, arrow or circle that can be read.
fn apply_command(tree: &mut GameTree, id: NodeId, command: &str) -> Option<()> {
    match command.split_at_checked(4)? {
        ("%clk", time) => tree.set_clock(id, Some(clock(time.trim_ascii())?)),
        ("%csl" | "%cal", list) => {
            let shapes: Option<Vec<_>> = list.split(',').map(|item| shape(item.trim())).collect();
            for shape in shapes? {
                tree.notes_mut(id).draw(shape);
            }
        }
        _ => return None,
    }
    Some(())
}

/// Reads `1:02:03`, `2:03` or `0:00:07.4`.
fn clock(text: &str) -> Option<Millis> {
    let (whole, fraction) = text.as_bytes().split_at(run_end(text, 0, |byte| byte != b'.' && byte != b','));
    let mut seconds: Millis = 0;
    for (index, part) in whole.split(|&byte| byte == b':').enumerate() {
        seconds = seconds * 60 + decimal(part).filter(|_| index < 3)?;
    }
    let mut millis = *b"000";
    for (slot, &digit) in millis.iter_mut().zip(fraction.iter().skip(1)) {
        *slot = digit;
    }
    Some(seconds * 1000 + decimal(&millis)?)
}

/// Up to nine digits, so that no time overflows.
fn decimal(digits: &[u8]) -> Option<u64> {
    let fits = (1..=9).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit);
    fits.then(|| digits.iter().fold(0, |number, digit| number * 10 + u64::from(digit - b'0')))
}

/// Reads `Ge2e4` or `Rd5`.
fn shape(text: &str) -> Option<Shape> {
    let brush = Brush::ALL.into_iter().find(|brush| text.starts_with(brush.letter()))?;
    let from = Square::parse(text.get(1..3)?)?;
    let to = if text.len() == 3 { from } else { Square::parse(&text[3..])? };
    Some(Shape { from, to, brush })
}
