//! Wording that more than one page needs.

use crate::base::form::OutOfRange;
use crate::base::job::Failure;
use crate::base::link::{Allowed, BadParam};
use crate::base::stopwatch::Millis;

/// With its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut text = text.to_owned();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// `1 step`, `2 steps`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a, b and c`, with `conjunction` before the last.
pub fn list<T: AsRef<str>>(items: &[T], conjunction: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        match index {
            0 => {}
            _ if index + 1 == items.len() => text.extend([" ", conjunction, " "]),
            _ => text.push_str(", "),
        }
        text.push_str(item.as_ref());
    }
    text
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
    if time < 600_000 { format!("{}.{:02} s", time / 1000, time % 1000 / 10) } else { clock(time) }
}

pub fn bad_param(BadParam { name, allowed }: BadParam) -> String {
    let allowed = match allowed {
        Allowed::Range(range) => format!("a whole number from {} to {}", range.start(), range.end()),
        Allowed::OneOf(words) => list(&words, "or"),
    };
    format!("The link was not opened: “{name}” must be {allowed}.")
}

pub fn out_of_range(label: &str, OutOfRange(range): OutOfRange) -> String {
    format!("{label} must be a whole number from {} to {}.", range.start(), range.end())
}

pub fn file_too_large(megabytes: u32) -> String {
    format!("That file is too large: the limit is {megabytes} MB.")
}

pub fn worker_failure(failure: Failure) -> &'static str {
    match failure {
        Failure::Download => "The background worker could not be downloaded. Check the connection and try again.",
        Failure::OutOfMemory => "The background worker ran out of memory. Close other tabs, or try something smaller.",
        Failure::File => "The browser could not read the file. It may have been moved or changed, so choose it again.",
        Failure::Exited => "The background worker stopped unexpectedly. Try again.",
        Failure::Fault => "The background worker stopped on a fault in Caselle. Nothing is lost.",
    }
}
