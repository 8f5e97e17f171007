//! Spelling a text and a query alike, so that what a list shows can be typed or pasted to find it.

use super::symbols::is_dash;

/// U+00C0 to U+017F without their accents.
const PLAIN_LATIN: &[u8; 192] = b"aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuyty\
    aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiiiiijjkkklllllll\
    lllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Lower case without accents, with `-` for any dash and `1/2` for `½`. Tabs and line ends stay.
pub fn folded(text: &str) -> String {
    let mut folded = String::with_capacity(text.len());
    fold_into(&mut folded, text);
    folded
}

/// For Latin, Greek and Cyrillic. Unicode's own tables would weigh on the page.
pub(super) fn fold_into(folded: &mut String, text: &str) {
    for letter in text.chars() {
        let shifted = |by| char::from_u32(letter as u32 + by).unwrap_or(letter);
        let plain = match letter {
            ..='\x7f' => letter.to_ascii_lowercase(),
            '½' => {
                folded.push_str("1/");
                '2'
            }
            // Accents that are written apart from their letters, and marks that cannot be seen.
            '\u{300}'..='\u{36f}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2066}'..='\u{2069}' => continue,
            'À'..='ſ' => PLAIN_LATIN[letter as usize - 'À' as usize].into(),
            'Ș' | 'ș' => 's',
            'Ț' | 'ț' => 't',
            'Ё' | 'ё' => 'е',
            'Α'..='Ω' | 'А'..='Я' => shifted(0x20),
            'Ѐ'..='Џ' => shifted(0x50),
            '‘' | '’' => '\'',
            _ if is_dash(letter) => '-',
            _ => letter,
        };
        folded.push(plain);
    }
}

/// The words that a [`folded`] text must contain to match a query. A dash parts two words, unless it is between digits,
/// as in `1-0`.
pub fn search_words(query: &str) -> Vec<String> {
    let query = folded(query);
    let (mut words, mut start) = (Vec::new(), 0);
    let is_digit = |at: usize| query.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    for (at, letter) in query.char_indices().chain([(query.len(), ' ')]) {
        let is_gap = match letter {
            '-' => !(at > 0 && is_digit(at - 1) && is_digit(at + 1)),
            _ => letter.is_whitespace() || matches!(letter, ',' | '·'),
        };
        if is_gap {
            words.extend((start < at).then(|| query[start..at].to_owned()));
            start = at + letter.len_utf8();
        }
    }
    words
}
