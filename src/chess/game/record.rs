//! A game as it is stored. `docs/chess.md` gives the format.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::clock::{Clock, SavedClock};
use super::exercise::Exercise;
use super::state::Chess;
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
    /// Whether it is played by link.
    link: bool,
    /// Whether Black is at the bottom.
    flipped: bool,
    /// The move on show, as `GameTree::place` numbers it, when a review has left the last one.
    shown: Option<usize>,
    /// Whether the side played here, in a game by link, is the one at the top.
    #[serde(skip_serializing_if = "Not::not")]
    far_seat: bool,
    /// Whether White, rather than Black, has offered a draw, if either has.
    #[serde(skip_serializing_if = "Option::is_none")]
    white_offers: Option<bool>,
    /// See `Chess::is_seat_open`.
    #[serde(skip_serializing_if = "Not::not")]
    open_seat: bool,
    /// See `Chess::exchanged`.
    #[serde(skip_serializing_if = "String::is_empty")]
    exchanged: String,
    /// See `Chess::is_set_up`.
    #[serde(skip_serializing_if = "Not::not")]
    set_up: bool,
    /// See `Chess::is_copy`.
    #[serde(skip_serializing_if = "Not::not")]
    copy: bool,
    /// See `Chess::is_played_out`.
    #[serde(skip_serializing_if = "Not::not")]
    played_out: bool,
    /// See `Chess::is_fixed`.
    #[serde(skip_serializing_if = "Not::not")]
    fixed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    exercise: Option<Exercise>,
}

impl Record {
    pub(super) fn of(game: &Chess) -> Self {
        Self {
            game: game.packed().to_owned(),
            end: game.end_word().unwrap_or_default().to_owned(),
            clock: game.clock.as_ref().map(Clock::save),
            study: game.is_study,
            link: game.is_by_link(),
            flipped: game.bottom == Side::Black,
            shown: (game.is_in_review() && !game.is_at_end()).then(|| game.tree.place(game.shown)),
            far_seat: game.own_side == Some(!game.bottom),
            white_offers: game.offer().map(|side| side == Side::White),
            open_seat: game.is_seat_open,
            exchanged: game.exchanged.as_ref().to_owned(),
            set_up: game.is_set_up,
            copy: game.is_copy,
            played_out: game.is_played_out,
            fixed: game.is_fixed,
            exercise: game.exercise().cloned(),
        }
    }

    pub(super) fn replay(self) -> Option<Chess> {
        let mut game = Chess::unpack(&self.game, &self.end, self.study)?;
        if let Some(saved) = self.clock {
            game.clock = Some(Clock::restore(saved, game.latest().turn())?);
        }
        if let Some(shown) = self.shown {
            game.shown = game.tree.at_place(shown)?;
        }
        let side = |is_black| Side::BOTH[usize::from(is_black)];
        game.bottom = side(self.flipped);
        game.own_side = self.link.then(|| side(self.flipped != self.far_seat));
        game.offer = self.white_offers.map(|is_white| side(!is_white));
        (game.is_seat_open, game.exchanged) = (self.open_seat, self.exchanged.into());
        (game.is_set_up, game.is_copy) = (self.set_up, self.copy);
        (game.is_played_out, game.is_fixed) = (self.played_out, self.fixed);
        game.with_exercise(self.exercise)
    }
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
            Ending::Resignation { side: Side::White, .. } => "white-resigns",
            Ending::Resignation { side: Side::Black, .. } => "black-resigns",
            Ending::Timeout { side: Side::White, .. } => "white-time",
            Ending::Timeout { side: Side::Black, .. } => "black-time",
            _ => "agreed",
        })
    }

    /// A stored or linked game. `None` if `end` is not an ending that the game can have had.
    pub fn unpack(game: &str, end: &str, is_study: bool) -> Option<Self> {
        let mut game = Self { is_study, ..Self::continuing(GameTree::from_text(game)?, None) };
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
        let is_founded = is_study || !is_claim || game.tree.claim(game.shown) == Some(ending);
        // In a study, a mate that was promoted to the main line is not how the game ended.
        game.ending = game.ending.filter(|_| !is_study).or(Some(ending));
        (is_founded && game.tree.result == Some(ending.outcome())).then_some(game)
    }
}
