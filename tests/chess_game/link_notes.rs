//! Notes, variations and tags that go to and fro in links.

use caselle::chess::game::{Action, Arrival, Input, Jump, Tag};
use caselle::chess::rules::{Brush, Shape};

use crate::device::{Device, cross};
use crate::support::{Table, square};

fn comment(text: &str) -> Action {
    Action::Comment(text.into())
}

fn arrow(brush: Brush) -> Action {
    Action::Draw(Shape { from: square("g1"), to: square("f3"), brush })
}

/// Both have `1. e4` with this comment.
fn commented(text: &str) -> [Device; 2] {
    let mut white = Device::with(Table::start().play("e4").act(comment(text)));
    let black = Device::opening(&white.send());
    [white, black]
}

#[test]
fn an_edit_and_an_arrow_arrive_and_a_late_link_undoes_neither() {
    let [mut white, mut black] = commented("See you at 7");
    let late = white.send();
    black.act(comment("See you at 8")).act(arrow(Brush::Green)).play("e5");
    white.open(&black.send());
    for mut device in [white, black] {
        assert_eq!(device.open(&late), Arrival::Older);
        let notes = device.act(Action::Go(Jump::Previous)).game.notes();
        assert_eq!((notes.comment.as_str(), notes.shapes.len()), ("See you at 8", 1));
    }
}

#[test]
fn a_note_can_be_deleted_and_written_again() {
    let [mut white, mut black] = commented("Hello");
    for text in ["", "Hello", "Hello\n\nHello", "b\na", "a\nb", "b\na"] {
        let late = black.send();
        white.act(comment(text));
        black.open(&white.send());
        black.open(&late);
        assert_eq!(black.game.notes().comment, text);
    }
}

#[test]
fn edits_that_cross_are_both_kept_in_the_same_order() {
    let mut both = commented("First\nAt 7\nLast");
    both[0].act(comment("First\nAt 8\nLast")).act(arrow(Brush::Red)).act(Action::Judge(1));
    both[1].act(comment("First\nAt 9")).act(arrow(Brush::Blue)).act(Action::Judge(2));
    for (device, name) in both.iter_mut().zip(["Ada", "Adah"]) {
        device.act(Action::Tags(vec![(Tag::White, name.into())]));
    }
    let late = both.each_mut().map(Device::send);
    cross(&mut both);
    assert_eq!(both[0].game.tree(), both[1].game.tree());
    let notes = both[0].game.notes();
    assert!(["First\nAt 8\nAt 9", "First\nAt 9\nAt 8"].contains(&notes.comment.as_str()), "{notes:?}");
    assert_eq!((notes.shapes.len(), notes.nags.len()), (1, 1));

    both[0].act(Action::Judge(0));
    for link in late {
        both[0].open(&link);
        assert_eq!(both[0].game.judgement(), 0);
    }
}

#[test]
fn a_link_that_is_behind_brings_its_notes_and_a_take_back_costs_the_other_player_none() {
    let [mut white, mut black] = Device::pair();
    black.play("e5").act(comment("Mine"));
    white.act(comment("Late"));
    assert_eq!(black.open(&white.send()), Arrival::Crosses);
    white.open(&black.send());
    black.act(Input::TakeBack);
    white.open(&black.send());
    assert_eq!(white.score(), "1. e4 { Late } 1... e5 { Mine } *");
}

#[test]
fn a_study_goes_to_and_fro() {
    let pgn = "1. e4 e5 (1... c5 { Sharp } 2. Nf3) (1... e6 2. d4) (1... e5 { Again }) 1-0";
    let mut coach = Device::with(&Table::imported(pgn));
    let first = coach.send();
    let mut pupil = Device::opening(&first);
    assert_eq!((coach.open(&pupil.send()), coach.score()), (Arrival::Continues(0), Table::imported(pgn).score()));
    for _ in 0..2 {
        coach.act(Action::Go(Jump::Last)).act(Action::Go(Jump::Alternative)).act(Action::DeleteVariation);
    }
    pupil.act(Action::Go(Jump::Alternative)).act(Action::Go(Jump::Alternative)).act(comment("Why?"));
    let mut both = [coach, pupil];
    cross(&mut both);
    for mut device in both {
        device.open(&first);
        assert_eq!(device.score(), "1. e4 e5 (1... e6 { Why? }) (1... e5 { Again }) 1-0");
        assert!(device.game.is_study && !device.game.is_by_link());
    }
}

#[test]
fn games_too_long_to_join_are_both_kept() {
    let long = |variation| {
        Table::imported(&format!("1. Nf3 ({variation}) Nf6 Ng1 Ng8 {} Nf3 Nf6 Ng1 *", "Nf3 Nf6 Ng1 Ng8 ".repeat(4998)))
    };
    assert_eq!(Device::with(&long("1. e4")).open(&Device::with(&long("1. d4")).send()), Arrival::Departs);
}

/// Its fingerprints must mean the same in every release.
#[test]
fn a_released_ledger_is_understood() {
    let [mut white, mut black] = commented("See you at 7");
    white.act(arrow(Brush::Green)).act(Action::Judge(1));
    black.open(&white.send());
    black.act(comment("")).act(Action::ClearShapes).act(Action::Judge(0));
    let released = "id=abc&from=black&edits=E6Ey8hMCONHR7vgC10fCbYAC&game=AQAAAQREYXRlCjIwMjYuMDMuMDkVAA";
    assert_eq!(black.send(), released);
    white.open(released);
    assert_eq!(white.score(), "1. e4 *");
}
