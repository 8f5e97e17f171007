use caselle::base::form::OutOfRange;
use caselle::chess::form::{ClockChoice, FormError, NewGameForm, Start};
use caselle::chess::game::Chess;
use caselle::chess::game::clock::{TimeControl, Timing};
use caselle::chess::rules::{Position, Side};

use crate::support::Table;

fn custom(minutes: &str, bonus: &str) -> Result<Option<TimeControl>, FormError> {
    let mut form = NewGameForm::like(&Table::start().game);
    (form.clock, form.minutes[1], form.bonus) = (ClockChoice::Custom, minutes.into(), bonus.into());
    form.time_control()
}

#[test]
fn minutes_are_read_as_people_write_them() {
    for (text, seconds) in
        [("5", 300), (" 2.5 ", 150), ("2,5", 150), ("2:30", 150), (".25", 15), ("0:01", 1), ("1440", 86_400)]
    {
        assert_eq!(custom(text, "0").unwrap().unwrap().seconds, [600, seconds], "{text}");
    }
}

#[test]
fn a_time_that_cannot_be_used_names_its_field() {
    for text in ["", "0", "-1", "five", "1:60", "1441", "99999999999", "1.99999999999", "1:2:3"] {
        assert_eq!(custom(text, "0"), Err(FormError::Minutes(Side::Black)), "{text}");
    }
    assert_eq!(custom("5", "3601"), Err(FormError::Bonus(OutOfRange(0..=3600))));
}

#[test]
fn the_form_offers_the_last_games_clock_players_and_variant() {
    let odds = TimeControl { seconds: [150, 60], bonus: 3, timing: Timing::Bronstein };
    let last = Chess::new(Position::chess960(7).unwrap(), Some(odds)).named(["Host", "Guest"]);
    let form = NewGameForm::like(&last);
    assert_eq!((form.clock, &form.minutes), (ClockChoice::Custom, &["2:30".to_owned(), "1".to_owned()]));
    let next = form.game(961).unwrap();
    assert_eq!((next.clock.as_ref().unwrap().control(), next.name(Side::Black)), (odds, Some("Guest")));
    assert_eq!(Some(*next.position()), Position::chess960(1));
    assert_eq!(NewGameForm::like(&Table::timed(180, 2, Timing::Increment).game).clock, ClockChoice::Preset((3, 2)));
}

#[test]
fn a_game_starts_from_a_numbered_position_or_the_one_on_the_board() {
    let table = Table::start().play("e4").clone();
    let mut form = NewGameForm::like(&table.game);
    form.start = Start::OnBoard;
    assert_eq!(form.game(0).unwrap().tree().start(), table.game.position());
    (form.start, form.number) = (Start::Chess960, "959".into());
    assert_eq!(Some(*form.game(0).unwrap().position()), Position::chess960(959));
    form.number = "960".into();
    assert_eq!(form.game(0).unwrap_err(), FormError::Number(OutOfRange(0..=959)));
}
