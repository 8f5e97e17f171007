//! Hints and verdicts in plain words.

use crate::mines::game::coach::Detail;
use crate::mines::game::field::{Field, Tile};
use crate::mines::rules::{Cell, Chance, Hint, Proof, Reason, Step, Unsolved, Verdict};
use crate::ui::words::capitalised;

/// About as many letters as the message line shows without scrolling.
const ROOM: usize = 215;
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
pub fn coordinates(field: &Field, cell: Cell) -> String {
    let (x, y) = field.size().xy(cell);
    format!("row {}, column {}", y + 1, x + 1)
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
        let (number, place) = (field.number(clue).unwrap_or(0), coordinates(field, clue));
        match letters.iter().find(|known| known.0 == clue) {
            Some((_, letter)) if in_full => format!("the {number} at {letter} ({place})"),
            Some((_, letter)) => format!("the {number} at {letter}"),
            None => format!("the {number} at {place}"),
        }
    };
    let set = |clues: &[Cell]| {
        let mut words = if clues.len() == 1 {
            "the marked number".to_owned()
        } else {
            format!("the {} marked numbers", clues.len())
        };
        if in_full && clues.len() <= MOST_LISTED {
            let places: Vec<String> = clues.iter().map(|&clue| coordinates(field, clue)).collect();
            words.extend([" (", &places.join("; "), ")"]);
        }
        words
    };
    steps(proof).map(|step| capitalised(&sentence(field, step, &name, &set))).collect()
}

fn sentence(field: &Field, step: &Step, name: &dyn Fn(Cell) -> String, set: &dyn Fn(&[Cell]) -> String) -> String {
    let number = |clue| field.number(clue).unwrap_or(0);
    let more = |clue, lacking| if number(clue) > lacking { " more" } else { "" };
    let all_right = |clues: &[Cell]| if clues.len() == 1 { "cannot be right" } else { "cannot all be right" };
    let outcome = "so the ticked cell is safe.";
    match &step.reason {
        &Reason::OneClue { clue } => match (name(clue), number(clue), step.mines.is_empty()) {
            (clue, 0, _) => format!("{clue} touches no mine, {outcome}"),
            (clue, 1, true) => format!("{clue} already touches its mine, {outcome}"),
            (clue, mines, true) => format!("{clue} already touches its {mines} mines, {outcome}"),
            (clue, 1, false) => format!("{clue} touches only one hidden cell, so that is a mine."),
            (clue, mines, false) => format!("{clue} touches only {mines} hidden cells, so they are mines."),
        },
        &Reason::TwoClues { needy, needs, other, allows } => {
            let noun = if needs == 1 { "mine" } else { "mines" };
            let mut text = format!("{} needs {needs}{} {noun}", name(needy), more(needy, needs));
            let (more, other) = (more(other, allows), name(other));
            text += &match step.mines.len() {
                0 => format!(", and has room only in cells that also touch {other}."),
                own => format!(
                    ". Only {allows}{more} can touch {other}, so {}.",
                    if own == 1 {
                        "the cell it does not share is a mine"
                    } else {
                        "the cells it does not share are mines"
                    }
                ),
            };
            if !step.safe.is_empty() {
                text += &format!(" The shared cells hold all that {other} still needs, {outcome}");
            }
            text
        }
        Reason::Clues { clues } => {
            format!("imagine a mine on the ticked cell. Then {} {}, {outcome}", set(clues), all_right(clues))
        }
        Reason::Total { clues, .. } if clues.is_empty() => {
            format!("the mine total is {}, and the numbers show where they all are, {outcome}", field.mine_count())
        }
        Reason::Total { clues, left: 1 } => format!(
            "the mine total leaves just 1 mine to find, and it must touch {}. A mine on the tick would not, {outcome}",
            set(clues)
        ),
        Reason::Total { clues, left } => format!(
            "the mine total leaves {left} mines to find. Imagine one on the ticked cell. Then {} {} with exactly \
             {left}, {outcome}",
            set(clues),
            all_right(clues)
        ),
    }
}

/// The whole proof if it fits in `room`, or else its last step. The panel always has it all.
fn reason(field: &Field, proof: &Proof, room: usize) -> String {
    let sentences = sentences(field, proof, false);
    let last = sentences.last().map(|last| format!("The list below proves the marked mines. {last}"));
    let fitting = [sentences.join(" ")].into_iter().chain(last).find(|text| text.len() <= room);
    fitting.unwrap_or_else(|| "The reason is below.".to_owned())
}

pub fn hint(field: &Field, hint: &Hint, detail: Detail) -> String {
    match hint {
        Hint::Safe { .. } if detail < Detail::Where => {
            "There is a safe move. Press Hint again to see where.".to_owned()
        }
        Hint::Safe { cell, .. } if detail == Detail::Where => {
            let flag = if field.tile(*cell) == Tile::Flag { " The flag on it is wrong." } else { "" };
            format!("The ticked cell, {}, is safe.{flag} Press Hint again to see why.", coordinates(field, *cell))
        }
        Hint::Safe { proof, .. } => reason(field, proof, ROOM),
        &Hint::Guess { cell, chance, is_safest } => format!(
            "There is no safe move. The best guess is {}, with a {} chance of a mine.{}",
            coordinates(field, cell),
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
            format!("{forced} The safest was {}, at {}.", coordinates(field, safest), risk(lowest))
        }
        Verdict::Avoidable { cell, proof, .. } => {
            let safe = format!("{said} {} was safe. ", capitalised(&coordinates(field, *cell)));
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
