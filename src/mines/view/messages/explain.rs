//! Hints and verdicts in plain words.

use crate::i18n::intl;
use crate::i18n::t;
use crate::mines::game::chain::{self, Link};
use crate::mines::game::coach::Detail;
use crate::mines::game::field::{Field, Tile};
use crate::mines::jobs::Loss;
use crate::mines::rules::{Cell, Chance, Hint, Proof, Reason, Step, Unsolved, Verdict};
use crate::ui::words;

/// About as many letters as the message line shows without scrolling.
const ROOM: usize = 215;
const MOST_LISTED: usize = 8;

/// `25.0%`. Only a certainty has no decimal.
pub fn percent(per_mille: u16) -> String {
    match per_mille {
        0 | 1000 => intl::percent((per_mille / 10).into()),
        _ => intl::per_mille(per_mille.into()),
    }
}

pub fn risk(chance: Chance) -> String {
    percent(chance.per_mille())
}

/// A cell's row and column, counting from 1 as screen readers do.
pub fn locate(field: &Field, cell: Cell) -> (usize, usize) {
    let (x, y) = field.size().xy(cell);
    (y + 1, x + 1)
}

/// The clues that the words name one by one, each with the letter that it wears on the field.
pub fn letters(field: &Field, proof: &Proof) -> Vec<(Cell, char)> {
    let mut lettered: Vec<(Cell, char)> = Vec::new();
    let named = |step: &Step| match step.reason {
        Reason::OneClue { .. } | Reason::TwoClues { .. } => step.reason.clues(),
        _ => chain::of(field, step).unwrap_or_default().into_iter().map(|(clue, _)| clue).collect(),
    };
    for clue in proof.chief_steps().flat_map(named) {
        if lettered.len() < 26 && lettered.iter().all(|known| known.0 != clue) {
            lettered.push((clue, char::from(b'A' + lettered.len() as u8)));
        }
    }
    lettered
}

/// A sentence or two for each step after the first `skipped`. `in_full` adds the rows and columns.
pub fn sentences(field: &Field, proof: &Proof, skipped: usize, in_full: bool) -> Vec<String> {
    let letters = letters(field, proof);
    let coordinates = |cell: Cell| {
        let (row, column) = locate(field, cell);
        t!(mines_place, row, column)
    };
    let place = |clue: Cell| match letters.iter().find(|known| known.0 == clue) {
        Some((_, letter)) if in_full => format!("{letter} ({})", coordinates(clue)),
        Some((_, letter)) => letter.to_string(),
        None => coordinates(clue),
    };
    let places = |clues: &[Cell]| match in_full && clues.len() <= MOST_LISTED {
        true => format!(" ({})", clues.iter().map(|&clue| coordinates(clue)).collect::<Vec<_>>().join("; ")),
        false => String::new(),
    };
    proof.steps().skip(skipped).map(|step| sentence(field, step, &place, &places)).collect()
}

fn sentence(field: &Field, step: &Step, place: &dyn Fn(Cell) -> String, places: &dyn Fn(&[Cell]) -> String) -> String {
    let clue = |clue| (field.number(clue).unwrap_or(0), place(clue));
    match &step.reason {
        &Reason::OneClue { clue: cell } => match (clue(cell), step.mines.is_empty()) {
            ((number, place), true) => t!(mines_proof_satisfied, number, place),
            ((number, place), false) => t!(mines_proof_crowded, number, place),
        },
        &Reason::TwoClues { needy, needs, other, allows } => {
            let ((number, place), (other, other_place)) = (clue(needy), clue(other));
            let (more, other_more) = (number > needs, other > allows);
            let text = match step.mines.len() {
                0 => t!(mines_proof_inside, number, place, needs, more, other, other_place),
                own => t!(mines_proof_overlap, number, place, needs, more, allows, other_more, other, other_place, own),
            };
            if step.safe.is_empty() {
                text
            } else {
                words::sentences(&[&text, &t!(mines_proof_shared, other, other_place)])
            }
        }
        Reason::Clues { clues } => {
            let link = |(cell, link)| {
                let (number, place) = clue(cell);
                t!(mines_proof_link, number, place, link = link_key(link))
            };
            let failure = match chain::of(field, step) {
                Some(chain) => chain.into_iter().map(link).collect::<Vec<_>>().join("; "),
                None => t!(mines_proof_clues_fail, clues = clues.len(), places = places(clues)),
            };
            match step.mines.first().map(|&mine| locate(field, mine)) {
                Some((row, column)) => t!(mines_proof_clues_mine, row, column, failure),
                None => t!(mines_proof_clues, failure),
            }
        }
        &Reason::Total { ref clues, left } => {
            let (places, clues) = (places(clues), clues.len());
            let conclusion = match (step.mines.first(), left) {
                (Some(&mine), _) => {
                    let (row, column) = locate(field, mine);
                    t!(mines_proof_total_mine, left, row, column)
                }
                _ if clues == 0 => t!(mines_proof_all_found, mines = field.mine_count()),
                (None, 1) => t!(mines_proof_last_mine, clues, places),
                (None, _) => t!(mines_proof_total, left, clues, places),
            };
            words::sentences(&[&count(field, &step.known), &conclusion])
        }
    }
}

fn link_key(link: Link) -> &'static str {
    match link {
        Link::Satisfied => "satisfied",
        Link::Crowded => "crowded",
        Link::TooMany => "excess",
        Link::TooFew => "shortage",
    }
}

/// How the mines that are left to find follow from the counter. A flag that the proof does not back spoils that.
fn count(field: &Field, known: &[Cell]) -> String {
    let flagged = known.iter().filter(|&&mine| field.tile(mine) == Tile::Flag).count();
    let (total, counter) = (field.mine_count(), field.mine_count() - flagged);
    if field.mines_left() == counter as isize {
        t!(mines_proof_counter, counter, unflagged = known.len() - flagged)
    } else {
        t!(mines_proof_marked, total, marked = known.len())
    }
}

/// The whole proof if it fits in `room`, or else its last step. The panel always has it all.
fn reason(field: &Field, proof: &Proof, room: usize) -> String {
    let sentences = sentences(field, proof, 0, false);
    let last = sentences.last().cloned().unwrap_or_default();
    let texts = [sentences.join(" "), words::sentences(&[t!(mines_reason_listed), &last]), last];
    let is_total = matches!(proof.conclusion.reason, Reason::Total { .. });
    let fitting = texts.into_iter().take(2 + usize::from(is_total)).find(|text| text.chars().count() <= room);
    fitting.unwrap_or_else(|| t!(mines_reason_below).to_owned())
}

pub fn hint(field: &Field, hint: &Hint, detail: Detail) -> String {
    match hint {
        Hint::Safe { .. } if detail < Detail::Where => t!(mines_hint_exists).to_owned(),
        &Hint::Safe { cell, .. } if detail == Detail::Where => {
            let (row, column) = locate(field, cell);
            let flag = if field.tile(cell) == Tile::Flag { t!(mines_hint_wrong_flag) } else { "" };
            words::sentences(&[&t!(mines_hint_where, row, column), flag, t!(mines_hint_again)])
        }
        Hint::Safe { proof, .. } => reason(field, proof, ROOM),
        &Hint::Guess { cell, chance, is_safest } => {
            let (row, column) = locate(field, cell);
            let caveat = if is_safest { "" } else { t!(mines_hint_not_safest) };
            words::sentences(&[&t!(mines_hint_guess, row, column, chance = risk(chance)), caveat])
        }
        Hint::Finished => t!(mines_hint_finished).to_owned(),
    }
}

/// Follows `said`, which tells of the mine.
pub fn loss(field: &Field, loss: &Loss, said: &str) -> String {
    let with_reason = |text: String, proof| {
        words::sentences(&[&text, &reason(field, proof, ROOM.saturating_sub(text.chars().count() + 1))])
    };
    match loss {
        &Loss::Judged(Verdict::Forced { chance, safest, lowest }) => {
            let (row, column) = locate(field, safest);
            let other = match lowest.per_mille() < chance.per_mille() {
                true => &t!(mines_safest, row, column, chance = risk(lowest)),
                false => t!(mines_none_safer),
            };
            words::sentences(&[said, &t!(mines_forced, chance = risk(chance)), other])
        }
        Loss::Judged(Verdict::Avoidable { cell, proof, .. }) => {
            let (row, column) = locate(field, *cell);
            with_reason(words::sentences(&[said, &t!(mines_was_safe, row, column)]), proof)
        }
        Loss::ProvedMine(proof) => with_reason(words::sentences(&[said, t!(mines_provably)]), proof),
    }
}

pub fn unsolved(why: Unsolved) -> &'static str {
    match why {
        Unsolved::Impossible => t!(mines_impossible),
        Unsolved::TooHard => t!(mines_too_hard),
    }
}
