//! Zoom and pan. The browser does the scrolling, so wheels, scroll bars and screen readers all work on the field.

use std::cell::Cell;
use std::ops::Range;
use std::rc::Rc;

use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use crate::base::camera::{Camera, Point};
use crate::mines::level::Level;
use crate::mines::rules::Size;
use crate::ui::size::use_size;

/// Past this many cells, only those in view are drawn.
const MOST_DRAWN: usize = 2500;
/// Such a field cannot be zoomed out to show more cells than this.
const MOST_IN_VIEW: f64 = 1200.0;
/// The drawn range moves in steps of this many cells, so that most scroll events change nothing.
const BLOCK: usize = 3;

// Sides of a cell, in pixels.
const CLASSIC_SIDE: f64 = 25.0;
const LEAST_FITTED: f64 = 16.0;
const MOST_FITTED: f64 = 44.0;
const MOST_PANNED: f64 = 32.0;
const MOST_ZOOMED: f64 = 88.0;

/// What has to be drawn. Nothing, until the frame has been measured.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Sight {
    /// The field that this was worked out for.
    size: Option<Size>,
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    pub is_roomy: bool,
}

#[derive(Clone)]
pub struct Viewport {
    /// The room there is, whatever scroll bars come and go.
    pub frame: NodeRef,
    /// The element that scrolls.
    pub window: NodeRef,
    size: Size,
    room: Point,
    /// The side that the player has zoomed to. Unrounded, so that a slow pinch adds up.
    chosen: Rc<Cell<Option<f64>>>,
    sight: UseStateSetter<Sight>,
}

pub fn is_partial(size: Size) -> bool {
    size.cells() > MOST_DRAWN
}

/// A new field of the same size keeps the zoom.
#[hook]
pub fn use_viewport(size: Size) -> (Viewport, Sight) {
    let (frame, window, sight) = (use_node_ref(), use_node_ref(), use_state_eq(Sight::default));
    let room = use_size(&frame).unwrap_or_default();
    let viewport = Viewport { frame, window, size, room, chosen: use_ref(Cell::default), sight: sight.setter() };
    let (chosen, resized) = (Rc::clone(&viewport.chosen), viewport.clone());
    use_effect_with(size, move |_| chosen.set(None));
    use_effect_with((room, size), move |_| resized.resize());
    (viewport, if sight.size == Some(size) { (*sight).clone() } else { Sight::default() })
}

impl Viewport {
    fn board(&self) -> Point {
        Point::new(self.size.width() as f64, self.size.height() as f64)
    }

    fn fitting_side(&self) -> f64 {
        Camera::fitting_scale(self.board(), self.room).floor().max(1.0)
    }

    /// The whole field if its cells are still fit to be hit, and else a comfortable part of it.
    fn natural_side(&self) -> f64 {
        let fitting = self.fitting_side();
        if (self.size.width(), self.size.height()) == (Level::CLASSIC.width, Level::CLASSIC.height) {
            fitting.min(CLASSIC_SIDE)
        } else if fitting >= LEAST_FITTED {
            fitting.min(MOST_FITTED)
        } else {
            let filling = (self.room.x / self.board().x).max(self.room.y / self.board().y);
            filling.floor().clamp(CLASSIC_SIDE, MOST_PANNED)
        }
    }

    fn limited(&self, side: f64) -> f64 {
        let least_partial = (self.room.x * self.room.y / MOST_IN_VIEW).sqrt().max(LEAST_FITTED);
        let least = if is_partial(self.size) { least_partial } else { self.fitting_side().min(self.natural_side()) };
        side.max(least).min(MOST_ZOOMED)
    }

    fn exact_side(&self) -> f64 {
        self.limited(self.chosen.get().unwrap_or_else(|| self.natural_side()))
    }

    /// Whole pixels keep the lines between cells even.
    fn side(&self) -> f64 {
        self.exact_side().round()
    }

    fn camera(&self) -> Option<Camera> {
        let window = self.window.cast::<Element>()?;
        let inner = Point::new(window.client_width().into(), window.client_height().into());
        let scrolled = Point::new(window.scroll_left().into(), window.scroll_top().into());
        Some(Camera::new(self.board(), inner, self.side()).panned(scrolled * -1.0))
    }

    fn resize(&self) {
        if let Some(window) = self.window.cast::<HtmlElement>().filter(|_| self.room.x > 0.0) {
            let _ = window.style().set_property("--cell", &format!("{}px", self.side() as u32));
            self.look();
        }
    }

    fn scroll_to(&self, camera: Option<Camera>) {
        if let (Some(window), Some(Camera { origin, .. })) = (self.window.cast::<Element>(), camera) {
            window.scroll_to_with_x_and_y(-origin.x.round(), -origin.y.round());
            self.look();
        }
    }

    /// Works out what is in view.
    pub fn look(&self) {
        if self.room.x == 0.0 {
            return;
        }
        let mut sight = Sight {
            size: Some(self.size),
            columns: 0..self.size.width(),
            rows: 0..self.size.height(),
            is_roomy: self.side() >= CLASSIC_SIDE,
        };
        if let Some(camera) = is_partial(self.size).then(|| self.camera()).flatten() {
            let (near, far) = (camera.to_board(Point::default()), camera.to_board(camera.window));
            let blocks = |from: f64, to: f64, end: usize| {
                (from as usize).saturating_sub(1) / BLOCK * BLOCK..end.min((to as usize + 2).next_multiple_of(BLOCK))
            };
            sight.columns = blocks(near.x, far.x, sight.columns.end);
            sight.rows = blocks(near.y, far.y, sight.rows.end);
        }
        self.sight.set(sight);
    }

    /// The column and row at a pixel of the window.
    pub fn place_at(&self, pixel: Point) -> Option<(usize, usize)> {
        let is_inside = |at: Point, end: Point| (0.0..end.x).contains(&at.x) && (0.0..end.y).contains(&at.y);
        let camera = self.camera()?;
        let spot = camera.to_board(pixel);
        (is_inside(pixel, camera.window) && is_inside(spot, camera.board)).then_some((spot.x as usize, spot.y as usize))
    }

    pub fn pan(&self, by: Point) {
        self.scroll_to(self.camera().map(|camera| camera.panned(by)));
    }

    /// Keeps still what is under `anchor`, or in the middle. No `factor` goes back to the natural size.
    pub fn zoom(&self, factor: Option<f64>, anchor: Option<Point>) {
        let before = self.camera();
        self.chosen.set(factor.map(|factor| self.limited(self.exact_side() * factor)));
        self.resize();
        self.scroll_to(before.map(|camera| camera.zoomed(self.side(), anchor.unwrap_or(camera.window * 0.5))));
    }

    /// Brings a cell and its neighbours into view. One that was far off comes to the middle.
    pub fn reveal(&self, (x, y): (usize, usize)) {
        let middle = Point::new(x as f64 + 0.5, y as f64 + 0.5);
        self.scroll_to(self.camera().map(|camera| {
            let nudged = camera.following(middle, camera.scale * 2.5);
            let is_far = (nudged.origin - camera.origin).length() > camera.scale * 3.0;
            if is_far { camera.following(middle, f64::MAX) } else { nudged }
        }));
    }
}
