//! The mouse buttons, as fast players expect them.

/// The buttons that are down, as in a pointer event's `buttons`.
pub type Buttons = u16;

pub const LEFT: Buttons = 1;
pub const RIGHT: Buttons = 2;
pub const MIDDLE: Buttons = 4;

/// What the player did to a cell, with any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// A left click, a tap or Enter: opens a hidden cell, or chords on a number.
    Main,
    Flag,
    Chord,
    /// A long press: flags a hidden cell, or chords on a number.
    Hold,
}

/// Knows only buttons. Each press goes to whichever cell is under the pointer at that moment, or to none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mouse {
    held: Buttons,
    armed: Option<Press>,
}

impl Mouse {
    /// Takes the buttons that are down now. A flag comes with its press, and anything else with the first release.
    pub fn update(&mut self, held: Buttons) -> Option<Press> {
        let held = held & (LEFT | RIGHT | MIDDLE);
        let before = std::mem::replace(&mut self.held, held);
        if held & !before == 0 {
            return self.armed.take_if(|_| held != before);
        }
        self.armed = match held {
            LEFT => Some(Press::Main),
            RIGHT => None,
            _ => Some(Press::Chord),
        };
        (held == RIGHT).then_some(Press::Flag)
    }

    /// What a release would do, and so what looks pressed.
    pub fn armed(self) -> Option<Press> {
        self.armed
    }

    pub fn is_down(self) -> bool {
        self.held != 0
    }
}
