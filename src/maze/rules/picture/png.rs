//! A picture as PNG. It is rasterised here because a canvas of a million cells would freeze the page.

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use super::{Ink, Picture};
use crate::maze::rules::geometry::{Point, point};

/// The longer side is about this many pixels, unless the cells would then be too small or too large.
const USUAL_PIXELS: f64 = 2000.0;
/// A pixel is a palette index: four bits for how much of it is black, and four for how much is the solution's colour.
const FULL: u8 = 15;

struct Raster {
    width: usize,
    height: usize,
    /// In reading order.
    pixels: Vec<u8>,
}

impl Raster {
    /// `shift` picks the half of each pixel that is drawn in.
    fn line(&mut self, from: Point, to: Point, radius: f64, shift: u8) {
        let span = |a: f64, b: f64, end: usize| (a.min(b) - radius) as usize..end.min((a.max(b) + radius) as usize + 1);
        let along = to - from;
        for y in span(from.y, to.y, self.height) {
            for x in span(from.x, to.x, self.width) {
                let offset = point(x as f64 + 0.5, y as f64 + 0.5) - from;
                let nearest = along * (offset.dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0);
                let cover = (radius + 0.5 - (offset - nearest).length()).clamp(0.0, 1.0);
                let pixel = &mut self.pixels[y * self.width + x];
                let level = ((cover * f64::from(FULL) + 0.5) as u8).max(*pixel >> shift & FULL);
                *pixel = *pixel & !(FULL << shift) | level << shift;
            }
        }
    }

    fn encode(&self) -> Result<Vec<u8>, EncodingError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Eight);
        encoder.set_palette(palette());
        // Filters predict shades, which palette indices are not.
        encoder.set_filter(Filter::NoFilter);
        encoder.set_deflate_compression(DeflateCompression::Level(3));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&self.pixels)?;
        writer.finish()?;
        Ok(file)
    }
}

pub fn file(picture: &Picture) -> Vec<u8> {
    let size = picture.size();
    let scale = (USUAL_PIXELS / size.x.max(size.y)).floor().clamp(4.0, 64.0);
    let (width, height) = ((size.x * scale).ceil() as usize, (size.y * scale).ceil() as usize);
    let mut raster = Raster { width, height, pixels: vec![0; width * height] };
    let stroke_pixels = |width: f64| (width * scale).round().max(1.0);
    // Walls an odd number of pixels thick are crisp when they run through the pixels' centres.
    let nudge = point(0.5, 0.5) * f64::from(stroke_pixels(picture.stroke_width(Ink::Walls)) as u8 % 2);
    for (coat, ink, width) in picture.coats() {
        let (radius, shift) = (stroke_pixels(width) / 2.0, if ink == Ink::Solution { 0 } else { 4 });
        picture.draw(coat, &mut |line| {
            for pair in line.windows(2) {
                raster.line(pair[0] * scale + nudge, pair[1] * scale + nudge, radius, shift);
            }
        });
    }
    // Writing to memory cannot fail, and the margins keep the size above zero.
    raster.encode().unwrap_or_else(|_| unreachable!("the pixels fit the header"))
}

fn palette() -> Vec<u8> {
    let mix = |under: u8, over: u8, level: u8| {
        ((u16::from(under) * u16::from(FULL - level) + u16::from(over) * u16::from(level)) / u16::from(FULL)) as u8
    };
    let colour = |index: u8| Ink::Solution.rgb().map(|channel| mix(mix(255, channel, index & FULL), 0, index >> 4));
    (0..=255).flat_map(colour).collect()
}
