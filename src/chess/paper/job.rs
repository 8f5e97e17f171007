//! The worker's job: markup for the printout, or a picture's file.

use serde::{Deserialize, Serialize};

use super::book::Book;
use super::diagram::Diagram;
use super::sheets::{Omissions, Sheets};
use crate::base::job::Job;
use crate::chess::preferences::Colours;
use crate::chess::rules::{GameTree, NodeId, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    /// The position and its shapes, as a game without moves.
    tree: GameTree,
    bottom: Side,
    colours: Option<Colours>,
}

impl Picture {
    /// With no `colours` it is black and white.
    pub fn new(game: &GameTree, id: NodeId, bottom: Side, colours: Option<Colours>) -> Self {
        let mut tree = GameTree::new(*game.position(id));
        tree.notes_mut(NodeId::ROOT).shapes.clone_from(&game.notes(id).shapes);
        Self { tree, bottom, colours }
    }

    pub fn svg(&self) -> String {
        let (position, shapes) = (self.tree.start(), &self.tree.notes(NodeId::ROOT).shapes);
        Diagram { position, bottom: self.bottom, shapes, colours: self.colours, is_small: false, page: 0 }.file()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PaperJob {
    /// Gives each page's SVG.
    Sheets(Sheets),
    /// Gives the blocks of HTML.
    Book(Book),
    /// Gives one SVG file.
    Picture(Picture),
}

impl Job for PaperJob {
    const NAME: &'static str = "chess-paper";
    type Answer = (Vec<String>, Omissions);

    fn run(self, progress: &mut dyn FnMut(u8)) -> Self::Answer {
        match self {
            Self::Sheets(sheets) => sheets.pages(progress),
            Self::Book(book) => {
                let (blocks, figures) = book.blocks();
                (blocks, Omissions { figures, ..Omissions::default() })
            }
            Self::Picture(picture) => (vec![picture.svg()], Omissions::default()),
        }
    }
}
