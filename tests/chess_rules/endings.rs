use std::collections::HashSet;

use caselle::base::random::Random;
use caselle::chess::rules::Side::{Black, White};
use caselle::chess::rules::{Ending, Outcome, Position, Role, Setup, Side, Square};

use crate::support::{START, game, position};

/// The automatic ending and the claim after some moves.
fn verdict(fen: &str, moves: &str) -> (Option<Ending>, Option<Ending>) {
    let tree = game(fen, moves);
    (tree.ending(tree.end()), tree.claim(tree.end()))
}

#[test]
fn mate_and_stalemate() {
    assert_eq!(verdict(START, "f3 e5 g4 Qh4").0, Some(Ending::Checkmate { winner: Black }));
    assert_eq!(verdict("7k/8/6K1/8/8/8/8/5Q2 w - -", "Qf7").0, Some(Ending::Stalemate));
    assert_eq!(verdict(START, "e4"), (None, None));
}

#[test]
fn an_en_passant_right_counts_for_repetition_only_if_it_was_legal() {
    let moves = format!("d4 {}", "Kd8 Kb1 Ke8 Ka1 ".repeat(2));
    assert_eq!(verdict("4k3/8/8/8/4p3/8/3P4/K3R3 w - -", &moves).1, Some(Ending::Threefold));
    assert_eq!(verdict("4k3/8/8/8/4p3/8/3P4/K7 w - -", &moves).1, None);
}

#[test]
fn a_lost_castling_right_makes_another_position() {
    assert_eq!(verdict("4k3/8/8/8/8/8/8/4K2R w K -", &"Rh2 Kd8 Rh1 Ke8 ".repeat(2)).1, None);
}

#[test]
fn threefold_is_a_claim_and_fivefold_ends_the_game() {
    let after = |times| verdict(START, &"Nf3 Nf6 Ng1 Ng8 ".repeat(times));
    assert_eq!(after(1), (None, None));
    assert_eq!([after(2), after(3)], [(None, Some(Ending::Threefold)); 2]);
    assert_eq!(after(4).0, Some(Ending::Fivefold));
}

#[test]
fn fifty_moves_is_a_claim_and_seventy_five_ends_the_game_unless_by_mate() {
    let after = |plies, moves| verdict(&format!("7k/8/6K1/8/8/8/8/R7 w - - {plies} 120"), moves);
    assert_eq!(after(98, "Ra2"), (None, None));
    assert_eq!([after(99, "Ra2"), after(148, "Ra2")], [(None, Some(Ending::FiftyMoves)); 2]);
    assert_eq!(after(149, "Ra2").0, Some(Ending::SeventyFiveMoves));
    assert_eq!(after(149, "Ra8#").0.map(Ending::outcome), Some(Outcome::WhiteWins));
}

#[test]
fn time_and_resignation_lose_only_if_the_opponent_can_mate() {
    let flag = |fen, side| Ending::timeout(&position(fen), side).outcome();
    assert_eq!(flag("7k/7p/8/8/8/8/8/KN6 b - -", Black), Outcome::WhiteWins);
    assert_eq!(flag("6qk/8/8/8/8/8/8/KN6 b - -", Black), Outcome::Draw);
    assert_eq!(flag("6qk/8/8/8/8/8/8/KN6 w - -", White), Outcome::BlackWins);
    // Black must take White's last piece.
    assert_eq!(flag("7k/6Q1/8/p7/8/8/8/K7 b - -", Black), Outcome::Draw);
    let resigns = |fen| Ending::resignation(&position(fen), Black).outcome();
    assert_eq!(resigns("6rk/8/8/8/8/8/8/KB6 b - -"), Outcome::Draw);
    assert_eq!(resigns("6nk/8/8/8/8/8/8/KB6 b - -"), Outcome::WhiteWins);
}

#[test]
fn dead_by_material() {
    for fen in ["7k/8/8/8/8/8/8/K7", "7k/8/8/8/8/8/8/KN6", "7k/8/8/8/8/8/8/KB6", "5b1k/8/8/8/8/8/8/K1B5"] {
        assert_eq!(verdict(fen, "").0, Some(Ending::InsufficientMaterial), "{fen}");
    }
    for fen in ["4b2k/8/8/8/8/8/8/K1B5", "7k/8/8/8/8/8/8/KNN5", "6nk/8/8/8/8/8/8/KN6", "7k/8/8/8/8/8/P7/K7"] {
        assert_eq!(verdict(fen, "").0, None, "{fen}");
    }
}

#[test]
fn dead_by_locked_pawns_or_forced_play() {
    let dead = [
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -",
        "7k/6Q1/8/8/8/8/8/K7 b - -",
        // Each bishop is of the colour that cannot touch the other side's pawns.
        "3bk3/8/8/p1p1p1p1/P1P1P1P1/8/8/3BK3 w - -",
        // A pawn can still move, but only up to the wall.
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/P7/4K3 w - -",
        // Either capture of the queen leaves a lone bishop.
        "5b1k/6Q1/8/8/8/8/8/K7 b - -",
    ];
    for fen in dead {
        assert_eq!(verdict(fen, "").0, Some(Ending::DeadPosition), "{fen}");
    }
}

#[test]
fn a_wall_with_a_way_through_is_alive() {
    let alive = [
        "4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w - -",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 w - -",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/2B1K3 w - -",
        "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/R3K3 w - -",
        "8/8/8/p1p1p1p1/P1P1P1P1/8/8/k3K3 w - -",
        "4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - c6",
    ];
    for fen in alive {
        assert!(!position(fen).is_dead(), "{fen}");
    }
    assert!(position("4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - -").is_dead());
}

/// A ragged wall of pawns, with the kings and a few more men anywhere.
fn nearly_locked(random: &mut Random) -> Option<Position> {
    let mut setup = Setup { turn: Side::BOTH[random.index(2)], ..Setup::empty() };
    let mut file = random.below(2) as u8;
    let mut rank = 2 + random.below(3) as u8;
    while file < 8 {
        setup.board.set(Square::new(file, rank), Some(Role::Pawn.of(White)));
        setup.board.set(Square::new(file, rank + 1), Some(Role::Pawn.of(Black)));
        let step = 1 + random.below(3) as u8;
        file += step;
        rank = if step == 1 { 7 - rank.clamp(3, 4) } else { rank };
    }
    let extras = [Role::Pawn, Role::Bishop, Role::Bishop, Role::Knight, Role::Rook];
    let extra = extras[random.index(extras.len())].of(Side::BOTH[random.index(2)]);
    for piece in [extra, Role::King.of(White), Role::King.of(Black)].into_iter().skip(random.index(2)) {
        setup.board.set(Square::from(random.below(64) as u8), Some(piece));
    }
    setup.validate().ok()
}

/// Visits every reachable position by cozy-chess's moves. A live position has a mate, or too many positions to visit.
fn is_dead_by_exhaustion(position: &Position) -> bool {
    let mut open = vec![cozy_chess::Board::from_fen(&position.fen(), false).unwrap()];
    let mut seen = HashSet::new();
    while let Some(board) = open.pop() {
        let mut moves = Vec::new();
        board.generate_moves(|some| {
            moves.extend(some);
            false
        });
        if moves.is_empty() && !board.checkers().is_empty() || seen.len() > 500_000 {
            return false;
        }
        for step in moves {
            let mut next = board.clone();
            next.play_unchecked(step);
            if seen.insert(next.hash()) {
                open.push(next);
            }
        }
    }
    true
}

#[test]
fn whatever_is_called_dead_is_dead() {
    let mut random = Random::new(2);
    let dead: Vec<_> = (0..6000).filter_map(|_| nearly_locked(&mut random)).filter(Position::is_dead).collect();
    assert!(dead.len() > 200, "only {} were dead", dead.len());
    for position in dead {
        assert!(is_dead_by_exhaustion(&position), "{}", position.fen());
    }
}
