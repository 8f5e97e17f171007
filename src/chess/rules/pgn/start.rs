//! The position in which a game begins, by its `Variant` and `FEN` tags.

use super::error::quoted;
use super::{GameText, Problem};
use crate::chess::rules::{FenError, Position, PositionError, Setup};

impl GameText<'_> {
    pub(super) fn start(&self) -> Result<Position, Problem> {
        let variant = self.tag("Variant").unwrap_or_default();
        let fen = self.tag("FEN").filter(|fen| !matches!(fen.trim(), "" | "?"));
        let letters = variant.chars().filter(|letter| letter.is_alphanumeric());
        let name: String = letters.map(|letter| letter.to_ascii_lowercase()).collect();
        let chess960 = match name.replace("chess", "").as_str() {
            "" | "standard" | "normal" | "classical" | "classic" | "orthodox" | "regular" | "fromposition" => false,
            // These say that the start is not the usual one, so the moves mean nothing without it.
            "odds" | "oddsgame" | "materialodds" | "handicap" | "position" | "fromfen" | "setup" | "setupposition"
            | "custom" | "customposition" | "thematic"
                if fen.is_some() =>
            {
                false
            }
            "960" | "fischerandom" | "fischerrandom" | "frc" | "wildfr" | "freestyle" => true,
            _ => return Err(Problem::Variant(quoted(variant))),
        };
        let Some(fen) = fen else {
            return Ok(if chess960 { Position::start().as_chess960() } else { Position::start() });
        };
        let mut setup = Setup { chess960, ..Setup::from_fen(fen).map_err(Problem::Fen)? };
        // Many programs write `KQkq` in every FEN tag. In a bare FEN, the mistake is worth reporting.
        let careless = matches!(setup.validate(), Err(PositionError::Castling(_))) && self.text.contains('[');
        if !chess960 && (careless || !name.is_empty()) {
            setup.castling = setup.classical_castling();
        }
        setup.validate().map_err(|error| Problem::Fen(FenError::Illegal(error)))
    }
}
