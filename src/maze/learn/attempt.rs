//! One try at a level: the game, its wrong turns, and the stars that they earn.

use std::rc::Rc;

use super::path::Level;
use crate::base::session::{Change, SessionState};
use crate::base::stars;
use crate::maze::game::{Ending, Event, MazeGame};
use crate::maze::rules::difficulty::Difficulty;
use crate::maze::rules::grid::Cell;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::walk::{pack_moves, unpack_moves};

#[derive(Clone)]
pub struct Attempt {
    pub level: Level,
    pub table: SessionState<MazeGame>,
    /// The first cell of each wrong turn taken. Undo leaves them here.
    wrong_turns: Vec<Cell>,
}

impl Attempt {
    /// `kept` is from `to_text`. With any other text, the try starts afresh.
    pub fn new(level: Level, kept: &str) -> Self {
        let (game, wrong_turns) = Self::read(level, kept).unwrap_or_else(|| (fresh_game(level), Vec::new()));
        Self { level, table: SessionState::new(Rc::new(game), "".into()), wrong_turns }
    }

    fn read(level: Level, kept: &str) -> Option<(MazeGame, Vec<Cell>)> {
        let mut fields = kept.split(' ');
        let (is_assisted, steps) = (fields.next()? == "1", fields.next()?.parse().ok()?);
        let moves = unpack_moves(fields.next()?, steps)?;
        let mut game = MazeGame::resume(Setup::Generated(level.spec()), moves, None);
        game.is_assisted = is_assisted;
        game.is_playable().then(|| (game, fields.filter_map(|cell| cell.parse().ok()).collect()))
    }

    /// What a reload is to keep. A finished try has its stars, and keeps nothing.
    pub fn to_text(&self) -> String {
        let game = &self.table.game;
        let Some((_, walk)) = game.ready().filter(|_| game.is_playable()) else { return String::new() };
        let moves = walk.moves();
        let mut text = format!("{} {} {}", usize::from(game.is_assisted), moves.len(), pack_moves(&moves));
        for cell in &self.wrong_turns {
            text += &format!(" {cell}");
        }
        text
    }

    /// A new try, at this level or another.
    #[must_use]
    pub fn opened(&self, level: Level) -> Self {
        let table = Rc::new(self.table.clone()).changed(Change::Open(Rc::new(fresh_game(level)), "".into()));
        Self { level, table: Rc::unwrap_or_clone(table), wrong_turns: Vec::new() }
    }

    #[must_use]
    pub fn changed(&self, change: Change<MazeGame>) -> Self {
        let table = Rc::unwrap_or_clone(Rc::new(self.table.clone()).changed(change));
        let mut wrong_turns = self.wrong_turns.clone();
        if let Some((puzzle, walk)) = table.game.ready().filter(|_| table.game.steps() > self.table.game.steps()) {
            let route: Vec<_> = puzzle.route(puzzle.beginning()).map(|(cell, _)| cell).collect();
            for step in &walk.steps()[self.table.game.steps()..] {
                let from = step.origin().cell;
                let to = puzzle.grid.across(from, step.side()).map_or(from, |(to, _)| to);
                if route.contains(&from) && !route.contains(&to) && !puzzle.is_goal(to) && !wrong_turns.contains(&to) {
                    wrong_turns.push(to);
                }
            }
        }
        Self { level: self.level, table, wrong_turns }
    }

    pub fn wrong_turns(&self) -> u32 {
        self.wrong_turns.len() as u32
    }

    /// 0 until the end is reached. Time plays no part.
    pub fn stars(&self) -> u32 {
        let game = &self.table.game;
        let Some((puzzle, _)) = game.ready().filter(|_| game.ending == Some(Ending::Reached)) else { return 0 };
        // In fog no one can see which turns are wrong.
        let allowed = Difficulty::of(puzzle).wrong_turns / if game.setup.has_fog() { 3 } else { 8 };
        match self.wrong_turns() {
            taken if taken <= allowed && !game.is_assisted => stars::MOST,
            taken if taken <= 2 * allowed + 2 => 2,
            _ => 1,
        }
    }
}

/// A level that brings something new points the first step for free, so that it needs no words.
fn fresh_game(level: Level) -> MazeGame {
    let mut game = MazeGame::new(Setup::Generated(level.spec()));
    if level.novelty().is_some() {
        game.event = Event::Hinted;
    }
    game
}
