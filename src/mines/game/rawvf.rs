//! A game of ours as a RAWVF replay, for other programs.

use std::fmt::{self, Display, Write};
use std::rc::Rc;

use super::field::{Field, Outcome, Tile};
use super::history::{Click, History};
use super::pointer_path::{PathPoint, PointerPath};
use crate::base::stopwatch::Millis;
use crate::mines::rules::replay::CELL;
use crate::mines::rules::{Layout, ThreeBv};

/// A click is written where `path` has the pointer, or else in the middle of its cell.
pub fn write(layout: &Layout, history: &History, time: Millis, path: &PointerPath) -> String {
    let size = layout.size();
    let time = Seconds(time.max(history.last().map_or(0, |last| last.time)));
    let has_marks = history.iter().any(|next| next.click == Click::Question);
    let mut field = Field::of(&Rc::new(layout.clone()));
    let events = events(&mut field, history, time.0, path, has_marks);
    let (status, end) = match field.outcome() {
        Some(Outcome::Won) => ("Status: won\n", "won"),
        Some(Outcome::Lost(_)) => ("Status: lost\n", "boom"),
        None => ("", "nonstandard"),
    };
    let (width, height, mines) = (size.width(), size.height(), layout.mine_count());
    // In this format, Beginner is the tournaments' 8×8.
    let level = match (width, height, mines) {
        (8, 8, 10) => "Beginner",
        (16, 16, 40) => "Intermediate",
        (30, 16, 99) => "Expert",
        _ => "Custom",
    };
    let mut rows = String::new();
    for cell in 0..size.cells() {
        rows.push(if layout.is_mine(cell) { '*' } else { '0' });
        if (cell + 1) % width == 0 {
            rows.push('\n');
        }
    }
    let (marks, three_bv) = (if has_marks { "On" } else { "Off" }, ThreeBv::of(layout, |_| false).total);
    format!(
        "RawVF_Version: Rev6.1\nProgram: Caselle\nLevel: {level}\nWidth: {width}\nHeight: {height}\nMines: {mines}\n\
         Marks: {marks}\nTime: {time}\nBBBV: {three_bv}\n{status}Board:\n{rows}Events:\n0.000 start\n{events}{time} {end}\n"
    )
}

/// Plays the game on `field` as it goes, because what a right click does depends on the cell.
fn events(field: &mut Field, history: &History, end: Millis, path: &PointerPath, mut has_marks: bool) -> String {
    let size = field.size();
    let mut text = String::new();
    let mut points = path.points().take_while(|point| point.time <= end).peekable();
    let mut pointer = None;
    for next in history.iter() {
        let (column, row) = size.xy(next.cell);
        let is_in_cell =
            |point: &PathPoint| (usize::from(point.x / CELL), usize::from(point.y / CELL)) == (column, row);
        // Several clicks can share a time, so the points of that time are taken only as far as this cell.
        while let Some(point) = points
            .next_if(|point| point.time < next.time || point.time == next.time && pointer.filter(is_in_cell).is_none())
        {
            mouse_line(&mut text, "mv", point);
            pointer = Some(point);
        }
        let is_on_flag = next.cell < size.cells() && field.tile(next.cell) == Tile::Flag;
        if field.play(next.click, next.cell).is_none() {
            break;
        }
        let middle = |index: usize| index as u16 * CELL + CELL / 2;
        let place = pointer.filter(is_in_cell).unwrap_or(PathPoint { time: 0, x: middle(column), y: middle(row) });
        let place = PathPoint { time: next.time, ..place };
        if is_on_flag && next.click == if has_marks { Click::Flag } else { Click::Question } {
            has_marks = !has_marks;
            mouse_line(&mut text, "mt", place);
        }
        let codes = match next.click {
            Click::Open => ["lc", "lr"],
            Click::Flag | Click::Question => ["rc", "rr"],
            Click::Chord => ["mc", "mr"],
        };
        for code in codes {
            mouse_line(&mut text, code, place);
        }
    }
    points.for_each(|point| mouse_line(&mut text, "mv", point));
    text
}

/// Columns and rows count from 1.
fn mouse_line(text: &mut String, code: &str, PathPoint { time, x, y }: PathPoint) {
    let _ = writeln!(text, "{} {code} {} {} ({x} {y})", Seconds(time), x / CELL + 1, y / CELL + 1);
}

struct Seconds(Millis);

impl Display for Seconds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}.{:03}", self.0 / 1000, self.0 % 1000)
    }
}
