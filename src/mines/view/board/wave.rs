//! An opening, or a loss, seen to spread from the click. The cells change at once, and a picture of tiles over them
//! draws back. It is one animation, because starting one for each cell would take several frames.

use std::rc::Rc;

use yew::prelude::*;

use super::row::{DrawnRow, in_column};
use super::scene::Scene;
use crate::mines::rules::Size;

#[derive(Default)]
struct Memory {
    rows: Rc<Vec<DrawnRow>>,
    wave: Html,
    count: u32,
}

#[hook]
pub fn use_wave(scene: &Scene, rows: &Rc<Vec<DrawnRow>>) -> Html {
    let memory = use_mut_ref(Memory::default);
    let mut memory = memory.borrow_mut();
    let before = std::mem::replace(&mut memory.rows, Rc::clone(rows));
    match scene.origin.map(|origin| (origin, uncovered(&before, rows))) {
        None => memory.wave = Html::default(),
        Some((_, cells)) if cells.is_empty() => {}
        Some((origin, cells)) => {
            let size = scene.field.size();
            memory.count = memory.count.wrapping_add(1);
            memory.wave = view(memory.count, size, size.xy(origin), &cells);
        }
    }
    memory.wave.clone()
}

/// The column and row of each cell that was drawn covered, and is no longer.
fn uncovered(before: &[DrawnRow], now: &[DrawnRow]) -> Vec<(usize, usize)> {
    let mut cells = Vec::new();
    for (y, row) in now {
        let Some((_, old)) = before.iter().find(|old| old.0 == *y) else { continue };
        let was_covered = |x| in_column(old, x).is_some_and(|old| old.face.is_covered());
        cells.extend(row.iter().filter(|cell| !cell.face.is_covered() && was_covered(cell.x)).map(|cell| (cell.x, *y)));
    }
    cells
}

/// A ring whose stroke reaches in to its centre, and thins to nothing. Lengths are tenths of a cell.
fn view(key: u32, size: Size, origin: (usize, usize), cells: &[(usize, usize)]) -> Html {
    let (mut outline, mut reach) = (String::new(), 0);
    for run in cells.chunk_by(|left, right| (left.0 + 1, left.1) == *right) {
        let ((x, y), length) = (run[0], run.len());
        outline += &format!("M{x}0 {y}0h{length}0v10H{x}0z");
        let (across, down) = (x.abs_diff(origin.0).max((x + length - 1).abs_diff(origin.0)), y.abs_diff(origin.1));
        // No less than the distance as the crow flies.
        reach = reach.max(across.max(down) + across.min(down).div_ceil(2) + 1);
    }
    let [cx, cy, r] = [origin.0 * 10 + 5, origin.1 * 10 + 5, reach * 10].map(|length| length.to_string());
    let style = format!("--reach:{r}px;animation-duration:{}ms", (90 + 25 * reach).min(450));
    html! {
        <svg {key} {style} viewBox={format!("0 0 {}0 {}0", size.width(), size.height())} aria-hidden="true">
            <pattern id="wave-tile" width="10" height="10" patternUnits="userSpaceOnUse">
                <path d="M0 0h10v10H0z" style="fill:var(--seam)" />
                <rect width="9.7" height="9.7" rx="1.7" style="fill:var(--tile)" />
                <path d="M0 7q0 1.6 1.7 1.6h6.3q1.7 0 1.7-1.6v1q0 1.7-1.7 1.7H1.7Q0 9.7 0 8z" fill="#0000002e" />
            </pattern>
            <clipPath id="wave-cells"><path d={outline} /></clipPath>
            <circle {cx} {cy} {r} fill="none" stroke="url(#wave-tile)" clip-path="url(#wave-cells)" />
        </svg>
    }
}
