use caselle::maze::rules::carve::Algorithm;
use caselle::maze::rules::puzzle::Puzzle;
use caselle::maze::rules::text::{self, Style};

use crate::{assert_perfect, puzzle};

fn crossings(maze: &Puzzle) -> usize {
    (0..maze.grid.cells()).filter(|&cell| maze.grid.tile(cell).upper_sides().is_some()).count()
}

#[test]
fn a_woven_maze_is_perfect_whatever_carved_it() {
    for (algo, _) in Algorithm::NAMED {
        for (seed, size) in (0..40).zip(["w=2&h=2", "w=3&h=3", "w=4&h=9", "w=17&h=12"].iter().cycle()) {
            let link = format!("{size}&algo={algo}&weave=100&seed={seed}");
            assert_perfect(&puzzle(&link), &link);
        }
    }
    for (seed, figure) in (0..200).zip(["outline=butterfly", "word=ЖÖ+8", "outline=rocket&level=easy"].iter().cycle())
    {
        let link = format!("{figure}&weave=100&seed={seed}");
        assert_perfect(&puzzle(&link), &link);
    }
}

#[test]
fn more_weave_gives_more_crossings_and_none_leaves_the_maze_alone() {
    let counts = [0, 10, 40, 100].map(|weave| crossings(&puzzle(&format!("level=hard&weave={weave}&seed=1"))));
    assert!(counts[0] == 0 && counts.is_sorted_by(|fewer, more| fewer < more), "{counts:?}");
    assert_eq!(puzzle("weave=0&seed=1"), puzzle("seed=1"));
}

#[test]
fn one_step_goes_straight_through_a_crossing_over_it_or_under() {
    let maze = puzzle("weave=100&seed=1");
    let grid = &maze.grid;
    let crossing = (0..grid.cells()).find(|&cell| grid.tile(cell).upper_sides().is_some()).unwrap();
    let ways = [0, 1, 2, 3].map(|side| {
        let [from, to] = [side ^ 2, side].map(|side| grid.beside(crossing, side).unwrap().0);
        assert_eq!(grid.across(from, side), Some((to, side ^ 2)));
        grid.goes_under(from, side).unwrap()
    });
    assert_eq!(ways, [ways[0], !ways[0], ways[0], !ways[0]]);
    assert_eq!(text::write(&maze, Style::Plus), None);
}
