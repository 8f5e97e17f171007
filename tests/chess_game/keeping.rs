//! What the store asks of a game: whether it may be dropped or replaced, and its picture.

use caselle::base::game::{Game, Stage};
use caselle::base::link::Params;
use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, Chess, Input, Tag, thumbnail};
use caselle::chess::rules::{Brush, Position, Role, Shape, Side};
use caselle::saves::opening::Openable;

use crate::support::{Table, control, square};

fn after(action: Action) -> Table {
    Table::start().act(action).clone()
}

fn linked(link: &str) -> Table {
    Table::of(Chess::from_link(&Params::parse(link), 7).unwrap().unwrap().game)
}

fn stages(mut table: Table) -> [Stage; 2] {
    [table.game.stage(), table.reload().game.stage()]
}

/// Whether the first includes the second, and the second the first.
fn relation(first: &Table, second: &Table) -> [bool; 2] {
    let [first, second] = [first, second].map(|table| table.clone().reload().game.clone());
    assert!(first.includes(&first) && second.includes(&second));
    [first.includes(&second), second.includes(&first)]
}

#[test]
fn a_plain_start_with_only_a_clock_is_fresh() {
    let chess960 = Chess::new(Position::chess960(7).unwrap(), control(60, 1, Timing::Increment)).named(["", ""]);
    for table in [Table::start(), after(Action::Flip), Table::of(chess960), linked("variant=960&time=60&timing=delay")]
    {
        assert_eq!(stages(table), [Stage::Fresh; 2]);
    }
}

#[test]
fn whatever_a_player_made_is_not_fresh() {
    let chess960 = Position::chess960(7).unwrap();
    let made = [
        Table::at("7k/P7/8/8/8/8/8/K7 w - - 0 1", None),
        Table::imported(&format!("[FEN \"{}\"]\n\n*", chess960.fen())),
        Table::of(Chess::new(chess960, None).set_up()),
        linked(&format!("fen={}", Position::start().fen())),
        after(Action::Comment("A plan".into())),
        after(Action::Draw(Shape { from: square("e2"), to: square("e4"), brush: Brush::Green })),
        after(Action::Tags(vec![(Tag::Event, "Club night".into())])),
        Table::start().play("e4").act(Input::TakeBack).clone(),
    ];
    for (index, table) in made.into_iter().enumerate() {
        assert!(!relation(&Table::start(), &table)[0], "{index}");
        assert_eq!(stages(table), [Stage::Underway; 2], "{index}");
    }
    assert_eq!(stages(after(Action::Resign(Side::White))), [Stage::Finished; 2]);
}

#[test]
fn a_game_includes_what_it_has_only_added_to() {
    let earlier = Table::imported("1. e4 {Good} e5 (1... c5) *");
    for later in [
        "1. e4 {Good} e5 (1... c5) 2. Nf3 *",
        "1. e4 {Good, and old} e5 (1... c5) *",
        "1. e4! {Good [%cal Ge2e4]} e5 (1... c5) *",
        "1. e4 {Good} e5 (1... e6) (1... c5 2. Nf3) *",
        "1. e4 {Good} e5 (1... c5) (1... e5 {Again}) *",
        "[White \"Ada\"]\n\n1. e4 {Good} e5 (1... c5) *",
        "1. e4 {Good} e5 (1... c5) 1-0",
    ] {
        assert_eq!(relation(&Table::imported(later), &earlier), [true, false], "{later}");
    }
}

#[test]
fn games_that_differ_include_neither_each_other() {
    for pair in [
        ["1. e4 e5 *", "1. e4 c5 *"],
        ["1. e4 e5 (1... c5) *", "1. e4 c5 (1... e5) *"],
        ["1. e4 e5 2. d4 *", "1. e4 e5 (1... c5) *"],
        ["1. e4 {Good} *", "1. e4 {Bad} *"],
        ["1. e4! *", "1. e4? *"],
        ["1. e4 e5 ({Or} 1... c5) *", "1. e4 e5 (1... c5 2. d4) *"],
        ["1. e4 {[%csl Ge4]} *", "1. e4 {[%csl Re4]} *"],
        ["1. e4 1-0", "1. e4 e5 *"],
        ["[White \"Ada\"]\n\n1. e4 *", "[White \"Adam\"]\n\n1. e4 *"],
        ["[FEN \"7k/8/8/8/8/8/4P3/K7 w - - 0 1\"]\n\n1. e4 *", "1. e4 *"],
    ] {
        let [first, second] = pair.map(Table::imported);
        assert_eq!(relation(&first, &second), [false, false], "{pair:?}");
    }
}

#[test]
fn the_clock_and_the_view_do_not_count() {
    let [mut quick, mut slow] = [(); 2].map(|()| Table::timed(60, 0, Timing::Increment));
    slow.play("e4").wait(9000).play("e5").act(Action::Flip);
    assert_eq!(relation(quick.play("e4 e5"), &slow), [true, true]);
}

#[test]
fn the_longest_game_includes_itself() {
    let table = Table::imported(&format!("{} *", "Nf3 Nf6 Ng1 Ng8 ".repeat(5000)));
    assert!(table.game.tree().move_count() == 20_000 && table.game.includes(&table.game));
}

#[test]
fn the_thumbnail_is_the_latest_position_as_it_is_seen() {
    let mut table = Table::start();
    let text = table.play("e4").game.thumbnail();
    assert_eq!(text, "rnbqkbnrpppppppp....................P...........PPPP.PPPRNBQKBNR");
    assert_eq!(table.act(Action::Flip).game.thumbnail(), text.chars().rev().collect::<String>());
    assert!(thumbnail::pieces(&text).any(|found| found == (Role::King.of(Side::White), 4, 7)));
    assert_eq!(thumbnail::pieces(&"é?K".repeat(99)).count(), 21);
}
