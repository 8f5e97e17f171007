use caselle::base::form::OutOfRange;
use caselle::mines::form::{FormError, NewGameForm};
use caselle::mines::game::level::Level;
use caselle::mines::game::recipe::Recipe;
use caselle::mines::preferences::MinesPreferences;
use caselle::mines::rules::{First, Mode, Spec};

use crate::support::*;

fn custom(numbers: [&str; 3], first: First) -> Result<Spec, FormError> {
    let [width, height, mines] = numbers.map(String::from);
    NewGameForm { width, height, mines, mode: Mode::Classic, grade: None, first }.custom().map(|recipe| recipe.spec)
}

#[test]
fn a_custom_board_is_refused_by_its_first_bad_field() {
    assert_eq!(custom(["256", "x", ""], First::Safe), Err(FormError::Width(OutOfRange(2..=255))));
    assert_eq!(custom(["9", "1", ""], First::Safe), Err(FormError::Height(OutOfRange(2..=255))));
    assert_eq!(custom(["9", "9", "73"], First::Opening), Err(FormError::Mines(OutOfRange(1..=72))));
    assert_eq!(custom(["3", "3", "1"], First::Opening), Err(FormError::NoRoomForOpening));
    assert_eq!(custom([" 9", "9 ", "80"], First::Safe).unwrap().mines, 80);
}

#[test]
fn new_repeats_the_level_or_after_a_daily_puzzle_goes_back_to_the_chosen_one() {
    let (mut preferences, daily) = (MinesPreferences::default(), daily_puzzle());
    assert_eq!(Level::of(&preferences.recipe_after(&daily).spec), Some(Level::CLASSIC));
    let [beginner, expert] = [1, 3].map(|index| Recipe::from(Level::ALL[index].spec(Mode::NoGuess, 0)));
    preferences.remember(expert);
    for (game, next) in [
        (daily, expert),
        (linked("level=beginner&mode=noguess&seed=0"), beginner),
        (linked("level=beginner&mode=noguess&seed=0&start=4,4"), beginner),
        (linked("board=0909000a0000010002000300040005000600070008000001"), beginner),
        (board("*./.."), expert),
        (linked("mines=2&clues=HHH/121"), expert),
    ] {
        assert_eq!(preferences.recipe_after(&game), next);
    }
}
