use std::collections::{HashMap, HashSet, VecDeque};

use caselle::base::calendar::Day;
use caselle::base::link::{Allowed, Params};
use caselle::maze::rules::carve::Algorithm;
use caselle::maze::rules::grid::{Cell, RIGHT, Shape, UP, each, has};
use caselle::maze::rules::puzzle::{Place, Puzzle};
use caselle::maze::rules::setup::{LinkError, Setup};

use crate::{CLASSIC_ROUTE, SHAPES, digest, puzzle, reference};

fn kinds() -> impl Iterator<Item = String> {
    Shape::NAMED.into_iter().flat_map(|(grid, shape)| {
        Algorithm::offered(shape).iter().map(move |(algo, _)| format!("grid={grid}&algo={algo}"))
    })
}

fn neighbours(puzzle: &Puzzle, cell: Cell) -> impl Iterator<Item = Cell> {
    each(puzzle.open_sides(cell)).map(move |side| {
        let (next, back) = puzzle.grid.across(cell, side).expect("a passage through the outer wall");
        assert!(has(puzzle.open_sides(next), back), "a one-way passage");
        next
    })
}

fn reachable(puzzle: &Puzzle) -> usize {
    let (mut seen, mut stack) = (vec![false; puzzle.grid.cells()], vec![puzzle.start]);
    while let Some(cell) = stack.pop() {
        if !std::mem::replace(&mut seen[cell], true) {
            stack.extend(neighbours(puzzle, cell));
        }
    }
    seen.into_iter().filter(|&seen| seen).count()
}

fn assert_spanning_tree(puzzle: &Puzzle, link: &str) {
    let passages = puzzle.passages().iter().map(|sides| sides.count_ones() as usize).sum::<usize>() / 2;
    assert_eq!((reachable(puzzle), passages), (puzzle.grid.cells(), puzzle.grid.cells() - 1), "{link}");
}

fn dead_ends(puzzle: &Puzzle) -> usize {
    puzzle.passages().iter().filter(|sides| sides.count_ones() == 1).count()
}

/// The fewest steps to the end by a search over cells and sets of keys, which assumes nothing about their order.
fn fewest_steps(puzzle: &Puzzle, from: Place) -> Option<u32> {
    let door = |from, to| {
        let (number, side) = puzzle.door_into(to)?;
        (puzzle.grid.across(to, side)?.0 == from).then_some(number)
    };
    let first = (from.cell, (1u8 << from.keys) - 1);
    let (mut seen, mut queue) = (HashSet::from([first]), VecDeque::from([(first, 0)]));
    while let Some(((cell, held), steps)) = queue.pop_front() {
        if puzzle.goals.contains(&cell) {
            return Some(steps);
        }
        for next in neighbours(puzzle, cell).filter(|&next| door(cell, next).is_none_or(|number| has(held, number - 1)))
        {
            let state = (next, held | puzzle.keys.iter().position(|&key| key == next).map_or(0, |index| 1 << index));
            if seen.insert(state) {
                queue.push_back((state, steps + 1));
            }
        }
    }
    None
}

#[test]
fn the_classic_maze_has_its_one_route_and_four_closed_cells() {
    let classic = Setup::Classic.build(&mut |_| {}).unwrap();
    let route: String =
        classic.route(classic.beginning()).map(|(_, side)| char::from(b"URDL"[usize::from(side)])).collect();
    assert_eq!((route.as_str(), classic.shortest), (CLASSIC_ROUTE, 69));
    assert_eq!(reachable(&classic), 13 * 12 - 4);
}

#[test]
#[ignore = "reads ../shared/data"]
fn the_classic_maze_has_the_reference_walls() {
    let classic = Setup::Classic.build(&mut |_| {}).unwrap();
    let table = std::fs::read_to_string(reference::folder().join("maze/classic.tsv")).unwrap();
    let rows = classic.passages().chunks(12).enumerate().map(|(y, row)| {
        let walls = |side| row.iter().map(|&open| if has(open, side) { '0' } else { '1' }).collect::<String>();
        format!("{y}\t{}\t{}", walls(UP), walls(RIGHT))
    });
    assert_eq!(rows.collect::<Vec<_>>(), table.lines().skip(1).collect::<Vec<_>>());
}

#[test]
fn every_small_size_gives_a_spanning_tree_or_a_typed_error() {
    let sizes: Vec<_> =
        (0..=6).flat_map(|w| (0..=6).map(move |h| (w, h))).chain([(3, 17), (17, 3), (40, 31)]).collect();
    for kind in kinds() {
        for (&(w, h), seed) in sizes.iter().flat_map(|size| (0..4).map(move |seed| (size, seed))) {
            let link = format!("{kind}&w={w}&h={h}&seed={seed}");
            let bad = [("w", w < 2 && !kind.contains("circle")), ("h", h < 2)].into_iter().find(|(_, bad)| *bad);
            match (Setup::from_link(&Params::parse(&link), 0), bad) {
                (Ok(Some(_)), None) => assert_spanning_tree(&puzzle(&link), &link),
                (Err(LinkError::Param(param)), Some((name, _))) => assert_eq!(param.name, name),
                other => panic!("{link}: {other:?}"),
            }
        }
    }
}

#[test]
fn the_largest_mazes_are_made_and_solved_on_a_small_stack() {
    let all = || {
        for kind in kinds() {
            let link = format!("{kind}&level=huge&seed=1");
            assert_spanning_tree(&puzzle(&link), &link);
        }
        let locked = puzzle("w=1000&h=1000&algo=backtracker&keys=3&loops=5&seed=1");
        assert_eq!(locked.route(locked.beginning()).count(), locked.shortest as usize);
    };
    std::thread::Builder::new().stack_size(256 * 1024).spawn(all).unwrap().join().unwrap();
}

#[test]
fn algorithms_that_need_rows_are_refused_on_other_grids() {
    for grid in &SHAPES[1..] {
        let Err(LinkError::Param(bad)) = Setup::from_link(&Params::parse(&format!("grid={grid}&algo=eller")), 0) else {
            panic!("{grid}")
        };
        let offered = vec!["backtracker", "hunt-and-kill", "kruskal", "prim", "wilson"];
        assert_eq!((bad.name, bad.allowed), ("algo", Allowed::OneOf(offered)));
    }
}

#[test]
fn each_algorithm_has_its_share_of_dead_ends() {
    let shares = [10.04, 9.39, 30.53, 35.57, 29.32, 29.52, 27.71, 24.99, 26.96];
    let measured = Algorithm::NAMED.map(|(algo, _)| {
        let total: usize =
            (0..20).map(|seed| dead_ends(&puzzle(&format!("w=100&h=100&algo={algo}&seed={seed}")))).sum();
        total as f64 / 2000.0
    });
    assert!(measured.iter().zip(shares).all(|(ours, share)| (ours - share).abs() < 0.4), "{measured:?}");
}

#[test]
fn wilson_is_uniform_over_the_192_mazes_of_three_by_three() {
    let chi_squared = |algo| {
        let mut counts = HashMap::<_, f64>::new();
        for seed in 0..192 * 200 {
            *counts.entry(puzzle(&format!("w=3&h=3&algo={algo}&seed={seed}")).passages().to_vec()).or_default() += 1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count| (count - 200.0).powi(2) / 200.0).sum::<f64>()
    };
    // 257 is passed once in a thousand times at 191 degrees of freedom. Kruskal's is nearly uniform, and must fail.
    assert!(chi_squared("wilson") < 257.0);
    assert!(chi_squared("kruskal") > 257.0);
}

#[test]
fn loops_open_their_percentage_of_the_dead_ends() {
    for grid in SHAPES {
        let link = |loops| format!("grid={grid}&w=40&h=40&algo=prim&seed=3&loops={loops}");
        let before = dead_ends(&puzzle(&link(0))) as f64;
        for loops in [10, 50, 100] {
            let opened = before - dead_ends(&puzzle(&link(loops))) as f64;
            // Two corners of the triangle grid have only one neighbour.
            assert!((opened - before * f64::from(loops) / 100.0).abs() <= 2.0, "{grid} {loops}");
        }
    }
}

#[test]
fn with_loops_and_keys_each_hint_is_one_step_nearer() {
    for (kind, seed) in kinds().zip(0..) {
        for (loops, keys) in [(0, 3), (40, 0), (40, 1), (100, 3)] {
            let link = format!("{kind}&w=7&h=6&loops={loops}&keys={keys}&seed={seed}");
            let maze = puzzle(&link);
            assert_eq!(fewest_steps(&maze, maze.beginning()), Some(maze.shortest), "{link}");
            let mut places = vec![maze.beginning()];
            let mut index = 0;
            while let Some(&place) = places.get(index) {
                index += 1;
                let Some(side) = maze.hint(place) else { continue };
                let nearer = fewest_steps(&maze, maze.step(place, side).unwrap().0).unwrap();
                assert_eq!(fewest_steps(&maze, place), Some(nearer + 1), "{link}");
                let steps = (0..6).filter_map(|side| maze.step(place, side).ok()).map(|(to, _)| to);
                places.extend(steps.filter(|to| !places.contains(to)).collect::<Vec<_>>());
            }
        }
    }
}

#[test]
fn every_key_is_needed_and_even_the_smallest_maze_has_one() {
    for (kind, size) in kinds().flat_map(|kind| [2, 3, 4, 12].map(|size| (kind.clone(), size))) {
        for seed in 0..10 {
            let link = format!("{kind}&w={size}&h={size}&keys=3&loops={}&seed={seed}", seed * 10);
            let mut maze = puzzle(&link);
            assert!(!maze.keys.is_empty() && (size < 12 || maze.keys.len() == 3), "{link}");
            assert_eq!(fewest_steps(&maze, maze.beginning()), Some(maze.shortest), "{link}");
            maze.keys.pop();
            assert_eq!(fewest_steps(&maze, maze.beginning()), None, "{link}");
        }
    }
}

/// Links that people have shared depend on these. If one changes, the generator needs a new `gen`.
#[test]
fn a_link_gives_the_same_maze_for_good() {
    let digests: Vec<_> = kinds().map(|kind| digest(puzzle(&format!("{kind}&w=20&h=15&seed=42")).passages())).collect();
    let others =
        ["w=20&h=15&algo=wilson&seed=18446744073709551615&loops=30&keys=3", "seed=1", "level=hard&grid=hex&seed=1"]
            .map(puzzle)
            .map(|maze| (digest(maze.passages()), maze.keys, maze.shortest));
    let daily = digest(Setup::Daily(Day(20_812)).build(&mut |_| {}).unwrap().passages());
    let pinned = [
        3440512003, 1027215480, 3675537239, 1105712881, 179874460, 3222932085, 1953548394, 1539221447, 1721536030,
        1555273178, 2134559781, 3781667174, 2242748674, 2819144665, 3909761641, 2675869210, 2167868947, 1370622008,
        2444222954, 1281633673, 496721908, 1423161796, 3636011101, 3520082992,
    ];
    assert_eq!(digests, pinned);
    assert_eq!(others, [(499305234, vec![80, 263, 279], 127), (3519224983, vec![], 100), (2019768426, vec![], 88)]);
    assert_eq!(daily, 1591154420);
}
