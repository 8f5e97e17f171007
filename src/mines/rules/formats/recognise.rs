//! Tells the formats apart by their content, because pasted text has no file name.

use super::number::leading_number;
use super::pasted::{self, QUOTES};
use super::{ImportError, Imported, mbf, mine_file, tatham};
use crate::base::text::FileError;
use crate::mines::rules::{Layout, Size};

/// Reads MBF (as bytes or hex), a Tatham ID or a `.mine` position. It runs the solver, so it belongs in the worker.
pub fn import(bytes: &[u8]) -> Result<Imported, ImportError> {
    import_file(bytes).map_err(|error| error.content_or(ImportError::UnknownFormat))
}

/// Like [`import`], but tells a file that is neither MBF nor text from a text in no known format.
pub fn import_file(bytes: &[u8]) -> Result<Imported, FileError<ImportError>> {
    if bytes.len() > ImportError::MAX_BYTES {
        return Err(FileError::Content(ImportError::FileTooLarge));
    }
    let binary = match mbf::read(bytes) {
        Ok(layout) => return Ok(board(layout)),
        Err(error) => FileError::Content(error),
    };
    let Ok(text) = pasted::decode(bytes) else {
        return Err(if resembles_mbf(bytes) { binary } else { FileError::NotText });
    };
    // The high byte of a small mine count is a control code, even where the rest happens to decode as UTF-16.
    let has_small_count = bytes.get(2).is_some_and(|&byte| byte < b'\t');
    let is_binary = text.contains(|letter: char| letter.is_control() && !letter.is_whitespace());
    match read_text(&tatham::unescape(text)) {
        Err(ImportError::UnknownFormat | ImportError::Empty)
            if (is_binary || has_small_count) && resembles_mbf(bytes) =>
        {
            Err(binary)
        }
        result => result.map_err(FileError::Content),
    }
}

fn board(layout: Layout) -> Imported {
    Imported::Board { layout, start: None }
}

/// Whether damaged bytes are still more likely MBF than some other kind of file.
fn resembles_mbf(bytes: &[u8]) -> bool {
    let [width, height, _, _, ref mines @ ..] = *bytes else { return true };
    let on_board = mines.chunks_exact(2).filter(|mine| mine[0] < width && mine[1] < height).count();
    let length = mbf::full_length(bytes);
    length == bytes.len() || length <= 2 * usize::from(width) * usize::from(height) + 4 && on_board >= mines.len() / 2
}

/// Passes over any title, up to the first line that begins one of the formats.
fn read_text(text: &str) -> Result<Imported, ImportError> {
    let text = text.trim_end_matches(|letter: char| letter.is_whitespace() || QUOTES.contains(&letter));
    let mut offset = 0;
    for (index, line) in text.split_inclusive('\n').enumerate() {
        let end = offset + line.len();
        if let Some((width, height, rest)) = dimensions(line) {
            let size = Size::new(width as usize, height as usize).ok_or(ImportError::BadSize { width, height });
            if let Some((mines, _)) = rest.strip_prefix(TIMES).and_then(leading_number) {
                return mine_file::read(size?, mines, (index + 2..).zip(text[end..].lines()));
            }
            if rest.trim_start_matches(char::is_alphanumeric).starts_with([':', '#']) {
                return tatham::read(text, size?, &text[end - rest.len()..]);
            }
        }
        offset = end;
    }
    if text.trim().is_empty() { Err(ImportError::Empty) } else { read_hex(text).map(board) }
}

const TIMES: [char; 3] = ['x', 'X', '×'];

/// `WxH` at the start of a line, after a label such as `Game ID:`, or as the fragment of a link to Tatham's page.
fn dimensions(line: &str) -> Option<(u32, u32, &str)> {
    let after_label = line.split_once(['#', ':']).map(|(_, rest)| rest);
    let fragment = line.split_once('#').map(|(_, rest)| rest);
    [Some(line), after_label, fragment].into_iter().enumerate().find_map(|(index, text)| {
        let (width, rest) = leading_number(text?.trim_start().trim_start_matches(QUOTES))?;
        let (height, rest) = leading_number(rest.strip_prefix(TIMES)?)?;
        // Only an ID is looked for inside a line: a title may well mention `30x16x99`.
        (index == 0 || !rest.starts_with(TIMES)).then_some((width, height, rest))
    })
}

/// MBF in hex, from the first line that begins with a header's worth of digits, or has nothing but digits.
fn read_hex(text: &str) -> Result<Layout, ImportError> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let content = line.trim_start().trim_start_matches(QUOTES);
        let letters = || content.chars().filter(|letter| !letter.is_whitespace());
        let digits = letters().take_while(char::is_ascii_hexdigit).count();
        if digits > 8 || digits > 0 && digits == letters().count() {
            return mbf::read_digits(&mbf::hex_digits(text, offset + line.len() - content.len())?);
        }
        offset += line.len();
    }
    Err(ImportError::UnknownFormat)
}
