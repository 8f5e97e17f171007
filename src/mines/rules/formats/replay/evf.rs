//! EVF 0 to 4, from Metasweeper: a header of numbers and texts, a bitmap of the mines, then events.

use super::bytes::Bytes;
use super::{Act, Recording, ReplayError};
use crate::base::pack;
use crate::mines::rules::{Layout, Size};

const LATEST: u8 = 4;

struct Header {
    version: u8,
    is_won: bool,
    /// Another program's replay in this format has two more texts, from version 4.
    is_converted: bool,
    has_marks: bool,
    /// In these modes a chord or a flag sets off further chords.
    is_recursive: bool,
    size: Size,
    mines: usize,
    square: u8,
}

/// `None` if the file is not EVF. There is no signature, so it is known by a header whose numbers are possible.
pub fn read(file: &[u8]) -> Option<Result<Recording, ReplayError>> {
    let version = *file.first()?;
    let mut bytes = Bytes(file);
    match read_header(&mut bytes) {
        Ok(header) if version <= LATEST => Some(read_body(&header, bytes)),
        Err(ReplayError::CutShort) if version <= LATEST => Some(Err(ReplayError::CutShort)),
        // From 8, the byte is more likely the width of a damaged MBF board.
        Ok(_) if version < 8 => Some(Err(ReplayError::UnknownVersion { version: version.into() })),
        _ => None,
    }
}

fn require(is_so: bool) -> Result<(), ReplayError> {
    if is_so { Ok(()) } else { Err(ReplayError::Damaged) }
}

fn read_header(bytes: &mut Bytes) -> Result<Header, ReplayError> {
    let [version, summary] = bytes.array()?;
    require(summary & if version < 4 { 0x0f } else { 0x07 } == 0)?;
    let settings = if version < 3 { 0 } else { bytes.u8()? };
    require(settings & 0x1f == 0)?;
    let [height, width] = bytes.array()?;
    let size = Size::new(width.into(), height.into()).ok_or(ReplayError::Damaged)?;
    let mines = bytes.u16()?.into();
    require(mines < size.cells())?;
    let square = bytes.u8()?;
    require(square > 0)?;
    let (mode, three_bv) = (bytes.u16()?, bytes.u16()?);
    require(usize::from(three_bv) <= size.cells())?;
    let (is_won, is_converted, is_recursive) = (summary & 0x80 != 0, summary & 0x08 != 0, (11..=16).contains(&mode));
    // The standard has this bit turn marks off, but converters set it to turn them on. Metasweeper has no marks.
    let has_marks = is_converted && settings & 0x80 != 0;
    Ok(Header { version, is_won, is_converted, has_marks, is_recursive, size, mines, square })
}

fn skip_texts(bytes: &mut Bytes, count: u16) -> Result<(), ReplayError> {
    (0..count).try_for_each(|_| bytes.skip_past(0))
}

fn read_body(header: &Header, mut bytes: Bytes) -> Result<Recording, ReplayError> {
    if header.version < 4 {
        // The game's time, then the program, the player, the dates and the like.
        bytes.take(3)?;
        skip_texts(&mut bytes, if header.version < 2 { 7 } else { 8 })?;
    } else {
        // The game's time, the country and two dates, then names, then the device.
        bytes.take(4 + 2 + 16)?;
        skip_texts(&mut bytes, if header.is_converted { 6 } else { 4 })?;
        let device = bytes.u16()?;
        bytes.take(device.into())?;
    }
    let cells = header.size.cells();
    let bitmap = bytes.take(cells.div_ceil(8))?;
    let mines = pack::set_bits(bitmap, cells);
    require(mines.len() == header.mines)?;
    if header.is_recursive {
        return Err(ReplayError::Unsupported);
    }
    let layout = Layout::new(header.size, &mines).map_err(|_| ReplayError::Damaged)?;
    let mut recording = Recording::new(layout, header.square.into(), header.has_marks)?;
    recording.claims_win = header.is_won;
    if header.version < 4 { read_events(&mut recording, bytes) } else { read_steps(&mut recording, bytes) }?;
    Ok(recording)
}

fn read_events(recording: &mut Recording, mut bytes: Bytes) -> Result<(), ReplayError> {
    loop {
        let code = bytes.u8()?;
        // The end, with a checksum or without.
        if code == 0 || code == 255 {
            return Ok(());
        }
        let act = Act::from_code(code).ok_or(ReplayError::Damaged)?;
        recording.push(bytes.u24()?.into(), act, bytes.u16()?.into(), bytes.u16()?.into())?;
    }
}

/// In version 4, each time and place is a step from the one before.
fn read_steps(recording: &mut Recording, mut bytes: Bytes) -> Result<(), ReplayError> {
    let statistics = bytes.u16()?;
    skip_texts(&mut bytes, statistics)?;
    let (mut time, mut x, mut y) = (0, 0_i16, 0_i16);
    loop {
        match bytes.u8()? {
            0 => return Ok(()),
            // The game changes its state.
            81..=99 => time += i64::from(bytes.u8()?),
            // A cell changes. The standard leaves open whether its step moves the pointer.
            100..=121 => return Err(ReplayError::Unsupported),
            // A statistic gets a number or a text.
            code @ (200 | 201) => {
                time += i64::from(bytes.u8()?);
                bytes.u16()?;
                if code == 200 { bytes.take(8).map(drop) } else { bytes.skip_past(0) }?;
            }
            // A pause.
            255 => time += i64::from(bytes.u16()?),
            code => {
                let act = Act::from_code(code).ok_or(ReplayError::Damaged)?;
                time += i64::from(bytes.u8()?);
                (x, y) = (x.wrapping_add(bytes.i16()?), y.wrapping_add(bytes.i16()?));
                recording.push(time, act, x.into(), y.into())?;
            }
        }
    }
}
