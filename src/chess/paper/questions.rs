//! One diagram of a sheet in its slot, with its caption, the side to move, a line to write on and a QR code.

use super::caption::caption;
use super::diagram::{Diagram, LEGEND, RIM, SIDE};
use super::picks::Problem;
use crate::base::lettering::Font;
use crate::base::link::Params;
use crate::base::qr::{self, Code, QUIET_ZONE};
use crate::base::sheet::{Area, Page};
use crate::chess::exercise;
use crate::chess::rules::{GameTree, Side};

/// A link to a position needs at least so many modules, which makes its quiet zone the widest.
const FEWEST_MODULES: u32 = 29;
/// The least side of a diagram that takes the fine hatch.
const LARGE: u32 = 1000;
/// No code holds a longer line.
const MOST_CODED_PLIES: usize = 1000;

/// Where a question is among the sheets.
#[derive(Clone, Copy)]
pub struct Place {
    pub page: usize,
    pub slot: Area,
    pub number: usize,
}

/// Where the parts of a question go, from the top left corner of its slot.
pub struct Layout {
    text_size: u32,
    diagram: Area,
    /// Empty if there are no codes.
    code: Area,
    /// Where the caption ends, and where the two lines below the board do.
    caption_end: u32,
    lines_end: u32,
}

impl Layout {
    /// The code goes beside the diagram or below it, whichever leaves that larger. `code` is its side, or 0.
    pub fn new(slot: Area, text_size: u32, code: u32) -> Self {
        let (head, foot) = (text_size * 3 / 2, text_size * 4);
        let quiet = (code * QUIET_ZONE).div_ceil(FEWEST_MODULES);
        let beside = (slot.width - code - quiet).min(slot.height - head - foot);
        let below = slot.width.min(slot.height - head - foot.max(code + quiet));
        let side = beside.max(below);
        let width = if beside >= below { side + quiet + code } else { side };
        let left = (slot.width - width) / 2;
        let right = left + width;
        let (y, lines_end) = if beside >= below {
            (head + side - side * LEGEND / SIDE - code.max(quiet), right)
        } else {
            (head + side + quiet, right - code - quiet)
        };
        Self {
            text_size,
            diagram: Area { x: left, y: head, width: side, height: side },
            code: Area { x: right - code, y, width: code, height: code },
            caption_end: slot.width,
            lines_end: lines_end - side * RIM / SIDE,
        }
    }

    /// `turn` is the side to move in words. A question has no arrows, which would give its answer away.
    pub fn draw(&self, page: &mut Page, place: Place, Problem { name, tree }: &Problem, turn: &str) {
        let Place { slot, number, .. } = place;
        let (size, side, position) = (self.text_size, self.diagram.width, tree.start());
        let (x, y) = (slot.x + self.diagram.x, slot.y + self.diagram.y);
        let (left, right) = (x + side * LEGEND / SIDE, slot.x + self.lines_end);
        page.draw(&caption(number, name, size, (left, slot.y + size), slot.x + self.caption_end - left));
        let diagram = Diagram {
            position,
            bottom: position.turn(),
            shapes: &[],
            colours: None,
            is_small: side < LARGE,
            page: place.page,
        };
        page.draw(&diagram.element(&format!(r#"x="{x}" y="{y}" width="{side}" height="{side}""#)));
        // After a mate or a stalemate, no one is to move and there is nothing to answer.
        if position.legal_moves().is_empty() {
            return;
        }

        let (sign, baseline) = (size * 3 / 4, y + side + size * 5 / 4);
        let (top, fill) = (baseline - sign, if position.turn() == Side::White { "#fff" } else { "#000" });
        page.draw(&format!(
            r##"<rect x="{left}" y="{top}" width="{sign}" height="{sign}" fill="{fill}" stroke="#000" stroke-width="3"/>"##
        ));
        let (start, room) = (left + size * 5 / 4, right - left - size * 5 / 4);
        page.draw(&Font::plain(size).shrunk(turn, room, size / 2).line(turn, (start, baseline), room));
        page.rule(left, right, y + side + size * 4 - 2);
    }

    pub fn draw_code(&self, page: &mut Page, slot: Area, code: &Code) {
        page.code(code, (slot.x + self.code.x, slot.y + self.code.y), self.code.width);
    }

    /// The fullest code that can be scanned at this size, and whether it has the whole exercise.
    pub fn code_for(&self, tree: &GameTree, address: &str) -> Option<(Code, bool)> {
        let scannable = |params: Params| qr::for_paper(&params.link(address), self.code.width);
        if tree.move_count() == 0 {
            return scannable(exercise::plain_params(tree).without("solve")).map(|code| (code, true));
        } else if tree.ply(tree.end()) > MOST_CODED_PLIES {
            return None;
        }
        let whole = scannable(exercise::params(tree)).map(|code| (code, true));
        whole.or_else(|| scannable(exercise::plain_params(tree)).map(|code| (code, false)))
    }
}
