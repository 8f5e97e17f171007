//! The pad on which a player paints a figure.

use crate::maze::rules::figure::Stencil;

/// A column and a row.
pub type Spot = (usize, usize);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pad {
    pub stencil: Stencil,
    pub cursor: Spot,
    /// Whether the stroke in hand paints, or erases.
    is_painting: bool,
}

impl Pad {
    /// With the figure of this text in its middle, or else blank.
    pub fn new(text: &str) -> Self {
        let mut stencil = Stencil::blank(Stencil::PAD, Stencil::PAD);
        if let Some(figure) = Stencil::from_text(text) {
            let [left, top] = [figure.width(), figure.height()].map(|length| Stencil::PAD.saturating_sub(length) / 2);
            figure.inked().for_each(|(x, y)| stencil.set(left + x, top + y, true));
        }
        Self { stencil, cursor: (Stencil::PAD / 2, Stencil::PAD / 2), is_painting: true }
    }

    pub fn is_painted_at_cursor(&self) -> bool {
        self.stencil.has(self.cursor.0, self.cursor.1)
    }

    /// Stays on the pad.
    pub fn move_to(&mut self, (x, y): Spot) {
        self.cursor = (x.min(Stencil::PAD - 1), y.min(Stencil::PAD - 1));
    }

    /// Begins a stroke, which erases if the cell is painted.
    pub fn press(&mut self, spot: Spot) {
        self.move_to(spot);
        self.is_painting = !self.is_painted_at_cursor();
        self.draw_to(spot);
    }

    /// Goes on with the stroke. It never cuts a corner, so however quick it is, it leaves a corridor.
    pub fn draw_to(&mut self, spot: Spot) {
        let (mut x, mut y) = self.cursor;
        self.move_to(spot);
        self.stencil.set(x, y, self.is_painting);
        let (to_x, to_y) = self.cursor;
        let (wide, high) = (x.abs_diff(to_x), y.abs_diff(to_y));
        let towards = |from: usize, to: usize| if from < to { from + 1 } else { from - 1 };
        while (x, y) != self.cursor {
            if y == to_y || x.abs_diff(to_x) * high > y.abs_diff(to_y) * wide {
                x = towards(x, to_x);
            } else {
                y = towards(y, to_y);
            }
            self.stencil.set(x, y, self.is_painting);
        }
    }
}
