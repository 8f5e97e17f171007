use caselle::base::random::Random;
use caselle::mines::rules::{ThreeBv, zini};

use crate::support::{layout, scattered};

#[test]
fn a_chord_is_used_where_it_saves_clicks() {
    assert_eq!(zini(&layout(5, 5, &[])), 1);
    assert_eq!(zini(&layout(3, 1, &[1])), 2);
    // Eight numbers round a mine: a click, the flag, and three chords.
    assert_eq!(zini(&layout(3, 3, &[4])), 5);
}

#[test]
fn it_is_never_more_than_the_three_bv() {
    let mut random = Random::new(1);
    for (side, mines) in [(9, 10), (16, 40), (16, 200), (255, 1), (255, 4000), (255, 13_000), (255, 60_000)] {
        let layout = scattered(side, side, mines, &mut random);
        assert!((1..=ThreeBv::of(&layout, |_| false).total).contains(&zini(&layout)));
    }
}
