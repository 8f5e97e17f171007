//! What each cell shows. A `Face` holds only what the player may know, so the page cannot give a mine away.

use std::rc::Rc;

use crate::i18n::t;
use crate::mines::game::coach::Advice;
use crate::mines::game::field::{Field, Outcome, Tile};
use crate::mines::game::{Event, MinesInteraction, Minesweeper};
use crate::mines::rules::{Cell, Chance, Odds};
use crate::mines::view::messages::explain;

/// What advice, or a replay, says of a cell.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    None,
    Safe,
    Guess,
    ProvedMine,
    /// A mine in a layout that fits the numbers, and may not be the true one.
    PossibleMine,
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
    /// Whether it is the cell whose click is being judged.
    pub is_picked: bool,
}

const COVERED: Face = Face {
    tile: Tile::Hidden,
    shows_mine: false,
    is_wrong_flag: false,
    is_just_planted: false,
    odds: None,
    is_remote: false,
    mark: Mark::None,
    is_picked: false,
};

pub enum ShownOdds {
    None,
    /// Before the first click.
    AllSafe,
    Exact(Rc<Odds>),
}

pub struct Scene {
    pub field: Field,
    pub odds: ShownOdds,
    pub picked: Option<Cell>,
    /// The click that has just been made, from which a change is seen to spread.
    pub origin: Option<Cell>,
    pub takes_clicks: bool,
    is_paused: bool,
    is_practice: bool,
    /// For each cell, or empty.
    marks: Vec<Mark>,
}

/// Comparing two scenes cell by cell would cost as much as drawing one.
impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Scene {
    pub fn new(field: Field) -> Self {
        let (odds, marks) = (ShownOdds::None, Vec::new());
        Self {
            field,
            odds,
            picked: None,
            origin: None,
            takes_clicks: true,
            is_paused: false,
            is_practice: false,
            marks,
        }
    }

    pub fn of_game(game: &Minesweeper, interaction: &MinesInteraction) -> Self {
        let past = interaction.replay.map(|replay| game.field_after(&game.history, replay.clicks));
        let mut scene = Self::new(past.unwrap_or_else(|| game.field.clone()));
        scene.takes_clicks = !game.is_over() && !game.is_paused;
        (scene.is_paused, scene.is_practice) = (game.is_paused, game.is_practice);
        scene.picked = interaction.shown_finding().map(|finding| finding.cell);
        match (interaction.replay.filter(|_| scene.picked.is_none()), game.event) {
            (Some(replay), _) => {
                scene.mark(replay.last_move(&game.history).map(|last| last.cell).as_slice(), Mark::LastClick)
            }
            (None, Event::Played(cell, _)) if scene.picked.is_none() && !game.is_paused => scene.origin = Some(cell),
            (None, _) => {}
        }
        if game.coach.shows_odds && !game.is_over() {
            scene.odds = match &game.coach.odds {
                _ if game.awaits_mines() => ShownOdds::AllSafe,
                Some(Ok(odds)) => ShownOdds::Exact(Rc::clone(odds)),
                None | Some(Err(_)) => ShownOdds::None,
            };
        }
        if let Some(advice) = interaction.advice(game) {
            scene.point_out(advice);
        }
        scene
    }

    pub fn point_out(&mut self, advice: Advice) {
        let mark = match advice {
            Advice::Guess(_) => Mark::Guess,
            Advice::Safe(_) => Mark::Safe,
            Advice::Proved(proof) => {
                for step in proof.chief_steps() {
                    self.mark(&step.reason.clues(), Mark::Clue(None));
                    self.mark(&step.known, Mark::ProvedMine);
                    self.mark(&step.mines, Mark::ProvedMine);
                }
                for (clue, letter) in explain::letters(&self.field, proof) {
                    self.mark(&[clue], Mark::Clue(Some(letter)));
                }
                if proof.is_of_mine() { Mark::ProvedMine } else { Mark::Safe }
            }
        };
        self.mark(&[advice.cell()], mark);
    }

    pub fn mark(&mut self, cells: &[Cell], mark: Mark) {
        self.marks.resize(self.field.size().cells(), Mark::None);
        for &cell in cells {
            self.marks[cell] = mark;
        }
    }

    pub fn face(&self, cell: Cell) -> Face {
        if self.is_paused {
            return COVERED;
        }
        let (field, is_mine) = (&self.field, self.field.is_mine(cell));
        let (tile, is_lost) = (field.tile(cell), matches!(field.outcome(), Some(Outcome::Lost(_))));
        let odds = match &self.odds {
            ShownOdds::None => None,
            ShownOdds::AllSafe => Some(0),
            ShownOdds::Exact(odds) => odds.get(cell).map(Chance::per_mille),
        };
        let mark = self.marks.get(cell).copied().unwrap_or_default();
        Face {
            tile,
            shows_mine: is_mine && (is_lost || self.is_practice && field.outcome().is_none()),
            is_wrong_flag: tile == Tile::Flag && (is_lost && !is_mine || mark == Mark::Safe),
            is_just_planted: tile == Tile::Flag && self.origin == Some(cell),
            odds,
            is_remote: odds.is_some() && field.is_remote(cell),
            mark,
            is_picked: self.picked == Some(cell),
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
        if self.is_picked {
            label.extend([", ", t!(mines_mark_picked)]);
        }
        let mark = match self.mark {
            Mark::None => return label,
            Mark::Safe => t!(mines_mark_safe),
            Mark::Guess => t!(mines_mark_guess),
            Mark::ProvedMine => t!(mines_mark_proved),
            Mark::PossibleMine => t!(mines_mark_possible),
            Mark::Clue(None) => t!(mines_mark_clue),
            Mark::Clue(Some(letter)) => &t!(mines_mark_lettered, letter),
            Mark::LastClick => t!(mines_mark_last),
        };
        label + ", " + mark
    }
}
