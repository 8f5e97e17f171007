//! Wording that more than one page needs.

use crate::base::job::Failure;
use crate::base::link::{Allowed, BadParam};
use crate::base::stopwatch::Millis;
use crate::i18n::{intl, t};

/// Keeps a player's own text from turning the words round it, if it has letters that are written from the right.
pub fn isolated(text: &str) -> String {
    let may_turn = |letter| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fb1d}'..='\u{fefc}' | '\u{10800}'..='\u{1efff}');
    if !text.contains(may_turn) {
        return text.to_owned();
    }
    // Its own isolates go, because one could close ours.
    let letters = text.chars().filter(|letter| !matches!(letter, '\u{2066}'..='\u{2069}'));
    ['\u{2068}'].into_iter().chain(letters).chain(['\u{2069}']).collect()
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(sentences: &[&str]) -> String {
    let mut text = String::new();
    for sentence in sentences.iter().filter(|sentence| !sentence.is_empty()) {
        text.extend([if text.is_empty() { "" } else { " " }, sentence]);
    }
    text
}

/// `30×16`.
pub fn size(width: usize, height: usize) -> String {
    format!("{width}×{height}")
}

/// `1:05`, or `1:02:05`.
pub fn clock(time: Millis) -> String {
    match (time / 3_600_000, time / 60_000 % 60, time / 1000 % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// `12.34 s`, or like `clock` from ten minutes.
pub fn precise_time(time: Millis) -> String {
    if time < 600_000 { t!(seconds_short, seconds = intl::hundredths(time as usize / 10)) } else { clock(time) }
}

pub fn bad_param(BadParam { name, allowed }: BadParam) -> String {
    match allowed {
        // They are written as a link must have them.
        Allowed::Range(range) => {
            t!(link_bad_number, name, least = range.start().to_string(), most = range.end().to_string())
        }
        Allowed::OneOf(words) => t!(link_bad_choice, name, choices = intl::one_of(&words)),
    }
}

pub fn file_too_large(megabytes: u32) -> String {
    t!(file_too_large, megabytes)
}

pub fn worker_failure(failure: Failure) -> &'static str {
    match failure {
        Failure::Download => t!(worker_download),
        Failure::OutOfMemory => t!(worker_memory),
        Failure::File => t!(worker_file),
        Failure::Exited => t!(worker_exited),
        Failure::Fault => t!(worker_fault),
    }
}
