//! Numbers in the text formats.

/// The number that the text begins with, and what follows it, without the spaces round it.
pub fn leading_number(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches([' ', '\t']);
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(u32::MAX), rest.trim_start_matches([' ', '\t'])))
}
