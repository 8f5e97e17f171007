//! Text as it comes from files, web pages and chat programs.

use crate::base::text::{self, NotText};

pub const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// Without the end-of-file mark of DOS, or what web pages and chat programs slip into copied text.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = text::decode(bytes)?;
    Ok(text.trim_end_matches('\u{1a}').replace(['\u{feff}', '\u{200b}', '\u{ad}'], "").replace('\u{a0}', " "))
}
