//! A pasted address: one of our links, or another site's analysis board with a FEN in it.

use super::{GameError, GameText, Reading};
use crate::base::link::Params;
use crate::base::pasted_link::{PastedLink, words};
use crate::chess::rules::PieceLetters;

const OUR_PARAMS: [&str; 6] = ["id", "game", "fen", "moves", "solve", "exercise"];
/// The letters of each field of a FEN after the board.
const FIELDS: [&str; 5] = ["wb", "KQkqABCDEFGHabcdefgh-", "abcdefgh36-", "0123456789", "0123456789"];

pub enum Address {
    /// The parameters of one of our links.
    Ours(String),
    Position(Result<Vec<Reading>, GameError>),
}

/// The first such address in a text.
pub fn find(text: &str) -> Option<Address> {
    let mut words = words(text).filter(|word| !word.is_empty());
    while let Some(word) = words.next() {
        if !word.contains('/') {
            continue;
        }
        let address = with_fields(word, words.clone());
        let link = PastedLink::whole(&address).unwrap_or(PastedLink { path: &address, params: "" });
        let params = Params::parse(link.params);
        if link.has_route("/chess") && params.has_any(&OUR_PARAMS) {
            return Some(Address::Ours(link.params.to_owned()));
        } else if let Some(found) = position(link.path, &params) {
            return Some(Address::Position(found));
        }
    }
    None
}

/// Joins an address to the rest of its FEN, which some browsers show with plain spaces.
fn with_fields<'a>(word: &str, following: impl Iterator<Item = &'a str>) -> String {
    let mut address = word.to_owned();
    let ends_in_board =
        word.rsplit('/').next().is_some_and(|rank| rank.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    for (next, letters) in following.zip(FIELDS).filter(|_| ends_in_board) {
        if !next.chars().take_while(|letter| !"&?#".contains(*letter)).all(|letter| letters.contains(letter)) {
            break;
        }
        address.extend(["_", next]);
    }
    address
}

fn position(path: &str, params: &Params) -> Option<Result<Vec<Reading>, GameError>> {
    let after_route = ["/analysis/", "/editor/"].iter().find_map(|route| path.split_once(route));
    // A path has the same escapes as a parameter.
    let decoded = Params::parse(&["path=", after_route.unwrap_or_default().1].concat());
    let path = decoded.get("path").unwrap_or_default().trim_end_matches('/');
    // A variant's name has several letters that no rank can have. One alone is a slip in the FEN.
    let (variant, in_path) = match path.split_once('/').unwrap_or((path, "")) {
        (name, rest) if name.matches(|letter| !"pnbrqkPNBRQK12345678".contains(letter)).count() > 1 => {
            (Some(name), rest)
        }
        _ => (None, path),
    };
    let fen =
        params.get("fen").filter(|fen| !fen.is_empty()).or(Some(in_path).filter(|fen| fen.matches('/').count() >= 3))?;
    let variant = variant.filter(|_| !in_path.is_empty()).or(params.get("variant"));
    let is_flipped = params.get("color") == Some("black") || params.get("flip") == Some("true");
    let mut game = GameText::empty(1);
    game.tags.push(("FEN", fen));
    game.tags.extend(variant.map(|name| ("Variant", name)));
    game.tags.extend(is_flipped.then_some(("Orientation", "black")));
    Some(game.readings(PieceLetters::English))
}
