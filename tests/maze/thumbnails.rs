use caselle::base::game::Game;
use caselle::base::random::Random;
use caselle::maze::game::thumbnail::Thumbnail;
use caselle::maze::game::{Action, MazeGame};
use caselle::maze::rules::walk::Ground;

use crate::player::Act;
use crate::saving::mutate;
use crate::{SHAPES, advance, built, classic, game};

fn thumbnail(game: &MazeGame) -> Thumbnail {
    Thumbnail::from_text(&game.thumbnail()).unwrap()
}

#[test]
fn a_thumbnail_is_short_holds_the_player_and_reads_back() {
    for grid in SHAPES {
        for size in ["level=medium", "level=hard", "w=2&h=130", "level=huge"] {
            let mut game = built(game(&format!("grid={grid}&{size}&seed=1")));
            for _ in 0..20 {
                game = advance(game, 1);
                let (puzzle, walk) = game.ready().unwrap();
                let (text, picture) = (game.thumbnail(), thumbnail(&game));
                assert!(text.len() < 400, "{grid} {size}: {}", text.len());
                assert_eq!(picture, Thumbnail::of(puzzle, walk));
                assert!(picture.is_seen(walk.place().cell));
                assert_eq!(picture.tiles.len() == puzzle.grid.cells(), size == "level=medium", "{grid} {size}");
            }
        }
    }
}

#[test]
fn it_gives_nothing_away() {
    let foggy = thumbnail(&game("level=easy&fog=1&seed=1"));
    let fogged: Vec<_> = foggy.tiles.iter().filter(|tile| tile.ground == Ground::Fogged).collect();
    assert!(fogged.len() == 54 && fogged.iter().all(|tile| tile.open_sides == 0) && foggy.goal.is_none());
    assert_eq!(classic().act(Action::ToggleSolution).thumbnail(), classic().thumbnail());
    assert_eq!(thumbnail(&classic()).goal, Some(155));
}

#[test]
fn a_maze_that_is_not_made_yet_has_none() {
    assert_eq!(game("w=200&h=200&seed=1").thumbnail(), "");
}

#[test]
fn no_text_panics_its_reader() {
    let random = &mut Random::new(1);
    for grid in SHAPES {
        let text = game(&format!("grid={grid}&w=3&h=2&seed=1")).thumbnail();
        for _ in 0..5000 {
            let text = mutate(&text, b"0123456789,-A\xC3", random);
            Thumbnail::from_text(&text);
            #[cfg(feature = "page")]
            drop(caselle::maze::view::thumbnail::view(&text));
        }
    }
}
