use caselle::base::link::{BadParam, Params};
use caselle::base::random::Random;
use caselle::chess::game::clock::Timing;
use caselle::chess::game::{Action, Arrival, Chess, Event, Jump};
use caselle::chess::link::{self, LinkError};
use caselle::chess::rules::{Ending, Position, Side};
use caselle::saves::opening::{GameToOpen, Openable};

use crate::support::Table;

/// Links of the first release, which every later one must open.
const PACKED: &str = "id=0123456789ab&end=black-resigns&game=AQABAQREYXRlCjIwMjYuMDMuMDkVEBUA";
const READABLE: &str =
    "fen=4k3/8/8/8/8/8/8/6KR+w+H+-+0+1&moves=g1h1,e8e7&variant=960&time=300&blacktime=60&inc=3&timing=delay";

fn read(text: &str, stored: Option<&Table>) -> Result<Option<GameToOpen<Chess>>, LinkError> {
    let linked = Chess::from_link(&Params::parse(text), 961)?;
    Ok(linked.map(|linked| if let Some(table) = stored { link::merge(linked, &table.game) } else { linked }))
}

fn open(text: &str) -> Table {
    Table::of(read(text, None).unwrap().unwrap().game)
}

/// What the holder of `stored` gets from `sender`'s link, and whether it is stored under the same id.
fn send(sender: &Table, stored: Option<&Table>) -> (Table, Arrival, bool) {
    let GameToOpen { game, id } = read(&link::write(&sender.game, "abc").encode(), stored).unwrap().unwrap();
    let Event::Arrived(arrival) = game.event else { panic!("no word of the link") };
    (Table::of(game), arrival, id.as_deref() == Some("abc"))
}

fn played(moves: &str) -> Table {
    Table::start().play(moves).clone()
}

#[test]
fn released_links_open() {
    let table = open(PACKED);
    assert_eq!(table.score(), "1. e4 e5 2. Nf3 1-0");
    assert_eq!(table.game.ending, Some(Ending::Resignation { side: Side::Black, drawn: false }));
    let table = open(READABLE);
    assert_eq!((table.score().as_str(), table.times()), ("1. O-O Ke7 *", [300_000, 60_000]));
}

#[test]
fn chess960_starts_by_number_or_at_random() {
    assert_eq!(Some(*open("number=959").game.position()), Position::chess960(959));
    assert_eq!(Some(*open("variant=960").game.position()), Position::chess960(1));
    assert!(read("utm_source=mail", None).unwrap().is_none());
}

#[test]
fn a_bad_parameter_is_named() {
    for (text, expected) in
        [("time=0", "time"), ("inc=x", "inc"), ("variant=atomic", "variant"), ("number=960", "number")]
    {
        assert!(matches!(read(text, None), Err(LinkError::Param(BadParam { name, .. })) if name == expected), "{text}");
    }
    assert!(matches!(read("fen=8/8", None), Err(LinkError::Fen(_))));
    assert!(matches!(read("moves=e2e4,e2e4", None), Err(LinkError::Move { ordinal: 2, .. })));
    assert!(matches!(read(&PACKED.replace("black", "white"), None), Err(LinkError::Damaged)));
    assert!(matches!(read(&PACKED.replace("0123", "a/b"), None), Err(LinkError::Id)));
    let long = format!("moves={}", "g1f3,g8f6,f3g1,f6g8,".repeat(5001));
    assert!(matches!(read(&long, None), Err(LinkError::TooManyMoves)));
}

#[test]
fn every_cut_short_link_is_refused() {
    for end in "id".len()..PACKED.len() {
        assert!(matches!(read(&PACKED[..end], None), Err(LinkError::Damaged)), "{end}");
    }
}

#[test]
fn repetition_survives_a_game_by_link() {
    let mut tables = [Some(Table::start()), None];
    for (ply, step) in "Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8".split(' ').enumerate() {
        let sender = tables[ply % 2].as_mut().unwrap().play(step).clone();
        let (received, arrival, same_id) = send(&sender, tables[1 - ply % 2].as_ref());
        assert_eq!(arrival, if ply == 0 { Arrival::New } else { Arrival::Continues(1) });
        assert!(same_id && received.game.bottom == received.game.position().turn());
        tables[1 - ply % 2] = Some(received);
    }
    assert_eq!(tables[0].as_ref().unwrap().game.claim(), Some(Ending::Threefold));
}

#[test]
fn an_older_link_changes_nothing_and_a_departing_one_gets_its_own_id() {
    let mut ours = played("e4 e5 Nf3");
    let outgoing = ours.game.outgoing();
    ours.act(Action::Sent(outgoing));
    let (table, arrival, same_id) = send(&played("e4 e5"), Some(&ours));
    assert_eq!((table.saved(), arrival, same_id), (ours.saved(), Arrival::Older, true));
    let (table, arrival, same_id) = send(&played("e4 c5"), Some(&ours));
    assert_eq!((table.score().as_str(), arrival, same_id), ("1. e4 c5 *", Arrival::Departs, false));

    let resigned_earlier = played("e4").act(Action::Resign(Side::White)).clone();
    assert_eq!(send(&resigned_earlier, Some(&ours)).1, Arrival::Departs);
    assert_eq!(send(&played("e4 e5 Nf3 Nc6 Bb5"), Some(ours.act(Action::AgreeDraw))).1, Arrival::Departs);
}

#[test]
fn a_link_brings_its_result_and_costs_no_notes() {
    let mut ours = played("e4");
    ours.act(Action::Comment("Ours".into()));
    let mut theirs = played("e4");
    theirs.act(Action::Comment("Theirs".into())).act(Action::Resign(Side::Black));
    theirs.act(Action::Go(Jump::First)).play("d4");
    let (mut table, ..) = send(&theirs, Some(&ours));
    let score = table.reload().score();
    assert!(
        ["Ours Theirs", "Theirs Ours"].map(|both| format!("1. e4 {{ {both} }} (1. d4) 1-0")).contains(&score),
        "{score}"
    );
    assert_eq!((table.game.end_word(), table.game.bottom), (Some("black-resigns"), Side::White));
}

#[test]
fn no_altered_link_panics() {
    let (mut random, stored, mut opened) = (Random::new(4), played("e4 e5"), 0);
    let edited = format!("from=black&offer=black&edits=AAAAAAAC_______-&{PACKED}");
    for round in 0..20_000 {
        let mut text = [PACKED, READABLE, &edited][round % 3].as_bytes().to_vec();
        for _ in 0..=random.below(3) {
            let place = random.index(text.len());
            text[place] = 32 + random.below(95) as u8;
        }
        if let Ok(Some(linked)) = read(&String::from_utf8(text).unwrap(), Some(&stored)) {
            Table::of(linked.game).reload();
            opened += 1;
        }
    }
    assert!(opened > 1000);
}

#[test]
fn a_draw_is_offered_in_the_link_and_accepted_or_declined_by_moving() {
    let mut white = played("e4 e5 Nf3");
    assert!(white.ignores(Action::OfferDraw));
    assert!(white.act(Action::Share).ignores(Action::AgreeDraw));
    assert!(white.act(Action::OfferDraw).reload().ignores(Action::AgreeDraw));
    assert!(link::write(&white.game, "abc").encode().starts_with("id=abc&from=white&offer=white&game="));
    let (mut black, ..) = send(&white, None);
    assert!(black.reload().game.is_offered_draw());

    let (declined, ..) = send(black.clone().play("Nc6"), Some(&white));
    assert_eq!((declined.game.offer(), declined.score().as_str()), (None, "1. e4 e5 2. Nf3 Nc6 *"));
    let (agreed, ..) = send(black.act(Action::AgreeDraw), Some(&white));
    assert_eq!((agreed.game.ending, agreed.game.bottom), (Some(Ending::Agreement), Side::White));
}

#[test]
fn an_offer_made_before_ones_move_goes_with_it() {
    let (mut black, ..) = send(&played("e4 e5 Nf3"), None);
    let (white, ..) = send(black.act(Action::OfferDraw).play("Nc6"), Some(&played("e4 e5 Nf3")));
    assert!(white.game.is_offered_draw());
}

#[test]
fn by_link_one_resigns_only_for_oneself_however_the_board_is_turned() {
    let (mut black, ..) = send(&played("e4"), None);
    assert!(black.act(Action::Flip).reload().ignores(Action::Resign(Side::White)));
    assert_eq!(black.act(Action::Resign(Side::Black)).score(), "1. e4 1-0");
}

#[test]
fn sharing_stops_the_clock_and_resuming_brings_the_game_back_to_the_board() {
    let mut table = Table::timed(3, 0, Timing::Increment);
    table.play("e4").wait(1000).act(Action::Share).wait(9000).act(Action::Tick);
    assert_eq!((table.times(), table.game.own_side), ([3000, 2000], Some(Side::White)));
    assert_eq!(table.act(Action::Resume).game.own_side, None);
}
