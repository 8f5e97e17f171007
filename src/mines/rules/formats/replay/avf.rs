//! AVF, from Minesweeper Arbiter: the board, a summary such as `[0|…|B28T4.07]`, then events of eight bytes.

use super::bytes::Bytes;
use super::{Act, Recording, ReplayError};
use crate::mines::rules::{Layout, Size};

/// The first byte is Arbiter's minor version: 52 for 0.52.
const VERSIONS: std::ops::RangeInclusive<u8> = 43..=52;
/// The padding before the summary is far shorter than this.
const MOST_PADDING: usize = 300;
/// It stands two bytes before the summary.
const MARKS_ON: u8 = 17;

/// `None` if the file is not AVF. There is no signature, so it is known by a board with a summary after it.
pub fn read(file: &[u8]) -> Option<Result<Recording, ReplayError>> {
    let mut bytes = Bytes(file);
    let is_text = file.iter().all(|byte| !byte.is_ascii_control() || byte.is_ascii_whitespace());
    let begins_well = VERSIONS.contains(file.first()?) && !is_text;
    match read_board(&mut bytes) {
        Ok(layout) => match find_summary(bytes.0) {
            Some(summary) => Some(read_events(layout, Bytes(&bytes.0[summary..]))),
            None if bytes.0.len() < MOST_PADDING => begins_well.then_some(Err(ReplayError::CutShort)),
            None => begins_well.then_some(Err(ReplayError::Damaged)),
        },
        Err(ReplayError::CutShort) => begins_well.then_some(Err(ReplayError::CutShort)),
        Err(error) => (begins_well && find_summary(bytes.0).is_some()).then_some(Err(error)),
    }
}

fn read_board(bytes: &mut Bytes) -> Result<Layout, ReplayError> {
    let [.., level] = bytes.array::<6>()?;
    let (size, count) = match level {
        3 => (Size::new(8, 8), 10),
        4 => (Size::new(16, 16), 40),
        5 => (Size::new(30, 16), 99),
        6 => (Size::new(usize::from(bytes.u8()?) + 1, usize::from(bytes.u8()?) + 1), bytes.u16()?),
        _ => (None, 0),
    };
    let from_one = |byte: u8| usize::from(byte).wrapping_sub(1);
    bytes.mines(size.ok_or(ReplayError::Damaged)?, count, |[row, column]| (from_one(column), from_one(row)))
}

/// Where the setting for question marks is, just before the summary.
fn find_summary(bytes: &[u8]) -> Option<usize> {
    bytes.windows(5).take(MOST_PADDING).position(|window| matches!(window, [_, _, b'[', b'0'..=b'3', b'|']))
}

fn read_events(layout: Layout, mut bytes: Bytes) -> Result<Recording, ReplayError> {
    let mut recording = Recording::new(layout, 16, bytes.array::<2>()?[0] == MARKS_ON)?;
    bytes.skip_past(b']')?;
    // More padding follows. The first event is known by its small `x` and its second, which counts from 1.
    while !matches!(bytes.0, [_, 0 | 1, 1, ..]) {
        bytes.u8()?;
    }
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(recording);
        };
        let act = match code {
            1 => Act::Move,
            3 => Act::LeftDown,
            5 | 21 => Act::LeftUp,
            9 => Act::RightDown,
            11 => Act::ShiftLeftDown,
            17 | 145 => Act::RightUp,
            33 => Act::MiddleDown,
            65 | 193 => Act::MiddleUp,
            _ => return Err(ReplayError::Damaged),
        };
        let (x, y) = (i16::from_be_bytes([x_high, x_low]), i16::from_be_bytes([y_high, y_low]));
        recording.push(i64::from(seconds) * 1000 + i64::from(hundredths) * 10, act, x.into(), y.into())?;
    }
}
