//! Saving a game as a replay.

use std::rc::Rc;

use crate::browser::files;
use crate::mines::game::{Minesweeper, rawvf};

pub fn download(game: Rc<Minesweeper>) {
    let Some(layout) = game.field.layout() else { return };
    let path = game.recording.clone().unwrap_or_default();
    let text = rawvf::write(layout, &game.history, game.stopwatch.banked(), &path);
    files::download(&game.file_name("rawvf"), "application/octet-stream", text.as_bytes());
}
