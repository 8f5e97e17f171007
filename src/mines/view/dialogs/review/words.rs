//! A review in words.

use crate::i18n::{intl, t};
use crate::mines::game::field::Field;
use crate::mines::review::{Finding, Kind, Review};
use crate::mines::rules::Chance;
use crate::mines::view::messages::explain::{locate, risk};
use crate::ui::words::{precise_time, sentences};

/// The kinds' classes, from the gravest.
pub const CLASSES: [&str; 5] = ["needless", "forced", "misflag", "waste", "pause"];

pub fn class(kind: Kind) -> &'static str {
    match kind {
        Kind::NeedlessGuess { .. } => "needless",
        Kind::ForcedGuess { .. } => "forced",
        Kind::WrongFlag => "misflag",
        Kind::WastedClicks(_) => "waste",
        Kind::Pause(_) => "pause",
    }
}

pub fn kind(kind: Kind) -> String {
    t!(mines_finding_kind, kind = class(kind))
}

/// Like `2 needless guesses`. `None` if there are none.
pub fn count(review: &Review, kind: &'static str) -> Option<String> {
    let own = review.findings.iter().filter(|finding| class(finding.kind) == kind);
    let count: usize = own.map(|finding| if let Kind::WastedClicks(count) = finding.kind { count } else { 1 }).sum();
    (count > 0).then(|| t!(mines_finding_count, kind, count))
}

/// A pause is no fault, so it is left out.
pub fn summary(review: &Review) -> String {
    let counts: Vec<String> = CLASSES[..4].iter().filter_map(|kind| count(review, kind)).collect();
    let found = match (counts.is_empty(), review.is_partial) {
        (true, true) => String::new(),
        (true, false) => t!(mines_review_clean).to_owned(),
        (false, _) => t!(mines_review_found, list = intl::all_of(&counts)),
    };
    sentences(&[&found, if review.is_partial { t!(mines_review_partial) } else { "" }])
}

/// Its proof is listed beside this.
pub fn finding(field: &Field, Finding { cell, kind, proof, .. }: &Finding) -> String {
    let (row, column) = locate(field, *cell);
    let was_safe = proof.as_ref().filter(|proof| !proof.is_of_mine()).map(|proof| {
        let (row, column) = locate(field, proof.subject());
        t!(mines_was_safe, row, column)
    });
    let (said, more) = match *kind {
        Kind::NeedlessGuess { chance: Chance::Mine, .. } => (t!(mines_finding_mine, row, column), was_safe),
        Kind::NeedlessGuess { chance, .. } => {
            (t!(mines_finding_needless, row, column, chance = risk(chance)), was_safe)
        }
        Kind::ForcedGuess { chance, best, best_chance, .. } => {
            let said = t!(mines_finding_forced, row, column, chance = risk(chance));
            let (row, column) = locate(field, best);
            let other = t!(mines_finding_best, row, column, chance = risk(best_chance));
            (said, Some(if best == *cell { t!(mines_finding_was_best).to_owned() } else { other }))
        }
        Kind::WrongFlag => {
            (t!(mines_finding_flag, row, column), proof.is_none().then(|| t!(mines_finding_unproved).to_owned()))
        }
        Kind::WastedClicks(count) => (t!(mines_finding_waste, row, column, count), None),
        Kind::Pause(length) => (t!(mines_finding_pause, row, column, time = precise_time(length)), was_safe),
    };
    sentences(&[&said, if kind.is_fatal() { t!(mines_finding_fatal) } else { "" }, &more.unwrap_or_default()])
}
