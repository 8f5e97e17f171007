use std::rc::Rc;

use caselle::base::calendar::Day;
use caselle::base::game::Game;
use caselle::base::job::Job;
use caselle::base::link::Params;
use caselle::mines::game::field::Tile;
use caselle::mines::game::history::Click;
use caselle::mines::game::params;
use caselle::mines::game::setup::{Setup, Source};
use caselle::mines::game::{Action, Minesweeper};
use caselle::mines::learn::{Drill, DrillSearch, Lesson};
use caselle::mines::rules::{Cell, Layout, Size};

pub use crate::player::Act;

pub type Table = Rc<Minesweeper>;

/// A board drawn with `*` for a mine, its rows joined by `/`.
pub fn board(drawing: &str) -> Table {
    let size = Size::new(drawing.split('/').next().unwrap().len(), drawing.split('/').count()).unwrap();
    let mines: Vec<Cell> = drawing.replace('/', "").match_indices('*').map(|(cell, _)| cell).collect();
    let source = Source::Exact(Rc::new(Layout::new(size, &mines).unwrap()));
    Rc::new(Minesweeper::new(Setup { source, start: None }))
}

pub fn linked(query: &str) -> Table {
    Rc::new(Minesweeper::new(params::read(&Params::parse(query), 1).unwrap().unwrap()))
}

pub fn daily_puzzle() -> Table {
    answered(Rc::new(Minesweeper::of_day(Day(20_812))))
}

/// `H` is hidden, `F` a flag and `X` an exploded mine.
pub fn picture(game: &Minesweeper) -> String {
    let size = game.field.size();
    let symbol = |cell| match game.field.tile(cell) {
        Tile::Hidden => 'H',
        Tile::Flag => 'F',
        Tile::Question => '?',
        Tile::Exploded => 'X',
        Tile::Open(number) => char::from(b'0' + number),
    };
    let row = |y| (0..size.width()).map(|x| symbol(y * size.width() + x)).collect::<String>();
    (0..size.height()).map(row).collect::<Vec<_>>().join("/")
}

pub fn open(cell: Cell) -> Action {
    Action::Play(Click::Open, cell)
}

pub fn flag(cell: Cell) -> Action {
    Action::Play(Click::Flag, cell)
}

pub fn chord(cell: Cell) -> Action {
    Action::Play(Click::Chord, cell)
}

pub fn after(game: &Table, actions: impl IntoIterator<Item = Action>) -> Table {
    actions.into_iter().fold(Rc::clone(game), Act::act)
}

/// Each action comes with its time.
pub fn after_timed(game: &Table, actions: impl IntoIterator<Item = (Action, u64)>) -> Table {
    actions.into_iter().fold(Rc::clone(game), |game, (action, now)| game.act_at(action, now))
}

/// Does the worker's part until no job is left.
pub fn answered(mut game: Table) -> Table {
    while let Some(pending) = game.pending.clone() {
        let answer = pending.job().clone().run(&mut |_| {});
        game = game.act(Action::Answer(pending, Ok(answer)));
    }
    game
}

pub fn cleared(game: &Table) -> Table {
    after(game, (0..game.field.size().cells()).filter(|&cell| !game.field.is_mine(cell)).map(open))
}

pub fn first_mine(game: &Table) -> Cell {
    game.field.layout().unwrap().mines().next().unwrap()
}

pub fn reloaded(game: &Minesweeper) -> Table {
    let json = serde_json::to_string(&game.record()).unwrap();
    Rc::new(Minesweeper::restore(serde_json::from_str(&json).unwrap()).unwrap())
}

pub fn drill(lesson: Lesson, seed: u64) -> Drill {
    let mut search = DrillSearch::new(lesson, seed);
    (0..1000).find_map(|_| search.advance()).unwrap()
}
