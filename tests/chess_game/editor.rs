use caselle::chess::editor::{Edit, EditorState};
use caselle::chess::game::BoardInput;
use caselle::chess::rules::{Position, Role, Side, Wing};

use crate::support::square;

fn edited(edits: impl IntoIterator<Item = Edit>) -> EditorState {
    let mut editor = EditorState::new(&Position::start());
    for edit in edits {
        editor.apply(edit);
    }
    editor
}

fn drag(from: &str, to: Option<&str>) -> Edit {
    Edit::Board(BoardInput::Drop { from: square(from), to: to.map(square) })
}

fn rights(editor: &EditorState) -> String {
    editor.fen().split(' ').nth(2).unwrap().to_owned()
}

#[test]
fn moving_a_rook_or_the_king_drops_its_rights_until_they_are_given_again() {
    assert_eq!(rights(&edited([drag("h1", None)])), "Qkq");
    assert_eq!(edited([drag("h1", None)]).castling(Side::White, Wing::King), None);
    let mut editor = edited([drag("e8", Some("e6")), drag("e6", Some("e8"))]);
    assert_eq!((rights(&editor).as_str(), editor.castling(Side::Black, Wing::Queen)), ("KQ", Some(false)));
    editor.apply(Edit::Castling(Side::Black, Wing::Queen, true));
    editor.apply(Edit::Castling(Side::White, Wing::King, false));
    assert_eq!(rights(&editor), "Qq");
}

#[test]
fn in_chess960_the_right_goes_to_the_outermost_rook() {
    let mut editor = edited([Edit::Fen("4k3/8/8/8/8/8/8/1RRK1RR1 w - - 0 1".into())]);
    assert_eq!(editor.castling(Side::White, Wing::King), None);
    editor.apply(Edit::Chess960(true));
    editor.apply(Edit::Castling(Side::White, Wing::King, true));
    editor.apply(Edit::Castling(Side::White, Wing::Queen, true));
    assert_eq!(editor.setup.castling, square("b1").alone() | square("g1").alone());
    editor.apply(Edit::Chess960(false));
    assert_eq!(rights(&editor), "-");
}

#[test]
fn a_pick_puts_the_chosen_piece_down_and_a_second_takes_it_off() {
    let (queen, pick) = (Role::Queen.of(Side::Black), Edit::Board(BoardInput::Pick(square("a2"))));
    let mut editor = edited([Edit::ChoosePiece(queen), pick.clone()]);
    assert_eq!(editor.setup.board.piece_at(square("a2")), Some(queen));
    editor.apply(pick);
    assert_eq!(editor.setup.board.piece_at(square("a2")), None);
    assert_eq!(edited([drag("e4", Some("e2"))]).position(), Ok(Position::start()));
}

#[test]
fn en_passant_is_on_the_rank_behind_the_other_sides_pawn_and_goes_when_the_turn_changes() {
    let mut editor = edited([drag("e2", Some("e4")), Edit::Turn(Side::Black), Edit::EnPassant(Some(4))]);
    assert_eq!(editor.setup.en_passant, Some(square("e3")));
    editor.apply(Edit::Turn(Side::White));
    assert_eq!(editor.setup.en_passant, None);
}

#[test]
fn half_a_fen_stays_as_typed_and_leaves_the_board_alone() {
    let mut editor = edited([Edit::Fen("8/8".into())]);
    assert_eq!((editor.fen().as_str(), editor.setup.board), ("8/8", *Position::start().board()));
    assert!(editor.position().is_err());
    editor.apply(Edit::Reset);
    assert_eq!((editor.fen(), editor.position()), (Position::start().fen(), Ok(Position::start())));
}

#[test]
fn chess960_comes_along_only_if_the_castling_rights_need_it() {
    let is_960 = |editor: &EditorState| editor.position().unwrap().is_chess960();
    assert!(!is_960(&EditorState::new(&Position::start().as_chess960())));
    let mut editor = EditorState::new(&Position::chess960(0).unwrap());
    assert!(is_960(&editor));
    editor.apply(Edit::Fen(Position::start().fen()));
    assert!(!is_960(&editor));
    assert!(is_960(&edited([Edit::Chess960(true), Edit::Fen(Position::start().fen())])));
}
