//! The page's buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::Dialog;
use crate::browser::address::GameRoute;
use crate::maze::game::{Action, Input, MazeGame};
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::session::Session;

const LOCATE: Icon = Icon("M5 12a7 7 0 1 0 0-.1M12 2v5M12 17v5M2 12h5M17 12h5");
const CLASSIC: Icon = Icon("M9 4h11v11M15 20H4V9M9 9h6v6h-4");

pub fn in_view(session: &Session<MazeGame>, run: bool, open: &Callback<Dialog>) -> Vec<Button> {
    let Session { game, act, .. } = session;
    let restart = if game.restarts_as_new_game() {
        let game = Rc::clone(game);
        session.start.reform(move |()| game.restarted())
    } else {
        act.reform(|()| Action::Restart)
    };
    let (undo, hint) = (act.reform(move |()| Action::Undo { run }), act.reform(|()| Action::Hint));
    vec![
        Button::new("New maze", open.sending(Dialog::NewGame)).icon(Icon::NEW),
        Button::new("Undo", undo).icon(Icon::UNDO).shortcut("U").disabled(!game.can_undo()),
        Button::new("Restart", restart).icon(Icon::RESTART).disabled(game.ready().is_none()),
        Button::new("Hint", hint).icon(Icon::HINT).shortcut("H").disabled(!game.is_playable()),
    ]
}

pub fn behind_more(session: &Session<MazeGame>, open: &Callback<Dialog>) -> Vec<Button> {
    let opens = |label, icon, dialog: Dialog| Button::new(label, open.sending(dialog)).icon(icon);
    let visits = |label, icon, route: GameRoute| Button::new(label, session.visit.sending(route)).icon(icon);
    let solution = Button::new("Show solution", session.act.reform(|()| Action::ToggleSolution));
    vec![
        solution.icon(Icon::EYE).pressed(session.game.shows_solution),
        Button::new("Where am I", session.input.sending(Input::Locate)).icon(LOCATE).shortcut("L"),
        visits("Classic maze", CLASSIC, GameRoute::Classic),
        visits("Daily maze", Icon::DAILY, GameRoute::Daily),
        opens("Past puzzles", Icon::RECENT, Dialog::Calendar),
        opens("Records", Icon::RECORDS, Dialog::Records),
        opens("Print", Icon::PRINT, Dialog::Print(None)),
        opens("Download", Icon::EXPORT, Dialog::Download),
        opens("Share", Icon::LINK, Dialog::Share),
        opens("Import", Icon::IMPORT, Dialog::Import),
        opens("Help", Icon::HELP, Dialog::Help),
    ]
}
