use caselle::mines::game::Input;
use caselle::mines::game::field::Tile;
use caselle::mines::game::history::Click;
use caselle::mines::learn::{Lesson, LessonAction, LessonState, Practice, Progress, Remark};
use caselle::mines::rules::{Cell, Chance};

use crate::support::drill;

fn practice(lesson: Lesson) -> Practice {
    Practice::new(drill(lesson, 1))
}

fn find(practice: &Practice, wanted: impl Fn(Chance, bool) -> bool) -> Cell {
    let (drill, field) = (&practice.drill, &practice.field);
    let fits =
        |&cell: &Cell| field.tile(cell) == Tile::Hidden && wanted(drill.odds.get(cell).unwrap(), field.is_mine(cell));
    drill.position.hidden().find(fits).unwrap()
}

fn played(practice: &Practice, click: Click, cell: Cell) -> Practice {
    let mut next = practice.clone();
    next.play(click, cell).unwrap();
    next
}

#[test]
fn a_lucky_click_is_wrong_opens_nothing_and_costs_the_star() {
    let start = practice(Lesson::OneTwoOne);
    let lucky = find(&start, |chance, is_mine| matches!(chance, Chance::Uncertain(_)) && !is_mine);
    let wrong = played(&start, Click::Open, lucky);
    assert_eq!((wrong.remark, &wrong.field), (Remark::WrongOpening(lucky), &start.field));
    assert!(wrong.counterexample().unwrap().contains(&lucky));
    let [clean, late] = [&start, &wrong].map(|practice| played(practice, Click::Open, start.drill.answer));
    assert_eq!(
        [&clean, &late].map(|practice| (practice.is_solved(), practice.is_clean)),
        [(true, true), (true, false)]
    );
    assert_eq!(clean.clone().play(Click::Open, lucky), None);
}

#[test]
fn a_click_against_a_proof_is_answered_with_that_proof() {
    let start = practice(Lesson::OneTwoOne);
    let (mine, safe) = (find(&start, |chance, _| chance == Chance::Mine), start.drill.answer);
    for (click, cell) in [(Click::Open, mine), (Click::Flag, safe)] {
        let wrong = played(&start, click, cell);
        assert_eq!((wrong.proof().unwrap().subject(), wrong.is_clean, &wrong.field), (cell, false, &start.field));
    }
    let flagged = played(&start, Click::Flag, mine);
    assert_eq!((flagged.field.tile(mine), flagged.is_clean, flagged.is_solved()), (Tile::Flag, true, false));
}

#[test]
fn flags_and_chords_are_solved_only_by_flags_and_chords() {
    let mut flags = practice(Lesson::Flags);
    for mine in flags.unflagged_mines().collect::<Vec<_>>() {
        assert!(!flags.is_solved());
        flags.play(Click::Open, mine);
        assert_eq!(flags.remark, Remark::FlagInstead);
        flags.play(Click::Flag, mine);
    }
    assert!(flags.is_solved() && flags.is_clean);

    let chords = practice(Lesson::Chords);
    assert_eq!(played(&chords, Click::Open, chords.drill.answer).remark, Remark::OtherTask);
    let mut hinted = chords.clone();
    hinted.hint();
    assert!(played(&hinted, Click::Chord, hinted.hinted_chord().unwrap()).is_solved());
}

#[test]
fn only_the_lowest_chance_is_a_right_guess() {
    let start = practice(Lesson::Guess);
    let lowest = start.drill.odds.get(start.drill.answer).unwrap().value();
    assert!(played(&start, Click::Open, start.drill.answer).is_solved());
    let wrong = played(&start, Click::Open, find(&start, |chance, is_mine| chance.value() > lowest + 0.05 && !is_mine));
    assert!(!wrong.is_solved() && wrong.shows_odds());
}

#[test]
fn a_hint_costs_the_star_and_the_next_drill_has_the_next_seed() {
    let mut state = LessonState::new(Lesson::Chains, 7);
    let mut practice_after = |action| {
        state.apply(action);
        while state.search.is_some() {
            state.apply(LessonAction::Search);
        }
        state.practice.clone().unwrap()
    };
    assert_eq!(practice_after(LessonAction::Search), Practice::new(drill(Lesson::Chains, 7)));
    assert!(!practice_after(LessonAction::Hint).is_clean);
    assert_eq!(practice_after(LessonAction::NextDrill), Practice::new(drill(Lesson::Chains, 8)));
}

#[test]
fn three_stars_pass_a_lesson() {
    let progress = Progress(vec![11, 12, 13, 21, 121]);
    assert_eq!(
        [Lesson::Numbers, Lesson::Flags, Lesson::Chords, Lesson::Mixed].map(|lesson| progress.stars(lesson)),
        [3, 1, 0, 1]
    );
    assert_eq!((progress.next_lesson(), progress.next_star(Lesson::Flags)), (Some(Lesson::Flags), Some(22)));
}

#[test]
fn flag_mode_lasts_for_one_lesson() {
    let mut state = LessonState::new(Lesson::Flags, 1);
    for action in [LessonAction::Search, LessonAction::Input(Input::ToggleFlagMode), LessonAction::NextDrill] {
        state.apply(action);
    }
    assert!(state.interaction.is_flag_mode);
    state.apply(LessonAction::Open(Lesson::Chords, 1));
    assert!(!state.interaction.is_flag_mode);
}
