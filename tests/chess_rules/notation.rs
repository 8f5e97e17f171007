use caselle::chess::rules::MoveError::{self, *};
use caselle::chess::rules::{CastlingError, Role};

use crate::support::{START, position, square};

const CASTLES: &str = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq -";
const PROMOTES: &str = "3r3k/4P3/8/8/8/8/8/K7 w - -";

fn san(fen: &str, text: &str) -> Result<String, MoveError> {
    let position = position(fen);
    position.read_move(text).map(|step| position.san(step))
}

fn uci(fen: &str, text: &str) -> String {
    let position = position(fen);
    position.uci(position.read_move(text).unwrap())
}

#[test]
fn a_pinned_rival_needs_no_disambiguation() {
    assert_eq!(san("4k3/8/8/b7/8/2N5/8/4K1N1 w - -", "Nge2").unwrap(), "Ne2");
}

#[test]
fn case_tells_the_b_pawn_from_the_bishop() {
    let both = "4k3/8/8/8/2p5/1P6/8/4KB2 w - -";
    assert_eq!([uci(both, "bxc4"), uci(both, "Bxc4")], ["b3c4", "f1c4"]);
    let only_bishop = "4k3/8/8/8/2p5/8/8/4KB2 w - -";
    assert_eq!(uci(only_bishop, "bxc4"), "f1c4");
    assert_eq!(position(only_bishop).read_recorded_move("bxc4"), Err(NoSuchPiece(Role::Pawn)));
}

#[test]
fn san_names_the_file_then_the_rank_then_both() {
    let queens = "1k6/8/8/8/4Q2Q/8/8/K6Q w - -";
    assert_eq!(["e4e1", "h1e1", "h4e1"].map(|text| san(queens, text).unwrap()), ["Qee1", "Q1e1", "Qh4e1"]);
}

#[test]
fn moves_are_read_as_people_type_them() {
    let forms: [(&str, &str, &[&str]); 8] = [
        (START, "Nf3", &["nf3", "NF3", "g1f3", "G1F3", "Ng1-f3", "g1 f3", "♘f3", "♞f3", " Nf3!? ", "Ngf3", "N1f3"]),
        (START, "b4", &["b4", "B4", "Pb4", "b2–b4", "B2B4"]),
        (START, "Nc3", &["b1c3", "B1C3", "Nbc3", "NBC3"]),
        (CASTLES, "O-O", &["0-0", "o-o", "OO", "O–O", "e1g1", "e1h1"]),
        (CASTLES, "O-O-O", &["0-0-0", "ooo", "e1c1", "e1a1"]),
        (PROMOTES, "exd8=Q+", &["exd8Q", "ed8=q", "e7d8q", "e:d8(Q)", "e×d8/♕+"]),
        (PROMOTES, "e8=B", &["e8b", "e8=B", "e7e8b"]),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", &["exd6 e.p.", "exd6ep", "e5d6"]),
    ];
    for (fen, written, typed) in forms {
        for text in typed {
            assert_eq!(san(fen, text).as_deref(), Ok(written), "{text}");
        }
    }
    assert_eq!(san("7k/8/6K1/8/8/8/8/R7 w - -", "Ra8").unwrap(), "Ra8#");
}

#[test]
fn uci_castles_onto_the_rook_only_in_chess960() {
    assert_eq!(uci(CASTLES, "O-O"), "e1g1");
    let position = position(CASTLES).as_chess960();
    assert_eq!(position.uci(position.read_move("O-O").unwrap()), "e1h1");
    assert_eq!(san("4k3/8/8/8/8/8/8/5K1R w H -", "f1g1").unwrap(), "Kg1");
}

#[test]
fn an_illegal_move_says_why() {
    let castling = |error| Castling(error);
    let cases = [
        (START, "", Unreadable),
        (START, "hello", Unreadable),
        (START, "e9", Unreadable),
        (START, "--", Pass),
        (START, "0000", Pass),
        (START, "e3e4", EmptySquare(square("e3"))),
        (START, "e7e5", OpponentsPiece(square("e7"))),
        (CASTLES, "Qd4", NoSuchPiece(Role::Queen)),
        (START, "Bg1f3", NoSuchPiece(Role::Bishop)),
        (START, "Nd2", Occupied(square("d2"))),
        (START, "e5", Unreachable { role: Role::Pawn, to: square("e5") }),
        (CASTLES, "Kg1", Unreachable { role: Role::King, to: square("g1") }),
        (START, "Bc4", Blocked { role: Role::Bishop, by: square("e2") }),
        ("4k3/8/8/4p3/4P3/8/8/4K3 w - -", "e5", Blocked { role: Role::Pawn, by: square("e5") }),
        (START, "exd3", NothingToCapture(square("d3"))),
        ("4k3/8/8/3pP3/8/8/8/4K3 w - -", "exd6", NothingToCapture(square("d6"))),
        ("4r2k/8/8/8/8/8/P7/4K3 w - -", "a3", StillInCheck { by: square("e8") }),
        ("4k3/8/8/b7/8/2N5/8/4K3 w - -", "Ne4", Pinned { role: Role::Knight, by: square("a5") }),
        ("4k3/8/8/KPp4r/8/8/8/8 w - c6", "bxc6", Pinned { role: Role::Pawn, by: square("h5") }),
        ("3r3k/8/8/8/8/8/8/4K3 w - -", "Kd1", IntoCheck { by: square("d8") }),
        ("4k3/8/8/8/8/8/8/4K2R w - -", "O-O", castling(CastlingError::NoRight)),
        ("4k3/8/8/8/8/8/8/4K2R w - -", "e1g1", castling(CastlingError::NoRight)),
        (START, "O-O", castling(CastlingError::Blocked(square("f1")))),
        ("k3r3/8/8/8/8/8/8/4K2R w K -", "O-O", castling(CastlingError::InCheck)),
        ("k4r2/8/8/8/8/8/8/4K2R w K -", "O-O", castling(CastlingError::Attacked(square("f1")))),
        ("4k3/8/8/8/8/8/8/qR3K2 w B -", "O-O-O", castling(CastlingError::Attacked(square("c1")))),
        (PROMOTES, "e8", NeedsPromotion { from: square("e7"), to: square("e8") }),
        (PROMOTES, "e8=K", BadPromotion),
        (START, "e4=Q", BadPromotion),
    ];
    for (fen, text, error) in cases {
        assert_eq!(san(fen, text), Err(error), "{text} in {fen}");
    }
}

#[test]
fn an_ambiguous_move_names_its_candidates() {
    let origins = square("g1").alone() | square("c3").alone();
    let error = Ambiguous { role: Role::Knight, to: square("e2"), origins };
    assert_eq!(san("4k3/8/8/8/8/2N5/8/4K1N1 w - -", "Ne2"), Err(error));
}
