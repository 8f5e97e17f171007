//! Seats, offers, results and departures in a game by link.

use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, Arrival, Event, Input, Overstep};
use caselle::chess::rules::{Ending, PieceLetters, Side};

use crate::device::{Device, cross};
use crate::support::{Table, restore};

fn seat(device: &Device) -> (Option<Side>, Side) {
    (device.game.own_side, device.game.bottom)
}

/// Whether the input only asks. If so, the player agrees.
fn asks(device: &mut Device, input: Input) -> bool {
    let before = device.saved();
    let Event::Oversteps(step) = device.act(input).game.event else { return false };
    assert_eq!(device.saved(), before);
    device.act(if let Overstep::Move(step) = step { Action::Play(step) } else { Action::TakeBack });
    true
}

fn typed(text: &str) -> Input {
    Input::Type(text.into(), PieceLetters::English)
}

#[test]
fn ones_own_link_or_one_that_adds_two_moves_changes_no_seat() {
    let [mut white, mut black] = Device::pair();
    let own = white.send();
    assert_eq!((white.open(&own), seat(&white)), (Arrival::Own, (Some(Side::White), Side::White)));
    black.play("e5");
    assert!(asks(&mut black, typed("Nf3")));
    white.act(Action::Flip);
    assert_eq!((white.open(&black.send()), seat(&white)), (Arrival::Continues(2), (Some(Side::White), Side::Black)));
    assert_eq!(seat(&Device::opening(&black.send())), (Some(Side::White), Side::White));
}

#[test]
fn seats_are_open_only_until_the_first_move() {
    let mut host = Device::with(&Table::start());
    let mut guest = Device::opening(&host.send());
    assert_eq!(guest.game.own_side, Some(Side::White));
    host.reload().play("e4");
    guest.open(&host.send());
    assert_eq!((host.game.own_side, seat(&guest)), (Some(Side::White), (Some(Side::Black), Side::Black)));
    assert!(asks(&mut guest, Input::TakeBack));
    guest.reload();
    assert!(asks(&mut guest, typed("d4")) && guest.game.own_side == Some(Side::Black));
}

/// After `1. e4 e5 2. Nf3`, when a draw may be offered.
fn both_moved() -> [Device; 2] {
    let [mut white, mut black] = Device::pair();
    black.play("e5");
    white.open(&black.send());
    white.play("Nf3");
    black.open(&white.send());
    [white, black]
}

#[test]
fn an_offer_that_crosses_a_move_is_shown_until_it_is_declined() {
    let mut both = both_moved();
    both[0].act(Action::OfferDraw);
    both[1].play("Nc6");
    let offer = both[0].send();
    assert_eq!(cross(&mut both), [Arrival::Continues(1), Arrival::Crosses]);
    let [mut white, mut black] = both;
    assert!(black.game.is_offered_draw() && white.game.offer() == Some(Side::White));

    white.play("Bb5");
    black.open(&white.send());
    let repeated = white.send();
    black.play("a6");
    for link in [repeated, offer] {
        assert_eq!((black.open(&link), black.game.offer()), (Arrival::Older, None));
    }
    white.open(&black.send());
    assert_eq!(white.game.offer(), None);
    white.act(Action::OfferDraw);
    black.open(&white.send());
    assert!(black.game.is_offered_draw());
}

#[test]
fn when_offers_cross_either_player_can_accept() {
    let mut both = both_moved();
    for device in &mut both {
        device.act(Action::OfferDraw);
    }
    for _ in 0..2 {
        cross(&mut both);
        assert!(both.iter().all(|device| device.game.is_offered_draw()));
    }
}

#[test]
fn a_resignation_or_an_acceptance_that_crosses_a_move_ends_the_one_game() {
    for (action, score) in
        [(Action::Resign(Side::White), "1. e4 e5 2. Nf3 Nc6 0-1"), (Action::AgreeDraw, "1. e4 e5 2. Nf3 Nc6 1/2-1/2")]
    {
        let [mut white, mut black] = both_moved();
        black.act(Action::OfferDraw);
        white.open(&black.send());
        let ending = white.act(action).game.ending;
        black.play("Nc6");
        let mut both = [white, black];
        cross(&mut both);
        for mut device in both {
            assert_eq!((device.reload().score().as_str(), device.game.ending), (score, ending));
            assert_eq!(device.games().len(), 1);
        }
    }
}

#[test]
fn results_that_disagree_are_both_kept() {
    let mut both = Device::pair();
    both[0].act(Action::Resign(Side::White));
    both[1].act(Action::Resign(Side::Black));
    assert_eq!(cross(&mut both), [Arrival::Departs; 2]);
    assert!(both.iter().all(|device| device.games().len() == 2));

    let [mut white, mut black] = Device::pair();
    white.act(Action::Resign(Side::White));
    let resignation = white.send();
    black.open(&resignation);
    white.act(Input::TakeBack);
    assert_eq!((white.open(&resignation), white.game.is_over()), (Arrival::Older, false));
    assert_eq!(black.open(&white.send()), Arrival::Departs);
    assert!(black.games()[1].is_over());
}

#[test]
fn a_departure_makes_one_copy_however_the_branch_goes_on() {
    let [mut white, mut black] = Device::pair();
    black.play("e5");
    white.open(&black.send());
    black.act(Input::TakeBack);
    assert_eq!((white.open(&black.send()), white.score().as_str()), (Arrival::TakesBack, "1. e4 e5 *"));
    black.play("c5");
    assert_eq!([(); 2].map(|()| white.open(&black.send())), [Arrival::Departs, Arrival::Continues(0)]);
    white.play("Nf3");
    assert_eq!(black.open(&white.send()), Arrival::Continues(1));
    black.play("d6");
    assert_eq!((white.open(&black.send()), white.score().as_str()), (Arrival::Continues(1), "1. e4 c5 2. Nf3 d6 *"));
    assert_eq!((white.games().len(), black.games().len(), white.game.own_side), (2, 1, Some(Side::White)));
}

#[test]
fn acting_for_the_other_player_asks_first_and_at_one_board_does_not() {
    let [mut white, mut black] = Device::pair();
    assert!(asks(&mut white.clone(), typed("e5")) && !asks(&mut white.clone(), Input::TakeBack));
    assert!(asks(&mut black.clone(), Input::TakeBack) && !asks(&mut black.clone(), typed("e5")));
    black.act(Action::Resign(Side::Black));
    white.open(&black.send());
    assert!(!asks(&mut black, Input::TakeBack) && asks(&mut white, Input::TakeBack));
    assert!(!white.game.is_over() && !black.game.is_over());

    white.act(Action::OfferDraw).act(Action::OneBoard).reload();
    assert_eq!((white.game.own_side, white.game.offer()), (None, None));
    assert!(white.ignores(Action::OneBoard) && !asks(&mut white, typed("e5")));
}

#[test]
fn a_game_by_link_is_not_timed() {
    let mut white = Device::with(Table::timed(60, 0, Timing::Increment).play("e4"));
    let mut black = Device::opening(&white.send());
    white.act(Input::TakeBack).wait(5000).play("e4").wait(5000);
    assert_eq!((white.times(), white.game.own_side), ([60_000; 2], Some(Side::White)));
    assert!(white.clone().act(Action::OneBoard).play("e5").game.clock.as_ref().unwrap().is_running());
    black.play("e5");
    assert_eq!((white.open(&black.send()), white.game.clock.is_none()), (Arrival::EndsClock(1), true));
}

#[test]
fn an_earlier_releases_record_and_link_merge() {
    let packed = |pgn| Table::imported(pgn).game.packed().to_owned();
    let record = format!(r#"{{"game":"{}","link":true,"white_offers":true}}"#, packed("1. e4 {Good} *"));
    let mut white = Device::with(&Table::of(restore(&record).unwrap()));
    let link = format!("id=abc&game={}&from=singlemessage", packed("1. e4 {Good, and old} e5 *"));
    assert_eq!((white.open(&link), white.game.offer()), (Arrival::Continues(1), None));
    assert_eq!(white.score(), "1. e4 { Good, and old } 1... e5 *");
    white.open(&format!("id=abc&end=black-resigns&game={}", packed("1. e4 1-0")));
    assert_eq!(white.game.ending, Some(Ending::Resignation { side: Side::Black, drawn: false }));
    assert_eq!((seat(&white), white.games().len()), ((Some(Side::White), Side::White), 1));
}
