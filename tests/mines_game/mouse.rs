use caselle::mines::game::mouse::Press::{Chord, Flag, Main};
use caselle::mines::game::mouse::{Buttons, LEFT, MIDDLE, Mouse, Press, RIGHT};

const BOTH: Buttons = LEFT | RIGHT;

/// What each change of the buttons gives. Nothing may look pressed at the end.
fn inputs<const N: usize>(changes: [Buttons; N]) -> [Option<Press>; N] {
    let mut mouse = Mouse::default();
    let inputs = changes.map(|held| mouse.update(held));
    assert_eq!(mouse.armed(), None);
    inputs
}

#[test]
fn left_acts_on_release_and_right_on_press() {
    assert_eq!(inputs([LEFT, LEFT, 0]), [None, None, Some(Main)]);
    assert_eq!(inputs([RIGHT, RIGHT, 0]), [Some(Flag), None, None]);
}

#[test]
fn both_buttons_chord_once_whichever_is_released_first() {
    assert_eq!(inputs([LEFT, BOTH, LEFT, 0]), [None, None, Some(Chord), None]);
    assert_eq!(inputs([LEFT, BOTH, RIGHT, 0]), [None, None, Some(Chord), None]);
    assert_eq!(inputs([BOTH, 0]), [None, Some(Chord)]);
    assert_eq!(inputs([LEFT, BOTH, LEFT])[2], Some(Chord));
}

#[test]
fn the_middle_button_chords() {
    assert_eq!(inputs([MIDDLE, 0]), [None, Some(Chord)]);
}

#[test]
fn left_clicks_chord_while_right_is_still_held_after_a_flag() {
    let expected = [Some(Flag), None, Some(Chord), None, Some(Chord), None];
    assert_eq!(inputs([RIGHT, BOTH, RIGHT, BOTH, RIGHT, 0]), expected);
}

#[test]
fn the_side_buttons_do_nothing() {
    assert_eq!(inputs([8, 0, LEFT, LEFT | 16, LEFT, 0]), [None, None, None, None, None, Some(Main)]);
}
