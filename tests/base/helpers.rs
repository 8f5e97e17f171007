use caselle::base::budget::RenderBudget;
use caselle::base::calendar::{Day, streak};
use caselle::base::camera::{Camera, Point};
use caselle::base::cursor::CursorStep;
use caselle::base::gesture::{Gesture, Recogniser};
use caselle::base::link::{Allowed, BadParam, Params};
use caselle::base::random::Random;
use caselle::base::stopwatch::Stopwatch;
use caselle::base::text::{NotText, decode};

#[test]
fn seed_zero_is_the_published_chacha8_stream_of_a_zero_key() {
    let mut random = Random::new(0);
    assert_eq!(random.next_u64().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f, 0x89, 0x5f, 0x40, 0xd6]);
}

#[test]
fn every_order_of_a_shuffle_is_about_as_likely() {
    let (mut random, mut counts) = (Random::new(1), std::collections::BTreeMap::new());
    for _ in 0..24_000 {
        let mut items = [0, 1, 2, 3];
        random.shuffle(&mut items);
        *counts.entry(items).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| (880..1120).contains(count)), "{counts:?}");
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let windows = "Café – 1\r\n2\r\n";
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let marked = format!("\u{feff}{windows}");
    let files = [
        windows.replace('\n', "").into_bytes(),
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"Caf\xe9 \x96 1\n2\n".to_vec(),
    ];
    for file in files {
        assert_eq!(decode(&file).as_deref(), Ok("Café – 1\n2\n"), "{file:?}");
    }
    let malformed = [b"\xef\xbb\xbfCaf\xe9 1".to_vec(), b"\xff\xfe\x00\xdca\0".to_vec()];
    let unmarked = [utf16(windows, u16::to_le_bytes), utf16(windows, u16::to_be_bytes), utf16("e4", u16::to_le_bytes)];
    for file in malformed.iter().chain(&unmarked) {
        assert_eq!(decode(file), Err(NotText), "{file:?}");
    }
}

#[test]
fn parameters_come_from_the_query_and_the_fragment() {
    let written = Params::default().with("fen", "8/8 w&#").encode();
    let params = Params::parse(&format!("?w=5#{written}"));
    assert_eq!((params.get("fen"), params.number("w", 2..=9)), (Some("8/8 w&#"), Ok(Some(5))));
    assert_eq!(params.number("w", 6..=9), Err(BadParam { name: "w", allowed: Allowed::Range(6..=9) }));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let solved = [Day(5), Day(7), Day(8)];
    assert_eq!([8, 9, 10].map(|today| streak(&solved, Day(today))), [2, 2, 0]);
}

#[test]
fn a_stopwatch_skips_its_pauses_and_never_runs_backwards() {
    let watch = Stopwatch::default().start(100).stop(150).start(1000);
    assert_eq!([watch.elapsed(1010), watch.elapsed(0)], [60, 50]);
}

#[test]
fn zooming_keeps_its_anchor_still_and_panning_stops_at_the_edge() {
    let anchor = Point::new(30.0, 70.0);
    let camera = Camera::new(Point::new(10.0, 10.0), Point::new(100.0, 100.0), 10.0).zoomed(20.0, anchor);
    assert_eq!(camera.to_board(anchor), Point::new(3.0, 7.0));
    assert_eq!(camera.panned(Point::new(500.0, -500.0)).origin, Point::new(0.0, -100.0));
}

#[test]
fn only_a_short_still_lone_press_is_a_tap() {
    let (spot, near, far) = (Point::new(0.0, 0.0), Point::new(3.0, 0.0), Point::new(40.0, 0.0));
    let ending = |between: &dyn Fn(&mut Recogniser) -> Option<Gesture>| {
        let mut recogniser = Recogniser::default();
        recogniser.down(1, spot, true);
        (between(&mut recogniser), recogniser.up(1, spot).unwrap())
    };
    assert_eq!(ending(&|it| it.moved(1, near)), (None, Gesture::Tap(spot)));
    assert_eq!(ending(&Recogniser::held), (Some(Gesture::LongPress(spot)), Gesture::Cancel));
    assert_eq!(ending(&|it| it.moved(1, far).and_then(|_| it.held())), (None, Gesture::Drop { start: spot, at: spot }));
    let (pinch, end) = ending(&|it| {
        it.down(2, far, false);
        it.moved(2, far * 2.0)
    });
    assert!(matches!((pinch, end), (Some(Gesture::Pinch { factor: 2.0, .. }), Gesture::Cancel)));
}

#[test]
fn a_budget_lets_the_last_thing_overspend_and_what_costs_nothing_through() {
    let mut budget = RenderBudget::new(10);
    assert_eq!(([6, 50, 0].map(|cost| budget.allows(cost)), budget.has_refused()), ([true; 3], false));
    assert_eq!((budget.allows(1), budget.has_refused()), (false, true));
}

#[test]
fn the_cursor_stops_at_the_edges() {
    let step = |key| CursorStep::of_key(key).unwrap().apply((0, 3), (5, 8));
    assert_eq!(["ArrowLeft", "End", "PageUp", "PageDown"].map(step), [(0, 3), (4, 3), (0, 0), (0, 7)]);
}
