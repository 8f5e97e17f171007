//! A printed page as SVG, in tenths of a millimetre: its paper, its header and the slots below that.

use serde::{Deserialize, Serialize};

pub const MAX_TITLE: usize = 80;
pub const PAPERS: [(&str, Paper); 2] = [(Paper::A4.name(), Paper::A4), (Paper::Letter.name(), Paper::Letter)];

pub const MARGIN: u32 = 130;
/// Between slots.
pub const GAP: u32 = 40;
/// The size of a title that is short enough.
pub const TITLE_SIZE: u32 = 70;
/// The baseline of the header's second line. There is room for one small line below it.
pub const SUBTITLE: u32 = MARGIN + 180;
const HEADER: u32 = 240;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Paper {
    A4,
    Letter,
}

/// A rectangle on a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
}

impl Paper {
    /// The name in links, which is also the page size in CSS.
    pub const fn name(self) -> &'static str {
        match self {
            Self::A4 => "a4",
            Self::Letter => "letter",
        }
    }

    pub fn size(self) -> (u32, u32) {
        match self {
            Self::A4 => (2100, 2970),
            Self::Letter => (2159, 2794),
        }
    }

    /// The width between the margins.
    pub fn measure(self) -> u32 {
        self.size().0 - 2 * MARGIN
    }

    /// The room below the header, in equal parts and in reading order.
    pub fn slots(self, columns: u32, rows: u32) -> Vec<Area> {
        let (across, down) = ((self.measure() + GAP) / columns, (self.size().1 - 2 * MARGIN - HEADER + GAP) / rows);
        let slot = |index| Area {
            x: MARGIN + index % columns * across,
            y: MARGIN + HEADER + index / columns * down,
            width: across - GAP,
            height: down - GAP,
        };
        (0..columns * rows).map(slot).collect()
    }
}

pub struct Page {
    paper: Paper,
    svg: String,
}

impl Page {
    /// `name` is the page's accessible name.
    pub fn new(paper: Paper, name: &str, title: &str, title_size: u32) -> Self {
        let (width, height) = paper.size();
        let (name, title, middle, top) = (escaped(name).replace('"', "&quot;"), escaped(title), width / 2, MARGIN + 60);
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" aria-label="{name}" font-family="sans-serif" font-size="40" fill="#000"><text x="{middle}" y="{top}" text-anchor="middle" font-size="{title_size}" font-weight="bold">{title}</text>"##
        );
        Self { paper, svg }
    }

    pub fn subtitle(&mut self, text: &str) {
        let (middle, text) = (self.paper.size().0 / 2, escaped(text));
        self.svg += &format!(r#"<text x="{middle}" y="{SUBTITLE}" text-anchor="middle">{text}</text>"#);
    }

    /// Two labelled lines to write on, in place of a subtitle.
    pub fn name_and_date(&mut self, name: &str, date: &str) {
        let right = MARGIN + self.paper.measure();
        for (label, from, to) in [(name, MARGIN, right - 700), (date, right - 620, right)] {
            self.svg += &format!(r#"<text x="{from}" y="{SUBTITLE}">{}</text>"#, escaped(label));
            self.rule(from + room_for(label, 40).max(130), to, SUBTITLE);
        }
    }

    /// A line to write on.
    pub fn rule(&mut self, from: u32, to: u32, y: u32) {
        self.svg += &format!(r##"<path d="M{from} {y}H{to}" stroke="#000" stroke-width="2"/>"##);
    }

    /// Any text in `svg` must be escaped.
    pub fn draw(&mut self, svg: &str) {
        self.svg += svg;
    }

    pub fn finish(self) -> String {
        self.svg + "</svg>"
    }
}

/// Text as the content of an element.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

/// The width of a short label and a space after it, in a font of this size.
pub fn room_for(label: &str, size: u32) -> u32 {
    (label.chars().count() as u32 + 1) * size * 13 / 20
}
