//! Decides where an imported maze starts and ends: by its letters, else by the gaps in its outer wall, else by its
//! corners.

use super::error::{Flaw, Position, ReadError};
use super::signs::Sign;
use crate::maze::rules::drawing::MAX_GOALS;
use crate::maze::rules::grid::{Cell, Grid};

struct Gap {
    cell: Cell,
    at: Position,
    /// The line stops before the outer wall: an opening on the right, or else a line that was cut short.
    is_short_line: bool,
}

#[derive(Default)]
pub struct Ends {
    start: Option<(Cell, Position)>,
    goals: Vec<Cell>,
    gaps: Vec<Gap>,
}

impl Ends {
    /// Takes note of a sign in or beside a cell, if it marks an end.
    pub fn mark(&mut self, sign: Sign, cell: Cell, at: Position) -> Result<(), ReadError> {
        match sign {
            Sign::Start if self.start.is_some_and(|(start, _)| start != cell) => {
                return Err(ReadError::At(at, Flaw::SecondStart));
            }
            Sign::Start => self.start = Some((cell, at)),
            Sign::Goal if self.goals.contains(&cell) => {}
            Sign::Goal if self.goals.len() == MAX_GOALS => return Err(ReadError::At(at, Flaw::TooManyGoals)),
            Sign::Goal => self.goals.push(cell),
            _ => {}
        }
        Ok(())
    }

    pub fn gap(&mut self, cell: Cell, at: Position, is_short_line: bool) {
        self.gaps.push(Gap { cell, at, is_short_line });
    }

    /// Where nothing says otherwise, a mouse starts at the bottom left, and runs to the middle.
    pub fn default_to_mouse(&mut self, grid: &Grid, at: Position) {
        let (width, height) = (grid.width(), grid.height());
        let corner = grid.row_start(height - 1);
        if self.start.is_some() || !self.gaps.is_empty() || self.goals.contains(&corner) {
            return;
        }
        self.start = Some((corner, at));
        if self.goals.is_empty() {
            let rows = ((height - 1) / 2..=height / 2).map(|row| grid.row_start(row));
            let middle = rows.flat_map(|row| row + (width - 1) / 2..=row + width / 2);
            self.goals.extend(middle.filter(|&cell| cell != corner));
        }
    }

    /// The start and the goals. `first` and `last` are the corners.
    pub fn decide(self, first: Cell, last: Cell, origin: Position) -> Result<(Cell, Vec<Cell>), ReadError> {
        let Self { start, mut goals, mut gaps } = self;
        let (mut start, marked_at) = (start.map(|(cell, _)| cell), start.map_or(origin, |(_, at)| at));
        let is_unmarked = start.is_none() && goals.is_empty();
        gaps.retain(|gap| Some(gap.cell) != start && !goals.contains(&gap.cell));
        let wanted = usize::from(start.is_none()) + usize::from(goals.is_empty());
        let mut gaps_by_cell: Vec<_> = gaps.iter().collect();
        gaps_by_cell.dedup_by_key(|gap| gap.cell);
        // A short line is believed only when it supplies exactly the end that is missing.
        if let Some(gap) = gaps.iter().find(|gap| gap.is_short_line && gaps_by_cell.len() != wanted) {
            return Err(ReadError::At(gap.at, Flaw::ShortLine));
        }
        match gaps_by_cell[..] {
            _ if wanted == 0 => {}
            [] => {}
            [only] if start.is_some() || is_unmarked && only.cell == last => goals.push(only.cell),
            [only] => start = Some(only.cell),
            [entrance, exit] if is_unmarked => (start, goals) = (Some(entrance.cell), vec![exit.cell]),
            _ => return Err(ReadError::At(gaps_by_cell[wanted].at, Flaw::SpareGap)),
        }
        let start = start.unwrap_or(if goals.contains(&first) { last } else { first });
        if goals.is_empty() {
            goals.push(if start == last { first } else { last });
        }
        if goals.contains(&start) { Err(ReadError::At(marked_at, Flaw::StartIsGoal)) } else { Ok((start, goals)) }
    }
}
