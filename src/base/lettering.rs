//! Fitting text into a width. The worker cannot measure a font, so it allows for the widest common one, DejaVu Sans.

#[derive(Clone, Copy)]
pub struct Font {
    pub size: u32,
    pub is_bold: bool,
}

/// In hundredths of the font's size.
fn advance(letter: char) -> u32 {
    match letter {
        ' ' | '.' | ',' | '\'' | 'i' | 'j' | 'l' | 'I' => 33,
        '(' | ')' | '!' | '-' | ':' | 'f' | 'r' | 't' => 43,
        'm' | 'w' | 'M' | 'W' | '%' | '@' | 'ж' | 'ф' | 'ш' | 'щ' | 'ю' => 100,
        'a'..='z' | '0'..='9' | '?' => 64,
        'м' | 'ы' | 'ъ' => 80,
        'а'..='я' => 69,
        'Ж' | 'Ш' | 'Щ' | 'Ю' | 'Æ' | 'Œ' | 'æ' | 'œ' | 'Љ' | 'Њ' => 110,
        ..'\u{500}' => 89,
        _ => 125,
    }
}

impl Font {
    pub fn plain(size: u32) -> Self {
        Self { size, is_bold: false }
    }

    pub fn bold(size: u32) -> Self {
        Self { size, is_bold: true }
    }

    fn letter_width(self, letter: char) -> u32 {
        (advance(letter) * self.size * if self.is_bold { 115 } else { 100 }).div_ceil(10_000)
    }

    pub fn width(self, text: &str) -> u32 {
        text.chars().fold(0, |width, letter| width.saturating_add(self.letter_width(letter)))
    }

    /// This font, made smaller until the text fits or the size is `least`.
    pub fn shrunk(self, text: &str, room: u32, least: u32) -> Self {
        let mut fonts = (least..=self.size).rev().map(|size| Self { size, ..self });
        fonts.find(|font| font.width(text) <= room).unwrap_or(Self { size: least, ..self })
    }

    /// A `text` element on one line, cut short with an ellipsis if it is wider than `room`.
    pub fn line(self, text: &str, (x, y): (u32, u32), room: u32) -> String {
        let mut text: String = text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
        if self.width(&text) > room {
            let mut used = self.letter_width('…');
            let fits = |letter: &char| {
                used += self.letter_width(*letter);
                used <= room
            };
            text = text.chars().take_while(fits).chain(['…']).collect();
        }
        let weight = if self.is_bold { r#" font-weight="bold""# } else { "" };
        format!(r#"<text x="{x}" y="{y}" font-size="{}"{weight}>{}</text>"#, self.size, escaped(&text))
    }

    /// Lines of whole words.
    pub fn wrap(self, words: &[String], room: u32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in words {
            match lines.last_mut() {
                Some(line) if self.width(line) + self.letter_width(' ') + self.width(word) <= room => {
                    line.extend([" ", word]);
                }
                _ => lines.push(word.clone()),
            }
        }
        lines
    }
}

/// Text as the content of an element.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
