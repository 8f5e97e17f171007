//! Each language's piece letters, shown and typed.

use caselle::chess::rules::PieceLetters::{self, *};
use caselle::chess::rules::{MoveError, Role, figurines};

use crate::random_games::annotated;
use crate::support::{START, position, square};

const OPEN: &str = "3r2k1/4P3/8/8/3p4/2P2N2/8/R1Q1KB1R w KQ -";

fn san(fen: &str, text: &str, letters: PieceLetters) -> Result<String, MoveError> {
    let position = position(fen);
    position.read_move_in(text, letters).map(|step| position.san(step))
}

fn assert_typed(letters: PieceLetters, forms: &[(&str, &str, &str)]) {
    for &(fen, written, typed) in forms {
        for text in typed.split(' ') {
            assert_eq!(san(fen, text, letters).as_deref(), Ok(written), "{text}");
        }
    }
}

#[test]
fn the_letters_are_those_of_the_pgn_standard() {
    let table = "cs PJSVDK,da BSLTDK,nl OPLTDK,en PNBRQK,et PROVLK,fi PRLTDK,fr PCFTDR,de BSLTDK,hu GHFBVK,is PRBHDK,\
        it PCATDR,no BSLTDK,pl PSGWHK,pt PCBTDR,ro PCNTDR,es PCATDR,sv BSLTDK,ru ПКСЛФКр,tr PAFKVŞ";
    let roles = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    for (tag, row) in table.split(',').map(|entry| entry.split_once(' ').unwrap()) {
        let letters = PieceLetters::from_tag(tag).unwrap();
        assert_eq!((letters.tag(), roles.map(|role| letters.letter(role)).concat().as_str()), (tag, row));
    }
    assert_eq!(["PT-br", "ita", ""].map(PieceLetters::from_tag), [Some(Portuguese), None, None]);
}

#[test]
fn a_move_is_spelt_in_letters_or_figurines() {
    let moves = "Kb1 Rbxb8+ bxa8=Q# O-O";
    assert_eq!(Italian.spell(moves), "Rb1 Tbxb8+ bxa8=D# O-O");
    assert_eq!(Russian.spell(moves), "Крb1 Лbxb8+ bxa8=Ф# O-O");
    assert_eq!(figurines("Kb1 Qa1 Rb2 Bb3 b8=N"), "♔b1 ♕a1 ♖b2 ♗b3 b8=♘");
}

#[test]
fn italian_as_people_type_it() {
    assert_typed(
        Italian,
        &[
            (START, "Nf3", "Cf3 cf3 CF3 Nf3 ♘f3 Cg1-f3 g1f3"),
            (START, "Nc3", "Cc3 cc3 Cbc3"),
            (START, "c3", "c3 C3 c2c3 C2C3"),
            (OPEN, "Kd1", "Rd1 rd1 Kd1"),
            (OPEN, "Rb1", "Tb1 tb1"),
            (OPEN, "Bd3", "Ad3 ad3 Bd3"),
            (OPEN, "Qd2", "Dd2 dd2 Qd2"),
            (OPEN, "cxd4", "cxd4 cd4 cd"),
            (OPEN, "Nxd4", "Cxd4"),
            (OPEN, "e8=Q+", "e8=D e8D e8d e8=Q e7e8q E7E8Q e7e8d"),
            (OPEN, "e8=R+", "e8=T e7e8r E7E8R"),
        ],
    );
    assert_eq!(san(OPEN, "e8=R", Italian), Err(MoveError::BadPromotion));
    assert_eq!(san(START, "c1f3", Italian), Err(MoveError::Unreachable { role: Role::Bishop, to: square("f3") }));
    assert_eq!(san(START, "cf4", Italian), Err(MoveError::Unreachable { role: Role::Knight, to: square("f4") }));
}

#[test]
fn turkish_as_people_type_it() {
    let forms = [(OPEN, "Kd1", "Şd1 şd1 Sd1 sd1"), (OPEN, "Rg1+", "Kg1 kg1 Rg1"), (OPEN, "Bd3", "Fd3 fd3")];
    assert_typed(Turkish, &forms);
}

#[test]
fn russian_as_people_type_it() {
    assert_typed(
        Russian,
        &[
            (OPEN, "Ke2", "Крe2 Кре2 кре2 КРЕ2 Kpe2 kpe2 Кpe2"),
            (OPEN, "Nxd4", "К:d4 Кхd4 кd4 Kxd4 Nd4"),
            (OPEN, "Bc4+", "Сс4 сс4 Cc4 cc4"),
            (OPEN, "Ra2", "Ла2 ла2 Лa2"),
            (OPEN, "Qd2", "Фd2 фd2"),
            (OPEN, "cxd4", "с:d4 сd схd4"),
            (OPEN, "e8=Q+", "е8Ф e8=ф е7е8q"),
            ("4k3/8/8/8/8/8/8/4K2R w K -", "O-O", "0-0 О-О о-о"),
        ],
    );
}

#[test]
fn a_capital_that_is_no_piece_is_not_a_file() {
    let captures = position("4k3/8/8/8/1p6/P7/8/4K3 w - -");
    for (position, text) in ["Cc3", "Cf3", "Dd4", "CC3", "cc3", "C2c4", "Кf3", "Şe2"]
        .map(|text| (position(START), text))
        .into_iter()
        .chain([(captures, "Axb4"), (captures, "Ab")])
    {
        assert_eq!(position.read_move(text), Err(MoveError::Unreadable), "{text}");
        assert_eq!(position.read_recorded_move(text), Err(MoveError::Unreadable), "{text}");
    }
    assert_eq!(captures.read_recorded_move("AXB4"), captures.read_move("axb4"));
}

#[test]
fn whatever_is_shown_can_be_typed() {
    for tree in (0..30).map(annotated) {
        for id in tree.main_line() {
            let (position, step) = (tree.position_before(id), tree.step(id).unwrap());
            for letters in PieceLetters::ALL {
                for text in [letters.spell(&tree.san(id)), figurines(&tree.san(id)), position.uci(step)] {
                    assert_eq!(position.read_move_in(&text, letters), Ok(step), "{text} in {letters:?}");
                }
            }
        }
    }
}
