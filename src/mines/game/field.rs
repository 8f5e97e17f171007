//! The field in play: what is open, what is flagged, and what a click does.

use std::rc::Rc;

use super::history::Click;
use crate::mines::rules::{Cell, Layout, Position, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    Flag,
    /// Only a note: it opens as a hidden cell does.
    Question,
    Open(u8),
    Exploded,
}

impl Tile {
    pub fn can_open(self) -> bool {
        matches!(self, Self::Hidden | Self::Question)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// The mine that went off; the first of them, if a chord set off several.
    Lost(Cell),
}

/// What a click did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// This many cells.
    Opened(usize),
    Chorded(usize),
    Exploded,
    Flagged,
    Unflagged,
    Questioned,
    Unquestioned,
    /// A flag protects its cell.
    Protected,
    /// A chord found this many flags, which is not its number.
    Unsatisfied(usize),
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    size: Size,
    mine_count: usize,
    /// Unknown before the first click, and in a position for analysis. Only flags can be played without it.
    layout: Option<Rc<Layout>>,
    tiles: Vec<Tile>,
    /// How many tiles are flags.
    flags: usize,
    /// How many tiles are open.
    opened: usize,
    outcome: Option<Outcome>,
}

impl Field {
    pub fn unlaid(size: Size, mine_count: usize) -> Self {
        let tiles = vec![Tile::Hidden; size.cells()];
        Self { size, mine_count, layout: None, tiles, flags: 0, opened: 0, outcome: None }
    }

    pub fn of(layout: &Rc<Layout>) -> Self {
        Self { layout: Some(Rc::clone(layout)), ..Self::unlaid(layout.size(), layout.mine_count()) }
    }

    pub fn showing(position: &Position) -> Self {
        let mut field = Self::unlaid(position.size(), position.mine_count());
        for cell in 0..field.size.cells() {
            if let Some(number) = position.clue(cell) {
                field.tiles[cell] = Tile::Open(number);
                field.opened += 1;
            }
        }
        field
    }

    /// Puts the mines under an unlaid field, whose flags stay. Says whether they fit it.
    pub fn lay(&mut self, layout: Layout) -> bool {
        let fits = (layout.size(), layout.mine_count()) == (self.size, self.mine_count);
        let is_taken = fits && self.layout.is_none() && self.opened == 0;
        if is_taken {
            self.layout = Some(Rc::new(layout));
        }
        is_taken
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn mine_count(&self) -> usize {
        self.mine_count
    }

    pub fn layout(&self) -> Option<&Rc<Layout>> {
        self.layout.as_ref()
    }

    pub fn is_mine(&self, cell: Cell) -> bool {
        self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell))
    }

    /// A win flags the mines that were left.
    pub fn tile(&self, cell: Cell) -> Tile {
        match self.tiles[cell] {
            tile if tile.can_open() && self.outcome == Some(Outcome::Won) => Tile::Flag,
            tile => tile,
        }
    }

    pub fn number(&self, cell: Cell) -> Option<u8> {
        if let Tile::Open(number) = self.tiles[cell] { Some(number) } else { None }
    }

    /// Whether no open cell touches it.
    pub fn is_remote(&self, cell: Cell) -> bool {
        self.size.neighbours(cell).all(|next| self.number(next).is_none())
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn opened(&self) -> usize {
        self.opened
    }

    /// The mine counter: negative with more flags than mines.
    pub fn mines_left(&self) -> isize {
        if self.outcome == Some(Outcome::Won) { 0 } else { self.mine_count as isize - self.flags as isize }
    }

    /// What a solver may know. After a loss, it is what the player knew before the fatal click.
    pub fn position(&self) -> Option<Position> {
        Position::new(self.size, self.mine_count, (0..self.tiles.len()).map(|cell| self.number(cell)).collect())
    }

    /// `None`, with nothing changed, if the click cannot be part of this game.
    pub fn play(&mut self, click: Click, cell: Cell) -> Option<Effect> {
        let tile = *self.tiles.get(cell).filter(|_| self.outcome.is_none())?;
        Some(match (click, tile) {
            (Click::Flag, Tile::Hidden) => {
                (self.tiles[cell], self.flags) = (Tile::Flag, self.flags + 1);
                Effect::Flagged
            }
            (Click::Flag, Tile::Flag) => {
                (self.tiles[cell], self.flags) = (Tile::Hidden, self.flags - 1);
                Effect::Unflagged
            }
            (Click::Question, Tile::Flag) => {
                (self.tiles[cell], self.flags) = (Tile::Question, self.flags - 1);
                Effect::Questioned
            }
            (Click::Question, _) => return None,
            (Click::Flag, Tile::Question) => {
                self.tiles[cell] = Tile::Hidden;
                Effect::Unquestioned
            }
            (Click::Open, Tile::Flag) => Effect::Protected,
            (Click::Open, Tile::Hidden | Tile::Question) => self.open(vec![cell], Effect::Opened)?,
            (Click::Chord, Tile::Open(number)) => self.chord(cell, number)?,
            _ => Effect::Nothing,
        })
    }

    /// The cells that a click would open by itself, before any flood.
    pub fn targets(&self, click: Click, cell: Cell) -> Vec<Cell> {
        match (click, self.tiles[cell]) {
            (Click::Open, tile) if tile.can_open() => vec![cell],
            (Click::Chord, Tile::Open(number)) if self.flags_around(cell) == usize::from(number) => {
                self.closed_around(cell)
            }
            _ => Vec::new(),
        }
    }

    fn closed_around(&self, cell: Cell) -> Vec<Cell> {
        self.size.neighbours(cell).filter(|&next| self.tiles[next].can_open()).collect()
    }

    fn flags_around(&self, cell: Cell) -> usize {
        self.size.neighbours(cell).filter(|&next| self.tiles[next] == Tile::Flag).count()
    }

    fn chord(&mut self, cell: Cell, number: u8) -> Option<Effect> {
        let (hidden, flags) = (self.closed_around(cell), self.flags_around(cell));
        if hidden.is_empty() {
            Some(Effect::Nothing)
        } else if flags == usize::from(number) {
            self.open(hidden, Effect::Chorded)
        } else {
            Some(Effect::Unsatisfied(flags))
        }
    }

    /// A click that hits a mine opens nothing else, so the lost field still shows what the player had to go on.
    fn open(&mut self, mut waiting: Vec<Cell>, effect: fn(usize) -> Effect) -> Option<Effect> {
        let layout = Rc::clone(self.layout.as_ref()?);
        for &mine in waiting.iter().filter(|&&cell| layout.is_mine(cell)) {
            self.tiles[mine] = Tile::Exploded;
            self.outcome.get_or_insert(Outcome::Lost(mine));
        }
        if self.outcome.is_some() {
            return Some(Effect::Exploded);
        }
        let before = self.opened;
        waiting.retain(|&cell| self.reveal(&layout, cell));
        while let Some(zero) = waiting.pop() {
            for next in self.size.neighbours(zero) {
                if self.tiles[next].can_open() && self.reveal(&layout, next) {
                    waiting.push(next);
                }
            }
        }
        if self.opened + self.mine_count == self.tiles.len() {
            self.outcome = Some(Outcome::Won);
        }
        Some(effect(self.opened - before))
    }

    /// Opens one safe cell, and says whether the flood goes on from it.
    fn reveal(&mut self, layout: &Layout, cell: Cell) -> bool {
        let number = layout.number(cell).unwrap_or(0);
        self.tiles[cell] = Tile::Open(number);
        self.opened += 1;
        number == 0
    }
}
