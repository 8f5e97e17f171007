//! A picture as PNG. It is rasterised here because a canvas of a million cells would freeze the page.

use super::{Ink, Picture};
use crate::maze::rules::geometry::{Point, point};

/// The longer side is about this many pixels, unless the cells would then be too small or too large.
const USUAL_PIXELS: f64 = 2000.0;
/// A pixel is a palette index: four bits for how much of it is black, and four for how much is the solution's colour.
const FULL: u8 = 15;

struct Raster {
    /// Bytes in a row, with the filter byte that PNG puts first.
    stride: usize,
    rows: Vec<u8>,
}

impl Raster {
    fn line(&mut self, from: Point, to: Point, radius: f64, shift: u8) {
        let span = |a: f64, b: f64, end: usize| (a.min(b) - radius) as usize..end.min((a.max(b) + radius) as usize + 1);
        let along = to - from;
        for y in span(from.y, to.y, self.rows.len() / self.stride) {
            for x in span(from.x, to.x, self.stride - 1) {
                let offset = point(x as f64 + 0.5, y as f64 + 0.5) - from;
                let nearest = along * (offset.dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0);
                let cover = (radius + 0.5 - (offset - nearest).length()).clamp(0.0, 1.0);
                let pixel = &mut self.rows[y * self.stride + 1 + x];
                let level = ((cover * f64::from(FULL) + 0.5) as u8).max(*pixel >> shift & FULL);
                *pixel = *pixel & !(FULL << shift) | level << shift;
            }
        }
    }
}

pub fn file(picture: &Picture) -> Vec<u8> {
    let size = picture.size();
    let scale = (USUAL_PIXELS / size.x.max(size.y)).floor().clamp(4.0, 64.0);
    let (width, height) = ((size.x * scale).ceil() as usize, (size.y * scale).ceil() as usize);
    let mut raster = Raster { stride: width + 1, rows: vec![0; (width + 1) * height] };
    let pixels = |ink| (picture.stroke_width(ink) * scale).round().max(1.0);
    // Walls an odd number of pixels thick are crisp when they run through the pixels' centres.
    let nudge = point(0.5, 0.5) * f64::from(pixels(Ink::Walls) as u8 % 2);
    for ink in Ink::ALL {
        let (radius, shift) = (pixels(ink) / 2.0, if ink == Ink::Solution { 0 } else { 4 });
        picture.strokes(ink, &mut |line| {
            for pair in line.windows(2) {
                raster.line(pair[0] * scale + nudge, pair[1] * scale + nudge, radius, shift);
            }
        });
    }
    const EIGHT_BIT_PALETTE: [u8; 5] = [8, 3, 0, 0, 0];
    let header = [&(width as u32).to_be_bytes()[..], &(height as u32).to_be_bytes(), &EIGHT_BIT_PALETTE].concat();
    let data = miniz_oxide::deflate::compress_to_vec_zlib(&raster.rows, 3);
    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    for (kind, body) in [(b"IHDR", header), (b"PLTE", palette()), (b"IDAT", data), (b"IEND", Vec::new())] {
        file.extend((body.len() as u32).to_be_bytes());
        let checked_from = file.len();
        file.extend(kind);
        file.extend(body);
        file.extend(crc32(&file[checked_from..]).to_be_bytes());
    }
    file
}

fn palette() -> Vec<u8> {
    let mix = |under: u8, over: u8, level: u8| {
        ((u16::from(under) * u16::from(FULL - level) + u16::from(over) * u16::from(level)) / u16::from(FULL)) as u8
    };
    let colour = |index: u8| Ink::Solution.rgb().map(|channel| mix(mix(255, channel, index & FULL), 0, index >> 4));
    (0..=255).flat_map(colour).collect()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}
