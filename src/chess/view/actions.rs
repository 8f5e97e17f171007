//! The page's buttons, and the dialogs that they open.

use std::rc::Rc;

use yew::prelude::*;

use super::editor::Editor;
use super::new_game::{Details, NewGame, Terms, details_of};
use super::preferences::Seating;
use super::{export, keys, words};
use crate::base::game::Kind;
use crate::browser::address::link_to;
use crate::chess::game::{Chess, Command, Place};
use crate::chess::link;
use crate::chess::rules::Side;
use crate::ui::button::{self, Button};
use crate::ui::dialog::dialog;
use crate::ui::icon::Icon;
use crate::ui::share::link_dialog;

const EQUALS: Icon = Icon("M5 9h14M5 15h14");
const PERSON: Icon = Icon("M8 8a4 4 0 1 0 0-.1M4 21c0-8 16-8 16 0");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    NewGame,
    Resign,
    Draw,
    Link,
    Import,
    Export,
    Scoresheet,
    Editor,
    Details,
    Help,
}

pub struct Controls {
    pub game: Rc<Chess>,
    pub seating: Seating,
    pub act: Callback<Command>,
    /// Starts another game, and closes any dialog.
    pub start: Callback<Chess>,
    pub open: Callback<Option<Dialog>>,
}

impl Controls {
    fn command(&self, label: &'static str, icon: Icon, command: Command) -> Button {
        Button::new(label, self.act.reform(move |()| command.clone())).icon(icon)
    }

    fn opener(&self, label: &'static str, icon: Icon, dialog: Dialog) -> Button {
        Button::new(label, self.open.reform(move |()| Some(dialog))).icon(icon)
    }

    /// The buttons in view, and those behind More. The last in view is whichever matters most just now.
    pub fn buttons(&self) -> (Vec<Button>, Vec<Button>) {
        let game = &self.game;
        let turns_itself = self.seating.during(game) == Seating::Turning;
        let flip = self.command("Flip", Icon::FLIP, Command::Flip).shortcut("F").disabled(turns_itself);
        let mut actions = vec![
            self.opener("New game", Icon::NEW, Dialog::NewGame).shortcut("F2"),
            self.command("Take back", Icon::UNDO, Command::TakeBack).shortcut("U").disabled(!game.can_take_back()),
        ];
        let (mut more, passing) = (self.others(), self.passing());
        if game.is_in_review() {
            // The style shows either these or Flip: on a phone, the panel's own steps are out of view.
            for (name, icon, place) in
                [("Previous", Icon::PREVIOUS, Place::Previous), ("Next", Icon::NEXT, Place::Next)]
            {
                let step = self.command(name, icon, Command::Go(place));
                actions.push(step.icon_only(icon).disabled(game.destination(place).is_none()));
            }
            actions.extend([flip.clone(), passing.unwrap_or_else(|| more.remove(0))]);
            more.insert(0, flip);
        } else if let Some(passing) = passing {
            // In Flip's place, so that Pause stays and the second click of two does not land on Rematch.
            actions.extend([passing, more.remove(0)]);
            more.insert(0, flip);
        } else {
            actions.extend([flip, more.remove(0)]);
        }
        (actions, more)
    }

    /// A button that is wanted only for the moment.
    fn passing(&self) -> Option<Button> {
        let button = if self.game.pen().is_some() {
            self.command("Pen off", Icon::EDIT, Command::Pen(None))
        } else if self.game.claim().is_some() {
            self.command("Claim draw", EQUALS, Command::Claim)
        } else if self.game.is_offered_draw() {
            self.opener("Accept draw", EQUALS, Dialog::Draw)
        } else {
            return None;
        };
        Some(button.primary())
    }

    /// The rest, with the one that matters most first.
    fn others(&self) -> Vec<Button> {
        let game = &self.game;
        let (act, open) = (self.act.clone(), self.open.clone());
        let share = Callback::from(move |()| {
            act.emit(Command::Share);
            open.emit(Some(Dialog::Link));
        });
        let mut more = Vec::new();
        if game.is_by_link() {
            let send = Button::new("Send link", share.clone()).icon(Icon::LINK);
            more.push(if game.awaits_sending() { send.primary() } else { send });
        }
        if game.is_study() {
            more.push(self.opener("Export PGN", Icon::EXPORT, Dialog::Export));
        } else if game.is_over() {
            let finished = Rc::clone(game);
            more.push(Button::new("Rematch", self.start.reform(move |()| finished.rematch())).icon(Icon::RESTART));
        }
        if !game.is_over() {
            more.extend(game.clock().map(|clock| match (clock.is_running(), game.tree().move_count()) {
                (true, _) => self.command("Pause", Icon::PAUSE, Command::Pause).shortcut("P"),
                (false, 0) => self.command("Start clock", Icon::PLAY, Command::Resume).shortcut("P"),
                (false, _) => self.command("Resume", Icon::PLAY, Command::Resume).shortcut("P"),
            }));
            more.push(self.opener("Resign", Icon::FLAG, Dialog::Resign));
            if !game.is_by_link() {
                more.push(self.opener("Offer draw", EQUALS, Dialog::Draw));
            } else if game.offer().is_none() {
                more.push(self.command("Offer draw", EQUALS, Command::OfferDraw));
            }
        }
        if !game.is_by_link() {
            more.push(
                Button::new(if game.is_in_review() { "Share link" } else { "Play by link" }, share).icon(Icon::LINK),
            );
        }
        more.push(self.opener("Import", Icon::IMPORT, Dialog::Import));
        if !game.is_study() {
            more.push(self.opener("Export PGN", Icon::EXPORT, Dialog::Export));
        }
        more.extend([
            self.opener("Print scoresheet", Icon::PRINT, Dialog::Scoresheet),
            self.opener("Set up a position", Icon::EDIT, Dialog::Editor),
            self.opener("Players and event", PERSON, Dialog::Details),
            self.opener("Help", Icon::HELP, Dialog::Help),
        ]);
        more
    }

    /// `id` is the game's in storage, and `class` the page's style.
    pub fn dialog(&self, which: Dialog, id: &str, class: Classes) -> Html {
        let (game, onclose) = (&self.game, self.open.reform(|()| None));
        match which {
            // The flag may fall while the question is open.
            Dialog::Resign | Dialog::Draw if game.is_over() => Html::default(),
            Dialog::Resign => {
                let answers = Side::BOTH
                    .into_iter()
                    .filter(|&side| game.seat() != Some(!side))
                    .map(|side| ([words::side(side), " resigns"].concat(), Command::Resign(side)));
                self.confirmation("Resign?", "Resigning ends the game.", answers.collect())
            }
            Dialog::Draw => {
                let answers = vec![("Agree to a draw".into(), Command::AgreeDraw)];
                self.confirmation("A draw is offered", "The game is drawn only if both players agree.", answers)
            }
            Dialog::Link => {
                let about = if game.is_in_review() {
                    "This link carries the whole game, with its notes."
                } else {
                    "Send this link to the other player, who answers with one of their own. It carries the whole game, \
                     so they will see any comments and arrows."
                };
                link_dialog(about, link_to(Kind::Chess, &link::write(game, id)), &onclose)
            }
            Dialog::NewGame => {
                html! { <NewGame terms={Terms::of(game)} seating={self.seating} onstart={&self.start} {onclose} /> }
            }
            Dialog::Editor => {
                let control = game.clock().map(|clock| clock.control());
                let onplay = self.start.reform(move |position| Chess::new(position, control));
                html! { <Editor position={*game.position()} bottom={game.bottom()} {onplay} {onclose} /> }
            }
            Dialog::Details => html! { <Details values={details_of(game)} act={&self.act} {onclose} /> },
            Dialog::Export => export::pgn_dialog(game, &onclose),
            Dialog::Scoresheet => export::scoresheet_dialog(game, class, &onclose),
            Dialog::Help => keys::help(&onclose),
            // `Importer` shows it.
            Dialog::Import => Html::default(),
        }
    }

    fn confirmation(&self, title: &str, text: &'static str, answers: Vec<(String, Command)>) -> Html {
        let onclose = self.open.reform(|()| None);
        let mut buttons = vec![Button::new("Play on", onclose.clone())];
        for (label, command) in answers {
            let (act, onclose) = (self.act.clone(), onclose.clone());
            let confirm = move |()| {
                act.emit(command.clone());
                onclose.emit(());
            };
            buttons.push(Button::new(label, confirm.into()).primary());
        }
        dialog(title, &onclose, html! { <><p>{ text }</p>{ button::row(buttons) }</> })
    }
}
