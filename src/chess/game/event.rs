//! What the message line reports.

use super::exercise::Remark;
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Move, MoveError, PieceLetters, Shape, Side, Square, TreeError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// Nothing new, so the message gives only the state of the game.
    Status,
    Moved,
    /// Another position is on show.
    Stepped,
    /// The SAN of the move.
    TookBack(String),
    /// A result was withdrawn.
    Reopened,
    Ended,
    DrawOffered,
    Selected(Square),
    /// With the pen, the first square of an arrow or a circle was picked.
    ShapeBegun(Square),
    Promoting,
    Refused(MoveError),
    /// A game in progress takes moves only at its latest position.
    NotLatest,
    AlreadyOver,
    Limit(TreeError),
    GaveTime(Side),
    /// This side's clock has just gone under `clock::LOW_TIME`.
    LowTime(Side),
    VariationPromoted,
    VariationDeleted,
    /// The SAN of the first of the moves.
    Deleted(String),
    Undone,
    Exercise(Remark),
    Drew(Shape),
    RubbedOut,
    PenTaken,
    Asked(Question, Millis),
    /// The game came by link.
    Arrived(Arrival),
    /// It has not been done: the player is to be asked first.
    Oversteps(Overstep),
    /// The game was imported from a text with these letters.
    ReadAs(PieceLetters),
    /// The same, and what could not be played became a comment.
    ReadUpToFault(PieceLetters),
}

/// How a link's game relates to the stored game with the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// None is stored.
    New,
    /// It adds this many moves.
    Continues(usize),
    /// Like `Continues`, for a stored game that had a clock.
    EndsClock(usize),
    /// The stored game has gone further.
    Older,
    /// It lacks a move that the stored game has, and adds something else.
    Crosses,
    /// Its sender has taken back a move that the stored game keeps.
    TakesBack,
    /// It was sent from this seat, and adds nothing.
    Own,
    Departs,
}

/// What a player of a game by link may be about to do in the other's place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overstep {
    Move(Move),
    TakeBack,
}

/// Something that a player asks to have read out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    LastMove,
    Clocks,
    Pieces(Side),
    /// Of the piece on this square, or of every piece.
    Moves(Option<Square>),
}
