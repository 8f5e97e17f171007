//! A FEN on the first line and a typed move on the second. Whatever is accepted leads only to legal positions.
#![no_main]

use caselle::chess::rules::{PieceLetters, Position, Side};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (fen, typed) = text.split_once('\n').unwrap_or((text, ""));
    let Ok(position) = Position::from_fen(fen) else { return };
    assert_eq!(Position::from_fen(&position.fen()), Ok(position));
    let moves = position.legal_moves();
    for letters in PieceLetters::ALL {
        assert!(position.read_move_in(typed, letters).ok().is_none_or(|step| moves.contains(&step)));
    }
    let may_mate = position.can_mate(position.turn());
    assert!(!position.is_dead() || Side::BOTH.iter().all(|&side| !position.can_mate(side)));
    for step in moves {
        assert_eq!(position.read_move(&position.san(step)), Ok(step));
        assert_eq!(position.read_move(&position.uci(step)), Ok(step));
        let after = position.after(step);
        assert_eq!(after.setup().validate(), Ok(after));
        assert!(may_mate || !after.is_checkmate());
    }
});
