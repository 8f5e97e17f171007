//! Looking through a packed game without making its tree, which is how a collection is searched.

use super::{CLOCK, CLOSE, COMMANDS, COMMENT, FIRST_MOVE, NAG, OPEN, PREFACE, RESULTS, Reader, SHAPE, VERSION};
use crate::chess::rules::{MOST_NESTING, Outcome, Position, Role, Side, Squares};

pub struct PackedGame<'a> {
    start: Position,
    pub result: Option<Outcome>,
    pub tags: Vec<(&'a str, &'a str)>,
    moves: &'a [u8],
}

enum Mark<'a> {
    /// By its index in `legal_moves`.
    Move(u32),
    Open,
    Close,
    Words(&'a str),
    Other,
}

impl<'a> PackedGame<'a> {
    /// Reads as far as the moves. Damage after that only ends the game early.
    pub fn new(bytes: &'a [u8]) -> Option<Self> {
        let mut input = Reader(bytes);
        input.number().filter(|&version| version == VERSION)?;
        let (start, result) = (input.start()?, *RESULTS.get(input.small::<usize>()?)?);
        let tags = (0..input.number()?).map(|_| Some((input.text()?, input.text()?))).collect::<Option<_>>()?;
        Some(Self { start, result, tags, moves: input.0 })
    }

    fn marks(&self) -> impl Iterator<Item = Mark<'a>> {
        let mut input = Reader(self.moves);
        std::iter::from_fn(move || match input.number()? {
            CLOSE => Some(Mark::Close),
            OPEN => Some(Mark::Open),
            CLOCK | NAG | SHAPE => input.number().map(|_| Mark::Other),
            COMMENT | PREFACE => input.text().map(Mark::Words),
            COMMANDS => input.text().map(|_| Mark::Other),
            code => (code - FIRST_MOVE).try_into().ok().map(Mark::Move),
        })
    }

    pub fn comments(&self) -> impl Iterator<Item = &'a str> {
        self.marks().filter_map(|mark| if let Mark::Words(words) = mark { Some(words) } else { None })
    }

    /// The `GameTree::place` of the first node, in any variation, that has these pieces and this side to move.
    pub fn find(&self, wanted: &Position) -> Option<usize> {
        let is_wanted = |position: &Position| position.turn() == wanted.turn() && position.board() == wanted.board();
        if is_wanted(&self.start) {
            return Some(0);
        }
        // The positions before and after the last move. One from which `wanted` is out of reach is `None`.
        let (mut before, mut after) = (None, Some(self.start).filter(|start| may_reach(start, wanted)));
        let (mut interrupted, mut place) = (Vec::new(), 0);
        for mark in self.marks() {
            match mark {
                Mark::Move(_) if after.is_none() && interrupted.is_empty() => return None,
                Mark::Move(index) => {
                    (place, before) = (place + 1, after);
                    after = before.and_then(|position| Some(position.after(position.nth_move(index)?)));
                    after.take_if(|position| !may_reach(position, wanted));
                    if after.as_ref().is_some_and(is_wanted) {
                        return Some(place);
                    }
                }
                Mark::Open if interrupted.len() > MOST_NESTING.into() => return None,
                Mark::Open => {
                    interrupted.push((before, after));
                    after = before;
                }
                Mark::Close => (before, after) = interrupted.pop()?,
                Mark::Words(_) | Mark::Other => {}
            }
        }
        None
    }
}

/// No piece comes back, no pawn is made, and no pawn returns home.
fn may_reach(from: &Position, wanted: &Position) -> bool {
    let (ours, theirs) = (from.board(), wanted.board());
    Side::BOTH.into_iter().all(|side| {
        let (pawns, wanted_pawns) = (ours.pieces(Role::Pawn.of(side)), theirs.pieces(Role::Pawn.of(side)));
        (wanted_pawns & Squares::rank(side.rank(1)) & !pawns).is_empty()
            && pawns.len() >= wanted_pawns.len()
            && ours.side(side).len() >= theirs.side(side).len()
    })
}
