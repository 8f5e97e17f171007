use caselle::base::random::Random;
use caselle::mines::rules::{Chance, Position, Size, Unsolved, odds};

use crate::reference;
use crate::support::{all_layouts, classic, position, scattered, small_position};

fn chances(position: &Position) -> Vec<Chance> {
    let odds = odds(position).unwrap();
    position.hidden().map(|cell| odds.get(cell).unwrap()).collect()
}

#[test]
fn the_mine_total_counts() {
    let per_mille =
        |mines| chances(&position("H1H1HHHH", mines)).into_iter().map(Chance::per_mille).collect::<Vec<_>>();
    assert_eq!(per_mille(1), [0, 1000, 0, 0, 0, 0]);
    assert_eq!(per_mille(2), [250, 750, 250, 250, 250, 250]);
    assert_eq!(odds(&position("H1H1HHHH", 0)), Err(Unsolved::Impossible));
    assert_eq!(odds(&position("H1H1HHHH", 6)), Err(Unsolved::Impossible));
}

#[test]
fn only_a_certainty_reads_as_none_or_all() {
    assert_eq!(Chance::Uncertain(0.0).per_mille(), 1);
    assert_eq!(Chance::Uncertain(1.0).per_mille(), 999);
    assert_eq!(Chance::Uncertain(2.0 / 3.0).per_mille(), 667);
}

#[test]
fn odds_match_a_list_of_every_layout() {
    let (mut possible, mut impossible) = (0, 0);
    for seed in 0..3000 {
        let mut position = small_position(seed);
        let size = position.size();
        if seed % 2 == 1 {
            let mut clues: Vec<_> = (0..size.cells()).map(|cell| position.clue(cell)).collect();
            let mut random = Random::new(seed);
            clues[random.index(size.cells())] = Some(random.below(4) as u8);
            position = Position::new(size, position.mine_count(), clues).unwrap();
        }
        let layouts = all_layouts(&position);
        if layouts.is_empty() {
            assert_eq!(odds(&position), Err(Unsolved::Impossible), "seed {seed}");
            impossible += 1;
            continue;
        }
        possible += 1;
        for (cell, chance) in position.hidden().zip(chances(&position)) {
            let mined = layouts.iter().filter(|&mines| mines >> cell & 1 == 1).count();
            assert!((chance.value() - mined as f64 / layouts.len() as f64).abs() < 1e-12, "seed {seed}");
            assert_eq!((chance == Chance::Safe, chance == Chance::Mine), (mined == 0, mined == layouts.len()));
        }
    }
    assert!(possible > 1000 && impossible > 500);
}

#[test]
fn odds_on_the_largest_board_add_up() {
    for (mines, per_mille) in [(13_000, 0), (13_000, 100), (13_000, 700), (500, 50), (60_000, 500)] {
        let layout = classic(255, 255, mines, 1);
        let position = scattered(&layout, per_mille, 1);
        let odds = odds(&position).unwrap();
        let chance = |cell| odds.get(cell).map_or(0.0, Chance::value);
        assert!((position.hidden().map(chance).sum::<f64>() - mines as f64).abs() < 1e-6);
        for cell in 0..layout.size().cells() {
            let wrong = if layout.is_mine(cell) { Chance::Safe } else { Chance::Mine };
            assert_ne!(odds.get(cell), Some(wrong));
            if let Some(clue) = position.clue(cell) {
                assert!((layout.size().neighbours(cell).map(chance).sum::<f64>() - f64::from(clue)).abs() < 1e-9);
            }
        }
    }
}

/// Each pair of 1s shares one mine or has one each, and the total lets just one pair have two. Such layouts are too
/// small a share of all that fit the clues for an `f64` to hold.
#[test]
fn a_total_far_in_the_tail_is_counted_exactly() {
    let size = Size::new(255, 255).unwrap();
    let pairs = (255 / 5) * (255 / 3);
    let clue = |(x, y): (usize, usize)| (x % 5 % 2 == 1 && y % 3 == 1).then_some(1);
    let position = Position::new(size, pairs + 1, (0..size.cells()).map(|cell| clue(size.xy(cell))).collect()).unwrap();
    let odds = odds(&position).unwrap();
    let chance_of_two = 1.0 / pairs as f64;
    for cell in position.hidden() {
        let expected = if size.xy(cell).0 % 5 == 2 { (1.0 - chance_of_two) / 3.0 } else { chance_of_two / 5.0 };
        assert!((odds.get(cell).unwrap().value() / expected - 1.0).abs() < 1e-9);
    }
}

#[test]
fn a_position_past_the_budget_says_so() {
    assert_eq!(odds(&scattered(&classic(255, 255, 18_000, 1), 300, 1)), Err(Unsolved::TooHard));
}

#[test]
#[ignore = "reads ../shared/data"]
fn odds_match_the_reference() {
    #[derive(serde::Deserialize)]
    struct Case {
        mines: usize,
        rows: Vec<String>,
        odds: Vec<f64>,
    }
    let text = std::fs::read_to_string(reference::folder().join("mines/odds.jsonl")).unwrap();
    assert_eq!(text.lines().count(), 114);
    for line in text.lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let found = chances(&position(&case.rows.join(" "), case.mines));
        assert_eq!(found.len(), case.odds.len());
        for (found, expected) in found.into_iter().zip(case.odds) {
            assert!((found.value() - expected).abs() < 1e-9, "{line}");
        }
    }
}
