//! Keeping in view what the game draws attention to.

use super::MinesInteraction;
use crate::mines::game::camera;
use crate::mines::game::event::Event;
use crate::mines::game::state::Minesweeper;
use crate::mines::rules::{Cell, Proof};

impl MinesInteraction {
    pub(super) fn follow_focal_cell(&mut self, game: &Minesweeper) {
        let (focal_cell, size) = (self.focal_cell(game), game.field.size());
        if !self.is_measured || std::mem::replace(&mut self.focal_cell, focal_cell) == focal_cell {
            return;
        }
        let Some((cell, _)) = focal_cell else { return };
        self.move_cursor(size.xy(cell));
        let Some(advice) = self.advice(game) else { return };
        let mut cells = vec![advice.cell(), cell];
        for step in advice.proof().into_iter().flat_map(Proof::chief_steps) {
            cells.extend(step.reason.clues().iter().chain(&step.mines));
        }
        camera::reveal_all(&mut self.viewport, size, &cells);
    }

    /// The cell to bring into view and put the cursor on: a finding's, a replay's last click, a hint's, or where a game
    /// left off. The number changes when the player asks for the same cell again.
    fn focal_cell(&self, game: &Minesweeper) -> Option<(Cell, usize)> {
        let last = match (self.replay, self.shown_finding(), game.coach.advice(), game.event) {
            (_, Some(finding), ..) => return Some((finding.cell, self.finding? + 1)),
            (Some(replay), ..) => replay.last_move(&game.history),
            // After a loss the view stays on the mine.
            (.., Some(advice), _) => return (!game.is_over()).then(|| (advice.cell(), game.coach.hint_count as usize)),
            (.., Event::Ready | Event::Retried | Event::Resumed) => game.history.last(),
            _ => None,
        };
        last.map(|last| (last.cell, 0))
    }
}
