use caselle::chess::rules::PositionError::*;
use caselle::chess::rules::Side::{Black, White};
use caselle::chess::rules::{FenError, Position, Role, Setup};

use crate::support::{START, game, position, square};

#[test]
fn a_fen_may_be_short_or_untidy() {
    let kings = "4k3/8/8/8/8/8/8/4K3";
    for rest in ["", "/ w", " w - -", "  W\t– —  0\u{a0}1\r\n", "_w_-_-_0_1", " w - - 0 0", " w - - bm Kd1; id \"x\";"]
    {
        assert_eq!(position(&format!("{kings}{rest}")).fen(), format!("{kings} w - - 0 1"), "{rest}");
    }
    assert_eq!(position(START), Position::start());
}

#[test]
fn the_en_passant_square_is_named_only_when_the_capture_is_legal() {
    let after_d4 = |fen| {
        let tree = game(fen, "d4");
        tree.position(tree.end()).fen()
    };
    assert_eq!(after_d4("4k3/8/8/8/4p3/8/3P4/K7 w - -"), "4k3/8/8/8/3Pp3/8/8/K7 b - d3 0 1");
    assert_eq!(after_d4("4k3/8/8/8/4p3/8/3P4/K3R3 w - -"), "4k3/8/8/8/3Pp3/8/8/K3R3 b - - 0 1");
    assert_eq!(position("4k3/8/8/KPp4r/8/8/8/8 w - c6").en_passant(), None);
}

#[test]
fn chess960_rights_name_a_file_only_for_an_inner_rook() {
    let position = position("rr2k2r/8/8/8/8/8/8/R3K1RR w GAhb -");
    assert_eq!(position.fen(), "rr2k2r/8/8/8/8/8/8/R3K1RR w GQkb - 0 1");
    assert!(position.is_chess960() && !Position::start().is_chess960());
}

#[test]
fn a_malformed_fen_names_its_fault() {
    let cases = [
        ("", FenError::Ranks(0)),
        ("8/8/8/8/8/8/8 w", FenError::Ranks(7)),
        ("4k3/8/7/8/8/8/8/4K3", FenError::RankLength(6)),
        ("4k4/8/8/8/8/8/8/4K3", FenError::RankLength(8)),
        ("4k3/8/8/8/8/8/8/4K2Z", FenError::Letter('Z')),
        ("4k3/8/8/8/8/8/8/4K3 x", FenError::Turn),
        ("4k3/8/8/8/8/8/8/4K3 w X", FenError::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e9", FenError::EnPassant),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", FenError::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", FenError::Counters),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 e4", FenError::Counters),
    ];
    for (fen, error) in cases {
        assert_eq!(Position::from_fen(fen), Err(error), "{fen}");
    }
}

#[test]
fn an_illegal_position_says_why() {
    let cases = [
        ("8/8/8/8/8/8/8/4K3 w", NoKing(Black)),
        ("4k3/8/8/8/8/8/8/K3K3 w", TooManyKings(White)),
        ("4k3/8/8/8/8/8/8/p3K3 w", PawnOnBackRank(square("a1"))),
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", TooManyPawns(White)),
        ("qq2k3/pppppppp/8/8/8/8/8/4K3 w", TooManyPieces(Black)),
        ("8/8/8/8/8/8/4k3/4K3 w", KingsTouch),
        ("4k2R/8/8/8/8/8/8/4K3 w", WaitingSideInCheck(Black)),
        ("4k3/8/8/8/8/3n1n2/8/4K3 w", ImpossibleCheck(White)),
        ("4k3/8/8/8/8/8/8/r3K2r w", ImpossibleCheck(White)),
        ("4k3/8/8/8/8/8/8/4K3 w K", Castling(White)),
        ("7r/4k3/8/8/8/8/8/4K3 w k", Castling(Black)),
        ("4k3/8/8/8/8/8/8/4K1RR w GH", Castling(White)),
        ("4k3/8/8/4P3/8/8/8/4K3 w - d6", EnPassant(square("d6"))),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d3", EnPassant(square("d3"))),
        ("4k3/8/8/3pP3/8/8/8/r3K3 w - d6", EnPassant(square("d6"))),
    ];
    for (fen, error) in cases {
        assert_eq!(Position::from_fen(fen), Err(FenError::Illegal(error)), "{fen}");
    }
}

#[test]
fn a_setup_can_be_built_piece_by_piece() {
    let mut setup = Setup::empty();
    setup.board.set(square("e1"), Some(Role::King.of(White)));
    setup.board.set(square("e8"), Some(Role::Queen.of(White)));
    assert_eq!(setup.validate(), Err(NoKing(Black)));
    assert_eq!(setup.fen(), "4Q3/8/8/8/8/8/8/4K3 w - - 0 1");
    setup.board.set(square("e8"), Some(Role::King.of(Black)));
    assert_eq!(setup.validate(), Ok(position("4k3/8/8/8/8/8/8/4K3")));
}

#[test]
fn the_largest_counters_do_not_overflow() {
    let tree = game("4k3/8/8/8/8/8/8/R3K3 b - - 4294967295 4294967295", "Kd8 Kd1");
    assert!(tree.position(tree.end()).fen().ends_with("4294967295 4294967295"));
    assert_eq!(tree.repetitions(tree.end()), 1);
}
