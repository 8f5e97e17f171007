//! MBF: the width, the height, the mine count (16 bits, big-endian), then `x` and `y` for each mine.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{ImportError, Unit};
use crate::mines::rules::{Layout, LayoutError, Size};

const HEADER: usize = 4;

pub fn write(layout: &Layout) -> Vec<u8> {
    let size = layout.size();
    let mut bytes = vec![size.width() as u8, size.height() as u8];
    bytes.extend((layout.mine_count() as u16).to_be_bytes());
    for mine in layout.mines() {
        let (x, y) = size.xy(mine);
        bytes.extend([x as u8, y as u8]);
    }
    bytes
}

/// In lower case, without spaces.
pub fn write_hex(layout: &Layout) -> String {
    let digit = |value: u8| char::from(b"0123456789abcdef"[usize::from(value)]);
    write(layout).iter().flat_map(|byte| [digit(byte >> 4), digit(byte & 15)]).collect()
}

pub fn read(bytes: &[u8]) -> Result<Layout, ImportError> {
    ImportError::unless_equal(full_length(bytes), bytes.len(), Unit::Bytes)?;
    let (width, height) = (bytes[0], bytes[1]);
    let bad_size = ImportError::BadSize { width: width.into(), height: height.into() };
    let size = Size::new(width.into(), height.into()).ok_or(bad_size)?;
    let mut mines = Vec::new();
    for pair in bytes[HEADER..].chunks_exact(2) {
        let (x, y) = (pair[0].into(), pair[1].into());
        mines.push(size.cell(x, y).ok_or(ImportError::Layout(LayoutError::OffBoard { x, y }))?);
    }
    Layout::new(size, &mines).map_err(ImportError::Layout)
}

/// In either case, with or without white space.
pub fn read_hex(text: &str) -> Result<Layout, ImportError> {
    read_digits(&hex_digits(text, 0)?)
}

impl Serialize for Layout {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Layout {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&Vec::deserialize(deserializer)?).map_err(|_| de::Error::custom("not MBF"))
    }
}

pub(super) fn read_digits(digits: &[u8]) -> Result<Layout, ImportError> {
    let bytes = pack_digits(digits);
    ImportError::unless_equal(2 * full_length(&bytes), digits.len(), Unit::HexDigits)?;
    read(&bytes)
}

/// The length that the header promises.
pub(super) fn full_length(bytes: &[u8]) -> usize {
    match *bytes {
        [_, _, high, low, ..] => HEADER + 2 * usize::from(u16::from_be_bytes([high, low])),
        _ => HEADER,
    }
}

/// The digits from byte `from` of the text to its end.
pub(super) fn hex_digits(text: &str, from: usize) -> Result<Vec<u8>, ImportError> {
    let mut digits = Vec::new();
    let (mut line, mut column) = (1, 0);
    for (offset, found) in text.char_indices() {
        column += 1;
        match found.to_digit(16) {
            _ if found == '\n' => (line, column) = (line + 1, 0),
            _ if offset < from => {}
            Some(digit) => digits.push(digit as u8),
            None if found.is_whitespace() => {}
            None => return Err(ImportError::BadCharacter { line, column, found }),
        }
    }
    Ok(digits)
}

/// An odd last digit is the high half of its byte.
pub(super) fn pack_digits(digits: &[u8]) -> Vec<u8> {
    digits.chunks(2).map(|pair| pair[0] << 4 | pair.get(1).unwrap_or(&0)).collect()
}
