//! Keeping the keyboard focus on the cursor's cell.

use std::cell::Cell;
use std::rc::Rc;

use yew::prelude::*;

use crate::ui::focus;

const GRID: &str = ".MineGameCanvas";

#[derive(Default, PartialEq)]
pub struct FieldFocus {
    /// Whether the field had the focus before the renders that are under way, which may remove the focused cell.
    was_inside: Cell<bool>,
}

impl FieldFocus {
    pub fn is_inside(&self) -> bool {
        self.was_inside.get() || focus::is_within(GRID)
    }
}

/// If the field has the focus before a render, the cursor's cell has it afterwards.
#[hook]
pub fn use_focus_on_cursor(field: Rc<FieldFocus>) {
    // Several renders may come before one effect.
    field.was_inside.set(field.is_inside());
    use_effect(move || {
        if field.was_inside.take() {
            focus::on_board();
        }
    });
}

/// The cover's buttons go away once they are pressed, and would take the focus with them.
pub fn leave_cover() {
    if focus::is_within(".cover") {
        focus::on_board();
    }
}
