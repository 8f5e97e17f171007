//! Zoom and pan over a board that may be larger than its window.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The top left corner and the size of the box round some points.
    pub fn bounds(points: &[Self]) -> (Self, Self) {
        let (mut low, mut high) = (Self::new(f64::MAX, f64::MAX), Self::new(f64::MIN, f64::MIN));
        for at in points {
            (low, high) = (Self::new(low.x.min(at.x), low.y.min(at.y)), Self::new(high.x.max(at.x), high.y.max(at.y)));
        }
        (low, high - low)
    }

    /// The larger of the two, for a size.
    pub fn longer(self) -> f64 {
        self.x.max(self.y)
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    #[must_use]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// Maps board units to window pixels. A board smaller than the window is centred; a larger one always fills it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The board's size, in its own units.
    pub board: Point,
    /// The window's size, in pixels.
    pub window: Point,
    /// Pixels to a board unit.
    pub scale: f64,
    /// Where the board's top left corner is in the window.
    pub origin: Point,
}

impl Camera {
    pub fn new(board: Point, window: Point, scale: f64) -> Self {
        Self { board, window, scale, origin: Point::default() }.panned(Point::default())
    }

    /// The scale at which the whole board just fits.
    pub fn fitting_scale(board: Point, window: Point) -> f64 {
        (window.x / board.x).min(window.y / board.y)
    }

    pub fn to_board(&self, pixel: Point) -> Point {
        (pixel - self.origin) * (1.0 / self.scale)
    }

    pub fn to_window(&self, point: Point) -> Point {
        point * self.scale + self.origin
    }

    /// How far the window is scrolled into the board, in whole pixels. Negative where the board is centred.
    pub fn offset(&self) -> Point {
        Point::new(-self.origin.x.round(), -self.origin.y.round())
    }

    #[must_use]
    pub fn scrolled(self, offset: Point, window: Point) -> Self {
        Self { window, origin: offset * -1.0, ..self }.panned(Point::default())
    }

    #[must_use]
    pub fn panned(self, by: Point) -> Self {
        let confine = |origin: f64, slack: f64| if slack >= 0.0 { slack / 2.0 } else { origin.max(slack).min(0.0) };
        let (origin, slack) = (self.origin + by, self.window - self.board * self.scale);
        Self { origin: Point::new(confine(origin.x, slack.x), confine(origin.y, slack.y)), ..self }
    }

    /// Takes a new scale, keeping still what is under the `anchor` pixel.
    #[must_use]
    pub fn zoomed(self, scale: f64, anchor: Point) -> Self {
        Self { scale, origin: anchor - self.to_board(anchor) * scale, ..self }.panned(Point::default())
    }

    /// Pans as little as brings `point` at least `margin` pixels inside the window.
    #[must_use]
    pub fn following(self, point: Point, margin: f64) -> Self {
        let shift = |pixel: f64, size: f64| {
            let margin = margin.min(size / 2.0);
            pixel.max(margin).min(size - margin) - pixel
        };
        let pixel = self.to_window(point);
        self.panned(Point::new(shift(pixel.x, self.window.x), shift(pixel.y, self.window.y)))
    }
}
