use caselle::base::camera::Point;
use caselle::base::viewport::{Framing, ViewInput, Viewport};

const FRAMING: Framing = Framing {
    board: Point::new(50.0, 50.0),
    natural_scale: 20.0,
    least_scale: 10.0,
    most_scale: 40.0,
    is_rounded: true,
};

fn framed() -> Viewport {
    let mut viewport = Viewport::default();
    viewport.apply(ViewInput::Resize(Point::new(200.0, 200.0)));
    viewport.frame(FRAMING);
    viewport
}

fn zoom(viewport: &mut Viewport, factor: f64) -> f64 {
    viewport.apply(ViewInput::Zoom { factor, anchor: None });
    viewport.camera().unwrap().scale
}

#[test]
fn there_is_no_camera_until_there_is_room() {
    let mut viewport = Viewport::default();
    viewport.frame(FRAMING);
    viewport.apply(ViewInput::Zoom { factor: 2.0, anchor: None });
    assert_eq!(viewport.camera(), None);
}

#[test]
fn zoom_stays_within_its_limits_and_can_be_reset() {
    let mut viewport = framed();
    assert_eq!([100.0, 0.5, 0.001].map(|factor| zoom(&mut viewport, factor)), [40.0, 20.0, 10.0]);
    viewport.apply(ViewInput::ResetZoom);
    assert_eq!(viewport.camera().unwrap().scale, 20.0);
}

#[test]
fn a_slow_pinch_adds_up_although_the_scale_is_rounded() {
    let mut viewport = framed();
    assert_eq!([1.01; 5].map(|factor| zoom(&mut viewport, factor)), [20.0, 20.0, 21.0, 21.0, 21.0]);
}

#[test]
fn the_zoom_lasts_until_the_board_changes_size() {
    let mut viewport = framed();
    zoom(&mut viewport, 1.5);
    viewport.frame(Framing { natural_scale: 12.0, ..FRAMING });
    assert_eq!(viewport.camera().unwrap().scale, 30.0);
    viewport.frame(Framing { board: Point::new(60.0, 50.0), ..FRAMING });
    assert_eq!(viewport.camera().unwrap().scale, 20.0);
}

#[test]
fn the_browsers_own_scrolling_is_not_sent_back_to_it() {
    let mut viewport = framed();
    viewport.apply(ViewInput::Scroll {
        offset: Point::new(70.0, 30.0),
        window: Point::new(190.0, 190.0),
        move_count: 0,
    });
    assert_eq!((viewport.camera().unwrap().offset(), viewport.move_count), (Point::new(70.0, 30.0), 0));
    viewport.apply(ViewInput::Pan(Point::new(-10.0, 99.0)));
    assert_eq!((viewport.camera().unwrap().offset(), viewport.move_count), (Point::new(80.0, 0.0), 1));
}

#[test]
fn a_report_from_before_the_camera_s_last_move_does_not_undo_it() {
    let mut viewport = framed();
    viewport.apply(ViewInput::Pan(Point::new(-100.0, -100.0)));
    viewport.apply(ViewInput::Scroll { offset: Point::default(), window: Point::new(190.0, 190.0), move_count: 0 });
    assert_eq!(viewport.camera().unwrap().offset(), Point::new(100.0, 100.0));
}
