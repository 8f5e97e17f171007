//! Each drill is checked by a solver that only tries every filling of a few clues' cells.

use std::collections::BTreeSet;

use caselle::mines::game::chain::{self, Link};
use caselle::mines::game::history::Click;
use caselle::mines::learn::{Drill, Lesson, Practice};
use caselle::mines::rules::{Cell, Chance, Hint, Position, Reason, hint, mbf};

use crate::support::drill;

const SEEDS: u64 = 24;

fn drills(lesson: Lesson) -> impl Iterator<Item = Drill> {
    (0..SEEDS).map(move |seed| drill(lesson, seed))
}

fn mask(cells: impl IntoIterator<Item = Cell>) -> u64 {
    cells.into_iter().fold(0, |mask, cell| mask | 1 << cell)
}

fn hidden_around(position: &Position, clue: Cell) -> u64 {
    mask(position.size().neighbours(clue).filter(|&cell| position.clue(cell).is_none()))
}

fn clues(position: &Position) -> Vec<Cell> {
    (0..position.size().cells())
        .filter(|&cell| position.clue(cell).is_some() && hidden_around(position, cell) != 0)
        .collect()
}

/// Every way to satisfy these clues, given the `known` mines, and the cells that this decides.
fn fillings(position: &Position, clues: &[Cell], known: u64) -> (Vec<u64>, u64) {
    let (mut fillings, mut decided) = (vec![known], known);
    for &clue in clues {
        let around = hidden_around(position, clue);
        for bit in (0..64).map(|cell| 1 << cell).filter(|bit| around & !decided & bit != 0) {
            fillings.extend(fillings.clone().into_iter().map(|mines| mines | bit));
        }
        decided |= around;
        fillings.retain(|mines| Some((mines & around).count_ones() as u8) == position.clue(clue));
    }
    (fillings, decided)
}

/// The mines and the safe cells that these clues force.
fn forced(position: &Position, clues: &[Cell], known: u64) -> (u64, u64) {
    let (fillings, decided) = fillings(position, clues, known);
    fillings.iter().fold((decided, decided), |(mines, safe), filling| (mines & filling, safe & !filling))
}

/// What follows from these sets of clues, one set at a time.
fn closure(position: &Position, sets: &[Vec<Cell>]) -> (u64, u64) {
    let mut found = (0, 0);
    loop {
        let each = sets.iter().map(|set| forced(position, set, found.0));
        let next = each.fold(found, |all, one| (all.0 | one.0, all.1 | one.1));
        if std::mem::replace(&mut found, next) == next {
            return found;
        }
    }
}

/// Each clue, and each two that `allows`.
fn sets(position: &Position, allows: impl Fn(Cell, Cell) -> bool) -> Vec<Vec<Cell>> {
    let clues = clues(position);
    let pairs = clues.iter().flat_map(|&one| clues.iter().map(move |&other| vec![one, other]));
    pairs.filter(|pair| pair[0] == pair[1] || allows(pair[0], pair[1])).collect()
}

fn safe_by(position: &Position, allows: impl Fn(Cell, Cell) -> bool) -> u64 {
    closure(position, &sets(position, allows)).1
}

/// The cells of each straight run of these numbers.
fn runs(position: &Position, numbers: &[u8]) -> Vec<Vec<Cell>> {
    let size = position.size();
    let run = |first, (across, down): (isize, isize)| {
        let (x, y) = size.xy(first);
        let cell = |index: isize| size.cell(x.checked_add_signed(index * across)?, y.checked_add_signed(index * down)?);
        (0..)
            .zip(numbers)
            .map(|(index, &number)| cell(index).filter(|&cell| position.clue(cell) == Some(number)))
            .collect::<Option<Vec<_>>>()
    };
    (0..size.cells())
        .flat_map(|first| [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|way| run(first, way)))
        .flatten()
        .collect()
}

#[test]
fn a_pattern_s_drill_is_stuck_without_that_pattern_and_comes_in_every_rotation() {
    let patterns: [(_, &[u8]); 4] = [
        (Lesson::OneOne, &[1, 1]),
        (Lesson::OneTwo, &[1, 2]),
        (Lesson::OneTwoOne, &[1, 2, 1]),
        (Lesson::OneTwoTwoOne, &[1, 2, 2, 1]),
    ];
    for (lesson, numbers) in patterns {
        let (mut rotations, mut boards) = (BTreeSet::new(), BTreeSet::new());
        for drill @ Drill { position, .. } in &drills(lesson).collect::<Vec<_>>() {
            let runs = runs(position, numbers);
            let is_in_pattern = |one, other| runs.iter().any(|run| run.contains(&one) && run.contains(&other));
            assert_eq!(safe_by(position, |one, other| !is_in_pattern(one, other)), 0, "{position:?}");
            assert_ne!(safe_by(position, is_in_pattern) >> drill.answer & 1, 0, "{position:?}");

            let proof = drill.proof(drill.answer).unwrap();
            let reasons = proof.steps().map(|step| step.reason.clues());
            let pair = reasons.into_iter().find(|clues| clues.len() == 2).unwrap();
            let is_across = pair[0].abs_diff(pair[1]) == 1;
            let side = |cell| if is_across { position.size().xy(cell).1 } else { position.size().xy(cell).0 };
            let shared = (hidden_around(position, pair[0]) & hidden_around(position, pair[1])).trailing_zeros();
            rotations.insert((is_across, side(shared as Cell) > side(pair[0])));
            boards.insert(mbf::write(&drill.layout));
        }
        assert_eq!((rotations.len(), boards.len()), (4, SEEDS as usize), "{lesson:?}");
    }
}

#[test]
fn the_other_drills_need_their_idea_too() {
    let provably_safe =
        |drill: &Drill| mask(drill.position.hidden().filter(|&cell| drill.odds.get(cell) == Some(Chance::Safe)));
    for Drill { position, .. } in drills(Lesson::Numbers).chain(drills(Lesson::Chords)) {
        assert_ne!(safe_by(&position, |_, _| false), 0);
    }
    for Drill { position, odds, flags, .. } in drills(Lesson::Flags) {
        let mines = mask(position.hidden().filter(|&cell| odds.get(cell) == Some(Chance::Mine)));
        assert!(flags.is_empty() && mines != 0 && closure(&position, &sets(&position, |_, _| false)).0 == mines);
    }
    for Drill { position, flags, .. } in drills(Lesson::Reducing) {
        let has_flag = |clue| hidden_around(&position, clue) & mask(flags.clone()) != 0;
        assert_eq!(safe_by(&position, |one, other| !has_flag(one) && !has_flag(other)), 0);
        assert_ne!(safe_by(&position, |_, _| true), 0);
    }
    for Drill { position, .. } in drills(Lesson::Chains) {
        assert_eq!(safe_by(&position, |_, _| true), 0);
        assert_ne!(forced(&position, &clues(&position), 0).1, 0);
    }
    for drill in drills(Lesson::Total) {
        assert_eq!(forced(&drill.position, &clues(&drill.position), 0).1, 0);
        assert_ne!(provably_safe(&drill) >> drill.answer & 1, 0);
        let fewest = fillings(&drill.position, &clues(&drill.position), 0).0.into_iter().map(u64::count_ones).min();
        assert_eq!(fewest, Some(drill.layout.mine_count() as u32));
    }
    for drill in drills(Lesson::Guess) {
        assert_eq!(provably_safe(&drill), 0);
    }
    assert!(drills(Lesson::Mixed).map(|drill| drill.lesson as u8).collect::<BTreeSet<_>>().len() >= 6);
}

#[test]
fn every_hidden_cell_has_a_proof_or_a_layout_in_which_the_click_is_wrong() {
    for drill in Lesson::ALL.into_iter().flat_map(|lesson| drills(lesson).take(4)) {
        let position = &drill.position;
        assert_eq!(drill.field().position().as_ref(), Some(position));
        for cell in position.hidden() {
            if let Some(proof) = drill.proof(cell) {
                assert_eq!((proof.subject(), proof.is_of_mine()), (cell, drill.layout.is_mine(cell)));
                let step = &proof.conclusion;
                let (mines, safe) = forced(position, &step.reason.clues(), mask(step.known.clone()));
                assert!(matches!(step.reason, Reason::Total { .. }) || (mines | safe) >> cell & 1 == 1);
                continue;
            }
            // A guess is answered with the odds instead.
            for click in [Click::Flag, Click::Open].into_iter().take(if drill.lesson == Lesson::Guess { 1 } else { 2 })
            {
                let mut practice = Practice::new(drill.clone());
                practice.play(click, cell);
                let mines = mask(practice.counterexample().unwrap());
                let fits = |&clue: &Cell| {
                    position.clue(clue) == Some((mines & hidden_around(position, clue)).count_ones() as u8)
                };
                assert!(mines.count_ones() as usize == position.mine_count() && clues(position).iter().all(fits));
                assert_eq!(mines >> cell & 1 == 1, click == Click::Open);
            }
        }
    }
}

#[test]
fn a_seed_gives_the_same_drill_for_good() {
    let text = |lesson| {
        drills(lesson)
            .take(5)
            .map(|drill| format!("{:?}", (mbf::write(&drill.layout), drill.position.hidden().collect::<Vec<_>>())))
            .collect::<String>()
    };
    assert_eq!(
        Lesson::ALL.map(|lesson| caselle::saves::key::fingerprint(&text(lesson)) % 100_000),
        [64250, 64520, 48252, 81835, 85079, 94224, 27636, 90219, 9464, 56275, 3043, 2815]
    );
}

#[test]
fn the_least_risk_is_mostly_what_a_hint_would_guess() {
    let agrees = |drill: &Drill| {
        let Ok(Hint::Guess { chance, .. }) = hint(&drill.position) else { panic!("{:?}", drill.position) };
        Some(chance.per_mille()) == drill.odds.get(drill.answer).map(Chance::per_mille)
    };
    let agreeing = (0..200).map(|seed| drill(Lesson::Guess, seed)).filter(agrees).count();
    assert!(agreeing >= 150, "{agreeing}");
}

#[test]
fn each_link_of_a_chain_follows_from_those_before_it() {
    for drill in drills(Lesson::Chains) {
        let (position, step) = (&drill.position, drill.proof(drill.answer).unwrap().conclusion);
        let chain = chain::of(&drill.field(), &step).unwrap();
        let (clues, supposed): (Vec<_>, _) =
            (chain.iter().map(|link| link.0).collect(), mask(step.known) | 1 << drill.answer);
        for (index, &(clue, link)) in chain.iter().enumerate() {
            let (mines, safe) = forced(position, &clues[..index], supposed);
            let around = hidden_around(position, clue);
            let [least, most] = [around & mines, around & !safe].map(|cells| Some(cells.count_ones() as u8));
            let holds = match link {
                Link::Satisfied => least >= position.clue(clue),
                Link::Crowded => most <= position.clue(clue),
                Link::TooMany => least > position.clue(clue),
                Link::TooFew => most < position.clue(clue),
            };
            assert!(
                holds && matches!(link, Link::TooMany | Link::TooFew) == (index + 1 == chain.len()),
                "{position:?}"
            );
        }
    }
}
