//! Finding the figure in a picture: whatever stands out from the background round its edge.

use super::stencil::Stencil;

/// A picture with less contrast than this, out of 255, is blank.
const LEAST_CONTRAST: u8 = 24;
/// A patch with less than this share of the largest one's pixels is a speck.
const SPECK: usize = 200;

/// `rgba` has four bytes a pixel, in rows of `width`. `None` if nothing stands out.
pub fn trace(rgba: &[u8], width: usize) -> Option<Stencil> {
    let (pixels, _) = rgba.as_chunks::<4>();
    let height = pixels.len().checked_div(width).filter(|&height| height > 0)?;
    let contrasts = contrasts(pixels, width, height);
    let threshold = threshold(&contrasts)?;
    let mut ink: Vec<bool> = contrasts.iter().map(|&contrast| contrast > threshold).collect();

    let patches = patches_of(&ink, true, width);
    let largest = patches.iter().map(Vec::len).max()?;
    for &index in patches.iter().filter(|patch| patch.len() * SPECK < largest).flatten() {
        ink[index] = false;
    }
    // A line drawing is mostly holes, and means what its lines enclose. Any other figure keeps its large holes.
    let mut holes = patches_of(&ink, false, width);
    holes.retain(|hole| !hole.iter().any(|&index| is_on_rim(index, width, height)));
    let is_drawing = holes.iter().map(Vec::len).sum::<usize>() > patches.iter().map(Vec::len).sum();
    for &index in holes.iter().filter(|hole| is_drawing || hole.len() * SPECK < largest).flatten() {
        ink[index] = true;
    }

    let mut whole = Stencil::blank(width, height);
    for (index, &is_inked) in ink.iter().enumerate() {
        whole.set(index % width, index / width, is_inked);
    }
    reduced(&whole.trimmed()?).trimmed()
}

fn is_on_rim(index: usize, width: usize, height: usize) -> bool {
    [0, width - 1].contains(&(index % width)) || [0, height - 1].contains(&(index / width))
}

/// How far each pixel is from the median of the rim, in the channel where it is furthest.
fn contrasts(pixels: &[[u8; 4]], width: usize, height: usize) -> Vec<u8> {
    // A transparent pixel has no colour.
    let channel = |pixel: &[u8; 4], channel: usize| match channel {
        3 => pixel[3],
        _ => (u16::from(pixel[channel]) * u16::from(pixel[3]) / 255) as u8,
    };
    let rim: Vec<_> = (0..width * height).filter(|&index| is_on_rim(index, width, height)).collect();
    let background = [0, 1, 2, 3].map(|index| {
        let counts = histogram(rim.iter().map(|&at| channel(&pixels[at], index)));
        let mut below = 0.0;
        let is_median = |count: &f64| {
            below += count;
            2.0 * below > rim.len() as f64
        };
        counts.iter().position(is_median).unwrap_or(0) as u8
    });
    let contrast = |pixel| (0..4).map(|index| channel(pixel, index).abs_diff(background[index])).max().unwrap_or(0);
    pixels[..width * height].iter().map(contrast).collect()
}

fn histogram(values: impl Iterator<Item = u8>) -> [f64; 256] {
    let mut counts = [0.0; 256];
    for value in values {
        counts[usize::from(value)] += 1.0;
    }
    counts
}

/// Otsu's: the value that best parts the background from the rest.
fn threshold(contrasts: &[u8]) -> Option<u8> {
    let counts = histogram(contrasts.iter().copied());
    let (all, total) = (contrasts.len() as f64, contrasts.iter().map(|&contrast| f64::from(contrast)).sum::<f64>());
    let (mut below, mut sum, mut best) = (0.0, 0.0, (0.0, None));
    for (value, count) in (0..=u8::MAX).zip(counts) {
        (below, sum) = (below + count, sum + count * f64::from(value));
        let gap = (total - sum) / (all - below) - sum / below;
        let spread = below * (all - below) * gap * gap;
        if value >= LEAST_CONTRAST && spread > best.0 {
            best = (spread, Some(value));
        }
    }
    best.1
}

/// Each run of touching pixels that are `kind`. Ink also touches at its corners, as a thin slanted line does.
fn patches_of(ink: &[bool], kind: bool, width: usize) -> Vec<Vec<usize>> {
    const STEPS: [(isize, isize); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
    let (mut patches, mut is_free) = (Vec::new(), ink.iter().map(|&pixel| pixel == kind).collect::<Vec<_>>());
    for first in 0..ink.len() {
        if !std::mem::take(&mut is_free[first]) {
            continue;
        }
        let (mut patch, mut searched) = (vec![first], 0);
        while let Some(&index) = patch.get(searched) {
            for &(right, down) in &STEPS[..if kind { 8 } else { 4 }] {
                let (x, y) = ((index % width).wrapping_add_signed(right), (index / width).wrapping_add_signed(down));
                if x < width && y < ink.len() / width && std::mem::take(&mut is_free[y * width + x]) {
                    patch.push(y * width + x);
                }
            }
            searched += 1;
        }
        patches.push(patch);
    }
    patches
}

/// Small enough for a link. A pixel is inked if a third of those that it stands for are.
fn reduced(stencil: &Stencil) -> Stencil {
    let factor = stencil.width().max(stencil.height()).div_ceil(Stencil::LONGEST_SIDE);
    let mut reduced = Stencil::blank(stencil.width().div_ceil(factor), stencil.height().div_ceil(factor));
    let mut counts = vec![0; reduced.width() * reduced.height()];
    for (x, y) in stencil.inked().map(|(x, y)| (x / factor, y / factor)) {
        let count = &mut counts[y * reduced.width() + x];
        *count += 3;
        reduced.set(x, y, *count >= factor * factor);
    }
    reduced
}
