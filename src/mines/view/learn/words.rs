//! What a lesson says.

use super::links;
use crate::i18n::t;
use crate::mines::game::field::Effect;
use crate::mines::learn::{Drill, Lesson, Practice, Remark, Task};
use crate::mines::rules::{Cell, Chance, Proof, Reason};
use crate::mines::view::messages::explain::{self, locate, risk};
use crate::mines::view::messages::played;
use crate::ui::words::sentences;

/// `lesson` is the one chosen, which may mix the drills of others.
pub fn message(practice: &Practice, lesson: Lesson, is_passed: bool) -> String {
    let (field, drill) = (&practice.field, &practice.drill);
    if let Some(clue) = practice.hinted_chord() {
        let (row, column) = locate(field, clue);
        return t!(mines_drill_chord_here, row, column);
    }
    let proof = practice.proof();
    let chance = |cell| risk(drill.odds.get(cell).unwrap_or(Chance::Safe));
    let is_guess = drill.lesson.task() == Task::Guess;
    let said = match practice.remark {
        Remark::Task => task(practice),
        Remark::Played(_, Effect::Flagged) => sentences(&[t!(mines_drill_right), &task(practice)]),
        Remark::Played(cell, effect) => sentences(&[&played(field, cell, effect), &task(practice)]),
        Remark::OtherTask => sentences(&[t!(mines_drill_other_task), &task(practice)]),
        Remark::FlagInstead => t!(mines_drill_flag_instead).to_owned(),
        Remark::Hint(cell) if is_guess => safest(practice, cell),
        Remark::Hint(cell) => {
            let (row, column) = locate(field, cell);
            t!(mines_drill_look, row, column)
        }
        Remark::WrongOpening(_) if proof.is_some() => t!(mines_drill_mine).to_owned(),
        Remark::WrongOpening(cell) if is_guess => {
            sentences(&[&t!(mines_drill_risky, chance = chance(cell)), &safest(practice, drill.answer)])
        }
        Remark::WrongOpening(cell) => t!(mines_drill_unproved, chance = chance(cell)),
        Remark::WrongFlag(_) if proof.is_some() => t!(mines_drill_safe).to_owned(),
        Remark::WrongFlag(_) => t!(mines_drill_unproved_flag).to_owned(),
        Remark::Solved(cell) => {
            let praise = match (practice.is_clean, is_passed) {
                (true, true) => t!(mines_drill_passed),
                (true, false) => t!(mines_drill_star),
                (false, _) => t!(mines_drill_right),
            };
            let more = match lesson {
                Lesson::Guess => t!(mines_drill_lowest, chance = chance(cell)),
                Lesson::Mixed => t!(mines_drill_idea, name = links::name(drill.lesson)),
                _ => String::new(),
            };
            sentences(&[praise, &more])
        }
    };
    sentences(&[&said, &proof.map(|proof| reason(drill, &proof)).unwrap_or_default()])
}

/// The proof, in the lesson's terms where it has any.
fn reason(drill: &Drill, proof: &Proof) -> String {
    let field = drill.field();
    let is_remote = field.is_remote(proof.subject());
    if let (Lesson::Total, &Reason::Total { left, .. }, true) = (drill.lesson, &proof.conclusion.reason, is_remote) {
        return t!(mines_drill_used_up, left);
    }
    let lead = proof.steps().find_map(|step| match (drill.lesson, &step.reason) {
        (Lesson::Reducing, &Reason::TwoClues { needy, needs, other, allows }) if !step.known.is_empty() => {
            let shown = format!("{}-{}", field.number(other)?, field.number(needy)?);
            Some(t!(mines_drill_reduced, shown, reduced = format!("{allows}-{needs}")))
        }
        _ => None,
    });
    sentences(&[&lead.unwrap_or_default(), &explain::sentences(&field, proof, 0, false).join(" ")])
}

fn task(practice: &Practice) -> String {
    match practice.drill.lesson.task() {
        Task::Open => t!(mines_task_open).to_owned(),
        Task::Flag => t!(mines_task_flag, mines = practice.unflagged_mines().count()),
        Task::Chord => t!(mines_task_chord).to_owned(),
        Task::Guess => t!(mines_task_guess).to_owned(),
    }
}

fn safest(Practice { field, drill, .. }: &Practice, cell: Cell) -> String {
    let (row, column) = locate(field, cell);
    t!(mines_drill_safest, row, column, chance = risk(drill.odds.get(cell).unwrap_or(Chance::Safe)))
}
