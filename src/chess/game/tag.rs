//! The PGN tags that a player can fill in.

use crate::chess::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    White,
    Black,
    Event,
    Site,
    Date,
    Round,
}

impl Tag {
    pub const ALL: [Self; 6] = [Self::White, Self::Black, Self::Event, Self::Site, Self::Date, Self::Round];

    pub fn of_player(side: Side) -> Self {
        match side {
            Side::White => Self::White,
            Side::Black => Self::Black,
        }
    }

    /// Its name in PGN. It is no label.
    pub fn name(self) -> &'static str {
        match self {
            Self::White => "White",
            Self::Black => "Black",
            Self::Event => "Event",
            Self::Site => "Site",
            Self::Date => "Date",
            Self::Round => "Round",
        }
    }
}
