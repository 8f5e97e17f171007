//! Working through exercises in turn. One that is missed comes round again.

use std::rc::Rc;

use crate::base::session::{Change, SessionState};
use crate::chess::game::Chess;
use crate::chess::game::exercise::State;
use crate::chess::rules::{GameTree, Position, Side};

/// The order of play and the score, by the exercises' indexes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Those still to be solved unaided, the next first.
    waiting: Vec<usize>,
    missed: Vec<usize>,
    pub total: usize,
}

impl Round {
    fn new(total: usize) -> Self {
        Self { waiting: (0..total).collect(), missed: Vec::new(), total }
    }

    pub fn done(&self) -> usize {
        self.total - self.waiting.len()
    }

    pub fn missed(&self) -> usize {
        self.missed.len()
    }

    pub fn is_over(&self) -> bool {
        self.waiting.is_empty()
    }

    /// For a reload.
    pub fn to_text(&self) -> String {
        [&self.waiting, &self.missed]
            .map(|list| list.iter().map(|index| format!("{index} ")).collect::<String>())
            .join("/")
    }

    fn from_text(text: &str, total: usize) -> Option<Self> {
        let list = |text: &str| {
            let list = text.split_terminator(' ').map(|word| word.parse().ok().filter(|&index| index < total));
            list.collect::<Option<Vec<_>>>().filter(|list| list.len() <= total)
        };
        let (waiting, missed) = text.split_once('/')?;
        Some(Self { waiting: list(waiting)?, missed: list(missed)?, total })
    }

    fn miss(&mut self, index: usize) {
        if !self.missed.contains(&index) {
            self.missed.push(index);
        }
    }
}

#[derive(Clone)]
pub struct Training {
    /// Each with its name.
    exercises: Rc<[(String, Chess)]>,
    /// Which of them is on the table.
    pub index: usize,
    pub table: Rc<SessionState<Chess>>,
    pub round: Round,
}

pub enum Step {
    Table(Change<Chess>),
    /// Leaves an unsolved exercise for later. After the last, it starts a new round.
    Next,
}

impl Training {
    /// Goes on with the round that `kept` tells of, if any. `None` if no game has a move to find.
    pub fn new(games: &[(String, GameTree)], kept: &str) -> Option<Self> {
        let exercises: Rc<[_]> =
            games.iter().filter_map(|(name, tree)| Some((name.clone(), exercise(tree)?))).collect();
        let round = Round::from_text(kept, exercises.len()).filter(|round| !round.is_over());
        let round = round.unwrap_or_else(|| Round::new(exercises.len()));
        let index = *round.waiting.first()?;
        let table = Rc::new(SessionState::new(Rc::new(exercises[index].1.clone()), Rc::default()));
        Some(Self { exercises, index, table, round })
    }

    pub fn name(&self) -> &str {
        &self.exercises[self.index].0
    }

    pub fn take(&mut self, step: Step) {
        let was_solving = self.table.game.solving().is_some();
        let change = match step {
            Step::Table(change) => change,
            Step::Next => {
                if self.round.is_over() {
                    self.round = Round::new(self.round.total);
                } else if was_solving {
                    self.round.waiting.rotate_left(1);
                }
                self.index = self.round.waiting[0];
                Change::Open(Rc::new(self.exercises[self.index].1.clone()), Rc::default())
            }
        };
        self.table = Rc::clone(&self.table).changed(change);
        let Some(exercise) = self.table.game.exercise().filter(|_| was_solving) else { return };
        // Nobody guesses every move of a game.
        let is_missed = if exercise.is_guess { exercise.state == State::Shown } else { !exercise.is_clean() };
        if is_missed {
            self.round.miss(self.index);
        }
        if exercise.is_done() {
            self.round.waiting.remove(0);
            if is_missed && !exercise.is_guess {
                self.round.waiting.push(self.index);
            }
        }
    }
}

/// A whole game is guessed, as its winner.
fn exercise(tree: &GameTree) -> Option<Chess> {
    let whole_result = tree.result.filter(|_| *tree.start() == Position::start());
    let solver = whole_result.map_or(tree.start().turn(), |result| result.winner().unwrap_or(Side::White));
    Chess::exercise_of(tree.clone(), tree.orientation().unwrap_or(solver), whole_result.is_some())
}
