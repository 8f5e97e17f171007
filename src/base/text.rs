//! Text from the bytes of a file. The decoders are large, so only the worker may call these functions.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8};
use serde::{Deserialize, Serialize};

/// The file is binary, is UTF-16 with no byte-order mark, or has bytes that its encoding does not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText;

/// Why a file was refused: for its bytes, or by the reader of its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileError<E> {
    /// See [`NotText`].
    NotText,
    Content(E),
}

impl<E> FileError<E> {
    /// The reader's error, with `not_text` for a file that it never saw.
    pub fn content_or(self, not_text: E) -> E {
        match self {
            Self::NotText => not_text,
            Self::Content(error) => error,
        }
    }
}

/// The detector is slow, so it sees only this much of a file, from its first byte outside ASCII.
const SAMPLE_BYTES: usize = 1 << 19;

/// Reads the encoding that a byte-order mark names, or else the likeliest one. Every line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)], false);
    decode_as(detector.guess(None, Utf8Detection::Allow), bytes)
}

/// Like [`decode`], for a file that is UTF-8 unless it has a byte-order mark.
pub fn decode_unicode(bytes: &[u8]) -> Result<String, NotText> {
    decode_as(UTF_8, bytes)
}

fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, NotText> {
    let mut decoder = encoding.new_decoder();
    let mut text =
        String::with_capacity(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).ok_or(NotText)?);
    // A last letter that is cut in half is left out, so that the reader can say that the file is cut short.
    let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, false);
    if result != DecoderResult::InputEmpty {
        return Err(NotText);
    }
    refuse_binary(text.as_bytes())?;
    Ok(with_plain_line_ends(text))
}

/// Any bytes are valid in some code page, but text has hardly any control codes.
fn refuse_binary(bytes: &[u8]) -> Result<(), NotText> {
    // Old programs pad a text file's end with zeros or Ctrl-Z.
    let end = bytes.iter().rposition(|byte| !matches!(byte, 0 | 0x1a)).map_or(0, |last| last + 1);
    let opening = &bytes[..end.min(512)];
    let control_codes = opening.iter().filter(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace()).count();
    if control_codes > (opening.len() / 4).min(4) { Err(NotText) } else { Ok(()) }
}

fn with_plain_line_ends(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
