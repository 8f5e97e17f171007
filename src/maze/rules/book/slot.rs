//! One maze in its part of a page, with its caption and its QR code.

use serde::{Deserialize, Serialize};

use crate::base::lettering::escaped;
use crate::base::qr::{self, Code};
use crate::base::sheet::{Area, GAP, Page};
use crate::maze::rules::geometry::{Point, point};
use crate::maze::rules::grid::Grid;
use crate::maze::rules::picture::{Picture, svg};

const CAPTION: u32 = 50;
/// The least side of a cell, in tenths of a millimetre, in which a pencil finds its way, and in which a key is seen.
const LEAST_CELL: f64 = 14.0;
const LEAST_CELL_WITH_KEYS: f64 = 30.0;
/// The side of a cell in which a young child keeps clear of the walls.
const ROOMY_CELL: f64 = 30.0;
/// A code is as small as this, or as its modules allow.
const LEAST_CODE: u32 = 170;

/// What the reader should know before printing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cautions {
    pub has_narrow_corridors: bool,
    pub has_tiny_keys: bool,
    /// How many mazes have a link that is too long for a code that fits.
    pub missing_codes: usize,
}

pub struct Entry<'a> {
    pub picture: Picture<'a>,
    pub has_keys: bool,
    /// Whether it lies on its side, to be read from the bottom up.
    pub is_turned: bool,
    pub caption: String,
    /// `None` if it is to have no code.
    pub link: Option<String>,
    /// The walls' thickness, in hundredths of a millimetre.
    pub line: u8,
}

/// Whether a figure, such as a long name, is too fine upright and has much more room on its side.
pub fn is_better_turned(grid: &Grid, slot: Area) -> bool {
    let (Point { x, y }, width, height) = (grid.extent(), f64::from(slot.width), f64::from(slot.height));
    grid.design().figure.is_some() && width / x < ROOMY_CELL && (height / x).min(width / y) > 1.2 * width / x
}

impl Entry<'_> {
    pub fn draw(mut self, page: &mut Page, slot: Area, cautions: &mut Cautions) {
        let code = self.link.as_ref().and_then(|link| qr::for_paper(link, slot.width.min(slot.height) / 3));
        cautions.missing_codes += usize::from(self.link.is_some() && code.is_none());
        let whole = slot;
        let slot = code.as_ref().map_or(slot, |code| self.room_left_by(code, slot));
        let (size, cell) = (self.size(), self.cell_in(slot));
        cautions.has_narrow_corridors |= cell < LEAST_CELL;
        cautions.has_tiny_keys |= self.has_keys && cell < LEAST_CELL_WITH_KEYS;

        // However thick the line, the corridors stay wider than the walls.
        self.picture.thickness = (f64::from(self.line) / 10.0 / cell).min(0.4);
        let (wide, high) = ((size.x * cell) as u32, (size.y * cell) as u32);
        let x = slot.x + slot.width.saturating_sub(wide) / 2;
        let y = slot.y + CAPTION + (slot.height - CAPTION).saturating_sub(high) / 2;
        let (middle, baseline, text) = (x + wide / 2, y - 10, escaped(&self.caption));
        page.draw(&format!(r#"<text x="{middle}" y="{baseline}" text-anchor="middle">{text}</text>"#));
        let placed = |x, y, wide, high| {
            svg::element(&self.picture, &format!(r#"x="{x}" y="{y}" width="{wide}" height="{high}""#), "")
        };
        page.draw(&match self.is_turned {
            true => {
                format!(r#"<g transform="translate({x} {}) rotate(-90)">{}</g>"#, y + high, placed(0, 0, high, wide))
            }
            false => placed(x, y, wide, high),
        });
        if let Some(code) = code {
            // It is at its own maze's corner, so that no one takes it for a neighbour's.
            let side = side_of(&code);
            let corner = match slot.width < whole.width {
                true => (x + wide + GAP, (y + high).saturating_sub(side).max(slot.y)),
                false => ((x + wide).saturating_sub(side).max(slot.x), y + high + GAP / 3),
            };
            page.code(&code, corner, side);
        }
    }

    fn size(&self) -> Point {
        let Point { x, y } = self.picture.size();
        if self.is_turned { point(y, x) } else { point(x, y) }
    }

    fn cell_in(&self, room: Area) -> f64 {
        let size = self.size();
        (f64::from(room.width) / size.x).min(f64::from(room.height - CAPTION) / size.y)
    }

    /// The room beside the code or above it, whichever suits the maze better.
    fn room_left_by(&self, code: &Code, slot: Area) -> Area {
        let side = side_of(code);
        let beside = Area { width: slot.width - side - GAP, ..slot };
        let above = Area { height: slot.height - side - GAP, ..slot };
        if self.cell_in(beside) > self.cell_in(above) { beside } else { above }
    }
}

fn side_of(code: &Code) -> u32 {
    (code.side * 4).max(LEAST_CODE)
}
