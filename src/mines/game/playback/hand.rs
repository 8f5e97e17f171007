//! Turns recorded buttons into clicks, counted as the tournament programs count them.

use crate::mines::game::field::{Field, Tile};
use crate::mines::game::history::Click;
use crate::mines::game::mouse::{Buttons, LEFT, MIDDLE, Mouse, Press, RIGHT};
use crate::mines::rules::Cell;
use crate::mines::rules::replay::{Act, MouseEvent};

/// The left button, pressed with Shift.
const SHIFTED: Buttons = 8;

pub struct Hand {
    has_marks: bool,
    has_super_click: bool,
    mouse: Mouse,
    held: Buttons,
    /// A right press on an open cell. It is a wasted click, unless it turns out to begin a chord.
    idle_right: Option<Cell>,
    clicked: Option<Cell>,
    /// The last cell that was open after a click on it, where another click changes nothing.
    harmless: Option<Cell>,
}

impl Hand {
    pub fn new(has_marks: bool, has_super_click: bool) -> Self {
        Self {
            has_marks,
            has_super_click,
            mouse: Mouse::default(),
            held: 0,
            idle_right: None,
            clicked: None,
            harmless: None,
        }
    }

    /// The click that this event completes.
    pub fn click(&mut self, event: MouseEvent, field: &Field) -> Option<(Click, Cell)> {
        let cell = event.cell(field.size());
        match event.act {
            Act::Move => return None,
            Act::EarlyFlag => return Some((Click::Flag, cell?)),
            Act::ToggleMarks => self.has_marks = !self.has_marks,
            Act::LeftDown => self.held |= LEFT,
            Act::LeftUp => self.held &= !(LEFT | SHIFTED),
            Act::RightDown => self.held |= RIGHT,
            Act::RightUp => self.held &= !RIGHT,
            Act::MiddleDown => self.held |= MIDDLE,
            Act::MiddleUp => self.held &= !MIDDLE,
            Act::ShiftLeftDown => self.held |= SHIFTED,
            Act::BothDown => self.held |= LEFT | RIGHT,
            Act::LeftChange => self.held ^= LEFT,
            Act::RightChange => self.held ^= RIGHT,
            Act::MiddleChange => self.held ^= MIDDLE,
        }
        let press = self.mouse.update(if self.held & SHIFTED == 0 { self.held } else { self.held | MIDDLE });
        if let Some(idle) = self.idle_right.take_if(|_| self.held != RIGHT) {
            return (self.held == 0).then_some((Click::Flag, idle));
        }
        self.harmless = self.clicked.filter(|&cell| field.number(cell).is_some()).or(self.harmless);
        // A left or right click off the board counts as wasted, and a move needs a cell.
        let Some(cell) = cell else {
            self.idle_right = self.harmless.filter(|_| press == Some(Press::Flag)).or(self.idle_right);
            return self.harmless.filter(|_| press == Some(Press::Main)).map(|cell| (Click::Open, cell));
        };
        let click = match (press?, field.tile(cell)) {
            (Press::Flag, Tile::Open(_)) => {
                self.idle_right = Some(cell);
                return None;
            }
            (Press::Flag, Tile::Flag) if self.has_marks => Click::Question,
            (Press::Flag, _) => Click::Flag,
            (Press::Main, Tile::Open(_)) if self.has_super_click => Click::Chord,
            (Press::Main, _) => Click::Open,
            (Press::Chord | Press::Hold, _) => Click::Chord,
        };
        self.clicked = Some(cell);
        Some((click, cell))
    }
}
