//! Which shortcut a key is, on any keyboard layout. `key` and `code` are those of a `KeyboardEvent`.

/// The signs that some shortcut uses.
const SIGNS: &[u8] = b",.?+=- ";

/// What the key in this place types on a US keyboard, if a shortcut could use it.
pub fn place(code: &str) -> Option<char> {
    Some(match code.as_bytes() {
        [b'K', b'e', b'y', letter] => letter.to_ascii_lowercase().into(),
        [b'D', b'i', b'g', b'i', b't', digit] => (*digit).into(),
        b"Comma" => ',',
        b"Period" => '.',
        b"Minus" => '-',
        b"Equal" => '=',
        _ => return None,
    })
}

/// In lower case: the Latin letter or the sign that the key types, or its name, such as `arrowup`. A key that types
/// none of these, as on a Russian keyboard, counts by its place.
pub fn shortcut(key: &str, code: &str) -> String {
    let by_place = match key.as_bytes() {
        _ if key == "ı" || key == "İ" => Some('i'),
        [sign] if sign.is_ascii_alphanumeric() || SIGNS.contains(sign) => None,
        // Greek and Hebrew keyboards have signs on the keys of Q and W.
        [_] => place(code).filter(char::is_ascii_alphabetic),
        b"Dead" | b"Process" | b"Unidentified" => place(code),
        _ => place(code).filter(|_| !key.is_ascii()),
    };
    by_place.map_or_else(|| key.to_ascii_lowercase(), String::from)
}
