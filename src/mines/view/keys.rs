//! What each key does.

use std::rc::Rc;

use yew::prelude::*;

use super::actions::{Commands, toggle_odds, toggle_pause};
use super::board::focus::{FieldFocus, leave_cover};
use super::board::keys::FieldKeys;
use crate::mines::game::Action;
use crate::ui::keys::use_page_keys;
use crate::ui::session::Session;

#[hook]
pub fn use_keys(commands: &Commands<'_>, focus: Rc<FieldFocus>) {
    let Session { game, act, input, .. } = commands.session.clone();
    let (new_game, retry) = (commands.new_game(), commands.retry());
    let field_keys = FieldKeys { focus, controls: commands.preferences.controls(), input };
    use_page_keys(Rc::new(move |event, key| {
        let once = |command: &dyn Fn()| {
            if !event.repeat() {
                leave_cover();
                command();
            }
        };
        match key {
            "f2" => once(&|| new_game.emit(())),
            "h" => once(&|| act.emit(Action::Hint)),
            "o" => once(&|| act.emit(toggle_odds(&game))),
            "p" => once(&|| act.emit(toggle_pause(&game))),
            "u" => once(&|| act.emit(Action::Undo)),
            "r" if game.is_over() => once(&|| retry.emit(())),
            _ => return field_keys.handle(event, key),
        }
        true
    }));
}
