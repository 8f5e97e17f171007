//! A set-up as the parameters of a link. Saves hold it in the same form.

use std::rc::Rc;

use super::level::Level;
use super::recipe::{Recipe, grade_word};
use super::setup::{Setup, Source};
use crate::base::link::{Allowed, BadParam, Params};
use crate::mines::rules::layout_link::{self, LayoutLinkError};
use crate::mines::rules::{Cell, First, Grade, ImportError, Layout, Mode, Position, Size, Spec, mbf};

const NAMES: &[&str] = &["level", "w", "h", "mines", "seed", "mode", "logic", "first", "board", "clues", "start"];

fn mode_word(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "classic",
        Mode::NoGuess => "noguess",
    }
}

fn first_word(first: First) -> &'static str {
    match first {
        First::Opening => "opening",
        First::Safe => "safe",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Param(BadParam),
    Board(ImportError),
    Layout(LayoutLinkError),
    /// `start` is no cell of a board of this size.
    Start(Size),
    StartOnMine,
    /// `clues` is not a grid of numbers and hidden cells.
    Clues,
}

impl From<BadParam> for LinkError {
    fn from(bad: BadParam) -> Self {
        Self::Param(bad)
    }
}

/// `None` if no parameter is ours. `fresh_seed` serves a link that names none.
pub fn read(params: &Params, fresh_seed: u64) -> Result<Option<Setup>, LinkError> {
    let layout = read_layout(params)?;
    if layout.is_none() && !params.has_any(NAMES) {
        return Ok(None);
    }
    Ok(Some(if let Some(layout) = layout {
        let start = read_start(params, layout.size())?;
        if start.is_some_and(|start| layout.is_mine(start)) {
            return Err(LinkError::StartOnMine);
        }
        Setup { source: Source::Exact(Rc::new(layout)), start }
    } else if let Some(rows) = params.get("clues") {
        Setup { source: Source::Clues(Rc::new(read_clues(params, rows)?)), start: None }
    } else {
        let recipe = read_recipe(params, fresh_seed)?;
        Setup { source: Source::Seeded(recipe), start: read_start(params, recipe.spec.size)? }
    }))
}

/// The cells that a position's link flags. They are clicks, and so no part of its set-up.
pub fn read_flags(params: &Params) -> impl Iterator<Item = Cell> {
    let symbols = params.get("clues").unwrap_or_default().bytes().filter(|&symbol| symbol != b'/');
    symbols.enumerate().filter_map(|(cell, symbol)| (symbol == b'F').then_some(cell))
}

pub fn write(setup: &Setup) -> Params {
    write_flagged(setup, &|_| false)
}

/// Like `write`, with the flags of a position.
pub fn write_flagged(setup: &Setup, is_flagged: &dyn Fn(Cell) -> bool) -> Params {
    let params = Params::default();
    let (params, size) = match &setup.source {
        Source::Seeded(Recipe { spec, grade }) => {
            let shape = params.with("w", spec.size.width()).with("h", spec.size.height()).with("mines", spec.mines);
            let mut seeded = shape.with("seed", spec.seed).with("mode", mode_word(spec.mode));
            // Before `first`, so that no recipe's text begins another's.
            if let Some(grade) = grade {
                seeded = seeded.with("logic", grade_word(*grade));
            }
            (seeded.with("first", first_word(spec.first)), spec.size)
        }
        Source::Exact(layout) => (params.with("board", mbf::write_hex(layout)), layout.size()),
        Source::Clues(position) => (
            params.with("mines", position.mine_count()).with("clues", write_clues(position, is_flagged)),
            position.size(),
        ),
    };
    match setup.start.map(|start| size.xy(start)) {
        Some((x, y)) => params.with("start", format!("{x},{y}")),
        None => params,
    }
}

/// The text that the parameters of every set-up with this recipe begin with.
pub fn of_recipe(recipe: Recipe) -> String {
    write(&recipe.into()).encode()
}

fn read_layout(params: &Params) -> Result<Option<Layout>, LinkError> {
    match (params.get("board"), params.get("b"), params.get("m")) {
        (Some(hex), ..) => mbf::read_hex(hex).map(Some).map_err(LinkError::Board),
        (None, Some(b), Some(m)) => layout_link::read(b, m).map(Some).map_err(LinkError::Layout),
        _ => Ok(None),
    }
}

fn number(params: &Params, name: &'static str, least: usize, most: usize) -> Result<Option<usize>, BadParam> {
    Ok(params.number(name, least as u64..=most as u64)?.map(|number| number as usize))
}

fn read_recipe(params: &Params, fresh_seed: u64) -> Result<Recipe, BadParam> {
    let level = params.choice("level", &Level::ALL.map(|level| (level.slug, level)))?.unwrap_or(Level::CLASSIC);
    let width = number(params, "w", Spec::MIN_SIDE, Size::MAX_SIDE)?.unwrap_or(level.width);
    let height = number(params, "h", Spec::MIN_SIDE, Size::MAX_SIDE)?.unwrap_or(level.height);
    let grade = params.choice("logic", &Grade::ALL.map(|grade| (grade_word(grade), grade)))?;
    // A grade is one of no-guess boards.
    let modes = &[Mode::Classic, Mode::NoGuess].map(|mode| (mode_word(mode), mode))[usize::from(grade.is_some())..];
    let mode = params.choice("mode", modes)?.unwrap_or(modes[0].1);
    let first = params.choice("first", &[First::Opening, First::Safe].map(|first| (first_word(first), first)))?;
    let no_opening = || BadParam { name: "first", allowed: Allowed::OneOf(vec!["safe"]) };
    let most = Size::new(width, height).map_or(0, |size| first.unwrap_or(First::Safe).most_mines(size));
    if most == 0 {
        return Err(no_opening());
    }
    let as_dense_as_level = (width * height * level.mines / (level.width * level.height)).max(1);
    let mines = number(params, "mines", 1, most)?.unwrap_or(as_dense_as_level);
    let spec = Spec::new(width, height, mines, mode, first, params.seed()?.unwrap_or(fresh_seed));
    Ok(Recipe { spec: spec.map_err(|_| no_opening())?, grade })
}

fn read_start(params: &Params, size: Size) -> Result<Option<Cell>, LinkError> {
    let cell = |text: &str| {
        let (x, y) = text.split_once(',')?;
        size.cell(x.trim().parse().ok()?, y.trim().parse().ok()?)
    };
    params.get("start").map(|text| cell(text).ok_or(LinkError::Start(size))).transpose()
}

fn read_clues(params: &Params, rows: &str) -> Result<Position, LinkError> {
    let width = rows.find('/').unwrap_or(rows.len());
    let mut clues = Vec::new();
    for row in rows.split('/') {
        if row.len() != width || !row.bytes().all(|symbol| matches!(symbol, b'0'..=b'8' | b'H' | b'F')) {
            return Err(LinkError::Clues);
        }
        clues.extend(row.bytes().map(|symbol| symbol.is_ascii_digit().then(|| symbol - b'0')));
    }
    let size = Size::new(width, clues.len() / width.max(1)).ok_or(LinkError::Clues)?;
    let hidden = clues.iter().filter(|clue| clue.is_none()).count();
    let missing = BadParam { name: "mines", allowed: Allowed::Range(0..=hidden as u64) };
    Position::new(size, number(params, "mines", 0, hidden)?.ok_or(missing)?, clues).ok_or(LinkError::Clues)
}

fn write_clues(position: &Position, is_flagged: &dyn Fn(Cell) -> bool) -> String {
    let mut rows = String::new();
    for cell in 0..position.size().cells() {
        if cell > 0 && cell % position.size().width() == 0 {
            rows.push('/');
        }
        rows.push(
            position.clue(cell).map_or(if is_flagged(cell) { 'F' } else { 'H' }, |number| char::from(b'0' + number)),
        );
    }
    rows
}
