//! Plays a game again, and judges each click by what could be known before it.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::finding::{Finding, Kind, Review, costliest};
use crate::base::job::Job;
use crate::base::stopwatch::Millis;
use crate::mines::game::field::{Effect, Field, Tile};
use crate::mines::game::history::{Click, History, Move};
use crate::mines::learn::Lesson;
use crate::mines::rules::{self, Cell, Chance, Hint, Layout, Position, Proof, Unsolved};

const PAUSES: usize = 3;
/// A pause is at least this long, and twice the game's mean time between clicks.
const SHORTEST_PAUSE: Millis = 1000;
/// How many safe cells near a needless guess have their proofs compared.
const NEAREST: usize = 3;
/// Of each kind.
const MOST_FINDINGS: usize = 100;
/// The solver is asked about positions with this many cells in all: a few seconds' work.
const MOST_CELLS: usize = 30_000_000;
/// A position that is too hard takes a second or two to give up on.
const MOST_TOO_HARD: usize = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewJob {
    pub layout: Rc<Layout>,
    pub history: History,
}

impl Job for ReviewJob {
    const NAME: &'static str = "mines-review";
    type Answer = Review;

    fn run(self, progress: &mut dyn FnMut(u8)) -> Review {
        let pauses = longest_pauses(&self.history);
        let mut reviewer = Reviewer {
            field: Field::of(&self.layout),
            review: Review { zini: rules::zini(&self.layout), ..Review::default() },
            is_proved_safe: vec![false; self.layout.size().cells()],
            cells_left: MOST_CELLS,
            clicks: 0,
        };
        let mut moves = self.history.iter().peekable();
        while let Some(next) = moves.next() {
            progress((100 * reviewer.clicks / self.history.count()) as u8);
            if let Some(&(_, length)) = pauses.iter().find(|pause| pause.0 == reviewer.clicks) {
                reviewer.note_pause(next, length);
            }
            reviewer.play(
                next,
                moves.peek().is_some_and(|after| (after.click, after.cell) == (Click::Question, next.cell)),
            );
        }
        Review { costliest: costliest(&reviewer.review.findings), ..reviewer.review }
    }
}

/// How many clicks came before each, and its length.
fn longest_pauses(history: &History) -> Vec<(usize, Millis)> {
    let mean = history.last().map_or(0, |last| last.time / history.count() as Millis);
    let gaps = history.iter().zip(history.iter().skip(1)).map(|(before, next)| next.time - before.time);
    let mut pauses: Vec<_> = (1..).zip(gaps).filter(|&(_, gap)| gap >= SHORTEST_PAUSE.max(2 * mean)).collect();
    pauses.sort_by_key(|&(_, gap)| std::cmp::Reverse(gap));
    pauses.truncate(PAUSES);
    pauses
}

struct Reviewer {
    field: Field,
    review: Review,
    /// What was once proved stays so, which spares most clicks the solver.
    is_proved_safe: Vec<bool>,
    cells_left: usize,
    /// How many have been played.
    clicks: usize,
}

impl Reviewer {
    /// A flag that `becomes_question` at once was only the way to that mark.
    fn play(&mut self, Move { click, cell, .. }: Move, becomes_question: bool) {
        let mut targets = self.field.targets(click, cell);
        targets.retain(|&target| !self.is_proved_safe[target]);
        // There is nothing to go on before the first opening.
        if targets.iter().any(|&target| self.field.opened() > 0 || self.field.is_mine(target)) {
            self.judge_opening(&targets);
        } else if (click, self.field.tile(cell)) == (Click::Flag, Tile::Hidden)
            && !self.field.is_mine(cell)
            && !becomes_question
        {
            self.add(cell, Kind::WrongFlag, |position| rules::prove(position, cell));
        }
        if let Some(Effect::Nothing | Effect::Protected | Effect::Unsatisfied(_)) = self.field.play(click, cell) {
            self.note_waste(cell);
        }
        self.clicks += 1;
    }

    fn judge_opening(&mut self, targets: &[Cell]) -> Option<()> {
        let odds = self.ask(rules::odds)?;
        let mut safe: Vec<Cell> =
            (0..self.is_proved_safe.len()).filter(|&cell| odds.get(cell) == Some(Chance::Safe)).collect();
        for &cell in &safe {
            self.is_proved_safe[cell] = true;
        }
        // A chord is judged by the mine that it hit, or else by its riskiest cell.
        let risks = targets.iter().filter_map(|&cell| Some((self.field.is_mine(cell), odds.get(cell)?, cell)));
        let (is_fatal, chance, cell) = risks.reduce(|worst, risk| if risk > worst { risk } else { worst })?;
        let needless = Kind::NeedlessGuess { chance, is_fatal };
        match chance {
            Chance::Safe => {}
            _ if chance == Chance::Mine || !safe.is_empty() => {
                self.add(cell, needless, |position| missed_proof(position, cell, &mut safe));
            }
            _ => {
                let Hint::Guess { cell: best, chance: best_chance, .. } = self.ask(rules::hint)? else { return None };
                self.add(cell, Kind::ForcedGuess { chance, is_fatal, best, best_chance }, |_| Ok(None));
            }
        }
        Some(())
    }

    /// The player was presumably looking for the move that they then made.
    fn note_pause(&mut self, Move { click, cell, .. }: Move, length: Millis) {
        let is_flag = click == Click::Flag && self.field.is_mine(cell);
        let sought = self.field.targets(click, cell).first().copied().or(is_flag.then_some(cell));
        self.add(cell, Kind::Pause(length), |position| {
            match sought.map_or(Ok(None), |cell| rules::prove(position, cell))? {
                None => any_proof(position),
                proof => Ok(proof),
            }
        });
    }

    fn note_waste(&mut self, cell: Cell) {
        if let Some(Finding { clicks, kind: Kind::WastedClicks(count), .. }) = self.review.findings.last_mut()
            && *clicks + *count == self.clicks
        {
            *count += 1;
        } else if self.has_room_for(Kind::WastedClicks(1)) {
            self.push(cell, Kind::WastedClicks(1), None, None);
        }
    }

    fn add(&mut self, cell: Cell, kind: Kind, prove: impl FnOnce(&Position) -> Result<Option<Proof>, Unsolved>) {
        if !self.has_room_for(kind) {
            return;
        }
        let explained = self.ask(|position| {
            let proof = prove(position)?;
            Ok((proof.as_ref().map_or(Lesson::Guess, |proof| Lesson::of_proof(position, proof)), proof))
        });
        let (lesson, proof) = explained.unzip();
        let proof = proof.flatten();
        // A flag with no proof against it was only a bad guess at a mine, which no lesson teaches.
        let lesson = lesson.filter(|_| kind != Kind::WrongFlag || proof.is_some());
        self.push(cell, kind, proof, lesson);
    }

    fn push(&mut self, cell: Cell, kind: Kind, proof: Option<Proof>, lesson: Option<Lesson>) {
        self.review.findings.push(Finding { clicks: self.clicks, cell, kind, proof, lesson });
    }

    /// There is always room for the click that lost.
    fn has_room_for(&mut self, kind: Kind) -> bool {
        let same = self.review.findings.iter().filter(|finding| finding.kind.is_like(kind));
        let has_room = kind.is_fatal() || same.count() < MOST_FINDINGS;
        self.review.is_partial |= !has_room;
        has_room
    }

    /// `None` if the position is too hard, or the solver has had its share of the work.
    fn ask<T>(&mut self, question: impl FnOnce(&Position) -> Result<T, Unsolved>) -> Option<T> {
        let cells = self.is_proved_safe.len();
        let position = (self.cells_left > 0).then(|| self.field.position()).flatten();
        let answer = position.and_then(|position| question(&position).ok());
        let cost = if answer.is_some() { cells } else { MOST_CELLS / MOST_TOO_HARD };
        self.cells_left = self.cells_left.saturating_sub(cost);
        self.review.is_partial |= answer.is_none();
        answer
    }
}

/// The simplest proof where the player was looking: that `cell` is a mine, or that one of the nearest `safe` cells is safe.
fn missed_proof(position: &Position, cell: Cell, safe: &mut [Cell]) -> Result<Option<Proof>, Unsolved> {
    let (x, y) = position.size().xy(cell);
    safe.sort_by_key(|&other| {
        let (other_x, other_y) = position.size().xy(other);
        x.abs_diff(other_x).pow(2) + y.abs_diff(other_y).pow(2)
    });
    let cells = [cell].into_iter().chain(safe.iter().copied().take(NEAREST));
    let proofs: Vec<_> = cells.map(|cell| rules::prove(position, cell)).collect::<Result<_, _>>()?;
    // All proofs from one clue are alike, and the first wins a tie.
    let difficulty = |proof: &Proof| (Lesson::of_proof(position, proof) as u8).max(Lesson::Flags as u8);
    Ok(proofs.into_iter().flatten().min_by_key(difficulty))
}

fn any_proof(position: &Position) -> Result<Option<Proof>, Unsolved> {
    Ok(if let Hint::Safe { proof, .. } = rules::hint(position)? { Some(proof) } else { None })
}
