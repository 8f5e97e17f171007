//! A drill in play. A click counts by what could be known, never by what lies under it.

use std::rc::Rc;

use super::drill::Drill;
use super::lesson::Task;
use crate::mines::game::field::{Effect, Field, Tile};
use crate::mines::game::history::Click;
use crate::mines::rules::{self, Cell, Chance, Proof};

/// What the message line reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Task,
    Hint(Cell),
    /// A click that is no mistake, and does not end the drill.
    Played(Cell, Effect),
    /// The cell is safe, but the drill asks for flags or a chord.
    OtherTask,
    /// The drill asks for flags, and the player has found a mine but pressed it in the usual way.
    FlagInstead,
    WrongOpening(Cell),
    WrongFlag(Cell),
    Solved(Cell),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub drill: Rc<Drill>,
    pub field: Field,
    pub remark: Remark,
    /// Whether there has been no mistake and no hint.
    pub is_clean: bool,
}

impl Practice {
    pub fn new(drill: Drill) -> Self {
        Self { field: drill.field(), drill: Rc::new(drill), remark: Remark::Task, is_clean: true }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.remark, Remark::Solved(_))
    }

    /// `None` once it is solved.
    pub fn hint(&mut self) -> Option<()> {
        let unflagged = self.unflagged_mines().next().filter(|_| self.drill.lesson.task() == Task::Flag);
        let cell = unflagged.unwrap_or(self.drill.answer);
        (!self.is_solved()).then(|| (self.remark, self.is_clean) = (Remark::Hint(cell), false))
    }

    /// `None` once it is solved.
    pub fn play(&mut self, click: Click, cell: Cell) -> Option<()> {
        self.remark = (!self.is_solved()).then(|| self.judge(click, cell))?;
        self.is_clean &= !matches!(self.remark, Remark::WrongOpening(_) | Remark::WrongFlag(_));
        Some(())
    }

    fn judge(&mut self, click: Click, cell: Cell) -> Remark {
        let (drill, task) = (Rc::clone(&self.drill), self.drill.lesson.task());
        let risk = |cell| drill.odds.get(cell).map_or(0.0, Chance::value);
        // Only a proved mine takes a flag, so all the cells of a chord are safe.
        let opened = self.field.targets(click, cell).first().copied();
        match opened {
            None if (click, self.field.tile(cell)) == (Click::Flag, Tile::Hidden) && !self.is_mine(cell) => {
                return Remark::WrongFlag(cell);
            }
            // The guess is left closed, because luck is no part of the answer.
            Some(guess) if task == Task::Guess && risk(guess) < risk(drill.answer) + 1e-9 => {
                return Remark::Solved(guess);
            }
            Some(cell) if task == Task::Flag && self.is_mine(cell) => return Remark::FlagInstead,
            Some(cell) if drill.odds.get(cell) != Some(Chance::Safe) => return Remark::WrongOpening(cell),
            Some(_) if task == Task::Flag || task == Task::Chord && click != Click::Chord => return Remark::OtherTask,
            _ => {}
        }
        let effect = self.field.play(click, cell).unwrap_or(Effect::Nothing);
        match opened {
            Some(cell) => Remark::Solved(cell),
            None if task == Task::Flag && self.unflagged_mines().next().is_none() => Remark::Solved(cell),
            None => Remark::Played(cell, effect),
        }
    }

    fn is_mine(&self, cell: Cell) -> bool {
        self.drill.odds.get(cell) == Some(Chance::Mine)
    }

    /// Those that can be proved.
    pub fn unflagged_mines(&self) -> impl Iterator<Item = Cell> {
        (0..self.field.size().cells()).filter(|&cell| self.is_mine(cell) && self.field.tile(cell) == Tile::Hidden)
    }

    /// The cell that the remark explains.
    fn explained(&self) -> Option<Cell> {
        match self.remark {
            Remark::Hint(cell) | Remark::WrongOpening(cell) | Remark::WrongFlag(cell) | Remark::Solved(cell) => {
                Some(cell)
            }
            Remark::Task | Remark::Played(..) | Remark::OtherTask | Remark::FlagInstead => None,
        }
    }

    pub fn proof(&self) -> Option<Proof> {
        self.drill.proof(self.explained()?)
    }

    /// The number that a hint asks the player to chord on.
    pub fn hinted_chord(&self) -> Option<Cell> {
        let is_asked = matches!(self.remark, Remark::Hint(_)) && self.drill.lesson.task() == Task::Chord;
        is_asked.then(|| self.proof())??.conclusion.reason.clues().first().copied()
    }

    /// After a click on an uncertain cell, the mines of a layout in which it would have been wrong.
    pub fn counterexample(&self) -> Option<Vec<Cell>> {
        let (cell, is_mine) = match self.remark {
            Remark::WrongOpening(cell) if !self.shows_odds() => (cell, true),
            Remark::WrongFlag(cell) => (cell, false),
            _ => return None,
        };
        self.drill.odds.get(cell).filter(|chance| matches!(chance, Chance::Uncertain(_)))?;
        rules::example(&self.drill.position, cell, is_mine)
    }

    pub fn shows_odds(&self) -> bool {
        self.drill.lesson.task() == Task::Guess
            && matches!(self.remark, Remark::Hint(_) | Remark::WrongOpening(_) | Remark::Solved(_))
    }
}
