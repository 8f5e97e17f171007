use std::collections::BTreeMap;

use caselle::mines::rules::{
    Cell, Chance, First, Layout, Mode, NotFound, Spec, generate, generate_quickly, mbf, odds, random_layout,
};

use crate::support::Play;

pub fn no_guess(width: usize, height: usize, mines: usize, seed: u64) -> Spec {
    Spec::new(width, height, mines, Mode::NoGuess, None, seed).unwrap()
}

fn make(spec: &Spec, start: Cell) -> Result<Layout, NotFound> {
    generate(spec, start, &mut |_| {})
}

/// By the exact odds, which see only the open cells and share no code with the generator.
pub fn needs_no_guess(layout: &Layout, start: Cell) -> bool {
    let mut play = Play::new(layout, start);
    loop {
        let position = play.position();
        let odds = odds(&position).unwrap();
        let safe: Vec<Cell> = position.hidden().filter(|&cell| odds.get(cell) == Some(Chance::Safe)).collect();
        if safe.is_empty() {
            return position.hidden().count() == layout.mine_count();
        }
        safe.into_iter().for_each(|cell| play.open(cell));
    }
}

/// Checks that this many different layouts turn up, equally often, by a chi-squared test at five deviations.
fn assert_uniform(kinds: usize, layouts: impl Iterator<Item = Layout>) {
    let mut counts: BTreeMap<Vec<Cell>, f64> = BTreeMap::new();
    layouts.for_each(|layout| *counts.entry(layout.mines().collect()).or_default() += 1.0);
    assert_eq!(counts.len(), kinds);
    let expected = counts.values().sum::<f64>() / kinds as f64;
    let chi_squared: f64 = counts.values().map(|count| (count - expected).powi(2) / expected).sum();
    assert!(chi_squared < kinds as f64 + 5.0 * (2.0 * kinds as f64).sqrt(), "{chi_squared}");
}

#[test]
fn every_classic_layout_is_equally_likely() {
    let layout = |first, seed| random_layout(&Spec::new(4, 4, 2, Mode::Classic, Some(first), seed).unwrap(), 0);
    assert_uniform(15 * 14 / 2, (0..30_000).map(|seed| layout(First::Safe, seed)));
    assert_uniform(12 * 11 / 2, (0..30_000).map(|seed| layout(First::Opening, seed)));
}

#[test]
fn every_sampled_no_guess_layout_is_equally_likely() {
    let size = no_guess(4, 4, 1, 0).size;
    let sites = || (0..16).filter(|&cell| !size.touches(cell, 0));
    let solvable = sites().filter(|&mine| needs_no_guess(&Layout::new(size, &[mine]).unwrap(), 0)).count();
    assert_uniform(solvable, (0..5000).map(|seed| make(&no_guess(4, 4, 1, seed), 0).unwrap()));
}

#[test]
fn the_first_click_gets_what_it_was_promised() {
    for start in 0..25 {
        let layout = |mines| make(&Spec::new(5, 5, mines, Mode::Classic, None, 7).unwrap(), start).unwrap();
        assert_eq!((layout(16).number(start), layout(16).mines().count()), (Some(0), 16));
        assert_eq!((layout(24).is_mine(start), layout(24).mines().count()), (false, 24));
    }
}

#[test]
pub fn no_guess_boards_need_no_guess_from_any_start() {
    let boards = [(9, 9, 10, 81), (16, 16, 40, 40), (30, 16, 99, 60), (9, 9, 35, 10), (30, 16, 170, 8), (3, 40, 25, 8)];
    for (width, height, mines, count) in boards.into_iter().chain([(30, 16, 300, 2), (100, 100, 2000, 2)]) {
        for seed in 0..count {
            let start = seed * 7919 % (width * height);
            let layout = make(&no_guess(width, height, mines, seed as u64), start).unwrap();
            assert_eq!(layout.mines().count(), mines);
            assert!(needs_no_guess(&layout, start), "{width}x{height}/{mines}, seed {seed}");
        }
    }
}

#[test]
fn the_largest_board_needs_no_guess() {
    assert!(needs_no_guess(&make(&no_guess(255, 255, 13_000, 1), 0).unwrap(), 0));
}

#[test]
fn a_board_is_solvable_or_refused_with_a_count_that_works() {
    let mut offers = 0;
    for (width, height) in [(2, 2), (2, 3), (3, 3), (4, 3)] {
        for (mines, start) in (1..width * height).flat_map(|mines| [(mines, 0), (mines, width + 1)]) {
            match make(&no_guess(width, height, mines, 1), start) {
                Ok(layout) => assert!(layout.mine_count() == mines && needs_no_guess(&layout, start)),
                Err(NotFound { fewer: Some(fewer) }) => {
                    assert!(fewer < mines && make(&no_guess(width, height, fewer, 1), start).is_ok());
                    offers += 1;
                }
                Err(NotFound { fewer: None }) => assert!(make(&no_guess(width, height, 1, 1), start).is_err()),
            }
        }
    }
    assert!(offers > 0);
    assert_eq!(make(&no_guess(2, 2, 1, 1), 0), Err(NotFound { fewer: None }));
}

#[test]
fn ordinary_boards_are_made_in_place_just_as_in_the_worker() {
    for (width, height, mines) in [(9, 9, 10), (16, 16, 40), (20, 20, 50), (30, 16, 99)] {
        for seed in 0..500 {
            let (spec, start) = (no_guess(width, height, mines, seed), seed as usize % (width * height));
            assert_eq!(generate_quickly(&spec, start), Some(make(&spec, start).unwrap()));
        }
    }
    assert_eq!(generate_quickly(&no_guess(30, 16, 170, 1), 0), None);
}

#[test]
fn dense_boards_are_not_clumped() {
    let mut touching = 0;
    for seed in 0..60 {
        let layout = make(&no_guess(30, 16, 170, seed), seed as usize * 7919 % 480).unwrap();
        let beside = layout.mines().flat_map(|mine| layout.size().neighbours(mine));
        touching += beside.filter(|&cell| layout.is_mine(cell)).count();
    }
    let mean = touching as f64 / (60.0 * 170.0);
    assert!(mean < 2.72, "{mean}");
}

/// Shared links depend on these. If one changes, the old generator has to stay, and the new one needs a new name.
#[test]
fn seeds_give_the_same_boards_for_good() {
    let hex = |spec, start| mbf::write_hex(&make(&spec, start).unwrap());
    let classic = |first| Spec::new(9, 9, 10, Mode::Classic, Some(first), 42).unwrap();
    let digest = |spec, start| sha1_smol::Sha1::from(hex(spec, start)).digest().to_string();
    let found = [
        hex(classic(First::Opening), 40),
        hex(classic(First::Safe), 0),
        hex(no_guess(9, 9, 10, u64::MAX), 40),
        digest(no_guess(30, 16, 99, 42), 0),
        digest(no_guess(30, 16, 170, 42), 255),
        digest(no_guess(30, 16, 300, 42), 255),
        digest(no_guess(100, 100, 2000, 42), 5050),
        digest(no_guess(52, 52, 800, 42), 0),
    ];
    let pinned = [
        "0909000a0400070008000402070206030804080500060707",
        "0909000a0500080000010702020307030704050506050507",
        "0909000a0400000101020602010402050605000603060606",
        "1732b23bca4f06ee64661c2f67d8d2e15d93dd1e",
        "77c647f27605b311178d007d52f23891a0e73e92",
        "d5436e8483d5bf60cf8d2b2fe2f8e9a6be1edb17",
        "625041e2478b4bf74a7973b8f8578d74d6a6f595",
        "69112690e2dbcb3f4e03813269c149e8038bc797",
    ];
    assert_eq!(found, pinned);
}

/// The step counts decide where each stage stops, so these also pin the shortcuts that mixing takes.
#[test]
fn odd_shapes_and_refusals_stay_the_same() {
    let boards =
        [(4, 4, 5), (5, 5, 20), (9, 9, 35), (16, 16, 90), (2, 100, 50), (255, 2, 120), (50, 50, 500), (200, 30, 1300)];
    let mut digest = sha1_smol::Sha1::new();
    for ((width, height, mines), seed) in boards.into_iter().flat_map(|board| (0..4).map(move |seed| (board, seed))) {
        let made = make(&no_guess(width, height, mines, seed as u64), seed * 7919 % (width * height));
        digest.update(format!("{:?}", made.map(|layout| mbf::write_hex(&layout))).as_bytes());
    }
    assert_eq!(digest.digest().to_string(), "2075d339d796bc390b4bb6c5e8b05d2313c88db2");
}
