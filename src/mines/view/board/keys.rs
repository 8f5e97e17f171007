//! The keys that work on any field.

use std::rc::Rc;

use yew::prelude::*;

use super::focus::FieldFocus;
use crate::base::cursor::CursorStep;
use crate::base::viewport::ViewInput;
use crate::mines::game::Input;
use crate::mines::game::camera::ZOOM_STEP;
use crate::mines::game::controls::Controls;
use crate::mines::game::mouse::Press;
use crate::ui::focus::on_board;

pub struct FieldKeys {
    pub focus: Rc<FieldFocus>,
    pub controls: Controls,
    pub input: Callback<Input>,
}

impl FieldKeys {
    /// Says whether it used the key.
    pub fn handle(&self, event: &KeyboardEvent, key: &str) -> bool {
        let press = |press| Input::Press { press, cell: None, controls: self.controls };
        let input = match key {
            "+" | "=" => zoom(ZOOM_STEP),
            "-" => zoom(1.0 / ZOOM_STEP),
            "0" => Input::View(ViewInput::ResetZoom),
            _ if !self.focus.is_inside() && !key.starts_with("arrow") => return false,
            "enter" | " " => press(Press::Main),
            "f" => press(Press::Flag),
            "c" => press(Press::Chord),
            "a" => Input::Describe(true),
            _ => {
                let Some(step) = CursorStep::of_key(&event.key()) else { return false };
                on_board();
                Input::MoveCursor(step)
            }
        };
        // A key that is held down makes one click.
        if !(event.repeat() && matches!(input, Input::Press { .. })) {
            self.input.emit(input);
        }
        true
    }
}

pub fn zoom(factor: f64) -> Input {
    Input::View(ViewInput::Zoom { factor, anchor: None })
}
