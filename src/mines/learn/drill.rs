//! Drills: positions from small random games, each at a moment when only its lesson's idea leads on. Links depend on
//! the drill that a seed gives.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::lesson::{self, Lesson};
use crate::base::job::Job;
use crate::base::random::Random;
use crate::mines::game::field::Field;
use crate::mines::game::history::Click;
use crate::mines::rules::{
    self, Cell, Chance, Hint, Layout, Mode, Odds, Position, Proof, Reason, SimpleSteps, Spec, Step,
};

const MIXED: [Lesson; 7] = [
    Lesson::OneOne,
    Lesson::OneTwo,
    Lesson::OneTwoOne,
    Lesson::OneTwoTwoOne,
    Lesson::Reducing,
    Lesson::Chains,
    Lesson::Total,
];
/// More than this would be hard to hold in mind.
const MOST_CLUES: usize = 4;
/// Every other cell is at least this much likelier to be a mine than the best guess.
const GUESS_MARGIN: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drill {
    /// The idea that it needs, so never `Mixed`.
    pub lesson: Lesson,
    pub layout: Rc<Layout>,
    pub position: Position,
    /// Mines that are flagged for the player.
    pub flags: Vec<Cell>,
    pub odds: Odds,
    /// The cell that a hint points at.
    pub answer: Cell,
    /// For each cell. The page judges every click from these, and so needs no solver.
    pub facts: Vec<Fact>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fact {
    Open,
    Proved(Proof),
    /// The mines of a layout with one in this cell, and of a layout without.
    Uncertain {
        with: Vec<Cell>,
        without: Vec<Cell>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillJob {
    pub lesson: Lesson,
    pub seed: u64,
}

impl Job for DrillJob {
    const NAME: &'static str = "mines-drill";
    type Answer = Drill;

    fn run(self, _progress: &mut dyn FnMut(u8)) -> Drill {
        let mut random = Random::new(self.seed);
        let lesson = if self.lesson == Lesson::Mixed { MIXED[random.index(MIXED.len())] } else { self.lesson };
        loop {
            if let Some(drill) = from_one_game(lesson, &mut random) {
                return drill;
            }
        }
    }
}

/// The side of the board, and its mines.
fn shape(lesson: Lesson) -> (usize, usize) {
    match lesson {
        Lesson::Numbers | Lesson::Flags | Lesson::Chords => (5, 4),
        Lesson::Total | Lesson::Guess => (5, 5),
        _ => (7, 10),
    }
}

/// Plays on, by the simplest means, until the lesson's idea is the only way on or a guess is.
fn from_one_game(lesson: Lesson, random: &mut Random) -> Option<Drill> {
    let (side, mines) = shape(lesson);
    let spec = Spec::new(side, side, mines, Mode::Classic, None, random.next_u64()).ok()?;
    let mut safe = vec![random.index(side * side)];
    let layout = Rc::new(rules::random_layout(&spec, safe[0]));
    let mut field = Field::of(&layout);
    while !safe.is_empty() {
        for cell in safe {
            field.play(Click::Open, cell);
        }
        let position = field.position().filter(|_| field.outcome().is_none())?;
        let steps = rules::simple_steps(&position);
        if rules_out_other_ideas(lesson, &position, &steps)
            && let Some(drill) = drill_at(lesson, &layout, position, &steps.mines)
        {
            return Some(drill);
        }
        safe = steps.singles.into_iter().chain(steps.pairs).flat_map(|step| step.safe).collect();
    }
    None
}

/// Whether every step from one or two clues that leads on is this lesson's, in its plainest form.
fn rules_out_other_ideas(lesson: Lesson, position: &Position, steps: &SimpleSteps) -> bool {
    let is_plain = |step: &Step| match step.reason {
        Reason::TwoClues { needy, needs: 1 | 2, other, allows: 1 } => lesson::line(position, other, needy)[0].is_some(),
        _ => false,
    };
    let fits = |step: &Step| is_plain(step) && Lesson::of_step(position, step) == lesson;
    match lesson {
        Lesson::Numbers => !steps.singles.is_empty() && steps.mines.len() <= 2,
        Lesson::Flags => (1..=3).contains(&steps.mines.len()),
        Lesson::Chords => steps.singles.iter().any(|step| step.safe.len() > 1),
        Lesson::Chains | Lesson::Total | Lesson::Guess => steps.singles.is_empty() && steps.pairs.is_empty(),
        _ => !steps.pairs.is_empty() && steps.pairs.iter().all(fits),
    }
}

/// `known` is the mines that one clue proves.
fn drill_at(lesson: Lesson, layout: &Rc<Layout>, position: Position, known: &[Cell]) -> Option<Drill> {
    let odds = rules::odds(&position).ok()?;
    let flags = if lesson == Lesson::Flags { Vec::new() } else { known.to_vec() };
    let chances = || position.hidden().filter(|cell| !flags.contains(cell)).filter_map(|cell| odds.get(cell));
    let count = |wanted: &dyn Fn(Chance) -> bool| chances().filter(|&chance| wanted(chance)).count();
    let (answer, right) = match (lesson, rules::hint(&position).ok()?) {
        (Lesson::Flags, _) => {
            (known[0], Some(count(&|chance| chance == Chance::Mine)).filter(|&mines| mines == known.len())?)
        }
        (Lesson::Guess, Hint::Guess { cell, chance, is_safest: true }) => {
            let above = |margin: f64| count(&|other| other.value() > chance.value() + margin);
            (cell, (above(1e-9) == above(GUESS_MARGIN)).then(|| chances().count() - above(1e-9))?)
        }
        (Lesson::Chords, Hint::Safe { cell, .. }) => (cell, 0),
        (_, Hint::Safe { cell, proof }) if is_lesson_of(lesson, &position, &proof) => {
            (cell, count(&|chance| chance == Chance::Safe))
        }
        _ => return None,
    };
    // A click at random must be likelier to fail.
    if 2 * right >= chances().count() {
        return None;
    }
    let facts = (0..layout.size().cells()).map(|cell| fact(&position, &flags, cell)).collect::<Option<_>>()?;
    Some(Drill { lesson, layout: Rc::clone(layout), position, flags, odds, answer, facts })
}

fn is_lesson_of(lesson: Lesson, position: &Position, proof: &Proof) -> bool {
    Lesson::of_proof(position, proof) == lesson && proof.conclusion.reason.clues().len() <= MOST_CLUES
}

fn fact(position: &Position, flags: &[Cell], cell: Cell) -> Option<Fact> {
    if position.clue(cell).is_some() {
        return Some(Fact::Open);
    }
    Some(match rules::prove(position, cell).ok()? {
        Some(mut proof) => {
            // The given flags are taken on trust, which leaves only the lesson's own steps.
            proof.groundwork.retain(|step| step.mines.iter().any(|mine| !flags.contains(mine)));
            Fact::Proved(proof)
        }
        None => Fact::Uncertain {
            with: rules::example(position, cell, true)?,
            without: rules::example(position, cell, false)?,
        },
    })
}

impl Drill {
    /// As the player first sees it.
    pub fn field(&self) -> Field {
        let mut field = Field::of(&self.layout);
        for cell in 0..self.facts.len() {
            if self.position.clue(cell).is_some() {
                field.play(Click::Open, cell);
            } else if self.flags.contains(&cell) {
                field.play(Click::Flag, cell);
            }
        }
        field
    }

    /// `None` for a cell that is open or uncertain.
    pub fn proof(&self, cell: Cell) -> Option<&Proof> {
        if let Fact::Proved(proof) = &self.facts[cell] { Some(proof) } else { None }
    }
}
