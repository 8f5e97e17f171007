//! The maze's work for the worker. Reading and writing files is done only there, which keeps it out of the page.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::rules::book::{Book, Cautions, Wording};
use super::rules::drawing::Drawing;
use super::rules::grid::{Shape, Side};
use super::rules::picture::{self, Picture};
use super::rules::puzzle::{NoRoute, Puzzle};
use super::rules::setup::Setup;
use super::rules::spec::Spec;
use super::rules::text::{self, ReadError, Style};
use super::rules::walk::Walk;
use super::rules::worksheet::{COUNT_PARAM, TooFew};
use crate::base::job::{Failure, Job};
use crate::base::link::Params;
use crate::base::pasted_link::GameLink;
use crate::base::text::{FileError, decode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Format {
    Svg,
    Png,
    Text(Style),
}

impl Format {
    /// Only a plain rectangle of squares can be written as text.
    pub fn offered(setup: &Setup) -> &'static [Self] {
        match setup.shape() {
            Shape::Square if setup.design().is_none() => &[
                Self::Svg,
                Self::Png,
                Self::Text(Style::Plus),
                Self::Text(Style::Micromouse),
                Self::Text(Style::Blocks),
            ],
            Shape::Square | Shape::Hex | Shape::Triangle | Shape::Circle => &[Self::Svg, Self::Png],
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum MazeJob {
    Build {
        setup: Rc<Setup>,
        #[serde(with = "serde_bytes")]
        moves: Vec<Side>,
    },
    /// Reads the attached file.
    Import(ByteBuf),
    Export {
        setup: Rc<Setup>,
        format: Format,
        solved: bool,
    },
    Print {
        book: Box<Book>,
        wording: Box<Wording>,
        /// The maze page's, for the QR codes.
        address: String,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Built(Result<Built, BuildError>),
    Imported(Result<Found, FileError<ReadError>>),
    /// `None` if this maze cannot be written that way.
    Exported(Option<ByteBuf>),
    /// One SVG for each page.
    Printed(Result<(Vec<String>, Cautions), TooFew>),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Drawing(Drawing),
    Link(GameLink),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Built {
    pub puzzle: Rc<Puzzle>,
    pub walk: Rc<Walk>,
}

/// Why there is no maze to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BuildError {
    NoRoute,
    /// The saved moves cannot be made in this maze.
    BadMoves,
    /// The worker failed, or with `None` the work was cancelled.
    Stopped(Option<Failure>),
}

pub fn build(setup: &Setup, moves: &[Side], progress: &mut dyn FnMut(u8)) -> Result<Built, BuildError> {
    let puzzle = setup.build(progress).map_err(|NoRoute| BuildError::NoRoute)?;
    let walk = Walk::replay(&puzzle, setup.has_fog(), moves).ok_or(BuildError::BadMoves)?;
    Ok(Built { puzzle: Rc::new(puzzle), walk: Rc::new(walk) })
}

/// A drawing comes first, because a note beside it may name a link.
fn import(file: &[u8]) -> Result<Found, FileError<ReadError>> {
    text::read_file(file).map(Found::Drawing).or_else(|error| {
        let text = decode(file).ok().filter(|_| error != FileError::Content(ReadError::TooLong));
        let is_game = |route: &str, params: &Params| {
            !route.is_empty() || Spec::is_in(params) || params.has_any(&["walls", COUNT_PARAM])
        };
        text.and_then(|text| GameLink::find(&text, "/maze", &is_game)).map(Found::Link).ok_or(error)
    })
}

fn export(setup: &Setup, format: Format, solved: bool, progress: &mut dyn FnMut(u8)) -> Option<Vec<u8>> {
    let puzzle = setup.build(&mut |percent| progress(percent / 2)).ok()?;
    progress(50);
    match format {
        Format::Svg => Some(picture::svg::file(&Picture::new(&puzzle, solved)).into_bytes()),
        Format::Png => Some(picture::png::file(&Picture::new(&puzzle, solved))),
        Format::Text(style) => text::write(&puzzle, style).map(String::into_bytes),
    }
}

impl Job for MazeJob {
    const NAME: &'static str = "maze";
    type Answer = Answer;

    fn attach(&mut self, file: Vec<u8>) {
        if let Self::Import(bytes) = self {
            *bytes = file.into();
        }
    }

    fn run(self, progress: &mut dyn FnMut(u8)) -> Answer {
        match self {
            Self::Build { setup, moves } => Answer::Built(build(&setup, &moves, progress)),
            Self::Import(bytes) => Answer::Imported(import(&bytes)),
            Self::Export { setup, format, solved } => {
                Answer::Exported(export(&setup, format, solved, progress).map(ByteBuf::from))
            }
            Self::Print { book, wording, address } => Answer::Printed(book.pages(&wording, &address, progress)),
        }
    }
}
