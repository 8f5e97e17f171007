//! Bytes as text that is safe in a link or a save, and as a bitmap.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

pub fn to_text(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(bytes)
}

pub fn from_text(text: &str) -> Option<Vec<u8>> {
    URL_SAFE_NO_PAD.decode(text).ok()
}

/// Which of a bitmap's first `count` bits are set, counting from each byte's high bit.
pub fn set_bits(bitmap: &[u8], count: usize) -> Vec<usize> {
    (0..count).filter(|bit| bitmap[bit / 8] & 0x80 >> (bit % 8) != 0).collect()
}
