//! Bytes as text that is safe in a link or a save.

use base64ct::{Base64UrlUnpadded, Encoding};

pub fn to_text(bytes: &[u8]) -> String {
    Base64UrlUnpadded::encode_string(bytes)
}

pub fn from_text(text: &str) -> Option<Vec<u8>> {
    Base64UrlUnpadded::decode_vec(text).ok()
}
