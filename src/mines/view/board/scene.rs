//! What each cell shows. A `Face` holds only what the player may know, so the page cannot give a mine away.

use std::rc::Rc;

use crate::i18n::t;
use crate::mines::game::coach::Advice;
use crate::mines::game::field::{Field, Outcome, Tile};
use crate::mines::game::replay::Replay;
use crate::mines::game::{Event, Minesweeper};
use crate::mines::rules::{Cell, Chance};
use crate::mines::view::messages::explain;

/// What advice, or a replay, says of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    Safe,
    Guess,
    ProvedMine,
    Clue(Option<char>),
    LastClick,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Face {
    pub tile: Tile,
    pub shows_mine: bool,
    pub is_wrong_flag: bool,
    pub is_just_planted: bool,
    /// In tenths of a percent.
    pub odds: Option<u16>,
    /// It has odds but touches no clue, so they are the same as for every other such cell.
    pub is_remote: bool,
    pub mark: Mark,
}

const COVERED: Face = Face {
    tile: Tile::Hidden,
    shows_mine: false,
    is_wrong_flag: false,
    is_just_planted: false,
    odds: None,
    is_remote: false,
    mark: Mark::None,
};

pub struct Scene {
    game: Rc<Minesweeper>,
    /// An earlier field, during a replay.
    past: Option<Field>,
    /// For each cell, or empty.
    marks: Vec<Mark>,
    /// The click that has just been made, from which a change is seen to spread.
    pub origin: Option<Cell>,
}

/// Comparing two scenes cell by cell would cost as much as drawing one.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Scene {
    pub fn new(game: &Rc<Minesweeper>, replay: Option<Replay>) -> Self {
        replay.map_or_else(|| Self::live(game), |replay| Self::replayed(game, replay))
    }

    fn live(game: &Rc<Minesweeper>) -> Self {
        let origin = if let (Event::Played(cell, _), false) = (game.event, game.is_paused) { Some(cell) } else { None };
        let mut scene = Self { game: Rc::clone(game), past: None, marks: Vec::new(), origin };
        let (cell, mark) = match game.coach.advice() {
            None => return scene,
            Some(Advice::Guess(cell)) => (cell, Mark::Guess),
            Some(Advice::Safe(cell, None)) => (cell, Mark::Safe),
            Some(Advice::Safe(cell, Some(proof))) => {
                for step in explain::steps(proof) {
                    scene.mark(&step.reason.clues(), Mark::Clue(None));
                    scene.mark(&step.mines, Mark::ProvedMine);
                }
                for (clue, letter) in explain::letters(proof) {
                    scene.mark(&[clue], Mark::Clue(Some(letter)));
                }
                (cell, Mark::Safe)
            }
        };
        scene.mark(&[cell], mark);
        scene
    }

    fn replayed(game: &Rc<Minesweeper>, replay: Replay) -> Self {
        let past = Some(game.field_after(&game.history, replay.clicks));
        let mut scene = Self { game: Rc::clone(game), past, marks: Vec::new(), origin: None };
        scene.mark(replay.last_move(&game.history).map(|last| last.cell).as_slice(), Mark::LastClick);
        scene
    }

    fn mark(&mut self, cells: &[Cell], mark: Mark) {
        self.marks.resize(self.field().size().cells(), Mark::None);
        for &cell in cells {
            self.marks[cell] = mark;
        }
    }

    pub fn field(&self) -> &Field {
        self.past.as_ref().unwrap_or(&self.game.field)
    }

    pub fn takes_clicks(&self) -> bool {
        !self.game.is_over() && !self.game.is_paused
    }

    pub fn face(&self, cell: Cell) -> Face {
        if self.game.is_paused {
            return COVERED;
        }
        let (field, is_mine) = (self.field(), self.field().is_mine(cell));
        let (tile, is_lost) = (field.tile(cell), matches!(field.outcome(), Some(Outcome::Lost(_))));
        let odds = self.game.coach.shown_odds().filter(|_| !self.game.is_over());
        let odds = odds.and_then(|odds| odds.get(cell)).map(Chance::per_mille);
        let mark = self.marks.get(cell).copied().unwrap_or_default();
        Face {
            tile,
            shows_mine: is_mine && (is_lost || self.game.is_practice && field.outcome().is_none()),
            is_wrong_flag: tile == Tile::Flag && (is_lost && !is_mine || mark == Mark::Safe),
            is_just_planted: tile == Tile::Flag && self.origin == Some(cell),
            odds,
            is_remote: odds.is_some() && field.size().neighbours(cell).all(|next| field.number(next).is_none()),
            mark,
        }
    }
}

impl Face {
    /// Whether it is drawn as a plain tile, with or without a flag.
    pub fn is_covered(self) -> bool {
        matches!(self.tile, Tile::Hidden | Tile::Question | Tile::Flag) && !self.shows_mine
    }

    pub fn label(self) -> String {
        let mut label = String::from(match (self.tile, self.shows_mine) {
            (Tile::Open(0), _) => t!(mines_cell_blank),
            (Tile::Open(number), _) => ["0", "1", "2", "3", "4", "5", "6", "7", "8"][usize::from(number)],
            (Tile::Exploded, _) => t!(mines_cell_exploded),
            (Tile::Flag, true) => t!(mines_cell_flagged_mine),
            (Tile::Hidden | Tile::Question, true) => t!(mines_cell_mine),
            (Tile::Flag, false) if self.is_wrong_flag => t!(mines_cell_wrong_flag),
            (Tile::Flag, false) => t!(mines_cell_flag),
            (Tile::Hidden, false) => t!(mines_cell_hidden),
            (Tile::Question, false) => t!(mines_cell_question),
        });
        if let Some(odds) = self.odds {
            label.extend([", ", &explain::percent(odds)]);
        }
        let mark = match self.mark {
            Mark::None => return label,
            Mark::Safe => t!(mines_mark_safe),
            Mark::Guess => t!(mines_mark_guess),
            Mark::ProvedMine => t!(mines_mark_proved),
            Mark::Clue(None) => t!(mines_mark_clue),
            Mark::Clue(Some(letter)) => &t!(mines_mark_lettered, letter),
            Mark::LastClick => t!(mines_mark_last),
        };
        label + ", " + mark
    }
}
