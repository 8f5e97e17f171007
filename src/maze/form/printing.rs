//! The fields that only the Print dialog has.

use std::rc::Rc;

use super::{FIGURE, FormError, NewGameForm, OWN_FIGURES, model};
use crate::maze::rules::book::{BOX, Book};
use crate::maze::rules::grid::Shape;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::worksheet::{COUNT_PARAM, MAX_CELLS, Worksheets};

/// The switch that prints the maze being played. No link has it.
pub const OWN_MAZE: &str = "own";
/// The fields that stay as they were when another maze is played.
const PAGE_LAYOUT: [&str; 7] = [COUNT_PARAM, "per", "paper", "line", "title", "answers", "qr"];
/// How many mazes a book starts with.
const BOOK_COUNT: &str = "12";

/// Whether Print offers this very maze. A generated one needs no offer, because it is the first of its set.
pub fn can_print_alone(setup: &Setup) -> bool {
    match setup {
        Setup::Classic => true,
        Setup::Imported(drawing) => drawing.grid().cells() <= MAX_CELLS,
        Setup::Daily(_) | Setup::Generated(_) => false,
    }
}

/// What is printed, as against the maze being played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// That maze, and after it any others of its kind.
    Playing,
    Others,
    /// Others, because that maze is too large for paper.
    StandIns,
    Book,
}

impl Subject {
    pub fn of(book: &Book, playing: &Setup) -> Self {
        let cells = match playing {
            Setup::Imported(drawing) => drawing.grid().cells(),
            Setup::Classic | Setup::Daily(_) | Setup::Generated(_) => model(playing, 0).grid.cells(),
        };
        match book.range {
            Some(_) => Self::Book,
            None if book.holds(playing) => Self::Playing,
            None if cells > MAX_CELLS => Self::StandIns,
            None => Self::Others,
        }
    }
}

impl NewGameForm {
    /// For the maze being played, or mazes like it. If that maze has changed since the last time, only the page's
    /// layout is kept.
    #[must_use]
    pub fn for_printing(self, playing: &Rc<Setup>, seed: u64) -> Self {
        if self.playing.as_ref() == Some(playing) {
            return self;
        }
        let mut next = Self::new(Worksheets::of(model(playing, seed)).params().with(OWN_MAZE, "1"), playing);
        for name in PAGE_LAYOUT {
            if let Some(text) = self.fields.get_untrimmed(name) {
                next.write(name, text);
            }
        }
        next.follow_in_print(OWN_MAZE);
        next
    }

    /// The maze being played, if it is to be printed in place of a set.
    pub fn own_maze(&self) -> Option<&Rc<Setup>> {
        self.playing.as_ref().filter(|playing| can_print_alone(playing) && self.text(OWN_MAZE) == "1")
    }

    pub fn is_book(&self) -> bool {
        self.text("book") == "1"
    }

    /// Keeps the other fields true to the one that has just been set.
    pub(super) fn follow_in_print(&mut self, name: &str) {
        match name {
            OWN_MAZE if self.own_maze().is_some() => {
                self.set("book", "0");
                self.write(COUNT_PARAM, "1");
            }
            COUNT_PARAM if self.text(COUNT_PARAM).trim() != "1" => self.write(OWN_MAZE, "0"),
            "book" if self.is_book() => self.begin_book(),
            _ => {}
        }
    }

    /// The one grid and outline become the first of several.
    fn begin_book(&mut self) {
        let figure = self.text(FIGURE).to_owned();
        let is_own = OWN_FIGURES.contains(&figure.as_str());
        self.write("grids", self.shape().name());
        self.write("outlines", if is_own { "" } else { &figure });
        self.write(FIGURE, if is_own { &figure } else { BOX });
        self.set_shape(Shape::Square);
        self.write(OWN_MAZE, "0");
        if self.text(COUNT_PARAM).trim() == "1" {
            self.write(COUNT_PARAM, BOOK_COUNT);
        }
    }

    /// Whether one of a book's lists, `grids` or `outlines`, has this name.
    pub fn lists(&self, list: &str, name: &str) -> bool {
        self.text(list).split(',').any(|listed| listed == name)
    }

    pub fn toggle(&mut self, list: &str, name: &str) {
        let others = self.text(list).split(',').filter(|listed| !listed.is_empty() && *listed != name);
        let names: Vec<_> = others.chain((!self.lists(list, name)).then_some(name)).collect();
        self.write(list, &names.join(","));
    }

    pub fn book(&self, seed: u64) -> Result<Book, FormError> {
        let given = self.own_maze().cloned();
        if given.is_none() && self.spec(seed)?.grid.cells() > MAX_CELLS && self.level.is_some() {
            return Err(FormError::TooLargeForPaper);
        }
        let book = Book::from_params(&self.params(), seed)?;
        Ok(Book { sheets: Worksheets { given, ..book.sheets }, ..book })
    }
}
