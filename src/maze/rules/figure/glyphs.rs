//! The letters, as strokes of a round pen. Links depend on every point, so one that has been released never changes.
//!
//! A stroke is a run of points, each two digits: across from 0, and down from 0 at a capital's top to 6 at its foot.

/// The letters that share each glyph, and its strokes.
const GLYPHS: [(&str, &str); 57] = [
    ("AА", "060110304146 0444"),
    ("BВ", "003041423303 334445360600"),
    ("CС", "4130100105163645"),
    ("D", "00304145360600"),
    ("EЕ", "40000646 0333"),
    ("F", "400006 0333"),
    ("G", "4010010516464333"),
    ("HН", "0006 4046 0343"),
    ("I", "0006"),
    ("J", "4045361605"),
    ("KК", "0006 502356 0323"),
    ("L", "000646"),
    ("MМ", "0600346066"),
    ("N", "06005650"),
    ("OО", "103041453616050110"),
    ("PР", "06003041423303"),
    ("Q", "103041453616050110 3557"),
    ("R", "06003041423303 2346"),
    ("S", "40100102133344453606"),
    ("TТ", "0040 2026"),
    ("U", "000516364540"),
    ("V", "003660"),
    ("W", "0016427680"),
    ("XХ", "0056 5006"),
    ("Y", "003360 3336"),
    ("Z", "00400646"),
    ("Б", "4000063645443303"),
    ("Г", "400006"),
    ("Д", "1611205056 07066667"),
    ("Ж", "4046 002306 806386 2363"),
    ("З3", "003041423313 3344453606"),
    ("И", "00065056"),
    ("Л", "061511205056"),
    ("П", "06004046"),
    ("У", "00021343 40453606"),
    ("Ф", "3037 115162645515040211"),
    ("Ц", "00065657 4046"),
    ("Ч", "00021343 4046"),
    ("Ш", "00066660 3036"),
    ("Щ", "00067677 6066 3036"),
    ("Ъ", "0020265665645323"),
    ("Ы", "00063645443303 7076"),
    ("Ь", "00063645443303"),
    ("Э", "003041453606 2343"),
    ("Ю", "0006 0333 406071756646353140"),
    ("Я", "46401001021343 2306"),
    ("0", "102031352616050110"),
    ("1", "022026"),
    ("2", "0110304142050646"),
    ("4", "10030454 4146"),
    ("5", "4000033344453606"),
    ("6", "30100105163645443303"),
    ("7", "004016"),
    ("8", "103041423313020110 133344453616050413"),
    ("9", "16364541301001021343"),
    ("-‐–", "0323"),
    ("'’", "0001"),
];

/// Each accent as a combining sign, the letters that have it, those letters without it, and its strokes. These are
/// centred on 2 across, and all but the cedilla are lifted above the letter.
const ACCENTS: [(char, &str, &str, &str); 7] = [
    ('\u{300}', "ÀÈÌÒÙ", "AEIOU", "1031"),
    ('\u{301}', "ÁÉÍÓÚ", "AEIOU", "1130"),
    ('\u{302}', "ÂÎÛ", "AIU", "012041"),
    ('\u{306}', "ĞЙ", "GИ", "00113140"),
    ('\u{307}', "İ", "I", "2121"),
    ('\u{308}', "ÄÖÜЁ", "AOUЕ", "0101 4141"),
    (CEDILLA, "ÇŞ", "CS", "262818"),
];
const CEDILLA: char = '\u{327}';
const LIFT: f64 = 3.75;

pub enum Sign {
    Letter(&'static str),
    /// Its strokes, and how far they are lifted.
    Accent(&'static str, f64),
}

/// The one or two signs of a capital, in order. `None` if it has no glyph.
pub fn signs(capital: char) -> Option<Vec<Sign>> {
    let letter = |wanted: char| GLYPHS.iter().find(|glyph| glyph.0.contains(wanted)).map(|glyph| Sign::Letter(glyph.1));
    for (combining, accented, bare, strokes) in ACCENTS {
        let accent = Sign::Accent(strokes, if combining == CEDILLA { 0.0 } else { LIFT });
        if capital == combining {
            return Some(vec![accent]);
        } else if let Some((_, bare)) = accented.chars().zip(bare.chars()).find(|pair| pair.0 == capital) {
            return Some(vec![letter(bare)?, accent]);
        }
    }
    Some(vec![letter(capital)?])
}

/// By arithmetic, because Unicode's tables would add 4 KB to the download. It is right for every letter with a glyph.
pub fn capital(letter: char) -> char {
    let less = match letter {
        'ı' => return 'I',
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'а'..='я' => 32,
        'ğ' | 'ş' => 1,
        'ё' => 80,
        _ => 0,
    };
    char::from_u32(u32::from(letter) - less).unwrap_or(letter)
}
