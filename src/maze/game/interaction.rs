//! Turning keys and gestures into steps, and keeping the camera on the player.

use super::camera::{self, MARGIN};
use super::event::Event;
use super::moves::Action;
use super::state::MazeGame;
use crate::base::calendar::Moment;
use crate::base::camera::{Camera, Point};
use crate::base::game::{Cause, Interaction, Response};
use crate::base::gesture::Gesture;
use crate::base::stopwatch::Millis;
use crate::base::viewport::{ViewInput, Viewport};
use crate::maze::rules::heading::Heading;
use crate::maze::rules::steering;

/// A drag that starts this near the player leads it.
const GRIP_PIXELS: f64 = 24.0;
const SHORTEST_SWIPE_PIXELS: f64 = 20.0;
/// Where a drag can pan, only one this quick and this short is a swipe.
const LONGEST_FLICK: Millis = 250;
const LONGEST_FLICK_PIXELS: f64 = 110.0;

/// A way of asking for a step. Points are in cells from the maze's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Push {
    Key(Heading),
    /// Its direction.
    Swipe(Point),
    Tap(Point),
    /// Where the player is being led to.
    Drag(Point),
}

/// With `run`, a step goes on to the next junction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Push {
        push: Push,
        run: bool,
    },
    Gesture {
        gesture: Gesture,
        run: bool,
    },
    /// Asks where the player and the goal are.
    Locate,
    /// By this factor.
    ZoomAtPlayer(f64),
    View(ViewInput),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct MazeInteraction {
    pub viewport: Viewport,
    /// How many pixels the camera moved the maze by to follow the latest event.
    pub shift: Point,
    /// How the latest press of the pointer began.
    press: Option<Press>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    /// The camera to go back to, if the drag turns out to be a swipe.
    camera: Camera,
    time: Millis,
    /// The game's count of steps.
    steps: usize,
    is_on_player: bool,
}

impl Interaction<MazeGame> for MazeInteraction {
    type Input = Input;

    fn interpret(&mut self, game: &MazeGame, input: Input, now: Moment) -> Option<Response<MazeGame>> {
        match input {
            Input::Push { push, run } => return steer(game, push, run, now.time),
            Input::Gesture { gesture, run } => return steer(game, self.read(game, gesture, now.time)?, run, now.time),
            Input::Locate => return game.ready().map(|_| Response::Emit(Event::Located)),
            Input::ZoomAtPlayer(factor) => {
                let anchor = Some(self.camera(game)?.to_window(player(game)?));
                self.viewport.apply(ViewInput::Zoom { factor, anchor });
                self.follow_player(game);
            }
            Input::View(input) => {
                let room = self.viewport.room;
                self.viewport.apply(input);
                if self.viewport.room != room {
                    self.frame(game);
                }
            }
        }
        None
    }

    fn update(&mut self, cause: Cause, before: &MazeGame, game: &MazeGame) {
        if cause == Cause::Opened {
            self.viewport.reset();
        }
        if cause == Cause::Opened || before.ready().is_none() || game.ready().is_none() {
            self.frame(game);
        } else if before.event_count != game.event_count || player(before) != player(game) {
            let origin = |viewport: &Viewport| viewport.camera().map(|camera| camera.origin).unwrap_or_default();
            let from = origin(&self.viewport);
            self.follow_player(game);
            self.shift = origin(&self.viewport) - from;
        }
    }

    fn kept(&self) -> String {
        self.viewport.kept()
    }

    fn resume(&mut self, kept: &str) {
        self.viewport.resume(kept);
    }
}

impl MazeInteraction {
    /// `None` until there is a maze, and a measured window to show it in.
    pub fn camera(&self, game: &MazeGame) -> Option<Camera> {
        Some(camera::as_drawn(self.viewport.camera()?, &game.ready()?.0.grid))
    }

    fn frame(&mut self, game: &MazeGame) {
        (self.press, self.shift) = (None, Point::default());
        if let Some((puzzle, _)) = game.ready() {
            self.viewport.frame(camera::framing(&puzzle.grid, self.viewport.room));
            self.follow_player(game);
        }
    }

    fn follow_player(&mut self, game: &MazeGame) {
        if let Some(player) = player(game) {
            let margin = self.viewport.room.x.min(self.viewport.room.y) / 3.0;
            self.viewport.move_camera(&|camera| camera.following(player + MARGIN, margin));
        }
    }

    /// The step that a gesture asks for. One that asks for none may move the camera.
    fn read(&mut self, game: &MazeGame, gesture: Gesture, now: Millis) -> Option<Push> {
        let camera = self.camera(game)?;
        match (gesture, self.press) {
            (Gesture::Press(at), _) => {
                let is_on_player =
                    (at - camera.to_window(player(game)?)).length() < GRIP_PIXELS.max(camera.scale * 0.7);
                self.press =
                    Some(Press { camera: self.viewport.camera()?, time: now, steps: game.steps(), is_on_player });
                None
            }
            (Gesture::Tap(at), _) => Some(Push::Tap(camera.to_board(at))),
            (Gesture::Drag { to, .. }, Some(Press { is_on_player: true, .. })) => Some(Push::Drag(camera.to_board(to))),
            (Gesture::Drop { start, at }, Some(press)) => {
                let length = (at - start).length();
                let is_flick = now.saturating_sub(press.time) < LONGEST_FLICK && length <= LONGEST_FLICK_PIXELS;
                let is_pan = !press.is_on_player && !camera::shows_whole_maze(&camera) && !is_flick;
                if is_pan || press.steps != game.steps() || length <= SHORTEST_SWIPE_PIXELS {
                    return None;
                }
                self.viewport
                    .move_camera(&|camera| Camera { origin: press.camera.origin, ..camera }.panned(Point::default()));
                Some(Push::Swipe(at - start))
            }
            _ => {
                self.viewport.apply(ViewInput::of_gesture(gesture)?);
                None
            }
        }
    }
}

/// The centre of the player's cell.
fn player(game: &MazeGame) -> Option<Point> {
    game.ready().map(|(puzzle, walk)| puzzle.grid.centre(walk.place().cell))
}

fn steer(game: &MazeGame, push: Push, run: bool, now: Millis) -> Option<Response<MazeGame>> {
    let (puzzle, walk) = game.ready().filter(|_| game.is_playable())?;
    if game.time_left(now) == Some(0) {
        return Some(Response::Act(Action::Tick));
    }
    let from = walk.place();
    let (sides, run) = match push {
        Push::Key(heading) => match steering::by_heading(puzzle, walk, heading) {
            Ok(side) => (vec![side], run),
            Err(refusal) => return Some(Response::Emit(Event::Refused(refusal))),
        },
        Push::Swipe(swipe) => (vec![steering::by_swipe(puzzle, from.cell, swipe)?], run),
        Push::Tap(target) => (vec![steering::by_tap(puzzle, from.cell, target)?], run),
        // Running would take the player out from under the finger.
        Push::Drag(target) => (steering::by_drag(puzzle, from, target), false),
    };
    (!sides.is_empty()).then_some(Response::Act(Action::Walk { sides, run }))
}
