//! The page's buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::Dialog;
use crate::base::game::Game;
use crate::browser::address::{GameRoute, learn_path};
use crate::i18n::t;
use crate::maze::game::{Action, Input, MazeGame};
use crate::ui::button::{Button, Group};
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::lessons;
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
        Button::new(t!(maze_new), open.sending(Dialog::NewGame(None))).icon(Icon::NEW),
        Button::new(t!(undo), undo).icon(Icon::UNDO).shortcut("U").disabled(!game.can_undo()),
        Button::new(t!(maze_restart), restart).icon(Icon::RESTART).disabled(game.ready().is_none()),
        Button::new(t!(hint), hint).icon(Icon::HINT).shortcut("H").disabled(!game.is_playable()),
    ]
}

pub fn behind_more(session: &Session<MazeGame>, open: &Callback<Dialog>) -> Vec<Button> {
    let opens = |label, icon, dialog: Dialog| Button::new(label, open.sending(dialog)).icon(icon);
    let visits = |label, icon, route: GameRoute| Button::new(label, session.visit.sending(route)).icon(icon);
    let solution = Button::new(t!(maze_show_solution), session.act.reform(|()| Action::ToggleSolution));
    vec![
        solution.icon(Icon::EYE).pressed(session.game.shows_solution),
        Button::new(t!(maze_locate), session.input.sending(Input::Locate)).icon(LOCATE).shortcut("L"),
        visits(t!(maze_classic), CLASSIC, GameRoute::Classic),
        visits(t!(maze_daily), Icon::DAILY, GameRoute::Daily),
        opens(t!(past_puzzles), Icon::RECENT, Dialog::Calendar),
        Button::new(t!(maze_levels), lessons::go(learn_path(MazeGame::SLUG))).icon(Icon::LEARN).group(Group::Learn),
        opens(t!(records), Icon::RECORDS, Dialog::Records).group(Group::Learn),
        opens(t!(print), Icon::PRINT, Dialog::Print(None)).group(Group::Share),
        opens(t!(download), Icon::EXPORT, Dialog::Download).group(Group::Share),
        opens(t!(share), Icon::LINK, Dialog::Share).group(Group::Share),
        opens(t!(import), Icon::IMPORT, Dialog::Import).group(Group::Share),
        opens(t!(help), Icon::HELP, Dialog::Help).group(Group::Learn),
    ]
}
