use caselle::chess::rules::pgn::{GameError, ImportError, MOST_GAMES, Problem};
use caselle::chess::rules::{FenError, MOST_PLIES, MoveError, PositionError, Role, Side};

use crate::support::{import, list, problem, read, square};

#[test]
fn an_illegal_move_is_reported_with_its_game_number_and_text() {
    let list = list("1. e4 *\n\n1. e4 e5 2. Nf3 Ke6 3. d4 *\n\n1. d4 *");
    let error = MoveError::Unreachable { role: Role::King, to: square("e6") };
    let problem = Problem::Move { number: 2, side: Side::Black, text: "Ke6".to_owned(), error };
    assert_eq!((list.count(), list.errors), (3, vec![GameError { game: 2, problem }]));
}

#[test]
fn what_is_not_a_move_is_never_passed_over() {
    for (file, word) in [("1. Zf3 d5", "Zf3"), ("1. e4 e5 2. Жf3", "Жf3"), ("1. e4 (1. d5)", "d5"), ("1. e4 --", "--")]
    {
        assert!(matches!(problem(file), Problem::Move { text, .. } if text == word), "{file}");
    }
    let long = format!("1. e4 {}", "é".repeat(9999));
    assert!(matches!(problem(long), Problem::Move { text, .. } if text == "é".repeat(40)));
}

#[test]
fn another_variant_is_refused_by_name() {
    assert_eq!(problem("[FEN \"8/8[]\"] [Variant \"Three-check\"] 1. e4"), Problem::Variant("Three-check".to_owned()));
    assert!(read("[Variant \"Chess 960\"] 1. e4").start().is_chess960());
}

#[test]
fn a_bad_fen_says_why() {
    assert_eq!(problem("rnbqkbnr/pppppppp/8/8/8"), Problem::Fen(FenError::Ranks(5)));
    let illegal = |error| Problem::Fen(FenError::Illegal(error));
    assert_eq!(problem("[FEN \"8/8/8/8/8/8/8/K7 w\"]"), illegal(PositionError::NoKing(Side::Black)));
    assert_eq!(problem("k7/8/8/8/8/8/8/K7 w K -"), illegal(PositionError::Castling(Side::White)));
}

#[test]
fn an_unclosed_comment_or_variation_costs_only_its_own_game() {
    let list = list("[Event \"1\"] 1. e4 {oops\n\n[Event \"2\"] 1. e4 (1. d4 *\n\n[Event \"3\"] 1. e4 {fine} *");
    let problems: Vec<_> = list.errors.iter().map(|error| (error.game, &error.problem)).collect();
    assert_eq!((list.count(), problems), (3, vec![(1, &Problem::UnclosedComment), (2, &Problem::BrokenVariation)]));
    assert_eq!(problem("[Event \"1\"] (1. d4) 1. e4"), Problem::BrokenVariation);
}

#[test]
fn a_file_with_no_game() {
    for text in ["", " \n", "Dear friend,\nhere is the game.", "{}", "a,b\n1,2", "<html></html>"] {
        assert_eq!(import(text), Err(ImportError::NoGame), "{text}");
    }
    assert_eq!(import(b"PK\x03\x04\x14\0\0\0\x08\0games.pgn"), Err(ImportError::NotText));
}

#[test]
fn the_limits() {
    let longest = "Nf3 Nf6 Ng1 Ng8 ".repeat(MOST_PLIES / 4);
    assert_eq!(read(&longest).move_count(), MOST_PLIES);
    assert_eq!(problem(longest + "e4"), Problem::TooLong);

    let nested = |depth| format!("1. e4 {}{}", "(1. d4 ".repeat(depth), ")".repeat(depth));
    assert_eq!(read(nested(200)).move_count(), 201);
    assert_eq!(problem(nested(201)), Problem::TooDeep);
    assert_eq!(problem(format!("1. e4 {}", "(".repeat(1_000_000))), Problem::TooDeep);

    assert_eq!(problem(format!("1. e4 {{{}}}", "x".repeat(4 << 20))), Problem::TooMuchText);
    assert_eq!(import(vec![b' '; (50 << 20) + 1]), Err(ImportError::TooLarge));
    assert_eq!(import("e4 *\n".repeat(MOST_GAMES as usize + 1)), Err(ImportError::TooManyGames));
}
