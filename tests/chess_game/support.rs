//! A game and its interaction, with a time of day that the test sets.

use std::ops::Deref;
use std::rc::Rc;

use caselle::base::game::Game;
use caselle::base::link::Params;
use caselle::base::session::SessionState;
use caselle::chess::game::clock::{TimeControl, Timing};
use caselle::chess::game::{Action, BoardInput, Chess, Event, Input};
use caselle::chess::link::LinkError;
use caselle::chess::rules::{PieceLetters, Position, Side, Square, Squares, pgn};
use caselle::saves::opening::Openable;

use crate::player::Player;

#[derive(Clone)]
pub struct Table(Player<Chess>);

impl Deref for Table {
    type Target = SessionState<Chess>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// Anything that a player can do.
#[derive(Clone, Debug)]
pub enum Command {
    Act(Action),
    Input(Input),
}

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<BoardInput> for Command {
    fn from(input: BoardInput) -> Self {
        Self::Input(Input::Board(input))
    }
}

pub fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub fn control(seconds: u32, bonus: u32, timing: Timing) -> Option<TimeControl> {
    Some(TimeControl { seconds: [seconds; 2], bonus, timing })
}

impl Table {
    pub fn of(game: Chess) -> Self {
        Self(Player { now: 1_000_000, ..Player::new(game) })
    }

    pub fn start() -> Self {
        Self::of(Chess::new(Position::start(), None))
    }

    pub fn at(fen: &str, control: Option<TimeControl>) -> Self {
        Self::of(Chess::new(Position::from_fen(fen).unwrap(), control))
    }

    pub fn timed(seconds: u32, bonus: u32, timing: Timing) -> Self {
        Self::of(Chess::new(Position::start(), control(seconds, bonus, timing)))
    }

    pub fn imported(text: &str) -> Self {
        Self::of(Chess::imported(pgn::games(text).next().unwrap().read().unwrap()))
    }

    pub fn act(&mut self, command: impl Into<Command>) -> &mut Self {
        match command.into() {
            Command::Act(action) => self.0.act(action),
            Command::Input(input) => self.0.input(input),
        };
        self
    }

    pub fn ignores(&self, command: impl Into<Command>) -> bool {
        Rc::ptr_eq(&self.0.state, &self.clone().act(command).0.state)
    }

    pub fn targets(&self) -> Squares {
        self.interaction.targets(&self.game)
    }

    pub fn pick(&mut self, name: &str) -> &mut Self {
        self.act(BoardInput::Pick(square(name)))
    }

    /// Every move must be accepted.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split_whitespace() {
            assert_eq!(self.act(Input::Type(text.into(), PieceLetters::English)).game.event, Event::Moved, "{text}");
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.0.now += millis;
        self
    }

    pub fn times(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.game.clock.as_ref().unwrap().left(side, self.0.now))
    }

    /// The PGN without its tags, on one line.
    pub fn score(&self) -> String {
        pgn::write(self.game.tree()).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }

    pub fn saved(&self) -> String {
        serde_json::to_string(&self.game.record()).unwrap()
    }

    pub fn reload(&mut self) -> &mut Self {
        let game = restore(&self.saved()).expect("a game's own record opens");
        self.0.open(game);
        self
    }
}

pub fn restore(json: &str) -> Option<Chess> {
    Chess::restore(serde_json::from_str(json).ok()?)
}

/// What a link opens where nothing is stored.
pub fn linked(params: &Params) -> Result<Chess, LinkError> {
    Ok(Chess::from_link(params, 0)?.expect("it names a game").game)
}
