//! Drills: positions from small random games, each at a moment when only its lesson's idea leads on. Links depend on
//! the drill that a seed gives.

use std::cmp::Ordering;
use std::rc::Rc;

use super::lesson::{self, Lesson, Task};
use crate::base::random::Random;
use crate::mines::game::chain;
use crate::mines::game::field::Field;
use crate::mines::game::history::Click;
use crate::mines::rules::{self, Cell, Chance, Layout, Mode, Odds, Position, Proof, Reason, SimpleSteps, Spec, Step};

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
/// A few milliseconds' work.
const GAMES_AT_ONCE: u64 = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Drill {
    /// The idea that it needs, so never `Mixed`.
    pub lesson: Lesson,
    pub layout: Rc<Layout>,
    pub position: Position,
    /// Mines that are flagged for the player.
    pub flags: Vec<Cell>,
    pub odds: Odds,
    /// Every step from two clues that leads on, which together make up its pattern.
    pub pattern: Vec<Step>,
    /// The cell that a hint points at.
    pub answer: Cell,
}

/// It goes a few games at a time, so that the page can run it and a lesson need not wait for the worker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DrillSearch {
    lesson: Lesson,
    /// The seed of the next game to try.
    game: u64,
}

impl DrillSearch {
    pub fn new(lesson: Lesson, seed: u64) -> Self {
        let mut random = Random::new(seed);
        let lesson = if lesson == Lesson::Mixed { MIXED[random.index(MIXED.len())] } else { lesson };
        Self { lesson, game: random.next_u64() }
    }

    /// `None` if it has to go on.
    pub fn advance(&mut self) -> Option<Drill> {
        (0..GAMES_AT_ONCE).find_map(|_| {
            self.game = self.game.wrapping_add(1);
            from_one_game(self.lesson, self.game)
        })
    }
}

/// The side of the board, and its mines.
fn shape(lesson: Lesson) -> (usize, usize) {
    match lesson {
        Lesson::Numbers | Lesson::Flags | Lesson::Chords => (5, 4),
        Lesson::Total => (5, 5),
        Lesson::Guess => (6, 8),
        _ => (7, 10),
    }
}

/// Plays on, by the simplest means, until the lesson's idea is the only way on or a guess is.
fn from_one_game(lesson: Lesson, seed: u64) -> Option<Drill> {
    let (side, mines) = shape(lesson);
    let spec = Spec::new(side, side, mines, Mode::Classic, None, seed).ok()?;
    let mut safe = vec![Random::new(!seed).index(side * side)];
    let layout = Rc::new(rules::random_layout(&spec, safe[0]));
    let mut field = Field::of(&layout);
    while !safe.is_empty() {
        for cell in safe {
            field.play(Click::Open, cell);
        }
        let position = field.position().filter(|_| field.outcome().is_none())?;
        let steps = rules::simple_steps(&position);
        if rules_out_other_ideas(lesson, &position, &steps)
            && let Some(drill) = drill_at(lesson, &layout, position, &steps)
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
        Reason::TwoClues { needy, needs: 1 | 2, other, allows: 1 } => {
            let needs_wall = matches!(lesson, Lesson::OneTwoOne | Lesson::OneTwoTwoOne);
            lesson::line(position, other, needy)[0].is_some() && (!needs_wall || faces_wall(position, needy, other))
        }
        _ => false,
    };
    let fits = |step: &Step| is_plain(step) && Lesson::of_step(position, step) == lesson;
    match lesson {
        Lesson::Numbers => !steps.singles.is_empty() && steps.mines.len() <= 2,
        Lesson::Flags => (1..=3).contains(&steps.mines.len()),
        Lesson::Chords => !steps.singles.is_empty() && steps.singles.iter().all(|step| step.safe.len() > 1),
        Lesson::Chains | Lesson::Total | Lesson::Guess => steps.singles.is_empty() && steps.pairs.is_empty(),
        _ => !steps.pairs.is_empty() && steps.pairs.iter().all(fits),
    }
}

/// Whether a clue's hidden neighbours are the three on one side, along the way to the clue beside it.
fn faces_wall(position: &Position, clue: Cell, beside: Cell) -> bool {
    let hidden: Vec<Cell> = position.size().neighbours(clue).filter(|&cell| position.clue(cell).is_none()).collect();
    hidden.len() == 3 && hidden.windows(2).all(|pair| pair[1] - pair[0] == clue.abs_diff(beside))
}

fn drill_at(lesson: Lesson, layout: &Rc<Layout>, position: Position, steps: &SimpleSteps) -> Option<Drill> {
    let (known, odds) = (&steps.mines, rules::odds(&position).ok()?);
    let flags = if lesson == Lesson::Flags { Vec::new() } else { known.to_vec() };
    let choices: Vec<Cell> = position.hidden().filter(|cell| !flags.contains(cell)).collect();
    let having = |wanted: &dyn Fn(Chance) -> bool| -> Vec<Cell> {
        choices.iter().copied().filter(|&cell| odds.get(cell).is_some_and(wanted)).collect()
    };
    // The first lessons have nothing in them that needs a later one.
    if matches!(lesson, Lesson::Numbers | Lesson::Chords) && !having(&|chance| chance == Chance::Mine).is_empty() {
        return None;
    }
    let (answer, right) = match lesson.task() {
        Task::Flag => (known[0], Some(having(&|chance| chance == Chance::Mine)).filter(|mines| mines == known)?),
        Task::Guess => {
            let lowest = choices.iter().filter_map(|&cell| odds.get(cell)).map(Chance::value).fold(1.0, f64::min);
            let within = |margin: f64| having(&|chance| chance.value() < lowest + margin);
            // Equal chances may differ in their last digits.
            let safest = Some(within(1e-9)).filter(|safest| lowest > 0.0 && *safest == within(GUESS_MARGIN))?;
            (*safest.first()?, safest)
        }
        Task::Open | Task::Chord => {
            let safe = having(&|chance| chance == Chance::Safe);
            (plainest(lesson, &position, &safe)?, safe)
        }
    };
    // A click at random must be likelier to fail.
    let is_hard_to_hit = 2 * right.len() < choices.len();
    is_hard_to_hit.then(|| Drill {
        lesson,
        layout: Rc::clone(layout),
        position,
        flags,
        odds,
        pattern: steps.pairs.clone(),
        answer,
    })
}

/// Of the safe cells that the lesson's words lead to, the one among most numbers. `None` if a simpler idea proves any.
fn plainest(lesson: Lesson, position: &Position, safe: &[Cell]) -> Option<Cell> {
    let wanted = if lesson == Lesson::Chords { Lesson::Numbers } else { lesson };
    let numbers = |&cell: &Cell| position.size().neighbours(cell).filter(|&next| position.clue(next).is_some()).count();
    let (field, mut proved) = (Field::showing(position), Vec::new());
    for &cell in safe {
        let proof = rules::prove(position, cell).ok()??;
        let is_plain = match lesson {
            Lesson::Chains => chain::of(&field, &proof.conclusion).is_some(),
            Lesson::Total => field.is_remote(cell),
            _ => true,
        };
        match (Lesson::of_proof(position, &proof) as u8).cmp(&(wanted as u8)) {
            Ordering::Equal if is_plain && proof.conclusion.reason.clues().len() <= MOST_CLUES => proved.push(cell),
            Ordering::Less => return None,
            Ordering::Greater if wanted == Lesson::Numbers => return None,
            Ordering::Equal | Ordering::Greater => {}
        }
    }
    proved.into_iter().max_by_key(numbers).filter(|_| lesson != Lesson::Total || needs_every_mine(position))
}

/// Whether the numbers could not do with fewer mines.
fn needs_every_mine(position: &Position) -> bool {
    let clues = || (0..position.size().cells()).map(|cell| position.clue(cell)).collect();
    let with = |mines| Position::new(position.size(), mines, clues());
    (0..position.mine_count()).filter_map(with).all(|fewer| rules::odds(&fewer).is_err())
}

impl Drill {
    /// As the player first sees it.
    pub fn field(&self) -> Field {
        let mut field = Field::of(&self.layout);
        for cell in 0..self.layout.size().cells() {
            if self.position.clue(cell).is_some() {
                field.play(Click::Open, cell);
            } else if self.flags.contains(&cell) {
                field.play(Click::Flag, cell);
            }
        }
        field
    }

    /// `None` for an uncertain cell. The given flags are taken on trust, which leaves only the lesson's own steps.
    pub fn proof(&self, cell: Cell) -> Option<Proof> {
        let mut proof = rules::prove(&self.position, cell).ok()??;
        proof.groundwork.retain(|step| step.mines.iter().any(|mine| !self.flags.contains(mine)));
        Some(proof)
    }
}
