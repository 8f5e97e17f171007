use std::rc::Rc;

use caselle::base::job::Job;
use caselle::base::random::Random;
use caselle::mines::game::field::Field;
use caselle::mines::game::playback::Playback;
use caselle::mines::import::{Found, ImportJob, Refusal};
use caselle::mines::rules::replay::{ReplayError, ReplayFormat};
use caselle::mines::rules::{Layout, Size};

pub fn find(file: impl AsRef<[u8]>) -> Result<Found, Refusal> {
    ImportJob(file.as_ref().to_vec()).run(&mut |_| {})
}

#[track_caller]
pub fn playback(file: impl AsRef<[u8]>) -> Playback {
    match find(file) {
        Ok(Found::Replay(playback)) => playback,
        other => panic!("{other:?}"),
    }
}

pub fn refused(format: ReplayFormat, error: ReplayError) -> Result<Found, Refusal> {
    Err(Refusal::Replay(format, error))
}

/// The field at the end, having checked all that a playback promises.
pub fn played(playback: &Playback) -> Field {
    let mut field = Field::of(&Rc::new(playback.layout.clone()));
    for next in playback.history.iter() {
        assert!(field.play(next.click, next.cell).is_some() && next.time <= playback.time);
    }
    for point in playback.path.points() {
        assert!(field.size().cell(usize::from(point.x / 16), usize::from(point.y / 16)).is_some());
        assert!(point.time <= playback.time);
    }
    field
}

pub fn layout(width: usize, height: usize, mines: &[usize]) -> Layout {
    Layout::new(Size::new(width, height).unwrap(), mines).unwrap()
}

pub fn scattered(width: usize, height: usize, mines: usize, random: &mut Random) -> Layout {
    let mut cells: Vec<usize> = (0..width * height).collect();
    random.shuffle(&mut cells);
    layout(width, height, &cells[..mines])
}

/// At each of these lengths the file is cut short, or already gives the whole game.
#[track_caller]
pub fn assert_cuts_are_named(file: &[u8], format: ReplayFormat, lengths: impl Iterator<Item = usize>) {
    let whole = playback(file);
    for length in lengths {
        match find(&file[..length]) {
            Ok(Found::Replay(cut)) => assert_eq!((&cut.history, cut.time), (&whole.history, whole.time), "{length}"),
            other => assert_eq!(other, refused(format, ReplayError::CutShort), "{length} of {}", file.len()),
        }
    }
}
