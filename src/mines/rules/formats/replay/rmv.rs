//! RMV 1 and 2, from Viennasweeper: the lengths of its sections, then the sections.

use super::bytes::Bytes;
use super::{Act, Recording, ReplayError};
use crate::mines::rules::Size;

const SIGNATURE: &[u8] = b"*rmv";

/// `None` if the file is not RMV.
pub fn read(file: &[u8]) -> Option<Result<Recording, ReplayError>> {
    let is_rmv = file.starts_with(SIGNATURE) || !file.is_empty() && SIGNATURE.starts_with(file);
    is_rmv.then(|| read_sections(Bytes(file)))
}

fn read_sections(mut bytes: Bytes) -> Result<Recording, ReplayError> {
    bytes.take(SIGNATURE.len())?;
    let is_second = match bytes.u16()? {
        1 => false,
        2 => true,
        version => return Err(ReplayError::UnknownVersion { version }),
    };
    // The program, in version 2, and the file's length.
    bytes.take(if is_second { 6 } else { 4 })?;
    let mut length = |is_present: bool| if is_present { bytes.u16().map(usize::from) } else { Ok(0) };
    let texts = length(!is_second)? + length(true)? + length(true)?;
    let [board, flags, settings, extensions] = [length(true)?, length(true)?, length(true)?, length(is_second)?];
    // The lengths of the events and of the checksum, then the result, the program's name and the player's.
    bytes.take(6 + texts)?;
    let [board, flags, settings] = [bytes.take(board)?, bytes.take(flags)?, bytes.take(settings)?];
    bytes.take(extensions)?;
    // These sections are whole, so one that ends early has a wrong length.
    let mut recording = set_up(Bytes(board), Bytes(flags), settings, is_second).map_err(|_| ReplayError::Damaged)?;
    read_events(&mut recording, bytes, is_second)?;
    Ok(recording)
}

fn set_up(mut board: Bytes, mut flags: Bytes, settings: &[u8], is_second: bool) -> Result<Recording, ReplayError> {
    // A timestamp comes first.
    let [.., width, height] = board.array::<6>()?;
    let size = Size::new(width.into(), height.into()).ok_or(ReplayError::Damaged)?;
    let count = board.u16()?;
    let layout = board.mines(size, count, |[x, y]| (x.into(), y.into()))?;
    let square = if is_second { *settings.get(6).ok_or(ReplayError::Damaged)? } else { 16 };
    let mut recording = Recording::new(layout, square.into(), settings.first() == Some(&1))?;
    for _ in 0..flags.u16().unwrap_or(0) {
        let [x, y] = flags.array()?.map(|index| i32::from(index) * i32::from(square) + i32::from(square / 2));
        recording.push(0, Act::EarlyFlag, x, y)?;
    }
    Ok(recording)
}

fn read_events(recording: &mut Recording, mut bytes: Bytes, is_second: bool) -> Result<(), ReplayError> {
    // Version 1 measures from the corner of the window.
    let (left, top) = if is_second { (0, 0) } else { (12, 56) };
    let (mut time, mut x, mut y) = (0, 0, 0);
    let mut has_clicked = false;
    loop {
        match bytes.u8()? {
            // A timestamp.
            0 if !is_second => drop(bytes.take(4)?),
            code @ 1..=7 => {
                let act = Act::from_code(code).ok_or(ReplayError::Damaged)?;
                time = bytes.u24()?.into();
                // The buttons that are held.
                bytes.u8()?;
                (x, y) = (i32::from(bytes.i16()?) - left, i32::from(bytes.i16()?) - top);
                // The recording begins after the first click's press.
                if act == Act::LeftUp && !has_clicked {
                    recording.push(time, Act::LeftDown, x, y)?;
                }
                has_clicked |= act != Act::Move;
                recording.push(time, act, x, y)?;
            }
            // A short move: the delay, then two signed steps of four bits.
            28 if is_second => {
                let [delay, steps] = bytes.array()?;
                time += i64::from(delay);
                x += i32::from(steps.cast_signed() >> 4);
                y += i32::from((steps << 4).cast_signed() >> 4);
                recording.push(time, Act::Move, x, y)?;
            }
            // A cell changes its look.
            9..=14 | 18..=27 => drop(bytes.take(2)?),
            code @ 15..=17 => {
                recording.claims_win = code == 16;
                return Ok(());
            }
            _ => return Err(ReplayError::Damaged),
        }
    }
}
