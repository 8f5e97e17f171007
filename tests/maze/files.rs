use std::io::Cursor;
use std::rc::Rc;

use caselle::base::link::{Allowed, Params};
use caselle::maze::jobs::{Answer, Format, MazeJob};
use caselle::maze::rules::grid::each;
use caselle::maze::rules::picture::{Ink, Picture};
use caselle::maze::rules::worksheet::{TooFew, Worksheets};

use crate::{SHAPES, digest, puzzle, setup, work};

fn export(link: &str, format: Format, solved: bool) -> Vec<u8> {
    let Answer::Exported(file) = work(&MazeJob::Export { setup: Rc::new(setup(link)), format, solved }) else {
        panic!()
    };
    file.unwrap().into_vec()
}

fn sheets(link: &str) -> Worksheets {
    Worksheets::from_params(&Params::parse(link), 0).unwrap()
}

#[test]
fn a_picture_has_every_wall_once_but_for_the_entrance_and_the_exit() {
    for grid in SHAPES {
        let maze = puzzle(&format!("grid={grid}&seed=1"));
        let halves = (0..maze.grid.cells()).flat_map(|cell| {
            let grid = &maze.grid;
            each(grid.sides(cell) & !maze.open_sides(cell))
                .map(move |side| 1 + usize::from(grid.across(cell, side).is_none()))
        });
        let count = |ink| {
            let mut lines = 0;
            Picture::new(&maze, true).strokes(ink, &mut |_| lines += 1);
            lines
        };
        let two_arrows = 2;
        assert_eq!(
            [Ink::Solution, Ink::Walls, Ink::Marks].map(count),
            [maze.shortest as usize + 2, halves.sum::<usize>() / 2 - 2, two_arrows],
            "{grid}"
        );
    }
}

#[test]
fn files_show_the_solution_only_when_asked() {
    for solved in [false, true] {
        let svg = String::from_utf8(export("level=easy&seed=1", Format::Svg, solved)).unwrap();
        assert!(svg.contains(r##"class="walls" stroke="#000000""##));
        assert_eq!(svg.contains("solution"), solved);

        // Ten cells of 64 pixels each way, counting the margins.
        let png = export("level=easy&seed=1", Format::Png, solved);
        assert_eq!(png[16..24], [0, 0, 2, 128, 0, 0, 2, 128]);
        let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
        assert_eq!(reader.info().palette.as_ref().map(|palette| palette.len()), Some(3 * 256));
        let mut indices = vec![0; 640 * 640];
        reader.next_frame(&mut indices).unwrap();
        let pixel = |x: usize, y: usize| indices[y * 640 + x];
        let (left_wall, entrance) = (pixel(64, 96), pixel(80, 64));
        assert_eq!((left_wall, entrance, pixel(96, 96)), (0xF0, 0, if solved { 0x0F } else { 0 }));
    }
}

#[test]
fn answers_follow_the_mazes_on_pages_of_their_own() {
    let pages = sheets("level=easy&seed=1&print=7&per=4&title=A<b>%26").pages(&mut |_| {}).unwrap();
    let captions = |page: &String| (1..=8).filter(|n| page.contains(&format!(" {n}</text>"))).collect::<Vec<_>>();
    assert_eq!(
        pages.iter().map(captions).collect::<Vec<_>>(),
        [&[1, 2, 3, 4][..], &[5, 6, 7], &[1, 2, 3, 4], &[5, 6, 7]]
    );
    for (page, is_answer) in pages.iter().zip([false, false, true, true]) {
        assert_eq!([page.contains("solution"), page.contains(">Name<")], [is_answer, !is_answer]);
        assert!(page.contains(">A&lt;b&gt;&amp;<"));
    }
    assert_eq!(sheets("print=100&per=6&answers=0").pages(&mut |_| {}).unwrap().len(), 17);
}

#[test]
fn the_mazes_of_a_set_all_differ_or_the_set_is_refused() {
    let set = sheets("w=3&h=3&algo=wilson&seed=1&print=100").puzzles(&mut |_| {}).unwrap();
    assert_eq!(set.iter().map(|maze| maze.passages()).collect::<std::collections::HashSet<_>>().len(), 100);
    assert_eq!(sheets("w=2&h=2&algo=wilson&print=5").puzzles(&mut |_| {}), Err(TooFew(4)));
    let too_large = Worksheets::from_params(&Params::parse("w=200&h=200"), 0).unwrap_err();
    assert_eq!((too_large.name, too_large.allowed), ("h", Allowed::Range(2..=50)));
}

#[test]
fn a_link_reprints_the_same_set_for_good() {
    let link = "w=8&h=8&algo=backtracker&seed=5&print=3&per=2&paper=letter&line=0.75&answers=1&title=Week+3";
    assert_eq!(sheets(link).params().encode(), link);
    let set = sheets(link).puzzles(&mut |_| {}).unwrap();
    assert_eq!(set[0], puzzle(link));
    assert_eq!(set.iter().map(|maze| digest(maze.passages())).collect::<Vec<_>>(), [1457695077, 3733901259, 255041515]);
}

#[test]
fn the_pages_of_a_set_stay_as_they_are_to_the_byte() {
    let long_title = format!("level=easy&seed=3&print=5&per=4&paper=letter&title={}", "迷路".repeat(13));
    for (link, expected) in [
        ("level=easy&seed=1&print=7&per=6&title=A<b>%26\"", 3124782887),
        ("level=hard&seed=2&keys=2&print=3&per=2&paper=letter", 209714899),
        (&long_title, 772061866),
        ("seed=4&print=1&title=", 3287422428),
    ] {
        assert_eq!(digest(sheets(link).pages(&mut |_| {}).unwrap().concat().as_bytes()), expected, "{link}");
    }
}

#[test]
fn keys_and_doors_are_drawn_thin_and_have_a_legend() {
    let page = |link| sheets(link).pages(&mut |_| {}).unwrap().remove(0);
    let locked = page("level=hard&seed=1&keys=2&print=6&per=6&line=1.5");
    assert_eq!(locked.matches(r##"class="locks" stroke="#000000" stroke-width="6""##).count(), 6);
    assert_eq!(locked.matches(r#"class="legend""#).count(), 2);
    assert!(!page("seed=1&print=1").contains("legend"));
}

#[test]
fn a_given_maze_is_printed_in_place_of_the_set() {
    let link = "w=2&h=2&start=0,0&end=1,1&walls=nQ";
    let own = Worksheets { given: Some(Rc::new(setup(link))), ..sheets("print=5") };
    assert_eq!(own.puzzles(&mut |_| {}), Ok(vec![puzzle(link)]));
}
