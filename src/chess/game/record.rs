//! A game as it is stored. `docs/chess.md` gives the format.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::Chess;
use crate::chess::clock::{Clock, SavedClock};
use crate::chess::rules::{Ending, GameTree, Side};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// The packed tree.
    game: String,
    /// See `Chess::end_word`. Empty if there is none.
    end: String,
    clock: Option<SavedClock>,
    study: bool,
    link: bool,
    flipped: bool,
    /// The place of the move on show, when a review has left the last one.
    shown: Option<usize>,
    /// Whether the side played here, in a game by link, is the one at the top.
    #[serde(skip_serializing_if = "Not::not")]
    far_seat: bool,
    /// Whether White, rather than Black, has offered a draw, if either has.
    #[serde(skip_serializing_if = "Option::is_none")]
    white_offers: Option<bool>,
}

impl Chess {
    pub fn packed(&self) -> &str {
        self.packed.get_or_init(|| self.tree.to_text())
    }

    /// The word for a declared ending, in saves and links.
    pub fn end_word(&self) -> Option<&'static str> {
        Some(match self.declared()? {
            Ending::Threefold => "threefold",
            Ending::FiftyMoves => "fifty",
            Ending::Resignation { side, .. } => ["white-resigns", "black-resigns"][side.index()],
            Ending::Timeout { side, .. } => ["white-time", "black-time"][side.index()],
            _ => "agreed",
        })
    }

    /// A stored or linked game. `None` if `end` is not an ending that the game can have had.
    pub fn unpack(game: &str, end: &str, study: bool) -> Option<Self> {
        let mut game = Self { study, ..Self::continuing(GameTree::from_text(game)?, None) };
        if end.is_empty() {
            return Some(game);
        }
        // The rules are not asked again who could mate, so that a better search in a later release changes no result.
        let drawn = game.tree.result?.winner().is_none();
        let ending = match end {
            "threefold" => Ending::Threefold,
            "fifty" => Ending::FiftyMoves,
            "agreed" => Ending::Agreement,
            "white-resigns" => Ending::Resignation { side: Side::White, drawn },
            "black-resigns" => Ending::Resignation { side: Side::Black, drawn },
            "white-time" => Ending::Timeout { side: Side::White, drawn },
            "black-time" => Ending::Timeout { side: Side::Black, drawn },
            _ => return None,
        };
        let is_claim = matches!(ending, Ending::Threefold | Ending::FiftyMoves);
        let is_founded = study || !is_claim || game.tree.claim(game.shown) == Some(ending);
        game.ending = game.ending.or(Some(ending));
        (is_founded && game.tree.result == Some(ending.outcome())).then_some(game)
    }

    pub(super) fn to_record(&self) -> Record {
        Record {
            game: self.packed().to_owned(),
            end: self.end_word().unwrap_or_default().to_owned(),
            clock: self.clock.as_ref().map(Clock::save),
            study: self.study,
            link: self.is_by_link(),
            flipped: self.bottom == Side::Black,
            shown: (self.is_in_review() && !self.is_at_end()).then(|| self.tree.place(self.shown)),
            far_seat: self.seat == Some(!self.bottom),
            white_offers: self.offer().map(|side| side == Side::White),
        }
    }

    pub(super) fn from_record(record: Record) -> Option<Self> {
        let mut game = Self::unpack(&record.game, &record.end, record.study)?;
        if let Some(saved) = record.clock {
            game.clock = Some(Clock::restore(saved, game.latest().turn())?);
        }
        if let Some(place) = record.shown {
            game.shown = game.tree.at_place(place)?;
        }
        let side = |is_black| Side::BOTH[usize::from(is_black)];
        game.bottom = side(record.flipped);
        game.seat = record.link.then(|| side(record.flipped != record.far_seat));
        game.offer = record.white_offers.map(|is_white| side(!is_white));
        Some(game)
    }
}
