//! Hints and verdicts in plain words.

use crate::mines::coach::Detail;
use crate::mines::field::Field;
use crate::mines::rules::{Cell, Chance, Hint, Proof, Reason, Step, Unsolved, Verdict};
use crate::ui::words::count;

/// About as many letters as the message line shows without scrolling.
const ROOM: usize = 130;
const MOST_LISTED: usize = 8;

/// `25.0%`. Only a certainty has no decimal.
pub fn percent(per_mille: u16) -> String {
    match per_mille {
        0 | 1000 => format!("{}%", per_mille / 10),
        _ => format!("{}.{}%", per_mille / 10, per_mille % 10),
    }
}

fn risk(chance: Chance) -> String {
    percent(chance.per_mille())
}

/// `row 3, column 4`, counting from 1 as screen readers do.
pub fn place(field: &Field, cell: Cell) -> String {
    let (x, y) = field.size().xy(cell);
    format!("row {}, column {}", y + 1, x + 1)
}

pub fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

pub fn steps(proof: &Proof) -> impl Iterator<Item = &Step> {
    proof.groundwork.iter().chain([&proof.conclusion])
}

/// The clues that the words name one by one, each with the letter that it wears on the field.
pub fn letters(proof: &Proof) -> Vec<(Cell, char)> {
    let mut lettered: Vec<(Cell, char)> = Vec::new();
    let named = steps(proof).filter(|step| matches!(step.reason, Reason::OneClue { .. } | Reason::TwoClues { .. }));
    for clue in named.flat_map(|step| step.reason.clues()) {
        if lettered.len() < 26 && lettered.iter().all(|known| known.0 != clue) {
            lettered.push((clue, char::from(b'A' + lettered.len() as u8)));
        }
    }
    lettered
}

/// A sentence or two for each step. `in_full` adds the rows and columns.
pub fn sentences(field: &Field, proof: &Proof, in_full: bool) -> Vec<String> {
    let letters = letters(proof);
    let name = |clue: Cell| {
        let (number, place) = (field.number(clue).unwrap_or(0), place(field, clue));
        match letters.iter().find(|known| known.0 == clue) {
            Some((_, letter)) if in_full => format!("the {number} at {letter} ({place})"),
            Some((_, letter)) => format!("the {number} at {letter}"),
            None => format!("the {number} at {place}"),
        }
    };
    let set = |clues: &[Cell]| {
        let mut words = format!("the {}", count(clues.len(), "marked clue"));
        if in_full && clues.len() <= MOST_LISTED {
            let places: Vec<String> = clues.iter().map(|&clue| place(field, clue)).collect();
            words.extend([" (", &places.join("; "), ")"]);
        }
        words
    };
    steps(proof).map(|step| capitalised(sentence(field, step, &name, &set))).collect()
}

fn sentence(field: &Field, step: &Step, name: &dyn Fn(Cell) -> String, set: &dyn Fn(&[Cell]) -> String) -> String {
    let wanted = if step.known.is_empty() { "mine" } else { "more mine" };
    match &step.reason {
        &Reason::OneClue { clue } => {
            let (clue, number) = (name(clue), usize::from(field.number(clue).unwrap_or(0)));
            match (number, step.mines.is_empty()) {
                (0, _) => format!("{clue} touches no mine, so its neighbours are safe."),
                (_, true) => {
                    format!("{clue} touches {}, so its other neighbours are safe.", count(number, "proved mine"))
                }
                (1, false) => format!("{clue} has one hidden neighbour, which must be a mine."),
                (_, false) => format!("{clue} has just {number} hidden neighbours, so all are mines."),
            }
        }
        &Reason::TwoClues { needy, needs, other, allows } => {
            let (needy, needs, other) = (name(needy), count(needs.into(), wanted), name(other));
            if step.mines.is_empty() {
                return format!(
                    "{needy} needs {needs}, in cells it shares with {other}, whose other cells are then safe."
                );
            }
            let safe = if step.safe.is_empty() { "" } else { ", the second’s safe" };
            format!(
                "{needy} needs {needs} and can share just {allows} with {other}. So the first’s own cells are mines{safe}."
            )
        }
        Reason::Clues { clues } => {
            format!("every way to satisfy {} leaves the ticked cell without a mine.", set(clues))
        }
        Reason::Total { clues, .. } if clues.is_empty() => {
            format!(
                "the mine total is {}, and the numbers account for them all. Every other cell is safe.",
                field.mine_count()
            )
        }
        Reason::Total { clues, left } => format!(
            "the mine total leaves {} to place. Every way to satisfy {} with that many puts none on the ticked cell.",
            count(*left, "mine"),
            set(clues)
        ),
    }
}

/// The whole proof if it fits in `room`, or else its last step. The panel always has it all.
fn reason(field: &Field, proof: &Proof, room: usize) -> String {
    let mut sentences = sentences(field, proof, false);
    let whole = sentences.join(" ");
    match sentences.pop() {
        _ if whole.len() <= room => whole,
        Some(last) if room == ROOM || last.len() <= room => last,
        _ => "The reason is below.".to_owned(),
    }
}

pub fn hint(field: &Field, hint: &Hint, detail: Detail) -> String {
    match hint {
        Hint::Safe { .. } if detail < Detail::Where => {
            "There is a safe move. Press Hint again to see where.".to_owned()
        }
        Hint::Safe { cell, .. } if detail == Detail::Where => {
            format!("The ticked cell, {}, is safe. Press Hint again to see why.", place(field, *cell))
        }
        Hint::Safe { proof, .. } => reason(field, proof, ROOM),
        &Hint::Guess { cell, chance, is_safest } => format!(
            "There is no safe move. The best guess is {}, with a {} chance of a mine.{}",
            place(field, cell),
            risk(chance),
            if is_safest { "" } else { " Another cell is safer now, but less likely to win." }
        ),
        Hint::Finished => "Every hidden cell is a mine.".to_owned(),
    }
}

/// Follows `said`, which tells of the mine.
pub fn verdict(field: &Field, verdict: &Verdict, said: &str) -> String {
    match verdict {
        &Verdict::Forced { chance, safest, lowest } => {
            let forced = format!("{said} It was a forced guess, with a {} chance of a mine.", risk(chance));
            if lowest.per_mille() >= chance.per_mille() {
                return forced + " No cell was safer.";
            }
            format!("{forced} The safest was {}, at {}.", place(field, safest), risk(lowest))
        }
        Verdict::Avoidable { cell, proof, .. } => {
            let safe = format!("{said} {} was safe. ", capitalised(place(field, *cell)));
            let reason = reason(field, proof, ROOM.saturating_sub(safe.len()));
            safe + &reason
        }
    }
}

pub fn unsolved(why: Unsolved) -> &'static str {
    match why {
        Unsolved::Impossible => "No layout of mines satisfies these clues.",
        Unsolved::TooHard => "This position is too tangled to work out exactly, and Caselle shows no estimates.",
    }
}
