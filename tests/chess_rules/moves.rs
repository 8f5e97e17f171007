use caselle::base::random::Random;
use caselle::chess::rules::{Move, Position, Role, Side, Square, Wing};

use crate::support::{START, game, position, square};

#[test]
fn the_board_is_an_array_of_signed_codes() {
    let codes = *Position::start().board().codes();
    assert_eq!(codes[0], [2, 3, 4, 5, 6, 4, 3, 2]);
    assert_eq!([codes[1], codes[3], codes[6]], [[1; 8], [0; 8], [-1; 8]]);
    assert_eq!(codes[7], [-2, -3, -4, -5, -6, -4, -3, -2]);
}

#[test]
fn perft_from_the_start() {
    let counts: Vec<_> = (0..6).map(|depth| Position::start().perft(depth)).collect();
    assert_eq!(counts, [1, 20, 400, 8902, 197_281, 4_865_609]);
}

#[test]
fn taking_a_rook_at_home_ends_both_rights_on_that_wing() {
    let tree = game("r3k2r/8/8/8/8/8/8/R3K2R w KQkq -", "Rxh8+");
    assert_eq!(tree.position(tree.end()).fen(), "r3k2R/8/8/8/8/8/8/R3K3 b Qq - 0 1");
}

#[test]
fn the_rook_may_cross_an_attacked_square() {
    let tree = game("1r2k3/8/8/8/8/8/8/R3K3 w Q -", "O-O-O");
    assert_eq!(tree.position(tree.end()).fen(), "1r2k3/8/8/8/8/8/8/2KR4 b - - 1 1");
}

#[test]
fn in_chess960_the_king_may_castle_without_moving() {
    let tree = game("4k3/8/8/8/8/8/8/6KR w H -", "O-O");
    assert_eq!(tree.position(tree.end()).fen(), "4k3/8/8/8/8/8/8/5RK1 b - - 1 1");
}

#[test]
fn facts_say_where_things_really_happen() {
    let position = position("4k3/8/8/3pP3/8/8/8/4K2R w K d6");
    let facts = |text| position.facts(position.read_move(text).unwrap());
    assert_eq!(facts("exd6").captured, Some((Role::Pawn, square("d5"))));
    assert_eq!((facts("O-O").landing, facts("O-O").castling), (square("g1"), Some(Wing::King)));
    assert_eq!(facts("O-O").captured, None);
}

#[test]
fn chess960_starts_go_by_their_numbers() {
    assert_eq!(Position::chess960(518).unwrap().fen(), START);
    assert_eq!(Position::chess960(960), None);
    assert_eq!(position("4k3/8/8/8/8/8/8/RNBQKBNR w KQ -").chess960_number(), None);
    for number in 0..960 {
        let start = Position::chess960(number).unwrap();
        assert_eq!(start.fen(), cozy_chess::Board::chess960_startpos(number.into()).to_string());
        assert_eq!(start.chess960_number(), Some(number));
    }
}

fn as_text(step: Move) -> String {
    let promotion = step.promotion.map(|role| role.of(Side::Black).letter().to_string());
    format!("{}{}{}", step.from, step.to, promotion.unwrap_or_default())
}

fn assert_agree(ours: &Position, theirs: &cozy_chess::Board) {
    let mut our_moves: Vec<_> = ours.legal_moves().into_iter().map(as_text).collect();
    let mut their_moves = Vec::new();
    theirs.generate_moves(|moves| {
        their_moves.extend(moves.into_iter().map(|step| step.to_string()));
        false
    });
    our_moves.sort();
    their_moves.sort();
    assert_eq!(our_moves, their_moves, "{}", ours.fen());
    assert_eq!(ours.count_moves() as usize, their_moves.len());
    assert_eq!(ours.checkers().0, theirs.checkers().0);
    let from_them = position(&format!("{theirs:#}"));
    assert!(ours.repeats(&from_them), "{} against {theirs:#}", ours.fen());
    // cozy-chess stops counting at 100.
    assert_eq!((ours.quiet_plies().min(100), ours.move_number()), (from_them.quiet_plies(), from_them.move_number()));
}

#[test]
fn random_games_agree_with_cozy_chess() {
    let mut random = Random::new(1);
    let (mut castlings, mut en_passants, mut promotions, mut mates) = (0, 0, 0, 0);
    for round in 0..2000 {
        let number = if round % 2 == 0 { 518 } else { random.below(960) };
        let mut ours = Position::chess960(number as u16).unwrap();
        let mut theirs = cozy_chess::Board::chess960_startpos(number);
        for _ in 0..200 {
            assert_agree(&ours, &theirs);
            let moves = ours.legal_moves();
            let Some(&step) = moves.get(random.index(moves.len())) else { break };
            let facts = ours.facts(step);
            castlings += u32::from(facts.castling.is_some());
            en_passants += u32::from(facts.captured.is_some_and(|(_, stood)| stood != step.to));
            promotions += u32::from(step.promotion.is_some());
            ours = ours.after(step);
            theirs.play(as_text(step).parse().unwrap());
            mates += u32::from(ours.is_checkmate());
        }
    }
    let counts = [castlings, en_passants, promotions, mates];
    assert!(counts.iter().all(|&count| count > 20), "a rule went untested: {counts:?}");
}

#[test]
fn every_legal_move_is_found_from_its_squares_and_its_texts_and_no_other_is() {
    for seed in 0..40 {
        let tree = crate::random_games::annotated(seed);
        for position in tree.main_line().map(|id| tree.position(id)) {
            let moves = position.legal_moves();
            for &step in &moves {
                assert_eq!(position.read_recorded_move(&position.san(step)), Ok(step), "{}", position.fen());
                assert_eq!(position.read_recorded_move(&position.uci(step)), Ok(step), "{}", position.fen());
            }
            for (from, to) in (0..64).flat_map(|from| (0..64).map(move |to| (Square::from(from), Square::from(to)))) {
                let step = Move { from, to, promotion: None };
                assert_eq!(position.is_legal(step), moves.contains(&step));
                match position.find_move(from, to, None) {
                    Ok(found) => assert!(moves.contains(&found)),
                    Err(_) => assert!(!moves.contains(&step)),
                }
            }
        }
    }
}
