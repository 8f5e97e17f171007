//! What each key does.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::{Commands, toggle_odds, toggle_pause, zoom};
use super::board::focus::{FieldFocus, leave_cover};
use crate::base::cursor::CursorStep;
use crate::base::viewport::ViewInput;
use crate::mines::game::camera::ZOOM_STEP;
use crate::mines::game::mouse::Press;
use crate::mines::game::{Action, Input};
use crate::ui::focus::on_board;
use crate::ui::keys::use_page_keys;
use crate::ui::session::Session;

#[hook]
pub fn use_keys(commands: &Commands<'_>, focus: Rc<FieldFocus>) {
    let Session { game, act, input, .. } = commands.session.clone();
    let (new_game, retry, controls) = (commands.new_game(), commands.retry(), commands.preferences.controls());
    use_page_keys(Rc::new(move |event, key| {
        // A key that is held down repeats only a zoom or a step of the cursor.
        let once = |command: &dyn Fn()| {
            if !event.repeat() {
                leave_cover();
                command();
            }
        };
        let press = |press| once(&|| input.emit(Input::Press { press, cell: None, controls }));
        match key {
            "f2" => once(&|| new_game.emit(())),
            "h" => once(&|| act.emit(Action::Hint)),
            "o" => once(&|| act.emit(toggle_odds(&game))),
            "p" => once(&|| act.emit(toggle_pause(&game))),
            "u" => once(&|| act.emit(Action::Undo)),
            "r" if game.is_over() => once(&|| retry.emit(())),
            "+" | "=" => input.emit(zoom(ZOOM_STEP)),
            "-" => input.emit(zoom(1.0 / ZOOM_STEP)),
            "0" => input.emit(Input::View(ViewInput::ResetZoom)),
            _ if !focus.is_inside() && !key.starts_with("arrow") => return false,
            "enter" | " " => press(Press::Main),
            "f" => press(Press::Flag),
            "c" => press(Press::Chord),
            "a" => input.emit(Input::Describe(true)),
            _ => {
                let Some(step) = CursorStep::of_key(&event.key()) else { return false };
                on_board();
                input.emit(Input::MoveCursor(step));
            }
        }
        true
    }));
}
