use caselle::mines::rules::{
    Cell, Chance, Hint, Position, Proof, Reason, Step, Unsolved, Verdict, hint, odds, prove, verdict,
};

use crate::support::{Play, all_layouts, all_placings, classic, number, position, scattered, small_position};

fn proof_of(position: &Position) -> (Cell, Proof) {
    match hint(position) {
        Ok(Hint::Safe { cell, proof }) => (cell, proof),
        other => panic!("no proof: {other:?}"),
    }
}

#[test]
fn one_clue_comes_before_two() {
    let (cell, proof) = proof_of(&position("1H1H", 1));
    let step = |clue, known, mines, safe| Step { reason: Reason::OneClue { clue }, known, mines, safe };
    assert_eq!(cell, 3);
    assert_eq!(proof.groundwork, [step(0, vec![], vec![1], vec![])]);
    assert_eq!(proof.conclusion, step(2, vec![1], vec![], vec![3]));
}

#[test]
fn the_middle_of_one_two_one_is_explained() {
    let (cell, proof) = proof_of(&position("HHH 121", 2));
    assert_eq!(cell, 1);
    let [step] = &proof.groundwork[..] else { panic!("{proof:?}") };
    assert_eq!((&step.reason, &step.mines), (&Reason::TwoClues { needy: 4, needs: 2, other: 5, allows: 1 }, &vec![0]));
    assert_eq!((proof.conclusion.reason, proof.conclusion.known), (Reason::OneClue { clue: 3 }, vec![0]));
}

#[test]
fn the_mine_total_is_cited_only_when_it_proves_something() {
    let (cell, proof) = proof_of(&position("H1H1HHHH", 1));
    assert_ne!(cell, 2);
    assert!(matches!(proof.conclusion.reason, Reason::Total { left: 1, .. }));
    assert!(matches!(hint(&position("H1H1HHHH", 2)), Ok(Hint::Guess { chance, .. }) if chance.per_mille() == 250));
}

#[test]
fn the_ends_of_the_range_have_answers() {
    assert_eq!(hint(&position("H1", 1)), Ok(Hint::Finished));
    assert_eq!(hint(&position("H2", 1)), Err(Unsolved::Impossible));
    assert_eq!(hint(&position("1H0", 1)), Err(Unsolved::Impossible));
    assert_eq!(proof_of(&position("HH HH", 0)).1.conclusion.safe, [0, 1, 2, 3]);
    assert!(matches!(hint(&scattered(&classic(255, 255, 13_000, 1), 0, 1)), Ok(Hint::Guess { cell: 0, .. })));
}

#[test]
fn a_position_too_hard_for_odds_still_gets_proofs() {
    let layout = classic(100, 100, 4000, 1);
    let mut position = scattered(&layout, 450, 1);
    loop {
        let (cell, proof) = proof_of(&position);
        check_proof(&position, cell, &proof);
        if matches!(proof.conclusion.reason, Reason::Clues { .. }) {
            break;
        }
        // Hiding the clues of each simple proof leaves, in the end, only the proofs that take several.
        let used = proof.conclusion.reason.clues();
        position = Position::of(&layout, |cell| position.clue(cell).is_some() && cell != used[0]);
    }
    assert_eq!(odds(&position), Err(Unsolved::TooHard));
}

#[test]
fn a_toss_that_must_come_is_taken_first() {
    // Three proved mines wall off the top left pair, whose one mine no clue can ever place.
    let rows = ["HHH", "14H", "02H"].map(|row| format!("{row}{}", "H".repeat(30))).join(" ");
    let Ok(Hint::Guess { cell, chance, is_safest }) = hint(&position(&rows, 16)) else { panic!() };
    assert_eq!((cell, chance.per_mille(), is_safest), (0, 500, false));
}

/// Whether the step follows from nothing but these clues and its known mines. Tries every filling of their cells.
fn follows(position: &Position, step: &Step, clues: &[Cell]) -> bool {
    let size = position.size();
    let is_free = |cell: &Cell| position.clue(*cell).is_none() && !step.known.contains(cell);
    let mut fillings = vec![step.known.clone()];
    let mut decided = Vec::new();
    for &clue in clues {
        for cell in size.neighbours(clue).filter(is_free) {
            if !decided.contains(&cell) {
                decided.push(cell);
                fillings.extend(fillings.clone().into_iter().map(|mines| [mines, vec![cell]].concat()));
            }
        }
        let beside = |mines: &[Cell]| mines.iter().filter(|&&mine| size.touches(mine, clue)).count() as u8;
        fillings.retain(|mines| Some(beside(mines)) == position.clue(clue));
    }
    let agrees = |mines: &Vec<Cell>| {
        step.mines.iter().all(|cell| mines.contains(cell))
            && step.safe.iter().all(|cell| decided.contains(cell) && !mines.contains(cell))
    };
    !fillings.is_empty() && fillings.iter().all(agrees)
}

fn check_proof(position: &Position, cell: Cell, proof: &Proof) {
    assert_eq!(proof.subject(), cell);
    let mut proved: Vec<Cell> = Vec::new();
    for step in proof.groundwork.iter().chain([&proof.conclusion]) {
        assert!(step.known.iter().all(|mine| proved.contains(mine)), "{proof:?}");
        proved.extend(&step.mines);
        let clues = step.reason.clues();
        if let Reason::Total { left, .. } = step.reason {
            assert_eq!(step.known.len() + left, position.mine_count(), "{proof:?}");
        } else {
            assert!(follows(position, step, &clues), "{proof:?}");
        }
        if matches!(step.reason, Reason::Clues { .. }) {
            for spared in 0..clues.len() {
                assert!(!follows(position, step, &[&clues[..spared], &clues[spared + 1..]].concat()), "{proof:?}");
            }
        }
    }
}

#[test]
fn every_proof_in_whole_games_stands_on_its_own() {
    let mut kinds = [0; 4];
    for seed in 0..150 {
        let layout = classic(16, 16, 50, seed);
        let mut play = Play::new(&layout, 0);
        loop {
            let position = play.position();
            match hint(&position).unwrap() {
                Hint::Safe { cell, proof } => {
                    check_proof(&position, cell, &proof);
                    kinds[match proof.conclusion.reason {
                        Reason::OneClue { .. } => 0,
                        Reason::TwoClues { .. } => 1,
                        Reason::Clues { .. } => 2,
                        Reason::Total { .. } => 3,
                    }] += 1;
                    proof.conclusion.safe.iter().for_each(|&cell| play.open(cell));
                }
                Hint::Guess { cell, .. } if !layout.is_mine(cell) => play.open(cell),
                _ => break,
            }
        }
    }
    assert!(kinds.iter().all(|&count| count >= 5), "{kinds:?}");
}

#[test]
fn a_hint_finds_a_safe_cell_whenever_there_is_one() {
    for seed in 0..3000 {
        let position = small_position(seed);
        let layouts = all_layouts(&position);
        let is_safe = |cell: Cell| layouts.iter().all(|mines| mines >> cell & 1 == 0);
        match hint(&position).unwrap() {
            Hint::Safe { cell, proof } => {
                check_proof(&position, cell, &proof);
                assert!(proof.conclusion.safe.into_iter().all(is_safe), "seed {seed}");
            }
            Hint::Guess { chance, .. } => assert!(!position.hidden().any(is_safe) && chance != Chance::Mine),
            Hint::Finished => assert_eq!(position.hidden().count(), position.mine_count()),
        }
    }
}

/// How many of the layouts are won by opening `cell` and then playing perfectly.
fn wins_after(position: &Position, layouts: &[u64], hidden: &[Cell], cell: Cell) -> usize {
    let rest: Vec<Cell> = hidden.iter().copied().filter(|&other| other != cell).collect();
    let wins_showing = |shown| {
        let shows = |&mines: &u64| mines >> cell & 1 == 0 && number(position.size(), mines, cell) == shown;
        match layouts.iter().copied().filter(shows).collect::<Vec<_>>() {
            left if left.len() < 2 => left.len(),
            left => rest.iter().map(|&next| wins_after(position, &left, &rest, next)).max().unwrap(),
        }
    };
    (0..=8).map(wins_showing).sum()
}

#[test]
fn endgame_guesses_are_perfect() {
    let mut checked = 0;
    for position in (0..6000).map(small_position).filter(|position| position.hidden().count() <= 8) {
        if let Ok(Hint::Guess { cell, .. }) = hint(&position) {
            let (layouts, hidden) = (all_layouts(&position), position.hidden().collect::<Vec<_>>());
            let wins = |cell| wins_after(&position, &layouts, &hidden, cell);
            assert_eq!(Some(wins(cell)), position.hidden().map(wins).max(), "{position:?}");
            checked += 1;
        }
    }
    assert!(checked > 200);
}

#[test]
fn a_loss_is_judged_forced_or_avoidable() {
    let forced = |mine| match verdict(&position("H1H1HHHH", 2), mine) {
        Ok(Verdict::Forced { chance, safest, lowest }) => (chance.per_mille(), safest, lowest.per_mille()),
        other => panic!("{other:?}"),
    };
    assert_eq!(forced(2), (750, 0, 250));
    assert_eq!(forced(7), (250, 7, 250));
    let one_two_one = position("HHH 121", 2);
    let (cell, proof) = proof_of(&one_two_one);
    assert_eq!(verdict(&one_two_one, 0), Ok(Verdict::Avoidable { chance: Some(Chance::Mine), cell, proof }));
}

#[test]
fn the_mine_total_proves_every_mine_that_it_counts_on() {
    let rows = "HH312111H HH3H2H111 H32121100 H20000000 H31000000 HH1000000 221111000 0001H1000 000111000";
    let position = position(rows, 10);
    let (cell, proof) = proof_of(&position);
    check_proof(&position, cell, &proof);
    assert!(matches!(proof.conclusion.reason, Reason::Total { left: 1, .. }));
    assert_eq!(proof.conclusion.known.len(), 9);
}

#[test]
fn every_certain_cell_has_a_proof_that_needs_only_what_it_shows() {
    let mut totals = [0; 2];
    for seed in 0..1500 {
        let position = small_position(seed);
        let layouts = all_layouts(&position);
        for cell in position.hidden() {
            let mined = layouts.iter().filter(|&mines| mines >> cell & 1 == 1).count();
            let Some(proof) = prove(&position, cell).unwrap() else {
                assert!(0 < mined && mined < layouts.len(), "seed {seed}");
                continue;
            };
            assert_eq!(mined, if proof.is_of_mine() { layouts.len() } else { 0 }, "seed {seed}");
            check_proof(&position, cell, &proof);
            if let Step { reason: Reason::Total { clues, .. }, known, .. } = &proof.conclusion {
                // Every placing of the total that has the known mines and suits the cited clues.
                let fits = |mines: &u64| {
                    known.iter().all(|mine| mines >> mine & 1 == 1)
                        && clues.iter().all(|&clue| position.clue(clue) == Some(number(position.size(), *mines, clue)))
                };
                let agrees = |mines: u64| (mines >> cell & 1 == 1) == proof.is_of_mine();
                assert!(all_placings(&position).into_iter().filter(fits).all(agrees), "seed {seed}");
                totals[usize::from(proof.is_of_mine())] += usize::from(!known.is_empty());
            }
        }
    }
    assert!(totals.iter().all(|&count| count > 20), "{totals:?}");
}
