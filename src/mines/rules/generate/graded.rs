//! Boards of a chosen grade, and what to offer when there is none.

use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::corner::{corner_cells, hard_corners};
use super::grade::{Grade, Graded};
use super::no_guess::{Builder, Rules};
use crate::mines::rules::{Cell, Layout, Size, Spec};

const SAMPLING_STEPS: u64 = 1_000_000;
const REPAIR_STEPS: u64 = 20_000_000;
const REPAIR_STEPS_PER_CELL: u64 = 20_000;
const MIXING_STEPS: u64 = 1_500_000;

/// An offer must work on this fraction of the repair steps, so that it has plenty to spare at the starts not tried.
const OFFER_MARGIN: u64 = 8;
/// Up to this size the start decides which grades exist, so an offer is tried from every one.
const SMALL_CELLS: usize = 64;
/// Every grade is easy to find at one mine in this many cells.
const CELLS_PER_MINE: usize = 6;

/// No board of the grade turned up within the step budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GradeNotFound {
    /// A nearby spec that does give one: another mine count if that is enough, and otherwise another size.
    pub offer: Option<Spec>,
}

/// A no-guess board of exactly this grade, whatever `spec.mode` is.
pub fn generate_graded(
    spec: &Spec,
    grade: Grade,
    start: Cell,
    progress: &mut dyn FnMut(u8),
) -> Result<Layout, GradeNotFound> {
    let mut builder = Builder::new(spec, start, Graded::new(grade));
    if !builder.sample(SAMPLING_STEPS) {
        // Repair may start over, and the bar must not.
        let mut most = 0;
        let mut rising = |percent: u8| {
            most = percent.max(most);
            progress(most);
        };
        if !repair(&mut builder, spec, grade, start, repair_steps(spec), &mut rising) {
            return Err(GradeNotFound {
                offer: nearby(*spec).find(|other| is_reliable(other, grade, spec.size.xy(start))),
            });
        }
        let mut rules = Graded::new(grade);
        builder.mix(MIXING_STEPS, &mut |logic, _| rules.accepts(logic), progress);
    }
    Ok(builder.layout())
}

/// Repairs the board, and gives it a hard corner if it then needs too little reasoning.
fn repair(
    builder: &mut Builder<Graded>,
    spec: &Spec,
    grade: Grade,
    start: Cell,
    steps: u64,
    progress: &mut dyn FnMut(u8),
) -> bool {
    let last = builder.steps() + steps;
    let mut corners = hard_corners(spec, grade);
    while builder.steps() < last && builder.repair(last - builder.steps(), progress) {
        if builder.is_accepted() {
            return true;
        }
        let Some(corner) = corners.next() else { break };
        builder.plant(&corner, &corner_cells(spec.size, corner.size(), start));
    }
    false
}

fn repair_steps(spec: &Spec) -> u64 {
    REPAIR_STEPS.min(REPAIR_STEPS_PER_CELL * spec.size.cells() as u64)
}

/// Nearest first: mine counts on the way to an easy density, then ever squarer boards at that density.
fn nearby(spec: Spec) -> impl Iterator<Item = Spec> {
    let cells = spec.size.cells();
    let easy = cells.div_ceil(CELLS_PER_MINE);
    let counts = successors(Some(spec.mines), move |&mines| {
        let fewer = (mines * 4 / 5).min(cells / 3).max(easy);
        let more = (mines * 2).min(easy);
        (mines != easy).then_some(if mines > easy { fewer } else { more })
    });
    let sizes = successors(Some(spec.size), |size| {
        let side = size.width().min(size.height()) + 1;
        Size::new(size.width().max(side), size.height().max(side)).filter(|_| side <= 16)
    });
    let recounted = counts.skip(1).map(move |mines| (spec.size, mines));
    let resized = sizes.skip(1).map(|size| (size, size.cells().div_ceil(CELLS_PER_MINE)));
    recounted.chain(resized).filter_map(move |(size, mines)| {
        let with = |first| Spec::new(size.width(), size.height(), mines, spec.mode, first, spec.seed);
        with(Some(spec.first)).or_else(|_| with(None)).ok()
    })
}

/// Whether boards come easily, from the place that was clicked and from others.
fn is_reliable(spec: &Spec, grade: Grade, clicked: (usize, usize)) -> bool {
    let size = spec.size;
    let starts: Vec<Cell> = if size.cells() <= SMALL_CELLS {
        (0..size.cells()).collect()
    } else {
        let places = [clicked, (0, 0), (1, 1), (size.width() / 2, size.height() / 2)];
        places.into_iter().filter_map(|(x, y)| size.cell(x, y)).collect()
    };
    starts.into_iter().all(|start| {
        let mut builder = Builder::new(spec, start, Graded::new(grade));
        builder.sample(SAMPLING_STEPS)
            || repair(&mut builder, spec, grade, start, repair_steps(spec) / OFFER_MARGIN, &mut |_| {})
    })
}
