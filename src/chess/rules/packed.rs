//! A tree as bytes, for saves, links and the worker. `docs/chess-rules.md` gives the format, which must never change.

pub(super) mod scan;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Brush, GameTree, NodeId, Outcome, Position, Shape, Square, Tags, Visit};
use crate::base::pack;

const VERSION: u64 = 1;

const CLASSICAL_START: u64 = 0;
const NUMBERED_START: u64 = 1;
const FEN_START: u64 = 2;
const CHESS960_FEN_START: u64 = 3;
const RESULTS: [Option<Outcome>; 4] = [None, Some(Outcome::WhiteWins), Some(Outcome::BlackWins), Some(Outcome::Draw)];

/// Ends a variation, or the game.
const CLOSE: u64 = 0;
const OPEN: u64 = 1;
const CLOCK: u64 = 2;
const COMMENT: u64 = 3;
const PREFACE: u64 = 4;
const NAG: u64 = 5;
const SHAPE: u64 = 6;
const COMMANDS: u64 = 7;
/// A move is this plus its index in `legal_moves`.
const FIRST_MOVE: u64 = 8;

impl GameTree {
    /// About one byte a move.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut out = Writer(Vec::new());
        out.number(VERSION);
        out.start(self.start());
        out.number(RESULTS.iter().position(|&result| result == self.result).unwrap_or(0) as u64);
        out.number(self.tags().iter().len() as u64);
        for (name, value) in self.tags().iter() {
            out.text(name);
            out.text(value);
        }
        out.node(self, NodeId::ROOT);
        for visit in self.walk() {
            match visit {
                Visit::Move(id) => out.node(self, id),
                Visit::Open => out.number(OPEN),
                Visit::Close => out.number(CLOSE),
            }
        }
        out.number(CLOSE);
        out.0
    }

    /// Replays the moves through the rules. `None` means damaged, cut short, or from a later version.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let mut input = Reader(bytes);
        input.number().filter(|&version| version == VERSION)?;
        let mut tree = Self::new(input.start()?);
        tree.result = *RESULTS.get(input.small::<usize>()?)?;
        for _ in 0..input.small().filter(|&count| count <= Tags::MOST)? {
            tree.tags_mut().set(input.text()?, input.text()?);
        }
        input.moves(&mut tree)?;
        input.0.is_empty().then_some(tree)
    }

    /// The bytes in a form that is safe in a link.
    pub fn to_text(&self) -> String {
        pack::to_text(&self.to_bytes())
    }

    pub fn from_text(text: &str) -> Option<Self> {
        Self::from_bytes(&pack::from_text(text)?)
    }
}

impl Serialize for GameTree {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_text())
    }
}

impl<'de> Deserialize<'de> for GameTree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_text(&String::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("damaged game"))
    }
}

struct Writer(Vec<u8>);

impl Writer {
    /// LEB128.
    fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn pair(&mut self, code: u64, number: u64) {
        self.number(code);
        self.number(number);
    }

    fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend_from_slice(text.as_bytes());
    }

    fn start(&mut self, start: &Position) {
        if *start == Position::start() {
            self.number(CLASSICAL_START);
        } else if let Some(number) = start.chess960_number().filter(|&n| Position::chess960(n) == Some(*start)) {
            self.pair(NUMBERED_START, number.into());
        } else {
            self.number(if start.is_chess960() { CHESS960_FEN_START } else { FEN_START });
            self.text(&start.fen());
        }
    }

    fn node(&mut self, tree: &GameTree, id: NodeId) {
        if let Some(step) = tree.step(id) {
            self.number(FIRST_MOVE + u64::from(tree.position_before(id).move_index(step)));
        }
        if let Some(clock) = tree.clock(id) {
            self.pair(CLOCK, clock);
        }
        let notes = tree.notes(id);
        for (code, text) in [(COMMENT, &notes.comment), (PREFACE, &notes.preface), (COMMANDS, &notes.commands)] {
            if !text.is_empty() {
                self.number(code);
                self.text(text);
            }
        }
        for &nag in &notes.nags {
            self.pair(NAG, nag.into());
        }
        for shape in &notes.shapes {
            self.pair(SHAPE, (shape.from.index() | shape.to.index() << 6 | (shape.brush as usize) << 12) as u64);
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn number(&mut self) -> Option<u64> {
        let mut number = 0;
        for index in 0..10 {
            let byte = *self.0.split_off_first()?;
            number |= u64::from(byte & 0x7F) << (7 * index);
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn small<T: TryFrom<u64>>(&mut self) -> Option<T> {
        self.number()?.try_into().ok()
    }

    fn text(&mut self) -> Option<&'a str> {
        let len: usize = self.small()?;
        str::from_utf8(self.0.split_off(..len)?).ok()
    }

    fn start(&mut self) -> Option<Position> {
        match self.number()? {
            CLASSICAL_START => Some(Position::start()),
            NUMBERED_START => Position::chess960(self.small()?),
            FEN_START => Position::from_fen(self.text()?).ok(),
            CHESS960_FEN_START => Position::from_fen(self.text()?).ok().map(Position::as_chess960),
            _ => None,
        }
    }

    fn moves(&mut self, tree: &mut GameTree) -> Option<()> {
        let mut at = NodeId::ROOT;
        let mut interrupted = Vec::new();
        loop {
            match self.number()? {
                CLOSE if interrupted.is_empty() => return Some(()),
                CLOSE => at = interrupted.pop()?,
                OPEN => {
                    interrupted.push(at);
                    at = tree.parent(at)?;
                }
                CLOCK => tree.set_clock(at, Some(self.number()?)),
                COMMENT => tree.notes_mut(at).comment = self.text()?.to_owned(),
                PREFACE => tree.notes_mut(at).preface = self.text()?.to_owned(),
                COMMANDS => tree.notes_mut(at).commands = self.text()?.to_owned(),
                NAG => tree.notes_mut(at).add_nag(self.small()?),
                SHAPE => {
                    let code: u16 = self.small()?;
                    let (from, to) = (Square::from(code as u8), Square::from((code >> 6) as u8));
                    tree.notes_mut(at).draw(Shape { from, to, brush: *Brush::ALL.get(usize::from(code >> 12))? });
                }
                code => {
                    let step = tree.position(at).nth_move(code.checked_sub(FIRST_MOVE)?.try_into().ok()?)?;
                    at = tree.append(at, step).ok()?;
                }
            }
        }
    }
}
