use caselle::base::camera::{Camera, Point};
use caselle::base::gesture::Gesture;
use caselle::base::viewport::ViewInput;
use caselle::maze::game::camera::shows_whole_maze;
use caselle::maze::game::{Action, Input, MazeGame, Push, next};
use caselle::maze::rules::level::records_name;
use caselle::maze::rules::setup::Setup;

use crate::player::Player;
use crate::{CLASSIC_ROUTE, best_heading, built, game, walk};

const ROOM: Point = Point::new(400.0, 400.0);

fn shown(game: impl Into<std::rc::Rc<MazeGame>>) -> Player<MazeGame> {
    let mut player = Player::new(game);
    player.input(Input::View(ViewInput::Resize(ROOM)));
    player
}

fn camera(player: &Player<MazeGame>) -> Camera {
    player.interaction.camera(&player.game).unwrap()
}

/// A drag from `start` to `to` that takes `millis`.
fn drag(player: &mut Player<MazeGame>, start: Point, to: Point, millis: u64) {
    player.input(Input::Gesture { gesture: Gesture::Press(start), run: false });
    player.now += millis;
    for gesture in [Gesture::Drag { start, from: start, to }, Gesture::Drop { start, at: to }] {
        player.input(Input::Gesture { gesture, run: false });
    }
}

#[test]
fn a_small_maze_opens_whole_and_a_large_one_keeps_the_player_in_view() {
    assert!(shows_whole_maze(&camera(&shown(MazeGame::new(Setup::Classic)))));
    let mut player = shown(built(game("w=100&h=100&seed=1")));
    for _ in 0..600 {
        player.input(Input::Push { push: Push::Key(best_heading(&player.game)), run: false });
        let (puzzle, walk) = player.game.ready().unwrap();
        let Point { x, y } = camera(&player).to_window(puzzle.grid.centre(walk.place().cell));
        assert!((0.0..ROOM.x).contains(&x) && (0.0..ROOM.y).contains(&y));
    }
    assert!(camera(&player).origin.length() > ROOM.x);
}

#[test]
fn a_drag_from_the_player_leads_it_and_is_no_swipe_as_well() {
    let mut player = shown(MazeGame::new(Setup::Classic));
    let [start, to] = [Point::new(0.5, 0.5), Point::new(1.5, 2.5)].map(|cell| camera(&player).to_window(cell));
    drag(&mut player, start, to, 100);
    assert_eq!(player.game.steps(), 3);
}

#[test]
fn where_a_drag_can_pan_only_a_quick_one_is_a_swipe() {
    let mut zoomed = shown(walk(MazeGame::new(Setup::Classic).into(), "RD"));
    zoomed.input(Input::ZoomAtPlayer(2.0));
    let camera = |player: &Player<MazeGame>| player.interaction.viewport.camera().unwrap();
    let (before, start, up) = (camera(&zoomed), Point::new(300.0, 300.0), Point::new(300.0, 250.0));
    let (mut slow, mut quick) = (zoomed.clone(), zoomed);
    drag(&mut slow, start, up, 300);
    assert_eq!((slow.game.steps(), camera(&slow).origin.y), (2, before.origin.y - 50.0));
    drag(&mut quick, start, up, 100);
    assert_eq!((quick.game.steps(), camera(&quick)), (3, before));
}

#[test]
fn the_zoom_outlasts_a_restart_but_not_another_maze() {
    let mut player = shown(walk(MazeGame::new(Setup::Classic).into(), "RD"));
    let whole = camera(&player).scale;
    assert!(camera(player.input(Input::ZoomAtPlayer(2.0)).act(Action::Restart)).scale > whole);
    assert_eq!(camera(player.open(MazeGame::new(Setup::Classic))).scale, whole);
}

#[test]
fn a_restart_is_a_game_of_its_own_only_after_the_end() {
    let classic = |letters: &str| walk(MazeGame::new(Setup::Classic).into(), letters);
    assert!(!classic("RDD").restarts_as_new_game());
    assert!(classic(CLASSIC_ROUTE).restarts_as_new_game());
}

#[test]
fn a_long_flick_pans_a_large_maze_and_steps_in_a_small_one() {
    let (start, up) = (Point::new(300.0, 380.0), Point::new(300.0, 100.0));
    let mut whole = shown(walk(MazeGame::new(Setup::Classic).into(), "RD"));
    let mut large = shown(built(game("w=100&h=100&seed=1")));
    let before = camera(&large).origin.y;
    drag(&mut large, start, up, 100);
    assert_eq!((large.game.steps(), camera(&large).origin.y), (0, before - 280.0));
    drag(&mut whole, start, up, 100);
    assert_eq!(whole.game.steps(), 3);
}

#[test]
fn the_zoom_outlasts_a_resize_and_a_reload() {
    let mut player = shown(MazeGame::new(Setup::Classic));
    let scale = camera(player.input(Input::ZoomAtPlayer(2.0))).scale;
    assert_eq!(camera(player.input(Input::View(ViewInput::Resize(ROOM + Point::new(10.0, 0.0))))).scale, scale);
    assert_eq!(camera(player.reloaded().input(Input::View(ViewInput::Resize(ROOM)))).scale, scale);
}

#[test]
fn the_next_maze_keeps_the_grid_and_the_extras() {
    let links = |link| {
        let setup = game(link).setup.clone();
        (records_name(&next::another(&setup)), next::step_up(&setup).as_ref().map(records_name))
    };
    assert_eq!(links("level=easy&grid=hex&keys=2&seed=1"), ("easy-hex-keys2".into(), Some("medium-hex-keys2".into())));
    assert_eq!(links("level=expert&seed=1"), ("expert".into(), None));
    assert_eq!(links("w=5&h=6&algo=prim&seed=1"), ("5x6-prim".into(), None));
    assert_eq!(
        (records_name(&next::another(&Setup::Classic)), next::step_up(&Setup::Classic)),
        ("medium".into(), None)
    );
}
