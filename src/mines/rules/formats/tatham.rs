//! Game IDs from Simon Tatham's Mines: `WxH:x,y,mBITMAP`.

use sha1_smol::Sha1;

use super::mbf::{hex_digits, pack_digits};
use super::number::leading_number;
use super::{ImportError, Imported, Unit};
use crate::base::pack;
use crate::mines::rules::{Layout, Size};

/// A link to his page may have an ID's punctuation percent-escaped.
pub fn unescape(text: String) -> String {
    let escapes = [("%23", "#"), ("%3A", ":"), ("%3a", ":"), ("%2C", ","), ("%2c", ",")];
    escapes.into_iter().fold(text, |text, (escape, sign)| text.replace(escape, sign))
}

/// `rest` is the end of `text`, after the size.
pub fn read(text: &str, size: Size, rest: &str) -> Result<Imported, ImportError> {
    // Parameters such as `n99` may stand before the colon.
    let description = rest.trim_start_matches(char::is_alphanumeric).strip_prefix(':');
    let description = description.ok_or(ImportError::NeedsTathamsGenerator)?.trim_start();
    if description.starts_with(['r', 'R']) {
        return Err(ImportError::NeedsTathamsGenerator);
    }
    let (start, description) = match read_start(description) {
        Some((x, y, rest)) => (Some((x, y)), rest.trim_start()),
        None => (None, description),
    };
    let hex = description.strip_prefix(['m', 'M', 'u', 'U']).unwrap_or(description);
    let digits = hex_digits(text, text.len() - hex.len())?;
    ImportError::unless_equal(size.cells().div_ceil(4), digits.len(), Unit::HexDigits)?;
    let mut bitmap = pack_digits(&digits);
    if description.starts_with(['m', 'M']) {
        unmask(&mut bitmap, size.cells());
    }
    let mines = pack::set_bits(&bitmap, size.cells());
    let layout = Layout::new(size, &mines).map_err(ImportError::Layout)?;
    let start = start.map(|(x, y)| match size.cell(x as usize, y as usize) {
        None => Err(ImportError::StartOffBoard { x, y }),
        Some(cell) if layout.is_mine(cell) => Err(ImportError::StartOnMine { x, y }),
        Some(cell) => Ok(cell),
    });
    Ok(Imported::Board { start: start.transpose()?, layout })
}

fn read_start(description: &str) -> Option<(u32, u32, &str)> {
    let (x, rest) = leading_number(description)?;
    let (y, rest) = leading_number(rest.strip_prefix(',')?)?;
    Some((x, y, rest.strip_prefix(',').unwrap_or(rest)))
}

fn unmask(bitmap: &mut [u8], bits: usize) {
    let padding = 8 * bitmap.len() - bits;
    let (first, second) = bitmap.split_at_mut(bitmap.len() / 2);
    apply_stream(first, second);
    if let Some(last) = second.last_mut() {
        *last &= 0xFF << padding;
    }
    apply_stream(second, first);
}

fn apply_stream(key: &[u8], target: &mut [u8]) {
    let keyed = Sha1::from(key);
    for (counter, block) in target.chunks_mut(20).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in block.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}
