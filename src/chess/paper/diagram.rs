//! A position as SVG. A square is 100 units wide, and the coordinates are outside the board.

use crate::chess::drawing::{self, screen_position};
use crate::chess::preferences::Colours;
use crate::chess::rules::{Brush, Piece, Position, Role, Shape, Side, Square, Squares};

/// The side of a diagram.
pub const SIDE: u32 = 864;
/// The room for the ranks' digits, left of the board, and for the files' letters below it.
pub const LEGEND: u32 = 56;
/// The room above the board and right of it.
pub const RIM: u32 = SIDE - LEGEND - 800;
/// How far short of a piece's centre an arrow ends in black and white.
const CLEARANCE: f64 = 30.0;

pub struct Diagram<'a> {
    pub position: &'a Position,
    pub bottom: Side,
    pub shapes: &'a [Shape],
    /// `None` is black and white.
    pub colours: Option<Colours>,
    /// A small diagram has a coarser hatch, whose lines a photocopier keeps apart.
    pub is_small: bool,
    pub page: usize,
}

impl Diagram<'_> {
    /// An `svg` element with these attributes. Its document must have [`definitions`] for the same colours and page.
    pub fn element(&self, attributes: &str) -> String {
        format!(r#"<svg class="diagram" {attributes} viewBox="0 0 {SIDE} {SIDE}">{}</svg>"#, self.content())
    }

    /// A whole SVG file. It has a size, because a canvas cannot take it without one.
    pub fn file(&self) -> String {
        let (definitions, content) = (definitions(self.colours, self.page), self.content());
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{SIDE}" height="{SIDE}" viewBox="0 0 {SIDE} {SIDE}"><title>{}</title>{definitions}<path fill="#fff" d="M0 0h{SIDE}v{SIDE}H0z"/>{content}</svg>"##,
            self.position.fen()
        )
    }

    fn content(&self) -> String {
        let mut pieces = String::new();
        for square in Squares::ALL {
            let Some(piece) = self.position.piece_at(square) else { continue };
            let ((column, row), id) = (screen_position(square, self.bottom), id_of(piece, self.page));
            // Office programs read only the older `xlink:href`.
            pieces += &format!(r##"<use xlink:href="#{id}" x="{}" y="{}"/>"##, column * 100, row * 100);
        }
        let shapes: String = self.shapes.iter().map(|&shape| self.shape(shape)).collect();
        // In black and white the shapes are opaque, and would hide the pieces.
        let [under, over] = if self.colours.is_some() { [pieces, shapes] } else { [shapes, pieces] };
        let (squares, coordinates) = (self.squares(), self.coordinates());
        format!(r#"<g transform="translate({LEGEND} {RIM})">{squares}{coordinates}{under}{over}</g>"#)
    }

    /// The hatch is plain lines, because browsers print a `pattern` as a bitmap.
    fn squares(&self) -> String {
        let [light, dark] = self.colours.map_or(["#fff"; 2], Colours::squares);
        let mut svg = format!(r#"<path fill="{dark}" d="M0 0h800v800H0z"/>"#);
        if self.colours.is_none() {
            let line = |sum: usize| format!("M{0} {1} {1} {0}", sum.saturating_sub(800), sum.min(800));
            let (step, width) = if self.is_small { (20, 2.6) } else { (10, 1.2) };
            let lines: String = (step / 2..1600).step_by(step).map(line).collect();
            svg += &format!(r##"<path stroke="#000" stroke-width="{width}" d="{lines}"/>"##);
        }
        let tile = |square| {
            let (column, row) = screen_position(square, self.bottom);
            format!("M{} {}h100v100h-100z", column * 100, row * 100)
        };
        let tiles: String = Squares::LIGHT.map(tile).collect();
        svg + &format!(
            r##"<path fill="{light}" d="{tiles}"/><path fill="none" stroke="#000" stroke-width="6" d="M-2-2h804v804H-2z"/>"##
        )
    }

    fn coordinates(&self) -> String {
        let mut svg = r##"<g font-family="sans-serif" font-size="42" text-anchor="middle" fill="#000">"##.to_owned();
        for step in 0..8 {
            let (square, middle) = (Square::on_screen(step * 9, self.bottom), step * 100 + 50);
            svg += &format!(r#"<text x="{middle}" y="844">{}</text>"#, square.file_letter());
            svg += &format!(r#"<text x="-29" y="{}">{}</text>"#, middle + 15, square.rank_digit());
        }
        svg + "</g>"
    }

    /// In black and white each pen has a look of its own, and a white edge that sets it off from the hatch.
    fn shape(&self, shape: Shape) -> String {
        let meets_piece = self.colours.is_none() && self.position.piece_at(shape.to).is_some();
        let outline = drawing::outline(shape, self.bottom, if meets_piece { CLEARANCE } else { 0.0 });
        let path = format!(r#"<path class="shape" d="{outline}" fill-rule="evenodd""#);
        if self.colours.is_some() {
            return format!(r#"{path} fill="{}" opacity=".8"/>"#, drawing::ink(shape.brush));
        }
        let (fill, dashes) = match shape.brush {
            Brush::Green => ("#000", "none"),
            Brush::Red => ("#fff", "none"),
            Brush::Yellow => ("#fff", "9 7"),
            Brush::Blue => ("#888", "none"),
        };
        format!(
            r##"{path} fill="#fff" stroke="#fff" stroke-width="11" stroke-linejoin="round"/>{path} fill="{fill}" stroke="#000" stroke-width="3.5" stroke-dasharray="{dashes}"/>"##
        )
    }
}

fn id_of(piece: Piece, page: usize) -> String {
    format!("{}{}-{page}", if piece.side == Side::White { 'w' } else { 'b' }, piece.role.letter())
}

/// The twelve pieces, for diagrams to refer to. Each page has ids of its own: with shared ones, taking a page away has
/// the browser draw every other again.
pub fn definitions(colours: Option<Colours>, page: usize) -> String {
    let define = |piece| {
        let id = id_of(piece, page);
        let drawing = between(drawing::piece(piece), ">", "</svg>");
        let drawing = match colours {
            // Every drawing calls its gradient `a`.
            Some(_) => drawing.replace(r#"id="a""#, &format!(r#"id="{id}-a""#)).replace("#a)", &format!("#{id}-a)")),
            None => flat(drawing, piece.side),
        };
        format!(r#"<g id="{id}">{drawing}</g>"#)
    };
    let pieces = Side::BOTH.into_iter().flat_map(|side| Role::ALL.map(|role| role.of(side)));
    format!("<defs>{}</defs>", pieces.map(define).collect::<String>())
}

/// A drawing in pure black and white, on a white outline that keeps the hatch away from it.
fn flat(drawing: &str, side: Side) -> String {
    let drawing = drawing.split_once("</linearGradient>").map_or(drawing, |(_, rest)| rest);
    let body = between(drawing, ">", "</g>");
    let fill = if side == Side::White { "#fff" } else { "#000" };
    let inks = [("url(#a)", fill), ("#221d1a", "#000"), ("#0d0b0a", "#000"), ("#d5cec3", "#fff")];
    // The thinnest lines would close up or break on a copy.
    let widths = [(r#"width="2.6""#, r#"width="3.4""#), (r#"width="1.7""#, r#"width="2.2""#)];
    let drawing = inks.iter().chain(&widths).fold(drawing.to_owned(), |drawing, (old, new)| drawing.replace(old, new));
    format!(r##"<g fill="#fff" stroke="#fff" stroke-width="12" stroke-linejoin="round">{body}</g>{drawing}"##)
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).and_then(|(_, rest)| rest.split_once(end)).map_or("", |(inside, _)| inside)
}
