//! Errors and warnings, raised from anywhere and shown by the shell.

use std::cell::RefCell;

use super::events::broadcast;

pub const CHANGED: &str = "caselle:notices";
const MOST_SHOWN: usize = 3;

thread_local! {
    static NOTICES: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Shows `text` as an alert until it is dismissed or the player leaves the game.
pub fn alert(text: impl Into<String>) {
    let text = text.into();
    change(&|notices| {
        notices.retain(|shown| *shown != text);
        notices.push(text.clone());
        notices.drain(..notices.len().saturating_sub(MOST_SHOWN));
    });
}

pub fn dismiss(text: &str) {
    change(&|notices| notices.retain(|shown| shown != text));
}

pub fn clear() {
    change(&Vec::clear);
}

pub fn shown() -> Vec<String> {
    NOTICES.with_borrow(Vec::clone)
}

fn change(edit: &dyn Fn(&mut Vec<String>)) {
    NOTICES.with_borrow_mut(edit);
    broadcast(CHANGED);
}
