//! What each route and link opens: the readable parameters, and the packed form used for play by link.

use super::game::clock::{MAX_BONUS, TimeControl, Timing};
use super::game::{Chess, SIDES};
use super::rules::{FenError, GameTree, MoveError, NodeId, Position};
use crate::base::link::{BadParam, Params};
use crate::saves::key::{Slot, fingerprint, is_name};
use crate::saves::opening::{GameToOpen, Openable};

const NAMES: [&str; 11] =
    ["game", "fen", "moves", "variant", "number", "time", "blacktime", "inc", "timing", "solve", "exercise"];
const VARIANTS: [(&str, bool); 3] = [("standard", false), ("960", true), ("chess960", true)];
/// How much of an unreadable move an error quotes.
const QUOTED_LETTERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    Param(BadParam),
    Fen(FenError),
    /// The `ordinal`th move in `moves`, counting from 1.
    Move {
        ordinal: usize,
        text: String,
        error: MoveError,
    },
    /// Like `Move`, in `solve`.
    Solution {
        ordinal: usize,
        text: String,
        error: MoveError,
    },
    /// `exercise` is damaged, or the exercise has no move to find.
    Exercise,
    TooManyMoves,
    /// `game` or `end` is cut short, altered or from a later release.
    Damaged,
    Id,
}

impl From<BadParam> for LinkError {
    fn from(bad: BadParam) -> Self {
        Self::Param(bad)
    }
}

/// The parameters that carry the whole of a game.
pub fn write(game: &Chess, id: &str) -> Params {
    Params::parse(&["id=", shared_id(id), "&", &game.outgoing()].concat())
}

/// A link's game, set against the one that is stored under its id. If it departs, it comes back with another id.
pub fn merge(GameToOpen { game, id }: GameToOpen<Chess>, stored: &Chess) -> GameToOpen<Chess> {
    match stored.merged_with(&game) {
        Ok(game) => GameToOpen { game, id },
        Err(departure) => {
            let branch = |id: String| format!("{}_{:012x}", shared_id(&id), fingerprint(&format!("{departure} {id}")));
            GameToOpen { game: game.departing_from(stored), id: id.map(branch) }
        }
    }
}

/// The id that both players know a game by. The ending that a departure adds is for this device alone.
fn shared_id(id: &str) -> &str {
    let is_departure = |ending: &str| ending.len() == 12 && ending.bytes().all(|byte| byte.is_ascii_hexdigit());
    id.rsplit_once('_')
        .filter(|(shared, ending)| !shared.is_empty() && is_departure(ending))
        .map_or(id, |parts| parts.0)
}

impl Openable for Chess {
    type LinkError = LinkError;

    fn for_slot(_slot: Slot, _seed: u64) -> Self {
        Self::new(Position::start(), None)
    }

    fn from_link(params: &Params, seed: u64) -> Result<Option<GameToOpen<Self>>, LinkError> {
        if !params.has_any(&NAMES) {
            // Our links begin with the id, so this one has lost its end.
            return if params.get("id").is_some() { Err(LinkError::Damaged) } else { Ok(None) };
        }
        if params.has_any(&["solve", "exercise"]) {
            return Ok(Some(exercise(params, seed)?.into()));
        }
        let Some(packed) = params.get("game") else {
            let tree = play(start(params, seed)?, params.get("moves").unwrap_or_default())?;
            let game = Self::continuing(tree, time_control(params)?);
            return Ok(Some(if params.get("fen").is_some() { game.set_up() } else { game }.into()));
        };
        let id = params.get("id");
        if id.is_some_and(|id| !is_name(id)) {
            return Err(LinkError::Id);
        }
        let study = params.number("study", 0..=1)? == Some(1);
        let game =
            Self::unpack(trimmed(packed), params.get("end").unwrap_or_default(), study).ok_or(LinkError::Damaged)?;
        // Chat programs add a `from` of their own.
        let sender = params.choice("from", &SIDES).unwrap_or_default();
        let game = game.received(sender, params.choice("offer", &SIDES)?, params.get("edits").unwrap_or_default());
        Ok(Some(GameToOpen { game, id: id.map(str::to_owned) }))
    }
}

/// Chat programs take the punctuation after a link for part of it.
fn trimmed(last: &str) -> &str {
    last.trim_end_matches(['.', ',', ')', '!', '>'])
}

fn exercise(params: &Params, seed: u64) -> Result<Chess, LinkError> {
    let solution = if let Some(line) = params.get("solve") {
        let before = play(start(params, seed)?, params.get("moves").unwrap_or_default())?;
        play(*before.position(before.end()), trimmed(line)).map_err(|error| match error {
            LinkError::Move { ordinal, text, error } => LinkError::Solution { ordinal, text, error },
            other => other,
        })?
    } else {
        params.get("exercise").map(trimmed).and_then(GameTree::from_text).ok_or(LinkError::Exercise)?
    };
    let guesser = params.choice("guess", &SIDES)?;
    let solver = guesser.unwrap_or(solution.start().turn());
    Chess::exercise_of(solution, solver, guesser.is_some()).ok_or(LinkError::Exercise)
}

/// `seed` picks a Chess960 start if the link names none.
fn start(params: &Params, seed: u64) -> Result<Position, LinkError> {
    let is_960 = params.choice("variant", &VARIANTS)? == Some(true);
    // Moves make no sense from a random start.
    let unnumbered = (is_960 && params.get("moves").is_none()).then_some(seed % 960);
    let number = params.number("number", 0..=959)?.or(unnumbered);
    let position = match params.get("fen") {
        Some(fen) => Position::from_fen(fen).map_err(LinkError::Fen)?,
        None => number.and_then(|number| Position::chess960(number as u16)).unwrap_or_else(Position::start),
    };
    Ok(if is_960 { position.as_chess960() } else { position })
}

fn play(start: Position, moves: &str) -> Result<GameTree, LinkError> {
    let (mut tree, mut at) = (GameTree::new(start), NodeId::ROOT);
    for (ordinal, text) in (1..).zip(moves.split([',', ' ']).filter(|text| !text.is_empty())) {
        let refuse = |error| LinkError::Move { ordinal, text: text.chars().take(QUOTED_LETTERS).collect(), error };
        let step = tree.position(at).read_recorded_move(text).map_err(refuse)?;
        at = tree.play(at, step).map_err(|_| LinkError::TooManyMoves)?;
    }
    Ok(tree)
}

fn time_control(params: &Params) -> Result<Option<TimeControl>, BadParam> {
    let bonus = params.number("inc", 0..=MAX_BONUS.into())?.unwrap_or(0) as u32;
    let (least, most) = TimeControl::allowed_seconds(bonus).into_inner();
    let seconds = |name| params.number(name, least.into()..=most.into());
    let (white, black) = (seconds("time")?, seconds("blacktime")?);
    let timing = params.choice("timing", &Timing::NAMED)?.unwrap_or(Timing::Increment);
    Ok(white.or(black).map(|white| TimeControl {
        seconds: [white as u32, black.unwrap_or(white) as u32],
        bonus,
        timing,
    }))
}
