//! What the players can do, and what came of it.

use crate::base::stopwatch::Millis;
use crate::chess::rules::{Brush, MoveError, Role, Shape, Side, Square, TreeError};

/// Every command carries the time, because a flag that has fallen comes before it.
#[derive(Clone, Debug)]
pub struct Action {
    pub command: Command,
    pub now: Millis,
    /// The local year, month and day, with which the first move dates the game.
    pub today: (u32, u32, u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// A click, a tap or Enter on a square.
    Pick(Square),
    /// A drag has begun.
    Lift(Square),
    Drop {
        from: Square,
        to: Square,
    },
    /// SAN or UCI.
    Type(String),
    Promote(Role),
    /// Puts down the piece in hand, or the pawn that waits to be promoted, or else the pen.
    Cancel,
    TakeBack,
    Flip,

    Claim,
    /// In a game by link. At one board, the players simply agree.
    OfferDraw,
    AgreeDraw,
    Resign(Side),

    Pause,
    Resume,
    GiveTime(Side),
    /// Only looks at the clock.
    Tick,

    Go(Place),
    PromoteVariation,
    DeleteVariation,
    Comment(String),
    /// Judges the move with one of the glyphs 1 to 6, or with 0 for none.
    Judge(u8),
    /// Draws a shape, or rubs it out.
    Draw(Shape),
    ClearShapes,
    /// While a pen is held, picks and drags draw instead of moving.
    Pen(Option<Brush>),

    Tags(Vec<(&'static str, String)>),
    /// A link to the game is being handed over.
    Share,
    Ask(Question),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    First,
    Previous,
    Next,
    Last,
    /// The next alternative to the move on show.
    Alternative,
    /// By `NodeId::index`.
    Node(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    LastMove,
    Clocks,
    Pieces(Side),
    /// Of the piece on this square, or of every piece.
    Moves(Option<Square>),
}

/// What the message line has to tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// Just how things stand.
    Standing,
    Moved,
    Stepped,
    /// The SAN of the move.
    TookBack(String),
    /// A result was withdrawn.
    Reopened,
    Ended,
    Offered,
    Selected(Square),
    Promoting,
    Refused(MoveError),
    /// A game in progress takes moves only at its latest position.
    NotLatest,
    AlreadyOver,
    Limit(TreeError),
    GaveTime(Side),
    VariationPromoted,
    VariationDeleted,
    Drew(Shape),
    RubbedOut,
    PenTaken,
    Asked(Question, Millis),
    Arrived(Arrival),
}

/// How a link's game relates to the stored game with the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// None is stored.
    New,
    /// It adds this many moves.
    Continues(usize),
    /// The stored game has gone further.
    Older,
    Departs,
}
