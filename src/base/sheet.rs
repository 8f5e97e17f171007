//! A printed page as SVG, in tenths of a millimetre: its paper, its header and the slots below that.

use serde::{Deserialize, Serialize};

use super::lettering::{Font, escaped};
use super::qr::Code;

pub const MAX_TITLE: usize = 80;
pub const PAPERS: [(&str, Paper); 2] = [(Paper::A4.name(), Paper::A4), (Paper::Letter.name(), Paper::Letter)];

pub const MARGIN: u32 = 130;
/// Between slots.
pub const GAP: u32 = 40;
/// The size of a title that is short enough.
const TITLE_SIZE: u32 = 70;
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
    pub fn blank(paper: Paper, name: &str) -> Self {
        let ((width, height), name) = (paper.size(), escaped(name).replace('"', "&quot;"));
        let svg = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" aria-label="{name}" font-family="sans-serif" font-size="40" fill="#000">"##
        );
        Self { paper, svg }
    }

    /// With a title, made small enough to fit.
    pub fn new(paper: Paper, name: &str, title: &str) -> Self {
        let mut page = Self::blank(paper, name);
        page.heading(&clean_title(title), TITLE_SIZE, MARGIN + 60);
        page
    }

    /// A line in bold, of this size or as much smaller as it must be to fit.
    pub fn heading(&mut self, text: &str, size: u32, baseline: u32) {
        let size = Font::bold(size).shrunk(text, self.paper.measure(), 1).size;
        self.centred(text, baseline, &format!(r#" font-size="{size}" font-weight="bold""#));
    }

    pub fn subtitle(&mut self, text: &str) {
        self.centred(text, SUBTITLE, "");
    }

    /// In the bottom margin.
    pub fn number(&mut self, number: usize) {
        self.centred(&number.to_string(), self.paper.size().1 - MARGIN + 45, r#" class="folio""#);
    }

    /// `attributes` each begin with a space.
    pub fn centred(&mut self, text: &str, baseline: u32, attributes: &str) {
        let (middle, text) = (self.paper.size().0 / 2, escaped(text));
        self.svg += &format!(r#"<text x="{middle}" y="{baseline}" text-anchor="middle"{attributes}>{text}</text>"#);
    }

    /// `side` leaves out the quiet zone, which must be kept clear.
    pub fn code(&mut self, Code { side: modules, path }: &Code, (x, y): (u32, u32), side: u32) {
        self.svg += &format!(
            r#"<svg class="code" x="{x}" y="{y}" width="{side}" height="{side}" viewBox="0 0 {modules} {modules}"><path d="{path}"/></svg>"#
        );
    }

    /// Two labelled lines to write on.
    pub fn name_and_date(&mut self, name: &str, date: &str, baseline: u32) {
        let right = MARGIN + self.paper.measure();
        for (label, from, to) in [(name, MARGIN, right - 700), (date, right - 620, right)] {
            self.svg += &format!(r#"<text x="{from}" y="{baseline}">{}</text>"#, escaped(label));
            self.rule(from + room_for(label, 40).max(130), to, baseline);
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

/// The width of a short label and a space after it, in a font of this size.
pub fn room_for(label: &str, size: u32) -> u32 {
    (label.chars().count() as u32 + 1) * size * 13 / 20
}

/// As much of a title as is printed.
pub fn clean_title(title: &str) -> String {
    title.chars().filter(|letter| !letter.is_control()).take(MAX_TITLE).collect()
}
