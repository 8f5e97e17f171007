//! What a replay file holds, or why it cannot be read.

use serde::{Deserialize, Serialize};

use crate::mines::rules::{Cell, Layout, Size};

/// The side of a cell, in the units of a pointer's place.
pub const CELL: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReplayFormat {
    Avf,
    Rmv,
    Evf,
    Rawvf,
    /// Minesweeper Clone's, which is recognised but not read.
    Mvf,
}

impl ReplayFormat {
    pub fn name(self) -> &'static str {
        match self {
            Self::Avf => "AVF",
            Self::Rmv => "RMV",
            Self::Evf => "EVF",
            Self::Rawvf => "RAWVF",
            Self::Mvf => "MVF",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ReplayError {
    CutShort,
    /// It has an impossible board or event, or claims a win that its clicks do not give.
    Damaged,
    /// Counting from 1.
    BadLine {
        line: usize,
    },
    UnknownVersion {
        version: u16,
    },
    TooManyEvents {
        most: usize,
    },
    /// MVF, or a game under other rules, such as extra lives or mines that move.
    Unsupported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// The left button with Shift, which chords.
    ShiftLeftDown,
    BothDown,
    /// Down if it was up, and up if it was down.
    LeftChange,
    RightChange,
    MiddleChange,
    /// A flag that stood before the recording began.
    EarlyFlag,
    /// Turns question marks on or off. Its place means nothing.
    ToggleMarks,
}

impl Act {
    /// In the order of their codes in RMV and EVF, from 1. RMV has the first seven.
    pub(super) fn from_code(code: u8) -> Option<Self> {
        use Act::*;
        let shared = [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp];
        let evf_only = [EarlyFlag, BothDown, LeftChange, RightChange, MiddleChange];
        shared.into_iter().chain(evf_only).nth(usize::from(code).checked_sub(1)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseEvent {
    /// In milliseconds, on the file's own clock.
    pub time: i64,
    pub act: Act,
    /// In sixteenths of a cell from the board's corner. It may be off the board.
    pub x: i32,
    pub y: i32,
}

impl MouseEvent {
    pub fn cell(self, size: Size) -> Option<Cell> {
        let index = |place: i32| Some(usize::try_from(place).ok()? / usize::from(CELL));
        size.cell(index(self.x)?, index(self.y)?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    pub layout: Layout,
    /// Whether a right click turns a flag into a question mark.
    pub has_marks: bool,
    /// Whether a left click on a number chords.
    pub has_super_click: bool,
    pub events: Vec<MouseEvent>,
    /// When the timer started, if the file says.
    pub start: Option<i64>,
    /// The latest time in the file.
    pub end: i64,
    pub claims_win: bool,
    /// Whether the file is cut short unless its clicks win or lose.
    pub awaits_end: bool,
    /// The side of a cell in the file's pixels.
    square: i64,
}

impl Recording {
    /// An hour of unbroken movement.
    pub const MOST_EVENTS: usize = 400_000;

    pub(super) fn new(layout: Layout, square: u16, has_marks: bool) -> Result<Self, ReplayError> {
        if square == 0 {
            return Err(ReplayError::Damaged);
        }
        Ok(Self {
            layout,
            has_marks,
            has_super_click: false,
            events: Vec::new(),
            start: None,
            end: 0,
            claims_win: false,
            awaits_end: false,
            square: square.into(),
        })
    }

    /// `x` and `y` are in the file's pixels.
    pub(super) fn push(&mut self, time: i64, act: Act, x: i32, y: i32) -> Result<(), ReplayError> {
        if self.events.len() == Self::MOST_EVENTS {
            return Err(ReplayError::TooManyEvents { most: Self::MOST_EVENTS });
        }
        let scale = |pixels: i32| {
            (i64::from(pixels) * i64::from(CELL)).div_euclid(self.square).clamp(-1, u16::MAX.into()) as i32
        };
        self.events.push(MouseEvent { time, act, x: scale(x), y: scale(y) });
        self.end = self.end.max(time);
        Ok(())
    }
}
