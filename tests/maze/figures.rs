use std::collections::BTreeSet;

use caselle::base::game::Game;
use caselle::base::link::Params;
use caselle::maze::game::MazeGame;
use caselle::maze::game::thumbnail::Thumbnail;
use caselle::maze::link::{DialogLink, LinkError};
use caselle::maze::rules::carve::Algorithm;
use caselle::maze::rules::figure::{Outline, SpecError};
use caselle::maze::rules::grid::{Shape, each};
use caselle::maze::rules::puzzle::Puzzle;
use caselle::maze::rules::tile::Tile;
use caselle::saves::opening::Openable;

use crate::{SHAPES, advance, assert_perfect, digest, finish, game, puzzle, reload, setup};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ÀÈÉÌÒÙÇĞİÖŞÜАБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ";

fn count(maze: &Puzzle, tile: Tile) -> usize {
    (0..maze.grid.cells()).filter(|&cell| maze.grid.tile(cell) == tile).count()
}

fn refusal(link: &str) -> Option<LinkError> {
    MazeGame::from_link(&Params::parse(link), 0).err()
}

#[test]
fn every_outline_is_a_perfect_maze_with_ends_far_apart_on_its_edge() {
    for (outline, _) in Outline::named() {
        for grid in &SHAPES[..3] {
            for ((algo, _), level) in
                Algorithm::offered(Shape::Hex).iter().zip(["easy", "medium", "hard"].iter().cycle())
            {
                let link = format!("outline={outline}&grid={grid}&algo={algo}&level={level}&seed=1");
                let maze = puzzle(&link);
                assert_perfect(&maze, &link);
                let (grid, ends) = (&maze.grid, [maze.start, maze.goals[0]]);
                assert!(count(&maze, Tile::Outside) > grid.cells() / 10, "{link}");
                assert!(
                    ends.iter().all(|&end| each(grid.sides(end)).any(|side| grid.across(end, side).is_none())),
                    "{link}"
                );
                assert!(
                    (grid.centre(ends[0]) - grid.centre(ends[1])).length() > 0.7 * grid.extent().longer(),
                    "{link}"
                );
            }
        }
    }
}

#[test]
fn every_letter_and_digit_can_be_walked_and_bridges_join_them() {
    for letter in LETTERS.chars() {
        for grid in &SHAPES[..3] {
            let link = format!("word={letter}{letter}&grid={grid}&level=easy&seed=1");
            let maze = puzzle(&link);
            assert_perfect(&maze, &link);
            assert!(count(&maze, Tile::Bridge) > 0, "{link}");
        }
    }
}

#[test]
fn the_letters_of_one_alphabet_all_look_different() {
    let (latin, russian) = LETTERS.split_at(LETTERS.find('А').unwrap());
    for alphabet in [latin.replace('0', ""), russian.to_owned()] {
        let tiles = |letter| {
            let grid = puzzle(&format!("word={letter}&level=easy&seed=1")).grid;
            (0..grid.cells()).map(|cell| grid.tile(cell) == Tile::Floor).collect::<Vec<_>>()
        };
        assert_eq!(alphabet.chars().map(tiles).collect::<BTreeSet<_>>().len(), alphabet.chars().count());
    }
}

#[test]
fn a_word_gives_one_maze_however_it_is_typed() {
    for (typed, capitals) in
        [("ciao", "CIAO"), ("+Anna++Maria+", "ANNA+MARIA"), ("ёж", "ЁЖ"), ("ışık", "IŞIK"), ("nicolo\u{300}", "NICOLÒ")]
    {
        let [typed, capitals] = [typed, capitals].map(|word| puzzle(&format!("word={word}&seed=1")));
        assert_eq!(typed.passages(), capitals.passages());
    }
}

#[test]
fn a_link_with_a_bad_figure_is_refused_with_its_cause() {
    assert_eq!(refusal("word=A迷"), Some(LinkError::Spec(SpecError::Letter('迷'))));
    assert_eq!(refusal(&format!("word={}", "A".repeat(25))), Some(LinkError::Spec(SpecError::WordLength)));
    for picture in ["", "2,2", "2,2,AAM", "2,2,BA", "101,1,AGU"] {
        assert_eq!(refusal(&format!("picture={picture}")), Some(LinkError::Spec(SpecError::Picture)), "{picture}");
    }
    for (link, name) in
        [("outline=dragon", "outline"), ("outline=cat&grid=circle", "grid"), ("outline=cat&algo=eller", "algo")]
    {
        assert!(matches!(refusal(link), Some(LinkError::Spec(SpecError::Param(bad))) if bad.name == name), "{link}");
    }
}

#[test]
fn a_link_that_is_too_fine_leads_to_a_size_that_works() {
    for figure in ["outline=rocket", "word=CIAO", "word=ЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖЖ"] {
        for grid in &SHAPES[..3] {
            let link = Params::parse(&format!("{figure}&grid={grid}&w=5&h=5"));
            let Ok(Some(DialogLink::TooFine(mut spec))) = DialogLink::of(&link, 1) else { panic!("{figure} {grid}") };
            spec.grid = spec.grid.finer_for_figure().unwrap();
            assert!(matches!(DialogLink::of(&spec.params(), 1), Ok(None)), "{figure} {grid}");
            assert_perfect(&spec.generate(&mut |_| {}).unwrap(), figure);
        }
    }
}

#[test]
fn figures_and_weaves_play_with_fog_and_keys_and_come_back_from_a_save() {
    for design in
        ["outline=cat", "word=HI&grid=hex", "picture=3,3,AAQBBA&grid=triangle", "weave=100", "outline=star&weave=70"]
    {
        let link = format!("{design}&fog=1&keys=2&loops=20&seed=3");
        assert_eq!(setup(&setup(&link).to_text()), setup(&link));
        let begun = advance(game(&link), 9);
        let restored = reload(&begun);
        assert!(restored.ready() == begun.ready(), "{link}");
        assert!(Thumbnail::from_text(&restored.thumbnail()).is_some(), "{link}");
        let won = finish(restored);
        let (maze, walk) = won.ready().unwrap();
        assert_eq!((walk.place().keys, won.steps()), (2, maze.shortest as usize), "{link}");
    }
}

#[test]
fn a_saves_title_names_its_figure() {
    assert_eq!(game("outline=cat&level=easy").title(), "easy\tsquare\t11\t12\tunderway\t0\tcat\t");
    assert!(game("word=cat+9").title().ends_with("\t0\tCAT 9\t"));
}

#[test]
fn a_link_with_a_figure_or_a_weave_gives_the_same_maze_for_good() {
    let outlines = Outline::named().map(|(outline, _)| format!("outline={outline}"));
    let words: Vec<_> = LETTERS
        .chars()
        .collect::<Vec<_>>()
        .chunks(12)
        .map(|word| format!("word={}", String::from_iter(word)))
        .collect();
    let on_grids = |designs: &[String]| {
        let links = designs
            .iter()
            .flat_map(|design| SHAPES[..3].iter().map(move |grid| format!("{design}&grid={grid}&seed=7")));
        digest(&links.flat_map(|link| puzzle(&link).passages().to_vec()).collect::<Vec<_>>())
    };
    let woven = digest(puzzle("weave=50&seed=7").passages());
    assert_eq!(
        [on_grids(&outlines), on_grids(&words), on_grids(&["picture=3,3,AAQBBA".into()]), woven],
        [3431112946, 1507463023, 3890589149, 126462803]
    );
}
