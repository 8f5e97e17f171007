use caselle::base::random::Random;
use caselle::base::text::FileError;
use caselle::maze::rules::grid::Cell;
use caselle::maze::rules::puzzle::Puzzle;
use caselle::maze::rules::text::{self, Flaw, MAX_BYTES, Position, ReadError, Style};

use crate::puzzle;
use crate::saving::mutate;

const PLUS: &str = "\
+--+--+--+
|     |  |
+--+  +  +
|        |
+--+--+--+
";
const MICROMOUSE: &str = "\
o---o---o---o
|     G | G |
o---o   o   o
| S         |
o---o---o---o
";
const BLOCKS: &str = "\
#######
#   # #
### # #
#     #
#######
";
const STYLES: [Style; 3] = [Style::Plus, Style::Micromouse, Style::Blocks];

fn read(drawing: &str) -> Puzzle {
    text::read(drawing.as_bytes()).unwrap_or_else(|error| panic!("{error:?} in\n{drawing}")).solve().unwrap()
}

fn ends(drawing: &str) -> (Cell, Vec<Cell>) {
    let maze = read(drawing);
    (maze.start, maze.goals)
}

fn with_line(drawing: &str, number: usize, line: &str) -> String {
    (1..).zip(drawing.lines()).map(|(at, old)| format!("{}\n", if at == number { line } else { old })).collect()
}

#[test]
fn the_three_styles_give_the_same_walls() {
    let doubled: String =
        BLOCKS.chars().map(|sign| if sign == '\n' { "\n".into() } else { format!("{sign}{sign}") }).collect();
    let narrow = "+-+-+-+\n|   | |\n+-+ + +\n|     |\n+-+-+-+";
    for drawing in [PLUS, MICROMOUSE, BLOCKS, &doubled, narrow, &BLOCKS.replace(' ', "."), &BLOCKS.replace('#', "█")]
    {
        assert_eq!(read(drawing).passages(), [0b0010, 0b1100, 0b0100, 0b0010, 0b1011, 0b1001], "{drawing}");
    }
}

#[test]
fn what_is_written_reads_back() {
    for link in [
        "w=2&h=2&seed=1",
        "w=31&h=9&loops=100&seed=1",
        "w=3&h=2&start=0,1&end=1,0,2,0&walls=NQg",
        "w=1000&h=1000&seed=1",
    ] {
        let maze = puzzle(link);
        for style in STYLES {
            assert!(read(&text::write(&maze, style).unwrap()) == maze, "{link} {style:?}");
        }
    }
    assert_eq!(text::write(&read(MICROMOUSE), Style::Micromouse).unwrap(), MICROMOUSE);
    assert_eq!(text::write(&puzzle("grid=hex"), Style::Plus), None);
}

#[test]
fn a_drawing_reads_the_same_however_it_was_saved() {
    for drawing in [PLUS, MICROMOUSE, BLOCKS] {
        let forms = [
            drawing.replace('\n', "\r\n"),
            drawing.replace('\n', "\r"),
            drawing.replace('\n', " \t \n"),
            drawing.replace('\n', "\n\n"),
            drawing.replace(' ', "\u{a0}").replace('-', "–"),
            drawing.trim_end().to_owned(),
            drawing.lines().map(|line| format!("    {line}\n")).collect(),
            format!("\u{feff}{drawing}\u{1a}"),
            format!("Maze no. 4 - so good\n--------\n\n{drawing}\nSolved in 3 steps.\n"),
            format!("# Maze #2\n```\n{drawing}```\n"),
            format!("Zoo\nC++ maze | 3 x 2\n{drawing}"),
        ];
        for form in forms {
            assert_eq!(read(&form), read(drawing), "{form}");
        }
        let utf16: Vec<_> = format!("\u{feff}{drawing}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(text::read(&utf16), text::read(drawing.as_bytes()));
        assert_eq!(text::read_file(&utf16[2..]), Err(FileError::NotText));
    }
}

#[test]
fn the_ends_come_from_letters_then_gaps_then_corners() {
    assert_eq!(ends(PLUS), (0, vec![5]));
    assert_eq!(ends(MICROMOUSE), (3, vec![1, 2]));
    assert_eq!(ends(&with_line(&with_line(PLUS, 1, "+--+--+  +"), 5, "+  +--+--+")), (2, vec![3]));
    assert_eq!(ends(&with_line(PLUS, 4, "")), (3, vec![5]));
    assert_eq!(ends(&with_line(&with_line(BLOCKS, 2, "    # #"), 4, "#")), (0, vec![5]));
    assert_eq!(ends(&with_line(&with_line(BLOCKS, 1, "#####S#"), 4, "E     #")), (2, vec![3]));
    assert_eq!(ends(&with_line(BLOCKS, 4, "#    S#")), (5, vec![0]));
}

#[test]
fn blocks_off_the_lattice_are_read_as_one_cell_each() {
    let maze = read("######\n#S.#G#\n#..#.#\n##...#\n######\n");
    assert_eq!((maze.grid.width(), maze.grid.height(), maze.start, maze.shortest), (6, 5, 7, 7));
}

#[test]
fn a_flaw_gets_its_line_and_column() {
    let cases = [
        (with_line(PLUS, 1, "+--+--+"), 1, 8, Flaw::ShortLine),
        (with_line(PLUS, 2, "|     |"), 2, 8, Flaw::ShortLine),
        (with_line(PLUS, 3, "+--+  +"), 3, 8, Flaw::ShortLine),
        (with_line(PLUS, 4, "|         |"), 4, 11, Flaw::LongLine),
        (with_line(PLUS, 4, "|       |"), 4, 9, Flaw::Unexpected('|')),
        (with_line(PLUS, 3, "+--+     +"), 3, 7, Flaw::MissingPost),
        (with_line(PLUS, 3, "+- +  +  +"), 3, 3, Flaw::BrokenWall),
        (with_line(PLUS, 5, ""), 4, 1, Flaw::MissingBottom),
        (format!("Title\n\n{}", with_line(PLUS, 2, "| é   |  |")), 4, 3, Flaw::Unexpected('é')),
        (with_line(PLUS, 5, "+  +  +  +"), 5, 8, Flaw::SpareGap),
        (with_line(MICROMOUSE, 4, "| S   S     |"), 4, 7, Flaw::SecondStart),
        (with_line(MICROMOUSE, 4, "| S"), 4, 4, Flaw::ShortLine),
        (with_line(BLOCKS, 1, "####"), 1, 5, Flaw::ShortLine),
        (with_line(BLOCKS, 2, "#   #"), 2, 6, Flaw::ShortLine),
        (with_line(BLOCKS, 3, "### #"), 3, 6, Flaw::ShortLine),
        (with_line(BLOCKS, 5, "######"), 5, 7, Flaw::ShortLine),
        (with_line(BLOCKS, 3, "### # ###"), 3, 8, Flaw::LongLine),
        (with_line(BLOCKS, 4, "#  ?  #"), 4, 4, Flaw::Unexpected('?')),
    ];
    for (drawing, line, column, flaw) in cases {
        assert_eq!(text::read(drawing.as_bytes()), Err(ReadError::At(Position { line, column }, flaw)), "\n{drawing}");
    }
}

#[test]
fn a_walled_in_goal_has_no_route() {
    for drawing in [with_line(PLUS, 4, "|     |  |"), with_line(BLOCKS, 4, "#   # #")] {
        assert_eq!(text::read(drawing.as_bytes()), Err(ReadError::NoRoute));
    }
}

#[test]
fn other_texts_and_sizes_past_the_limit_are_refused() {
    let room = |width: usize, height: usize| {
        let (wall, row) = ("+-".repeat(width) + "+\n", "| ".repeat(width) + "|\n");
        (wall.clone() + &row).repeat(height) + &wall
    };
    for (width, height) in [(1001, 2), (2, 1001), (1, 5), (5, 1)] {
        assert_eq!(text::read(room(width, height).as_bytes()), Err(ReadError::Size { width, height }));
    }
    assert_eq!(text::read(&vec![b'#'; MAX_BYTES + 1]), Err(ReadError::TooLong));
    for other in ["", "\n\n", "Dear reader,\nthis is no maze.\n", "1. e4 e5 2. Nf3"] {
        assert_eq!(text::read(other.as_bytes()), Err(ReadError::NoDrawing));
    }
}

#[test]
fn no_text_panics_the_reader() {
    let (random, mut read) = (&mut Random::new(1), 0);
    for round in 0..100_000 {
        let damaged =
            mutate([PLUS, MICROMOUSE, BLOCKS, "+-+\n+-+", "##\n##"][round % 5], b"+-|o# \n\nSG.x\xFF", random);
        if let Ok(drawing) = text::read(damaged.as_bytes()) {
            assert!(drawing.solve().unwrap().shortest > 0);
            read += 1;
        }
    }
    assert!(read > 1000);
}
