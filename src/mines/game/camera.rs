//! How large a field is shown, how far it may be zoomed, and which of its cells are drawn.

use std::ops::Range;

use super::level::Level;
use crate::base::camera::{Camera, Point};
use crate::base::viewport::{Framing, ViewInput, Viewport};
use crate::mines::rules::{Cell, Size};

/// What a key or a button zooms by.
pub const ZOOM_STEP: f64 = 1.25;

/// Past this many cells, only those in view are drawn.
const MOST_DRAWN: usize = 2500;
/// Such a field cannot be zoomed out to show more cells than this.
const MOST_IN_VIEW: f64 = 1200.0;
/// The drawn range moves in steps of this many cells, so that most scroll events change nothing.
const BLOCK: usize = 3;

// Scales, in pixels to a cell.
const CLASSIC_SCALE: f64 = 25.0;
const LEAST_FITTED: f64 = 16.0;
const MOST_FITTED: f64 = 64.0;
const MOST_PANNED: f64 = 32.0;
const MOST_ZOOMED: f64 = 100.0;

/// Whether only the cells in view are drawn.
pub fn is_partial(size: Size) -> bool {
    size.cells() > MOST_DRAWN
}

/// A field's size as a camera takes it, with a cell as the unit.
pub fn board(size: Size) -> Point {
    Point::new(size.width() as f64, size.height() as f64)
}

/// A field opens whole if its cells are still large enough to hit, and otherwise in part.
pub(super) fn framing(size: Size, room: Point) -> Framing {
    let board = board(size);
    let fitting = Camera::fitting_scale(board, room).floor().max(1.0);
    let natural_scale = if (size.width(), size.height()) == (Level::CLASSIC.width, Level::CLASSIC.height) {
        fitting.min(CLASSIC_SCALE)
    } else if fitting >= LEAST_FITTED {
        fitting.min(MOST_FITTED)
    } else {
        let filling = (room.x / board.x).max(room.y / board.y);
        filling.floor().clamp(CLASSIC_SCALE, MOST_PANNED)
    };
    let least_partial = (room.x * room.y / MOST_IN_VIEW).sqrt().max(LEAST_FITTED);
    Framing {
        board,
        natural_scale,
        least_scale: if is_partial(size) { least_partial } else { fitting.min(natural_scale) },
        most_scale: MOST_ZOOMED,
        // Whole pixels keep the lines between cells even.
        is_rounded: true,
    }
}

fn middle_of((x, y): (usize, usize)) -> Point {
    Point::new(x as f64 + 0.5, y as f64 + 0.5)
}

/// Brings a cell and its neighbours into view. One that was far off comes to the middle.
pub(super) fn revealing(camera: Camera, cell: (usize, usize)) -> Camera {
    let middle = middle_of(cell);
    let nudged = camera.following(middle, camera.scale * 2.5);
    let is_far = (nudged.origin - camera.origin).length() > camera.scale * 3.0;
    if is_far { camera.following(middle, f64::MAX) } else { nudged }
}

/// Brings all these cells into view, zooming out if they do not fit. Where even that fails, the first comes first.
pub(super) fn reveal_all(viewport: &mut Viewport, size: Size, cells: &[Cell]) -> Option<()> {
    let middle = |&cell: &Cell| middle_of(size.xy(cell));
    let first = middle(cells.first()?);
    let corner = |pick: fn(f64, f64) -> f64| {
        cells.iter().map(middle).fold(first, |far, next| Point::new(pick(far.x, next.x), pick(far.y, next.y)))
    };
    let (least, most, camera) = (corner(f64::min), corner(f64::max), viewport.camera()?);
    let fitting = Camera::fitting_scale(most - least + Point::new(2.0, 2.0), camera.window);
    if fitting < camera.scale {
        viewport.apply(ViewInput::Zoom { factor: fitting / camera.scale, anchor: None });
    }
    for point in [least, most, first] {
        viewport.move_camera(&|camera| camera.following(point, camera.scale * 0.75));
    }
    Some(())
}

/// The cell at a pixel of the window.
pub fn cell_at(camera: &Camera, size: Size, pixel: Point) -> Option<Cell> {
    let is_inside = |at: Point, end: Point| (0.0..end.x).contains(&at.x) && (0.0..end.y).contains(&at.y);
    let point = camera.to_board(pixel);
    let is_on_field = is_inside(pixel, camera.window) && is_inside(point, camera.board);
    size.cell(point.x as usize, point.y as usize).filter(|_| is_on_field)
}

/// The cells that have to be drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VisibleRange {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Whether a cell has room for a decimal in its odds.
    pub is_roomy: bool,
}

impl VisibleRange {
    pub fn of(camera: &Camera, size: Size) -> Self {
        let (near, far) = (camera.to_board(Point::default()), camera.to_board(camera.window));
        let blocks = |from: f64, to: f64, end: usize| {
            if !is_partial(size) {
                return 0..end;
            }
            (from as usize).saturating_sub(1) / BLOCK * BLOCK..end.min((to as usize + 2).next_multiple_of(BLOCK))
        };
        Self {
            columns: blocks(near.x, far.x, size.width()),
            rows: blocks(near.y, far.y, size.height()),
            is_roomy: camera.scale >= CLASSIC_SCALE,
        }
    }
}
