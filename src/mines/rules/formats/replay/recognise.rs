//! Tells the replay formats apart by their content.

use super::{Recording, ReplayError, ReplayFormat, avf, evf, rawvf, rmv};
use crate::mines::rules::formats::{mbf, pasted};

type Reader = fn(&[u8]) -> Option<Result<Recording, ReplayError>>;

/// `None` if the file is no replay. It decodes text, so it belongs in the worker.
pub fn read(file: &[u8]) -> Option<(ReplayFormat, Result<Recording, ReplayError>)> {
    // MBF, AVF and EVF have no signature, and a whole MBF board is the hardest to match by chance.
    if mbf::read(file).is_ok() {
        return None;
    }
    let readers: [(_, Reader); 5] = [
        (ReplayFormat::Rmv, rmv::read),
        (ReplayFormat::Mvf, |file| is_mvf(file).then_some(Err(ReplayError::Unsupported))),
        (ReplayFormat::Avf, avf::read),
        (ReplayFormat::Evf, evf::read),
        (ReplayFormat::Rawvf, |file| rawvf::read(&pasted::decode(file).ok()?)),
    ];
    readers.into_iter().find_map(|(format, read)| Some((format, read(file)?)))
}

/// From Minesweeper Clone 0.97 on: two fixed bytes, and a digit of the year.
fn is_mvf(file: &[u8]) -> bool {
    file.starts_with(&[0x11, 0x4d]) && file.get(27).is_some_and(u8::is_ascii_digit)
}
