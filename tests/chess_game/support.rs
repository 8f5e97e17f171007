//! A game with a hand-wound time of day.

use std::rc::Rc;

use caselle::base::game::Game;
use caselle::chess::clock::{TimeControl, Timing};
use caselle::chess::game::{Action, Chess, Command, News};
use caselle::chess::rules::{Position, Side, Square, pgn};

#[derive(Clone)]
pub struct Table {
    pub game: Rc<Chess>,
    pub now: u64,
}

pub fn square(name: &str) -> Square {
    Square::parse(name).unwrap()
}

pub fn control(seconds: u32, bonus: u32, timing: Timing) -> Option<TimeControl> {
    Some(TimeControl { seconds: [seconds; 2], bonus, timing })
}

impl Table {
    pub fn of(game: Chess) -> Self {
        Self { game: Rc::new(game), now: 1_000_000 }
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

    pub fn act(&mut self, command: Command) -> &mut Self {
        self.game = Rc::clone(&self.game).reduce(Action { command, now: self.now, today: (2026, 3, 9) });
        self
    }

    pub fn ignores(&self, command: Command) -> bool {
        Rc::ptr_eq(&self.game, &self.clone().act(command).game)
    }

    pub fn pick(&mut self, name: &str) -> &mut Self {
        self.act(Command::Pick(square(name)))
    }

    /// Every move must be accepted.
    pub fn play(&mut self, moves: &str) -> &mut Self {
        for text in moves.split_whitespace() {
            assert_eq!(*self.act(Command::Type(text.into())).game.news(), News::Moved, "{text}");
        }
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += millis;
        self
    }

    pub fn times(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.game.clock().unwrap().left(side, self.now))
    }

    /// The PGN without its tags, on one line.
    pub fn score(&self) -> String {
        pgn::write(self.game.tree()).split_once("\n\n").unwrap().1.trim().replace('\n', " ")
    }

    pub fn saved(&self) -> String {
        serde_json::to_string(&self.game.record()).unwrap()
    }

    pub fn reload(&mut self) -> &mut Self {
        self.game = Rc::new(restore(&self.saved()).expect("a game's own record opens"));
        self
    }
}

pub fn restore(json: &str) -> Option<Chess> {
    Chess::restore(serde_json::from_str(json).ok()?)
}
