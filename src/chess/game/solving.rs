//! Playing an exercise. The game holds only the moves made so far, and becomes a study of the solution at the end.

use std::rc::Rc;

use super::event::Event;
use super::exercise::{Exercise, Remark, State, Verdict};
use super::moves::Action;
use super::state::Chess;
use crate::base::game::Game;
use crate::chess::rules::{Brush, GameTree, Move, NodeId, Shape, Side};

impl Chess {
    /// If the first move is not the solver's, it plays itself. `None` if the solver has no move to find.
    pub fn exercise_of(solution: GameTree, solver: Side, is_guess: bool) -> Option<Self> {
        let waits = solution.start().turn() != solver;
        solution.main_line().nth(waits.into())?;
        let mut tree = GameTree::new(*solution.start());
        *tree.tags_mut() = solution.tags().clone();
        tree.notes_mut(NodeId::ROOT).comment.clone_from(&solution.notes(NodeId::ROOT).comment);
        let mut game = Self { is_study: true, bottom: solver, ..Self::continuing(tree, None) };
        let mut exercise = Exercise { solution, is_guess, found: 0, missed: 0, state: State::Asked, place: 0 };
        if waits {
            game.play_reply(&mut exercise);
        }
        game.emit(Event::Exercise(Remark::Task));
        game.with_exercise(Some(exercise))
    }

    /// `None` if the board is not where the exercise stands.
    pub(super) fn with_exercise(mut self, exercise: Option<Exercise>) -> Option<Self> {
        self.exercise = exercise.map(Rc::new);
        let Some(exercise) = self.solving() else { return Some(self) };
        let fits = exercise.solution.position(exercise.at()) == self.latest();
        // Only the end of the line ends an exercise, though its position may be a dead draw.
        self.reopen();
        fits.then_some(self)
    }

    pub fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_deref()
    }

    /// The exercise, while its line is hidden.
    pub fn solving(&self) -> Option<&Exercise> {
        self.exercise().filter(|exercise| !exercise.is_done())
    }

    pub(super) fn solve(&mut self, action: Action) -> Option<()> {
        let mut exercise = self.solving()?.clone();
        let wanted = exercise.solution.next(exercise.at())?;
        let remark = match action {
            Action::Go(jump) => return self.go(jump),
            Action::Flip => {
                self.bottom = !self.bottom;
                return Some(());
            }
            Action::Draw(shape) => {
                self.draw(shape);
                return Some(());
            }
            Action::Play(step) if self.is_at_end() => self.answer(&mut exercise, step, wanted)?,
            Action::Hint => {
                exercise.state = State::Helped;
                self.hint(exercise.solution.step(wanted)?)
            }
            Action::ShowSolution => {
                exercise.score(false);
                self.reveal(&mut exercise, wanted, State::Shown);
                Remark::Solution
            }
            _ => return None,
        };
        self.exercise = Some(Rc::new(exercise));
        self.emit(Event::Exercise(remark));
        Some(())
    }

    fn answer(&mut self, exercise: &mut Exercise, step: Move, wanted: NodeId) -> Option<Remark> {
        let (at, given) = (exercise.at(), exercise.node_of(step));
        let after = Some(self.position()).filter(|position| position.is_legal(step))?.after(step);
        let is_mate = after.is_check() && !after.has_moves();
        let is_right = is_mate || given.is_some_and(|id| exercise.approves(id));
        let (played, verdict) = match (exercise.is_guess, is_right) {
            (true, false) => (wanted, Verdict::Missed),
            (true, true) => (wanted, if given == Some(wanted) { Verdict::Right } else { Verdict::AlsoRight }),
            (false, true) => (exercise.solution.play(at, step).ok()?, Verdict::Right),
            (false, false) => {
                exercise.state = State::Helped;
                let notes = given.map(|id| exercise.solution.notes(id).clone()).unwrap_or_default();
                return Some(Remark::Wrong(step, if notes.comment.is_empty() { notes.preface } else { notes.comment }));
            }
        };
        exercise.score(is_right);
        self.put_on_board(exercise, played);
        let plies = 1 + usize::from(self.play_reply(exercise).is_some());
        let at = exercise.at();
        if exercise.solution.next(at).is_none() {
            self.reveal(exercise, at, State::Solved);
        }
        Some(Remark::Played { verdict, plies })
    }

    fn play_reply(&mut self, exercise: &mut Exercise) -> Option<()> {
        self.put_on_board(exercise, exercise.solution.next(exercise.at())?)
    }

    /// With its comment. Its arrows could give the next move away.
    fn put_on_board(&mut self, exercise: &mut Exercise, id: NodeId) -> Option<()> {
        let (end, solution) = (self.tree.end(), &exercise.solution);
        self.shown = self.edit().play(end, solution.step(id)?).ok()?;
        self.notes_mut().comment.clone_from(&solution.notes(id).comment);
        exercise.place = solution.place(id);
        Some(())
    }

    fn hint(&mut self, step: Move) -> Remark {
        self.shown = self.tree.end();
        let circle = Shape { from: step.from, to: step.from, brush: Brush::Blue };
        let arrow = Shape { to: self.position().facts(step).landing, ..circle };
        let shapes = &mut self.notes_mut().shapes;
        let has_piece = shapes.contains(&circle) || shapes.contains(&arrow);
        *shapes = vec![if has_piece { arrow } else { circle }];
        if has_piece { Remark::HintMove(step) } else { Remark::HintPiece(step) }
    }

    fn reveal(&mut self, exercise: &mut Exercise, shown: NodeId, state: State) {
        exercise.state = state;
        let (bottom, event_count, is_copy) = (self.bottom, self.event_count, !exercise.is_guess);
        *self = Self { shown, bottom, event_count, is_copy, ..Self::untouched_copy(exercise.solution.clone()) };
    }
}
