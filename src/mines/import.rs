//! The job that reads whatever a player imports: a board, a position, a replay or a link.

use serde::{Deserialize, Serialize};

use super::game::params;
use super::game::playback::Playback;
use super::rules::replay::{self, ReplayError, ReplayFormat};
use super::rules::{ImportError, Imported, import_file, pasted};
use crate::base::job::Job;
use crate::base::link::Params;
use crate::base::pasted_link::{GameLink, PastedLink};
use crate::base::text::FileError;

/// Pasted text, or the file attached to the job.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportJob(pub Vec<u8>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Found {
    Board(Imported),
    Replay(Playback),
    Link(GameLink),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    NotText,
    /// Also for any file that is empty, too large or in no known format.
    Board(ImportError),
    Replay(ReplayFormat, ReplayError),
}

impl Job for ImportJob {
    const NAME: &'static str = "mines-import";
    type Answer = Result<Found, Refusal>;

    fn attach(&mut self, file: Vec<u8>) {
        self.0 = file;
    }

    fn run(self, _progress: &mut dyn FnMut(u8)) -> Self::Answer {
        find(&self.0)
    }
}

fn find(file: &[u8]) -> Result<Found, Refusal> {
    if file.len() > ImportError::MAX_BYTES {
        return Err(Refusal::Board(ImportError::FileTooLarge));
    }
    let mut as_replay = None;
    if let Some((format, recording)) = replay::read(file) {
        match recording.and_then(Playback::of) {
            Ok(playback) => return Ok(Found::Replay(playback)),
            // It may yet be a board or a link under a title such as `Width: 30`.
            Err(error) => as_replay = Some(Refusal::Replay(format, error)),
        }
    }
    let as_board = match import_file(file) {
        Ok(imported) => return Ok(Found::Board(imported)),
        Err(FileError::NotText) => Refusal::NotText,
        Err(FileError::Content(error)) => Refusal::Board(error),
    };
    let link = pasted::decode(file).ok().and_then(|text| link_in(&text));
    link.map(Found::Link).ok_or(as_replay.unwrap_or(as_board))
}

/// The first link that is to a game of ours, or else the first that has `b` and `m`.
fn link_in(text: &str) -> Option<GameLink> {
    let is_game = |route: &str, ours: &Params| match route {
        "/daily" => true,
        _ => params::read(ours, 0) != Ok(None),
    };
    let from_elsewhere = |link: PastedLink| {
        // Some sites keep their route after the `#`, with the parameters after that.
        let params = Params::parse(&link.params.replace(['?', '#'], "&"));
        let (b, m) = (params.get("b")?, params.get("m")?);
        Some(GameLink { route: String::new(), params: Params::default().with("b", b).with("m", m).encode() })
    };
    let ours = GameLink::find(text, "/mines", &is_game)
        .map(|link| GameLink { route: link.route.replace("/classic", ""), ..link });
    ours.or_else(|| PastedLink::all(&text.replace("&amp;", "&")).find_map(from_elsewhere))
}
