use std::fs;

use caselle::base::text;
use caselle::chess::rules::pgn::{self, Problem};
use caselle::chess::rules::{FenError, MoveError, PieceLetters, Position, PositionError, Side};

use crate::reference;
use crate::support::read;

fn file(path: &str) -> String {
    text::decode(&fs::read(reference::folder().join("chess").join(path)).unwrap()).unwrap()
}

/// Gives the number of positions that matched, and the reason for each that was refused.
fn check_epd(path: &str) -> (usize, Vec<FenError>) {
    let text = file(path);
    let mut refusals = Vec::new();
    for line in text.lines() {
        let (fen, counts) = line.split_once(';').unwrap();
        let Ok(position) = Position::from_fen(fen).map_err(|error| refusals.push(error)) else { continue };
        for (depth, count) in counts.split(';').map(|entry| entry.trim()[1..].split_once(' ').unwrap()) {
            let depth = depth.parse().unwrap();
            if depth <= 4 {
                assert_eq!(position.perft(depth).to_string(), count, "{fen} at depth {depth}");
            }
        }
    }
    (text.lines().count() - refusals.len(), refusals)
}

#[test]
#[ignore = "reads ../shared/data"]
fn standard_perft() {
    // In one, a king stands between two bishops on the long diagonal.
    let impossible = FenError::Illegal(PositionError::ImpossibleCheck(Side::Black));
    assert_eq!(check_epd("perft/ethereal-standard.epd"), (127, vec![impossible]));
}

#[test]
#[ignore = "reads ../shared/data"]
fn chess960_perft() {
    assert_eq!(check_epd("perft/ethereal-fischer.epd"), (960, vec![]));
}

#[test]
#[ignore = "reads ../shared/data"]
fn tricky_perft_refuses_only_what_cannot_arise_in_play() {
    let text = file("perft/shakmaty-tricky.perft");
    let (mut matched, mut refused) = (0, Vec::new());
    for entry in text.split("\nid ").skip(1) {
        let fields = |key| entry.lines().filter_map(move |line| line.strip_prefix(key));
        let name = entry.lines().next().unwrap();
        match Position::from_fen(fields("epd ").next().unwrap()) {
            Ok(position) => {
                for (depth, count) in fields("perft ").map(|line| line.split_once(' ').unwrap()) {
                    assert_eq!(position.perft(depth.parse().unwrap()).to_string(), count, "{name} at depth {depth}");
                }
                matched += 1;
            }
            Err(error) => {
                assert!(matches!(error, FenError::Illegal(_)), "{name}: {error:?}");
                refused.push(name);
            }
        }
    }
    let impossible = "align-diag-1 align-diag-2 align-horizontal align-ep align-ep-pinned ep-unrelated-check \
        two-pawn-checkers two-stepper-checkers two-knight-checkers max-legals-too-much-material";
    assert_eq!((matched, refused.join(" ").as_str()), (16, impossible));
}

#[test]
#[ignore = "reads ../shared/data"]
fn real_games_match_python_chess_and_read_back_unchanged() {
    let table = file("pgn/expected.tsv");
    let rows: Vec<_> = table.lines().skip(1).collect();
    let mut names: Vec<_> = rows.iter().map(|row| row.split('\t').next().unwrap()).collect();
    names.dedup();
    let mut found = Vec::new();
    for name in names {
        for game in pgn::games(&file(&format!("pgn/{name}"))) {
            let tree = game.read().unwrap_or_else(|error| panic!("{name}: {error:?}"));
            found.push(format!(
                "{name}\t{}\t{}\t{}",
                game.number,
                tree.ply(tree.end()),
                tree.position(tree.end()).fen()
            ));
            assert!(read(pgn::write(&tree)) == tree, "{name}, game {}", game.number);
        }
    }
    found.iter().zip(&rows).for_each(|(found, row)| assert_eq!(found, row));
    assert_eq!((found.len(), rows.len()), (203, 203));
}

#[test]
#[ignore = "reads ../shared/data"]
fn bad_files_are_refused_for_the_right_reason() {
    let first = |name: &str| pgn::games(&file(&format!("pgn-refused/{name}.pgn"))).next().unwrap().read();
    for (name, variant) in [
        ("chessops-headers-and-moves-on-the-same-line", "Antichess"),
        ("pychess-antichess-programfox", "Antichess"),
        ("pychess-knightvuillaume-jannlee-zh-lichess", "Crazyhouse"),
        ("pychess-saturs-jannlee-zh-lichess", "Crazyhouse"),
    ] {
        assert_eq!(first(name).unwrap_err().problem, Problem::Variant(variant.to_owned()));
    }
    let bad_move = |name| match first(name).unwrap_err().problem {
        Problem::Move { number, text, error, .. } => (format!("{number} {text}"), error),
        other => panic!("{name}: {other:?}"),
    };
    assert!(matches!(bad_move("chesslib-black2move"), (step, MoveError::Castling(_)) if step == "1 0-0-0"));
    assert_eq!(bad_move("chesslib-corrupted"), ("63 Kx".to_owned(), MoveError::Unreadable));
    assert_eq!(bad_move("pychess-anastasian-lewis"), ("41 Z0".to_owned(), MoveError::Pass));
    for (name, plies, rest) in [
        ("chesslib-black2move", 0, "1...0-0-0 2. 0-0 Nc5"),
        ("chesslib-corrupted", 124, "0.00/34 0.075s 63. Kx"),
        ("pychess-anastasian-lewis", 81, "Z0 42. Ke1 Qh1+"),
    ] {
        let file = file(&format!("pgn-refused/{name}.pgn"));
        let tree = pgn::games(&file).next().unwrap().read_up_to_fault(PieceLetters::English).unwrap().tree;
        assert_eq!((tree.move_count(), tree.notes(tree.end()).comment.as_str()), (plies, rest));
    }
    // Only their tags are malformed.
    assert_eq!(first("chesslib-backslash_header").unwrap().move_count(), 95);
    assert_eq!(first("chesslib-unescaped_quote_header").unwrap().move_count(), 20);
}
