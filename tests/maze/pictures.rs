use caselle::base::random::Random;
use caselle::maze::form::pad::Pad;
use caselle::maze::rules::figure::{Stencil, trace};

use crate::{SHAPES, assert_perfect, puzzle};

const SIDE: usize = 120;
const WHITE: [u8; 4] = [255; 4];
const BLACK: [u8; 4] = [0, 0, 0, 255];

/// A picture of a ring round its middle.
fn ring(inner: f64, outer: f64, ink: [u8; 4], background: [u8; 4]) -> Vec<u8> {
    let radius = |index: usize| ((index % SIDE) as f64 - 59.5).hypot((index / SIDE) as f64 - 59.5);
    (0..SIDE * SIDE).flat_map(|index| if (inner..outer).contains(&radius(index)) { ink } else { background }).collect()
}

#[test]
fn a_figure_is_found_on_any_background_and_inside_a_line_drawing() {
    let disc = trace(&ring(0.0, 40.0, BLACK, WHITE), SIDE).unwrap();
    assert_eq!((disc.width(), disc.height(), disc.has(40, 40), disc.has(0, 0)), (80, 80, true, false));
    for (ink, background) in
        [(WHITE, BLACK), (BLACK, [0; 4]), (WHITE, [255, 255, 255, 0]), ([250, 240, 60, 255], WHITE)]
    {
        assert_eq!(trace(&ring(0.0, 40.0, ink, background), SIDE).as_ref(), Some(&disc), "{ink:?} on {background:?}");
    }
    assert_eq!(trace(&ring(38.0, 40.0, BLACK, WHITE), SIDE), Some(disc));
    assert!(!trace(&ring(15.0, 40.0, BLACK, WHITE), SIDE).unwrap().has(40, 40));
}

#[test]
fn a_picture_with_nothing_in_it_has_no_figure() {
    assert_eq!(trace(&ring(0.0, 40.0, [250, 250, 250, 255], WHITE), SIDE), None);
    assert_eq!((trace(&[], 0), trace(&BLACK, 1)), (None, None));
}

#[test]
fn any_stencil_reads_back_from_its_text_and_makes_a_perfect_maze() {
    let random = &mut Random::new(1);
    for round in 0..300 {
        let longest = if round % 10 == 0 { Stencil::LONGEST_SIDE } else { Stencil::PAD };
        let (width, height, density) = (2 + random.index(longest - 1), 1 + random.index(longest), random.below(11));
        let mut stencil = Stencil::blank(width, height);
        for index in 0..width * height {
            stencil.set(index % width, index / width, random.below(10) < density || [0, width - 1].contains(&index));
        }
        assert_eq!(Stencil::from_text(&stencil.to_text()).as_ref(), Some(&stencil));
        let link = format!("picture={}&grid={}&seed=1", stencil.to_text(), SHAPES[round % 3]);
        assert_perfect(&puzzle(&link), &link);
    }
}

#[test]
fn a_quick_stroke_leaves_a_corridor_and_one_from_a_painted_cell_erases() {
    let mut pad = Pad::new("");
    pad.press((2, 1));
    pad.draw_to((99, 6));
    assert_eq!((pad.cursor, pad.stencil.inked().count()), ((15, 6), 13 + 5 + 1));
    assert_eq!(Pad::new(&pad.stencil.to_text()).stencil, pad.stencil);
    pad.press((2, 1));
    pad.draw_to((15, 6));
    assert_eq!(pad.stencil.inked().count(), 0);
}
