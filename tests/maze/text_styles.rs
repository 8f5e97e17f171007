use std::fs;

use caselle::base::pasted_link::GameLink;
use caselle::base::random::Random;
use caselle::maze::jobs::{Answer, Found, MazeJob};
use caselle::maze::rules::puzzle::Puzzle;
use caselle::maze::rules::text;

use crate::saving::mutate;
use crate::{reference, work};

/// One maze of three cells by two.
const DRAWINGS: [&str; 13] = [
    " _ _ _\n|_  | |\n|_ _ _|",
    "_______\n|__ | |\n|_____|",
    "┌───┬─┐\n│   │ │\n├─╴ ╵ │\n│     │\n└─────┘",
    "╔═══════╦═══╗\n║       ║   ║\n╠════   ║   ║\n║           ║\n╚═══════════╝",
    "┌─┬┐\n├╴╵│\n└──┘",
    "+---+---+---+\n|       |   |\n|       |   |\n+---+   +   +\n|           |\n|           |\n+---+---+---+",
    "+--+--+--+\n|** **|  |\n+--+**+  +\n|   *****|\n+--+--+--+",
    "1111111\n1000101\n1110101\n1000001\n1111111",
    "[[1, 1, 1, 1, 1, 1, 1],\n [1, 0, 0, 0, 1, 0, 1],\n [1, 1, 1, 0, 1, 0, 1],\n [1, 0, 0, 0, 0, 0, 1],\n [1, 1, 1, 1, 1, 1, 1]]",
    "XXXXXXX\nX   X X\nXXX X X\nX     X\nXXXXXXX",
    "*******\n*   * *\n*** * *\n*     *\n*******",
    "#######\n#***# #\n###*# #\n#  ***#\n#######",
    "⬛⬛⬛⬛⬛⬛⬛\n⬛⬜⬜⬜⬛⬜⬛\n⬛⬛⬛⬜⬛⬜⬛\n⬛⬜⬜⬜⬜⬜⬛\n⬛⬛⬛⬛⬛⬛⬛",
];

fn read(drawing: &str) -> Puzzle {
    text::read(drawing.as_bytes()).unwrap_or_else(|error| panic!("{error:?} in\n{drawing}")).solve().unwrap()
}

#[test]
fn every_way_of_drawing_a_maze_gives_its_walls_however_it_was_saved() {
    let mut faults = Vec::new();
    for drawing in DRAWINGS {
        let indented = drawing.lines().map(|line| format!("  {line} \r\n")).collect();
        for form in [drawing.to_owned(), indented, format!("\u{feff}My maze\n\n{drawing}\n\nHave fun!\n")] {
            let walls = text::read(form.as_bytes()).map(|drawing| drawing.solve().unwrap().passages().to_vec());
            if walls != Ok(vec![0b0010, 0b1100, 0b0100, 0b0010, 0b1011, 0b1001]) {
                faults.push(format!("{walls:?} from\n{form}"));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_unmarked_mouse_starts_at_the_bottom_left_and_runs_to_the_middle() {
    let maze =
        read("o---o---o---o\n|           |\no   o---o   o\n|   |       |\no   o---o---o\n|           |\no---o---o---o");
    assert_eq!((maze.start, maze.goals), (6, vec![4]));
}

#[test]
#[ignore = "needs the reference data"]
fn the_reference_drawings_are_read() {
    let case = |name| read(&fs::read_to_string(reference::folder().join(format!("cases/{name}.txt"))).unwrap());
    for name in ["underscore", "box", "tall-cells", "zero-one"] {
        assert_eq!(case(name).passages(), case("same-walls").passages(), "{name}");
    }
    assert_eq!(case("solved-plus"), read(DRAWINGS[7]));
    let mouse = case("micromouse-unmarked");
    assert_eq!(mouse.grid.locate(mouse.start), (0, mouse.grid.height() - 1));
}

#[test]
fn no_damaged_drawing_panics_the_reader() {
    let (random, mut read) = (&mut Random::new(2), 0);
    for drawing in DRAWINGS.iter().cycle().take(60_000) {
        read += usize::from(text::read(mutate(drawing, b"_|+-10*, \n\nSG", random).as_bytes()).is_ok());
    }
    assert!(read > 1000);
}

#[test]
fn a_pasted_link_is_found_unless_a_drawing_is_there_too() {
    let import = |text: &str| match work(&MazeJob::Import(text.as_bytes().to_vec().into())) {
        Answer::Imported(found) => found.ok(),
        other => panic!("{other:?}"),
    };
    let link = "Try this: https://example.org/maze/?outline=cat&seed=4.";
    assert_eq!(import(link), Some(Found::Link(GameLink { route: "".into(), params: "outline=cat&seed=4".into() })));
    assert!(matches!(import(&format!("{link}\n{}", DRAWINGS[7])), Some(Found::Drawing(_))));
    assert_eq!(import("https://example.org/mines/?seed=4"), None);
}
