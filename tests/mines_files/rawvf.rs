use caselle::mines::game::field::Outcome;
use caselle::mines::game::history::Click::{self, *};
use caselle::mines::import::Found;
use caselle::mines::rules::replay::ReplayError::*;
use caselle::mines::rules::replay::ReplayFormat::Rawvf;

use crate::samples::{BOARD, WIN, history, rawvf};
use crate::support::{find, playback, played, refused};

/// Each of `events` is a line, and the first opens 0,2 at time 0.
fn text(header: &str, events: &[&str]) -> String {
    format!("{header}\n{BOARD}0.00 lc (8 40)\n0.00 lr (8 40)\n{}\n", events.join("\n"))
}

#[track_caller]
fn assert_plays(header: &str, events: &[&str], moves: &[(Click, usize, u64)]) {
    assert_eq!(playback(text(header, events)).history, history(&[&[(Open, 8, 0)], moves].concat()));
}

#[test]
fn it_reads_as_programs_and_people_write_it() {
    let plain = rawvf(&WIN);
    let forms = [
        plain.replace("Events:\n", ""),
        plain.replace('\n', " \r\n\r\n"),
        plain.replace(" (", " 9 9 (").replace(")\n", ") (lr)\nnumber3 4 2\npressed 1 1\n"),
        plain.replace('.', ",").replace(' ', "\t"),
        plain.to_uppercase(),
        format!("My best game: look!\n```\nDescription:\nPlayer: Jos\u{e9}\nMines: 2\n{plain}won\n```\nNot bad"),
        format!("{plain}3.000 sx 1 2\n3.000 won\n{}", plain.replace("0*00", "*000")),
    ];
    for form in forms {
        assert_eq!(playback(&form), playback(&plain), "{form}");
    }
    let wide: Vec<u8> = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(playback(wide), playback(&plain));
    assert_eq!(playback([b"Player: Jos\xe9 M\xfcller\n", plain.as_bytes()].concat()), playback(&plain));
}

#[test]
fn the_timer_starts_at_the_first_opening_unless_the_file_says() {
    let events = "-2.5 rc (48 16)\n-2.4 rr (48 16)\n-0.25 lc (16 80)\n0.1 lr (16 80)\n1.1 lc (32 0)\n1.2 lr (32 0)\n";
    for (start, first, last) in [("", 0, 1100), ("0.000 start\n", 100, 1200)] {
        let game = playback(format!("SquareSize: 32\n{BOARD}{start}{events}"));
        let moves = [(Flag, 1, 0), (Open, 8, first), (Open, 1, last)];
        assert_eq!((game.history, game.time), (history(&moves), last));
    }
}

#[test]
fn a_left_click_on_a_number_chords_only_with_super_click_or_shift() {
    assert_plays("", &["1 lc (8 24)", "1 lr (8 24)"], &[(Open, 4, 1000)]);
    assert_plays("SuperClick: On", &["1 lc (8 24)", "1 lr (8 24)"], &[(Chord, 4, 1000)]);
    assert_plays("", &["1 sc (8 24)", "1 lr (8 24)"], &[(Chord, 4, 1000)]);
}

#[test]
fn question_marks_can_be_turned_on_and_off() {
    let right = "1 rc (0 0)\n1 rr (0 0)";
    let moves = [Flag, Question, Flag, Flag, Flag].map(|click| (click, 0, 1000));
    assert_plays("Marks: On", &[right, right, "1 mt", right, right, right], &moves);
    assert_plays("Marks: Off", &[right, "1 mt (0 0)", right], &moves[..2]);
}

#[test]
fn a_right_click_on_a_number_is_wasted_unless_it_begins_a_chord() {
    assert_plays("", &["1 rc (8 24)", "2 rr (8 24)"], &[(Flag, 4, 2000)]);
    assert_plays("", &["1 rc (8 24)", "1 lc (8 24)", "2 rr (8 24)", "3 lr (8 24)"], &[(Chord, 4, 2000)]);
}

#[test]
fn a_click_off_the_board_is_wasted_on_an_open_cell() {
    let events = ["1 lc (8 8)", "1 lr (-1 8)", "2 rc (64 8)", "2 rr (64 8)", "3 mc (8 99)", "3 mr (8 99)"];
    assert_plays("", &events, &[(Open, 8, 1000), (Flag, 8, 2000)]);
    played(&playback(text("", &events)));
}

#[test]
fn a_game_may_be_lost_or_left() {
    let lost = playback(text("Status: loss", &["1 lc (24 8)", "1 lr (24 8)", "2 lc (8 8)", "2 lr (8 8)"]));
    assert_eq!((played(&lost).outcome(), lost.time, lost.history.count()), (Some(Outcome::Lost(1)), 1000, 2));
    let left = playback(text("Time: 9.5", &["9.5 nonstandard"]));
    assert_eq!((played(&left).outcome(), left.time), (None, 9500));
}

#[test]
fn each_fault_is_named() {
    let cases = [
        (text("", &["1 lc (8 x)"]), BadLine { line: 10 }),
        (text("", &["1 lx (8 8)"]), BadLine { line: 10 }),
        (text("", &["lc (8 8)"]), BadLine { line: 10 }),
        (text("", &["1 lc (8 8) 1 lr (8 8)"]), BadLine { line: 10 }),
        (text("", &["9999999999 lc (8 8)"]), BadLine { line: 10 }),
        (text("Mines: 3", &[]), BadLine { line: 1 }),
        (text("SquareSize: 0", &[]), BadLine { line: 1 }),
        (text("", &[]).replace("Width: 4", "Width: 256"), BadLine { line: 2 }),
        (text("", &[]).replace("Height: 3", ""), BadLine { line: 4 }),
        (text("", &[]).replace("0000", "000"), BadLine { line: 6 }),
        (text("", &["1 won"]), Damaged),
        (text("Status: won", &["1 lc (24 8)", "1 lr (24 8)"]), Damaged),
        (text("Status: won", &[]), CutShort),
        (text("Status: lost", &[]), CutShort),
        (text("Time: 3.5", &[]), CutShort),
        (text("", &[]) + "1.5 l", CutShort),
        (text("", &[]) + "number3 4", CutShort),
        (BOARD.to_owned(), CutShort),
        (text("Lives: 3", &[]), Unsupported),
        (text("SuperFlag: On", &[]), Unsupported),
        (text("", &["Board:", "*000", "0000", "000*", "Events:"]), Unsupported),
    ];
    for (text, error) in cases {
        assert_eq!(find(&text), refused(Rawvf, error), "{text}");
    }
}

#[test]
fn a_board_under_a_title_like_a_header_is_still_a_board() {
    assert!(matches!(find("Width: 4\nHeight: 3\n0403000201000302"), Ok(Found::Board(_))));
}
