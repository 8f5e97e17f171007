use caselle::base::random::Random;
use caselle::base::text::FileError;
use caselle::mines::rules::{
    ImportError, Imported, Layout, LayoutError, Size, ThreeBv, Unit, hint, import, import_file, mbf,
};

use crate::reference;
use crate::support::{classic, position};

const HEX: &str = "0403000201000302";
const BYTES: [u8; 8] = [4, 3, 0, 2, 1, 0, 3, 2];
const MINE_FILE: &str = "3x2x2\nFHH\n121\n";

fn board(start: Option<usize>) -> Result<Imported, ImportError> {
    Ok(Imported::Board { layout: Layout::new(Size::new(4, 3).unwrap(), &[1, 11]).unwrap(), start })
}

fn read(text: &str) -> Result<Imported, ImportError> {
    import(text.as_bytes())
}

/// The text as editors save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    let plain = [text.to_owned(), marked.clone(), text.replace('\n', "\r\n"), text.replace('\n', "\r")];
    let wide = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    plain.into_iter().map(String::into_bytes).chain(wide).collect()
}

fn assert_all_read(texts: &[&str], expected: &Result<Imported, ImportError>) {
    for text in texts {
        encodings(text).iter().for_each(|bytes| assert_eq!(&import(bytes), expected, "{text:?}"));
    }
}

#[test]
fn mbf_reads_as_bytes_or_as_hex() {
    assert_eq!(import(&BYTES), board(None));
    let texts = [HEX, "04 03 00 02 01 00 03 02\n", "\n  04030002\n\t0100 0302 ", "A board\n0403000201000302"];
    assert_all_read(&texts, &board(None));
    assert_all_read(&["\"0403000201000302\"", "4x3 with 2 mines\n\n0403000201000302\n"], &board(None));
}

#[test]
fn exported_boards_read_back() {
    // The last three begin with bytes that look like a byte-order mark, or like text.
    for (width, height, mines) in
        [(2, 2, 3), (30, 16, 99), (255, 255, 65_024), (255, 254, 9), (48, 57, 2600), (10, 32, 5)]
    {
        let layout = classic(width, height, mines, 3);
        let expected = Ok(Imported::Board { layout: layout.clone(), start: None });
        assert_eq!(import(&mbf::write(&layout)), expected);
        assert_eq!(read(&mbf::write_hex(&layout).to_uppercase()), expected);
        let bytes = mbf::write(&layout);
        let cut = ImportError::CutShort { expected: bytes.len(), found: bytes.len() - 1, unit: Unit::Bytes };
        assert_eq!(import(&bytes[..bytes.len() - 1]), Err(cut));
        assert_eq!(mbf::read_hex(&mbf::write_hex(&layout)), Ok(layout));
    }
}

#[test]
fn tatham_ids_read_with_or_without_a_start() {
    assert_all_read(&["4x3:401", "4x3:u401\n", "4x3n2:401"], &board(None));
    let link = "https://example.org/puzzles/js/mines.html#4x3:0,2,u401";
    let texts = ["4x3:0,2,401", " 4×3:0, 2, U40\n1", "Game ID: 4x3:0,2,u401", "`4x3:0,2,401`", link];
    assert_all_read(&texts, &board(Some(8)));
    assert_all_read(&["30x16n99#12345", "9x9#1", "9x9:r10,u,0123abcd"], &Err(ImportError::NeedsTathamsGenerator));
}

#[test]
fn a_link_to_tathams_page_may_be_percent_escaped() {
    let link = |id: &str| format!("https://example.org/puzzles/js/mines.html#{id}");
    assert_all_read(&[&link("4x3%3A0%2C2%2Cu401"), &link("4x3n2%3a0%2c2%2c401")], &board(Some(8)));
    assert_all_read(&[&link("9x9n10%23123"), "9x9n10%23123"], &Err(ImportError::NeedsTathamsGenerator));
}

#[test]
fn a_question_mark_in_a_position_is_a_hidden_cell() {
    assert_eq!(read("3x2x2\nF??\n121"), read(MINE_FILE));
}

#[test]
fn a_position_keeps_its_flags_apart() {
    let expected = Ok(Imported::Position { position: position("HHH 121", 2), flags: vec![0] });
    let texts = [MINE_FILE, "3 X 2 X 2\n\n f h h \n\n 1 2 1", "From a 30x16x99 game\n3x2x2\nFHH\n121\n\nHard one!"];
    assert_all_read(&texts, &expected);
}

#[test]
fn a_wrong_flag_changes_nothing_that_the_solver_sees() {
    let expected = Imported::Position { position: position("HHH 121", 2), flags: vec![1] };
    assert_eq!(read("3x2x2\nHFH\n121"), Ok(expected));
}

#[test]
fn each_fault_is_named() {
    use ImportError::*;
    let cases = [
        (" \n", Empty),
        ("Hello there", UnknownFormat),
        ("1. e4 e5 2. Nf3", UnknownFormat),
        ("040300020100030", CutShort { expected: 16, found: 15, unit: Unit::HexDigits }),
        ("04030001010003", TooLong { expected: 12, found: 14, unit: Unit::HexDigits }),
        ("04030002\n01o00302", BadCharacter { line: 2, column: 3, found: 'o' }),
        ("0403000201000402", Layout(LayoutError::OffBoard { x: 4, y: 2 })),
        ("0403000201000100", Layout(LayoutError::ListedTwice { x: 1, y: 0 })),
        ("00030000", BadSize { width: 0, height: 3 }),
        ("2x2:f", Layout(LayoutError::NoSafeCell)),
        ("4x3:40", CutShort { expected: 3, found: 2, unit: Unit::HexDigits }),
        ("4x3:4,0,401", StartOffBoard { x: 4, y: 0 }),
        ("4x3:1,0,401", StartOnMine { x: 1, y: 0 }),
        ("256x3:0", BadSize { width: 256, height: 3 }),
        ("3x99999999999x2\nHHH", BadSize { width: 3, height: u32::MAX }),
        ("3x2x2\nHHH", CutShort { expected: 2, found: 1, unit: Unit::Rows }),
        ("3x1x2\nHHH\nHHH", TooLong { expected: 1, found: 2, unit: Unit::Rows }),
        ("3x2x2\nHHH\n12", RowLength { line: 3, expected: 3, found: 2 }),
        ("3x2x2\nHHH\n191", BadCharacter { line: 3, column: 2, found: '9' }),
        ("3x2x4\nHHH\n121", TooManyMines { mines: 4, hidden: 3 }),
        ("3x2x2\nHHH\n123", ImpossibleClue { x: 2, y: 1 }),
        ("3x2x1\nHHH\n121", Unsatisfiable),
        ("3x2x2\nHHH\n212", Unsatisfiable),
    ];
    for (text, error) in cases {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
    assert_eq!(import(&[4, 3, 0, 1, 4, 0]), Err(Layout(LayoutError::OffBoard { x: 4, y: 0 })));
    assert_eq!(import(&[4, 3]), Err(CutShort { expected: 4, found: 2, unit: Unit::Bytes }));
    assert_eq!(import(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\xf4"), Err(UnknownFormat));
    assert_eq!(import(&vec![b'0'; ImportError::MAX_BYTES + 1]), Err(FileTooLarge));
}

#[test]
fn a_file_that_is_neither_mbf_nor_text_is_told_apart() {
    for text in [HEX, MINE_FILE, "4x3:401"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let unmarked: Vec<_> = text.encode_utf16().flat_map(bytes).collect();
            assert_eq!(import_file(&unmarked), Err(FileError::NotText), "{text}");
        }
    }
    assert_eq!(import_file(b"Dear friend"), Err(FileError::Content(ImportError::UnknownFormat)));
}

#[test]
fn no_damage_panics_a_reader_or_the_solver() {
    let samples: [&[u8]; 5] =
        [&BYTES, HEX.as_bytes(), MINE_FILE.as_bytes(), "ID: 4×3:0,2,m401".as_bytes(), b"4x3x3\nHHHH\n1H2H\nHHH1"];
    let letters = b"0123456789xHF:,#mur \n\"";
    let mut random = Random::new(1);
    let mut accepted = 0;
    for round in 0..100_000 {
        let mut bytes = samples[round % samples.len()].to_vec();
        for _ in 0..=random.below(3) {
            let place = random.index(bytes.len());
            let byte = if random.coin() { letters[random.index(letters.len())] } else { random.next_u32() as u8 };
            match random.below(3) {
                0 => bytes[place] = byte,
                1 => bytes.insert(place, byte),
                _ => drop(bytes.remove(place)),
            }
        }
        match import(&bytes) {
            Ok(Imported::Board { layout, start }) => assert!(start.is_none_or(|cell| !layout.is_mine(cell))),
            Ok(Imported::Position { position, .. }) => assert!(hint(&position).is_ok()),
            Err(_) => continue,
        }
        accepted += 1;
    }
    assert!(accepted > 1000);
}

#[test]
#[ignore = "reads ../shared/data"]
fn tathams_boards_match_their_mbf_and_three_bv() {
    let table = std::fs::read_to_string(reference::folder().join("mines/boards.tsv")).unwrap();
    assert_eq!(table.lines().count(), 1 + 42);
    for row in table.lines().skip(1) {
        let fields: Vec<&str> = row.split('\t').collect();
        let Ok(Imported::Board { layout, start: Some(start) }) = read(fields[0]) else { panic!("{row}") };
        assert_eq!((mbf::write_hex(&layout).as_str(), layout.number(start)), (fields[1], Some(0)));
        let count = ThreeBv::of(&layout, |_| true);
        assert_eq!([count.total, count.openings].map(|count| count.to_string()), fields[2..]);
        assert_eq!(count.cleared, count.total);
    }
}
