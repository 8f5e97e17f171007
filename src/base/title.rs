//! A save's title as it is stored: the facts that the language in use makes its words from.

/// It is in no fact, and in no title that an earlier format stored as English words.
const SEPARATOR: char = '\t';

pub fn join(facts: &[&str]) -> String {
    let mut title = String::new();
    for fact in facts {
        title.extend(fact.chars().filter(|letter| !letter.is_control()));
        title.push(SEPARATOR);
    }
    title
}

pub fn facts(title: &str) -> Vec<&str> {
    title.split_terminator(SEPARATOR).collect()
}

pub fn is_in_words(title: &str) -> bool {
    !title.contains(SEPARATOR)
}
