//! A game as it is stored. `docs/mines.md` gives the format.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::history::History;
use super::params;
use super::pointer_path::PointerPath;
use super::recipe::Recipe;
use super::state::Minesweeper;
use crate::base::link::Params;
use crate::base::pack;
use crate::base::stopwatch::{Millis, Stopwatch};
use crate::mines::rules::{Layout, Size};

/// A century: no real game is as long, and no sum of times can overflow.
const LONGEST: Millis = 100 * 366 * 86_400_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The parameters of a link.
    pub setup: String,
    /// The mines of a seeded board once they are laid, so that opening a save never runs a generator.
    pub layout: String,
    pub moves: String,
    pub time: Millis,
    pub assisted: bool,
    pub practice: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub daily: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retry: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    /// The pointer's path, in an imported replay alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub path: Option<String>,
}

impl Record {
    pub(super) fn of(game: &Minesweeper) -> Self {
        let drawn = game.setup.spec().and(game.field.layout());
        Self {
            setup: params::write(&game.setup).encode(),
            layout: drawn.map(|layout| pack::to_text(&to_bitmap(layout))).unwrap_or_default(),
            moves: pack::to_text(game.history.bytes()),
            time: game.stopwatch.banked(),
            assisted: game.is_assisted,
            practice: game.is_practice,
            daily: game.is_daily,
            retry: game.is_second_try,
            kept: game.is_kept,
            paused: game.is_paused,
            path: game.recording.as_ref().map(|path| pack::to_text(path.bytes())),
        }
    }

    /// Whether this game's mines come from `recipe`, from whatever start.
    pub fn has_recipe(&self, recipe: Recipe) -> bool {
        self.setup.starts_with(&params::of_recipe(recipe))
    }

    /// Whether the player has learnt more of the mines than a given start shows.
    pub fn was_tried(&self) -> bool {
        let given = usize::from(Params::parse(&self.setup).get("start").is_some());
        let history = pack::from_text(&self.moves).and_then(|bytes| History::from_bytes(&bytes));
        self.assisted || !self.layout.is_empty() && history.is_some_and(|history| history.count() > given)
    }

    pub(super) fn replay(self) -> Option<Minesweeper> {
        let mut game = Minesweeper::untouched(params::read(&Params::parse(&self.setup), 0).ok()??);
        if !self.layout.is_empty() {
            let layout = from_bitmap(game.setup.spec()?.size, &pack::from_text(&self.layout)?)?;
            game.field.lay(layout).then_some(())?;
        }
        game.history = History::from_bytes(&pack::from_text(&self.moves)?)?;
        for next in game.history.iter() {
            game.field.play(next.click, next.cell)?;
        }
        let time = self.time.max(game.history.last().map_or(0, |last| last.time));
        game.stopwatch = Stopwatch::stopped_at((time < LONGEST).then_some(time)?);
        (game.is_assisted, game.is_practice, game.is_daily) = (self.assisted, self.practice, self.daily);
        (game.is_second_try, game.is_kept) = (self.retry, self.kept);
        if let Some(path) = self.path {
            game.recording = Some(Rc::new(PointerPath::from_bytes(&pack::from_text(&path)?)?));
        }
        game.is_paused = self.paused && game.can_pause();
        game.is_interrupted = game.can_pause() && (time > 0 || game.has_own_click());
        if time > 0 || game.is_interrupted {
            game.event = Event::Resumed;
        } else if game.is_second_try {
            game.event = Event::Retried;
        }
        game.open_given_start();
        game.ask_solver();
        Some(game)
    }
}

/// A bit for each cell in reading order, high bit first.
fn to_bitmap(layout: &Layout) -> Vec<u8> {
    let mut bitmap = vec![0; layout.size().cells().div_ceil(8)];
    for mine in layout.mines() {
        bitmap[mine / 8] |= 0x80 >> (mine % 8);
    }
    bitmap
}

fn from_bitmap(size: Size, bitmap: &[u8]) -> Option<Layout> {
    if bitmap.len() != size.cells().div_ceil(8) {
        return None;
    }
    let mines = pack::set_bits(bitmap, bitmap.len() * 8);
    Layout::new(size, &mines).ok()
}
