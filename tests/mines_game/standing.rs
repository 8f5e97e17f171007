//! Second tries, and why a game sets no record.

use caselle::base::game::{Game, Stage};
use caselle::base::link::Params;
use caselle::mines::game::level::{Level, recipe_of_key, records_key, step_up};
use caselle::mines::game::standing::NoRecord;
use caselle::mines::game::{Action, Event, Minesweeper, params};
use caselle::mines::rules::Mode;
use caselle::saves::opening::Openable;

use crate::support::*;

const OWN: &str = "level=beginner&seed=3";

fn recalling(link: &str, earlier: &Table, stage: Stage) -> Table {
    let mut game = Minesweeper::clone(&linked(link));
    game.recall(&earlier.record(), stage);
    game.into()
}

#[test]
fn a_win_that_sets_no_record_knows_why() {
    let begun = after(&linked(OWN), [open(40)]);
    for (game, why) in [
        (after(&begun, [Action::Export]), NoRecord::Assisted),
        (after(&daily_puzzle(), [Action::Hint]), NoRecord::Assisted),
        (after(&begun, [Action::Hint, Action::Retry]), NoRecord::SecondTry),
        (after(&begun, [Action::RetriedElsewhere]), NoRecord::SecondTry),
        (after(&cleared(&daily_puzzle()), [Action::Retry]), NoRecord::SecondTry),
        (linked("level=beginner&seed=3&start=4,4"), NoRecord::SharedStart),
        (board("..../*..."), NoRecord::SetBoard),
    ] {
        let won = cleared(&reloaded(&game));
        let score = won.score().unwrap();
        assert_eq!((won.records_level(), score.level, score.won), (Err(why), None, true));
    }
    assert_eq!(cleared(&daily_puzzle()).records_level().unwrap(), "daily");
    assert_eq!(after(&cleared(&begun), [Action::RetriedElsewhere]).records_level().unwrap(), "beginner");
}

#[test]
fn tries_at_a_seeded_board_share_a_key() {
    let key = |link| linked(link).board_key();
    assert_eq!(key(OWN).unwrap(), "w=9&h=9&mines=10&seed=3&mode=classic&first=opening");
    assert_eq!(key(OWN), key("w=9&h=9&mines=10&seed=3&start=4,4"));
    assert_eq!([key("board=0404000200020203"), key("mines=2&clues=HHH/121")], [None, None]);
    let shared = daily_puzzle().shared_params().encode();
    assert!(key(&shared).is_some() && key(&shared) == daily_puzzle().board_key());
}

#[test]
fn one_click_on_the_same_board_makes_the_next_game_a_second_try() {
    let earlier = after(&linked(OWN), [open(40)]);
    let second = recalling(OWN, &earlier, earlier.stage());
    assert_eq!((second.is_second_try, second.is_assisted, second.stage()), (true, false, Stage::Fresh));
    assert_eq!([second.event, reloaded(&second).event], [Event::Retried; 2]);
    assert!(!recalling("level=beginner&seed=33", &earlier, earlier.stage()).is_second_try);
}

#[test]
fn a_board_that_was_only_opened_or_flagged_before_its_mines_were_laid_was_not_tried() {
    let shared = linked("level=beginner&seed=3&start=4,4");
    // Format 1 stored an untouched board with a given start as begun.
    for (earlier, stage) in
        [(&shared, Stage::Fresh), (&shared, Stage::Underway), (&after(&linked(OWN), [flag(0)]), Stage::Underway)]
    {
        assert!(!recalling(OWN, earlier, stage).is_second_try);
    }
}

#[test]
fn a_second_try_carries_from_save_to_save() {
    let mut latest = after(&linked(OWN), [open(40)]);
    for flags in [1, 1, 0, 1] {
        latest = reloaded(&after(&recalling(OWN, &latest, latest.stage()), (0..flags).map(flag)));
        assert!(latest.is_second_try);
    }
}

#[test]
fn a_key_of_the_results_names_its_size() {
    for link in ["level=classic", "level=expert&mode=noguess", "w=6&h=6&mines=7", "w=3&h=3&mines=8&mode=noguess"] {
        let recipe = params::read(&Params::parse(link), 0).unwrap().unwrap().recipe().unwrap();
        assert_eq!(recipe_of_key(&records_key(recipe)), Some(recipe));
    }
    assert_eq!(["daily", "", "x-", "0x0-0", "6x6-99"].map(recipe_of_key), [None; 5]);
}

#[test]
fn a_step_up_keeps_the_rules_and_ends_at_expert() {
    let harder = Level::ALL.map(|level| step_up(level.spec(Mode::NoGuess, 0).into()).map(records_key));
    let [intermediate, expert] = ["intermediate-noguess", "expert-noguess"].map(|key| Some(key.to_owned()));
    assert_eq!(harder, [intermediate.clone(), intermediate, expert, None]);
}
