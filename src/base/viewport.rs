//! A camera that the player zooms and pans, within the limits that a game sets.

use super::camera::{Camera, Point};
use super::gesture::Gesture;

/// How a game wants its board shown in the room that there is. Scales are in pixels to a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// The board's size, in cells.
    pub board: Point,
    /// The scale until the player zooms.
    pub natural_scale: f64,
    pub least_scale: f64,
    pub most_scale: f64,
    /// Whether the scale and the offset are rounded to whole pixels.
    pub is_rounded: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ViewInput {
    /// The room for the board is now this many pixels.
    Resize(Point),
    /// Where the browser has scrolled to, and the window's size inside its scroll bars.
    Scroll {
        offset: Point,
        window: Point,
        /// The `move_count` that the page had scrolled for by then.
        move_count: u32,
    },
    Pan(Point),
    /// Keeps still what is under the `anchor` pixel, or else in the middle.
    Zoom {
        factor: f64,
        anchor: Option<Point>,
    },
    Pinch {
        centre: Point,
        factor: f64,
        shift: Point,
    },
    ResetZoom,
}

impl ViewInput {
    pub fn of_gesture(gesture: Gesture) -> Option<Self> {
        match gesture {
            Gesture::Drag { from, to, .. } => Some(Self::Pan(to - from)),
            Gesture::Pinch { centre, factor, shift } => Some(Self::Pinch { centre, factor, shift }),
            Gesture::Press(_) | Gesture::Tap(_) | Gesture::LongPress(_) | Gesture::Drop { .. } | Gesture::Cancel => {
                None
            }
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Viewport {
    /// The pixels available, scroll bars included. Zero until the page has been measured.
    pub room: Point,
    /// `None` until `frame` has been called with some room.
    framed: Option<(Framing, Camera)>,
    /// The scale that the player has zoomed to. It is not rounded, so that a slow pinch adds up.
    chosen_scale: Option<f64>,
    /// How often the camera has been moved from here, rather than by the browser's scrolling.
    pub move_count: u32,
}

impl Viewport {
    pub fn camera(&self) -> Option<Camera> {
        self.framed.map(|(_, camera)| camera)
    }

    /// Forgets the zoom and the pan.
    pub fn reset(&mut self) {
        (self.framed, self.chosen_scale) = (None, None);
    }

    /// The zoom as text: hundredths of a pixel to a cell, or nothing until the player has zoomed.
    pub fn kept(&self) -> String {
        self.chosen_scale.map(|scale| ((scale * 100.0).round() as u32).to_string()).unwrap_or_default()
    }

    /// Takes the zoom that `kept` gave, for the next `frame`.
    pub fn resume(&mut self, kept: &str) {
        self.chosen_scale = kept.parse::<u64>().ok().map(|hundredths| hundredths as f64 / 100.0);
    }

    /// Takes a new board or new limits. The zoom is kept unless the board's size has changed.
    pub fn frame(&mut self, framing: Framing) {
        if self.room.x <= 0.0 || self.room.y <= 0.0 {
            return;
        }
        if self.framed.is_some_and(|(old, _)| old.board != framing.board) {
            self.chosen_scale = None;
        }
        let origin = self.camera().map(|camera| camera.origin).unwrap_or_default();
        let camera = Camera { board: framing.board, window: self.room, scale: self.scale(framing), origin };
        self.framed = Some((framing, camera.panned(Point::default())));
    }

    /// After a `Resize`, the game has to call `frame`.
    pub fn apply(&mut self, input: ViewInput) {
        match input {
            ViewInput::Resize(room) => self.room = room,
            ViewInput::Scroll { offset, window, move_count } => {
                if let Some((_, camera)) = &mut self.framed {
                    // On a busy page, a report may come between a move of the camera and the scrolling for it.
                    let offset = if move_count == self.move_count { offset } else { camera.offset() };
                    *camera = camera.scrolled(offset, window);
                }
            }
            ViewInput::Pan(by) => self.move_camera(&|camera| camera.panned(by)),
            ViewInput::Zoom { factor, anchor } => self.zoom(Some(factor), anchor),
            ViewInput::Pinch { centre, factor, shift } => {
                self.zoom(Some(factor), Some(centre));
                self.apply(ViewInput::Pan(shift));
            }
            ViewInput::ResetZoom => self.zoom(None, None),
        }
    }

    pub fn move_camera(&mut self, change: &dyn Fn(Camera) -> Camera) {
        let Some((framing, camera)) = &mut self.framed else { return };
        *camera = change(*camera);
        if framing.is_rounded {
            *camera = camera.scrolled(camera.offset(), camera.window);
        }
        self.move_count = self.move_count.wrapping_add(1);
    }

    fn zoom(&mut self, factor: Option<f64>, anchor: Option<Point>) {
        let Some((framing, _)) = self.framed else { return };
        self.chosen_scale = factor.map(|factor| framing.limit(self.exact_scale(framing) * factor));
        let scale = self.scale(framing);
        self.move_camera(&|camera| camera.zoomed(scale, anchor.unwrap_or(camera.window * 0.5)));
    }

    fn exact_scale(&self, framing: Framing) -> f64 {
        framing.limit(self.chosen_scale.unwrap_or(framing.natural_scale))
    }

    fn scale(&self, framing: Framing) -> f64 {
        let exact = self.exact_scale(framing);
        if framing.is_rounded { exact.round() } else { exact }
    }
}

impl Framing {
    fn limit(self, scale: f64) -> f64 {
        scale.max(self.least_scale).min(self.most_scale)
    }
}
