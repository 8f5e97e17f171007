//! A date as people write it, in PGN's form.

use crate::base::calendar::days_in_month;

/// Each month in the page's languages. Russian has one form for a month alone, and one for after a day.
const MONTHS: &str = "january gennaio январь января ocak,february febbraio февраль февраля şubat Şubat,\
    march marzo марта mart,april aprile апрель апреля nisan,may maggio май мая mayıs,june giugno июнь июня haziran,\
    july luglio июль июля temmuz,august agosto августа ağustos,september settembre сентябрь сентября eylül,\
    october ottobre октябрь октября ekim,november novembre ноябрь ноября kasım,december dicembre декабрь декабря aralık";
const UNKNOWN: &str = "??";

/// `None` unless the tag is one for a date, and holds one.
pub fn of_tag(name: &str, value: &str) -> Option<String> {
    name.ends_with("Date").then(|| in_pgn_form(value))?
}

/// `2026.12.26`, or `2026.??.??`. The day comes before the month unless that is impossible. `None` if it is no date, or
/// its year does not have four digits.
fn in_pgn_form(text: &str) -> Option<String> {
    let mut parts = [""; 3];
    let mut slots = parts.iter_mut();
    let is_gap = |letter: char| letter.is_ascii_control() || "./-–, ".contains(letter);
    // Russian ends a date with `г.`, for "year".
    for part in text.split(is_gap).filter(|part| !part.is_empty() && *part != "г") {
        *slots.next()? = part;
    }
    match parts {
        [digits, "", ""] if digits.len() == 8 => date(digits.get(..4)?, digits.get(4..6)?, &digits[6..]),
        [year, "", ""] => date(year, UNKNOWN, UNKNOWN),
        [first, second, ""] => date(first, second, UNKNOWN).or_else(|| date(second, first, UNKNOWN)),
        [first, second, third] => {
            date(first, second, third).or_else(|| date(third, second, first)).or_else(|| date(third, first, second))
        }
    }
}

fn date(year: &str, month: &str, day: &str) -> Option<String> {
    if year.len() != 4 || !year.bytes().all(|byte| byte.is_ascii_digit() || byte == b'?') {
        return None;
    }
    let month = number(month, 12).or_else(|| named_month(month))?;
    // A year that is not known may be a leap year.
    let days = days_in_month(year.parse().unwrap_or(2000), month);
    let day = ["st", "nd", "rd", "th"].iter().find_map(|ending| day.strip_suffix(ending)).unwrap_or(day);
    let [month, day] =
        [month, number(day, days)?].map(|part| if part == 0 { UNKNOWN.into() } else { format!("{part:02}") });
    Some([year, &month, &day].join("."))
}

/// 0 if it is unknown.
fn number(text: &str, most: u32) -> Option<u32> {
    match text.as_bytes() {
        b"?" | b"??" => Some(0),
        [b'0'..=b'9'] | [b'0'..=b'9', _] => text.parse().ok().filter(|number| (1..=most).contains(number)),
        _ => None,
    }
}

/// By its name, or by three or more of its first letters.
fn named_month(word: &str) -> Option<u32> {
    let begins = |name: &str| name.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    word.chars().nth(2)?;
    MONTHS.split(',').position(|names| names.split(' ').any(begins)).map(|index| index as u32 + 1)
}
