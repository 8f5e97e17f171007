//! Fills a compiled message in with its facts.

use super::codes::{END, FACT, FIRST_FACT, KEY, SELECT, VALUE};

/// What a message shows or selects by.
pub trait Fact {
    /// A key writes nothing.
    fn write(&self, _text: &mut String) {}

    /// Whether the variant `[key]` is the one for it.
    fn selects(&self, _key: &str) -> bool {
        false
    }
}

impl Fact for &str {
    fn write(&self, text: &mut String) {
        text.push_str(self);
    }

    fn selects(&self, key: &str) -> bool {
        *self == key
    }
}

impl Fact for String {
    fn write(&self, text: &mut String) {
        text.push_str(self);
    }
}

impl Fact for char {
    fn write(&self, text: &mut String) {
        text.push(*self);
    }
}

/// Its keys are `yes` and `no`.
impl Fact for bool {
    fn selects(&self, key: &str) -> bool {
        key == if *self { "yes" } else { "no" }
    }
}

pub fn fill(mut pattern: &str, facts: &[&dyn Fact]) -> String {
    let mut text = String::with_capacity(64);
    run(&mut pattern, facts, Some(&mut text));
    text
}

/// Reads to the end of the message or of the variant, and returns the code that ended it. Without `text` it only skips.
fn run(rest: &mut &str, facts: &[&dyn Fact], mut text: Option<&mut String>) -> char {
    loop {
        let (words, code) = take(rest);
        if let Some(text) = &mut text {
            text.push_str(words);
        }
        if code != FACT && code != SELECT {
            return code;
        }
        let Some((number, after)) = rest.split_at_checked(1) else { return END };
        let Some(fact) = facts.get(usize::from(number.as_bytes()[0].wrapping_sub(FIRST_FACT))) else { return END };
        *rest = after;
        if code == SELECT {
            select(rest, *fact, facts, text.as_deref_mut());
        } else if let Some(text) = &mut text {
            fact.write(text);
        }
    }
}

fn select(rest: &mut &str, fact: &dyn Fact, facts: &[&dyn Fact], mut text: Option<&mut String>) {
    let mut code = take(rest).1;
    while code == KEY {
        let (key, VALUE) = take(rest) else { return };
        code = run(rest, facts, text.take_if(|_| key.is_empty() || fact.selects(key)));
    }
}

/// The words up to the next code, and that code. The end of the message is `END` too.
fn take<'a>(rest: &mut &'a str) -> (&'a str, char) {
    let (text, mut length) = (*rest, 0);
    let bytes = text.as_bytes();
    while length < bytes.len() && bytes[length] > END as u8 {
        length += 1;
    }
    *rest = text.get(length + 1..).unwrap_or_default();
    (&text[..length], bytes.get(length).map_or(END, |&code| code.into()))
}
