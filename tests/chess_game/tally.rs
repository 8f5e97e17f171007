use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, Jump};
use caselle::chess::rules::{Role, Side};

use crate::support::Table;

fn captures(table: &Table, side: Side) -> Vec<(Role, usize)> {
    table.game.captures(side).collect()
}

#[test]
fn captures_are_those_up_to_the_position_on_show_with_the_best_first() {
    let mut table = Table::start();
    table.play("e4 d5 exd5 Qxd5 Nc3 Qxg2 Bxg2");
    assert_eq!(captures(&table, Side::White), [(Role::Queen, 1), (Role::Pawn, 1)]);
    assert_eq!(captures(&table, Side::Black), [(Role::Pawn, 2)]);
    assert_eq!(Side::BOTH.map(|side| table.game.material_lead(side)), [8, -8]);
    table.act(Action::Go(Jump::Previous));
    assert_eq!((captures(&table, Side::White), table.game.material_lead(Side::Black)), (vec![(Role::Pawn, 1)], 1));
}

#[test]
fn en_passant_is_a_capture_and_a_promotion_adds_material() {
    let mut table = Table::at("7k/P7/8/3pP3/8/8/8/K7 w - d6 0 1", None);
    table.play("exd6 Kh7 a8=Q");
    assert_eq!((captures(&table, Side::White), table.game.material_lead(Side::White)), (vec![(Role::Pawn, 1)], 10));
}

#[test]
fn a_review_shows_each_sides_time_at_its_last_move() {
    let mut table = Table::timed(60, 2, Timing::Increment);
    let times = |table: &Table| Side::BOTH.map(|side| table.game.recorded_time(side));
    assert_eq!(times(table.play("e4").wait(7000).play("e5")), [Some(62_000), Some(55_000)]);
    assert_eq!(times(table.act(Action::Go(Jump::Previous))), [Some(62_000), Some(60_000)]);
    assert_eq!(times(Table::start().play("e4")), [None, None]);
}
