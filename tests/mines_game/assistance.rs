use std::rc::Rc;

use caselle::base::game::{Game, Stage};
use caselle::base::job::{Failure, Job};
use caselle::mines::game::coach::Advice;
use caselle::mines::game::{Action, Event, Minesweeper};
use caselle::mines::rules::{Chance, Odds, Reason, import};

use crate::support::*;

fn begun() -> Table {
    after(&linked("level=beginner&seed=3"), [open(40)])
}

fn level_of(game: &Table) -> Option<String> {
    game.score().unwrap().level
}

#[test]
fn only_a_finished_game_scores_and_each_level_has_its_key() {
    assert_eq!(begun().score(), None);
    assert!(cleared(&begun()).score().unwrap().won);
    assert!(!after(&begun(), [open(first_mine(&begun()))]).score().unwrap().won);
    for (query, key) in [
        ("seed=3", "classic"),
        ("w=9&h=9&mines=10&seed=3", "beginner"),
        ("level=expert&mode=noguess&seed=3", "expert-noguess"),
        ("w=12&h=10&mines=20&seed=3", "12x10-20"),
    ] {
        assert_eq!(level_of(&cleared(&answered(after(&linked(query), [open(0)])))).unwrap(), key);
    }
}

#[test]
fn any_help_forfeits_the_record_for_good_but_not_the_win() {
    let mine = first_mine(&begun());
    for help in [
        vec![Action::Hint],
        vec![Action::Export],
        vec![Action::Pause(true), Action::Export, Action::Pause(false)],
        vec![Action::Odds(true), Action::Odds(false)],
        vec![Action::Practice(true), Action::Practice(false)],
        vec![open(mine), Action::Undo],
        vec![open(mine), Action::Retry],
    ] {
        let score = cleared(&reloaded(&after(&begun(), help))).score().unwrap();
        assert_eq!((score.level, score.won), (None, true));
    }
}

#[test]
fn help_counts_only_while_there_is_something_to_give_away() {
    let fresh = linked("level=beginner&seed=3");
    let tried =
        [Action::Hint, Action::Odds(true), Action::Odds(false), Action::Practice(true), Action::Practice(false)];
    let game = cleared(&after(&after(&fresh, tried), [open(40)]));
    assert!(level_of(&after(&game, [Action::Practice(true), Action::Export])).is_some());
    assert!(after(&fresh, [Action::Practice(true), open(40)]).is_assisted);
    assert!(after(&fresh, [Action::Odds(true), open(40)]).is_assisted);
}

#[test]
fn undo_takes_back_only_the_fatal_click() {
    let before = after(&board("..../..../*.../..*."), [open(3), flag(13)]);
    let undone = answered(after(&before, [chord(10)])).act(Action::Undo);
    assert_eq!((&undone.field, &undone.history, undone.stage()), (&before.field, &before.history, Stage::Underway));
    assert_eq!(undone.coach.advice(), None);
}

#[test]
fn retry_plays_the_same_board_from_the_same_start() {
    let flagged_first = after(&linked("level=beginner&seed=3"), [flag(0), open(0), flag(0), open(40)]);
    let retried = after(&cleared(&flagged_first), [Action::Retry]);
    assert_eq!(retried.field, begun().field);
    assert_eq!((retried.history.count(), retried.stopwatch.elapsed(5000)), (1, 0));
    assert_eq!(picture(&after(&board("*./.."), [open(0), Action::Retry])), "HH/HH");
}

#[test]
fn a_hint_comes_in_three_steps_and_ends_when_a_cell_opens() {
    let mut game = after(&board("*.*/..."), [open(3), open(4), open(5)]);
    let mut hint = || {
        game = answered(after(&game, [Action::Hint]));
        Rc::clone(&game)
    };
    assert_eq!(hint().coach.advice(), None);
    assert_eq!(hint().coach.advice(), Some(Advice::Safe(1)));
    assert!(matches!(hint().coach.advice(), Some(Advice::Proved(proof)) if proof.subject() == 1));
    assert_eq!(after(&hint(), [open(1)]).coach.advice(), None);
}

#[test]
fn a_wrong_flag_changes_neither_odds_nor_hints() {
    let game = after(&board("*.*/..."), [open(3), open(4), open(5)]);
    let asked = |game| answered(after(game, [Action::Odds(true), Action::Hint, Action::Hint, Action::Hint]));
    let flagged = after(&game, [flag(1)]);
    let (plain, flagged) = (asked(&game), asked(&flagged));
    assert_eq!(odds(&flagged).unwrap().get(1), Some(Chance::Safe));
    assert_eq!(odds(&flagged), odds(&plain));
    assert_eq!(flagged.coach.advice(), plain.coach.advice());
}

#[test]
fn an_answer_about_an_earlier_position_is_dropped() {
    let asking = after(&board("..../..../*.../..*."), [open(3), Action::Odds(true)]);
    let stale = asking.pending.as_ref().unwrap().clone();
    let answer = stale.job().clone().run(&mut |_| {});
    let moved = after(&asking, [open(12), Action::Answer(stale, Ok(answer))]);
    assert_eq!(odds(&moved), None);
    assert_eq!(odds(&answered(moved)).unwrap().get(12), None);
}

#[test]
fn a_failed_worker_is_asked_again_only_at_the_next_action() {
    let asking = after(&begun(), [Action::Hint]);
    let failed = after(&asking, [Action::Answer(asking.pending.as_ref().unwrap().clone(), Err(Failure::Exited))]);
    assert_eq!((failed.event, failed.pending.as_ref()), (Event::WorkerFailed(Failure::Exited), None));
    assert!(after(&failed, [Action::Hint]).pending.as_ref().is_some());
}

#[test]
fn a_loss_gets_its_verdict_even_after_a_reload() {
    let lost = after(&board("*.*/..."), [open(3), open(4), open(5), open(0)]);
    assert!(matches!(answered(reloaded(&lost)).coach.advice(), Some(Advice::Proved(proof)) if proof.subject() == 1));
}

#[test]
fn an_imported_position_can_be_analysed_and_flagged_but_not_opened() {
    let game = Rc::new(Minesweeper::imported(import(b"8x1x1\nH1H1HHHF\n").unwrap()));
    let game = after(&reloaded(&game), [flag(2), open(0)]);
    assert_eq!((picture(&game).as_str(), game.event), ("H1F1HHHF", Event::OnlyAnalysis));
    let hinted = answered(after(&game, [Action::Hint, Action::Hint, Action::Hint]));
    let Some(Advice::Proved(proof)) = hinted.coach.advice() else { panic!("no proof") };
    assert!(matches!(proof.conclusion.reason, Reason::Total { .. }));
}

fn odds(game: &Minesweeper) -> Option<Rc<Odds>> {
    game.coach.odds.clone()?.ok()
}

#[test]
fn a_mine_that_could_be_proved_was_no_forced_guess() {
    let lost = answered(after(&linked("board=07020003000000010600&start=3,0"), [open(0)]));
    let Some(Advice::Proved(proof)) = lost.coach.advice() else { panic!("{:?}", lost.coach.loss) };
    assert_eq!((proof.is_of_mine(), proof.subject()), (true, 0));
    assert_eq!(proof.conclusion.reason, Reason::OneClue { clue: 1 });
}

#[test]
fn no_odds_are_worked_out_while_the_first_click_is_safe() {
    let waiting = after(&linked("level=beginner"), [Action::Odds(true)]);
    assert!(waiting.coach.shows_odds && waiting.pending.is_none());
    assert!(odds(&answered(after(&waiting, [open(40)]))).is_some());
    assert!(odds(&answered(after(&board("*./.."), [Action::Odds(true)]))).is_some());
}
