//! A picture as SVG.

use super::pen::{Pen, hundredths};
use super::{Ink, Picture};
use crate::maze::rules::geometry::Point;

/// XML readers refuse a very long attribute.
const LONGEST_PATH: usize = 100_000;

pub fn file(picture: &Picture) -> String {
    const PIXELS_A_CELL: f64 = 24.0;
    let Point { x, y } = picture.size() * PIXELS_A_CELL;
    let attributes = format!(r#"xmlns="http://www.w3.org/2000/svg" width="{}" height="{}""#, x as u32, y as u32);
    element(picture, &attributes, r##"<title>Maze</title><rect width="100%" height="100%" fill="#fff"/>"##) + "\n"
}

/// An `svg` element with these attributes, and with `backdrop` under the maze.
pub fn element(picture: &Picture, attributes: &str, backdrop: &str) -> String {
    let (width, height) = (hundredths(picture.size().x), hundredths(picture.size().y));
    let mut svg = format!(r#"<svg {attributes} viewBox="0 0 {width} {height}">{backdrop}"#);
    svg += r#"<g fill="none" stroke-linecap="round" stroke-linejoin="round">"#;
    for (coat, ink, width) in picture.coats() {
        let class = match ink {
            Ink::Solution => "solution",
            Ink::Walls => "walls",
            Ink::Marks => "marks",
            Ink::Locks => "locks",
        };
        let ([red, green, blue], width) = (ink.rgb(), hundredths(width).max(1));
        let mut pen = Pen::new(LONGEST_PATH);
        picture.draw(coat, &mut |line| pen.draw(line));
        for path in pen.paths() {
            svg += &format!(
                r##"<path class="{class}" stroke="#{red:02x}{green:02x}{blue:02x}" stroke-width="{width}" d="{path}"/>"##
            );
        }
    }
    svg + "</g></svg>"
}
