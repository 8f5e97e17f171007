//! How large a maze is shown, and how far it may be zoomed.

use crate::base::camera::{Camera, Point};
use crate::base::viewport::Framing;
use crate::maze::rules::grid::{Design, Grid, Shape};

/// What a key or a button zooms by.
pub const ZOOM_STEP: f64 = 1.3;
/// The space round the maze, in cells.
pub(super) const MARGIN: Point = Point::new(0.25, 0.25);

/// A maze opens whole if that gives a cell this many pixels.
pub const LEGIBLE_SCALE: f64 = 11.0;
/// The same in a window narrower than `PHONE_PIXELS`, where a finger has to hit the cells.
const TOUCHABLE_SCALE: f64 = 15.0;
/// The same for a figure, which is there to be seen.
const FIGURE_SCALE: f64 = 5.0;
const PHONE_PIXELS: f64 = 500.0;
/// The scale of a maze that does not open whole.
const CLOSE_SCALE: f64 = 26.0;
const MOST_SCALE: f64 = 96.0;
const LEAST_TABLE_SCALE: f64 = 4.0;
/// Zooming out of a drawn maze stops at this many cells in view, which keeps a step within a frame.
const MOST_CELLS_IN_VIEW: f64 = 6000.0;
const LONGEST_TABLE_SIDE: usize = 50;

/// Whether the maze is shown as an HTML table, rather than drawn.
pub fn is_table(grid: &Grid) -> bool {
    match grid.shape() {
        Shape::Square => *grid.design() == Design::default() && grid.width().max(grid.height()) <= LONGEST_TABLE_SIDE,
        Shape::Hex | Shape::Triangle | Shape::Circle => false,
    }
}

pub fn can_be_seen_whole(grid: &Grid) -> bool {
    grid.cells() as f64 <= MOST_CELLS_IN_VIEW
}

/// `None` for a maze too large to open whole on most screens.
pub fn extent(grid: &Grid) -> Option<Point> {
    can_be_seen_whole(grid).then(|| grid.extent())
}

pub(super) fn framing(grid: &Grid, room: Point) -> Framing {
    let board = grid.extent() + MARGIN * 2.0;
    let fitting = Camera::fitting_scale(board, room);
    let least_whole = match grid.design().figure {
        Some(_) if can_be_seen_whole(grid) => FIGURE_SCALE,
        _ if room.x.min(room.y) < PHONE_PIXELS => TOUCHABLE_SCALE,
        _ => LEGIBLE_SCALE,
    };
    let opens_whole = fitting >= least_whole;
    let least_drawn = (room.x * room.y / MOST_CELLS_IN_VIEW).sqrt().min(LEGIBLE_SCALE);
    Framing {
        board,
        natural_scale: if opens_whole { fitting } else { CLOSE_SCALE },
        least_scale: fitting.max(if is_table(grid) { LEAST_TABLE_SCALE } else { least_drawn }),
        most_scale: MOST_SCALE,
        is_rounded: false,
    }
}

/// The camera as it is drawn: on whole pixels, and with the maze's own corner, not the margin's, as its origin.
pub(super) fn as_drawn(camera: Camera, grid: &Grid) -> Camera {
    let scale = if is_table(grid) { camera.scale.floor() } else { camera.scale };
    let camera = camera.zoomed(scale, camera.window * 0.5);
    let origin = camera.to_window(MARGIN);
    Camera { origin: Point::new(origin.x.floor(), origin.y.floor()), ..camera }
}

pub fn shows_whole_maze(camera: &Camera) -> bool {
    camera.scale <= Camera::fitting_scale(camera.board, camera.window)
}
