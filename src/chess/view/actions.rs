//! The page's buttons.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::Dialog;
use crate::base::game::Game;
use crate::browser::address::{self, href_of, learn_path};
use crate::chess::game::{Action, Chess, Input, Jump};
use crate::chess::preferences::Seating;
use crate::i18n::t;
use crate::ui::button::{Button, Group};
use crate::ui::callback::Sending;
use crate::ui::icon::Icon;
use crate::ui::session::Session;

const PERSON: Icon = Icon("M8 8a4 4 0 1 0 0-.1M4 21c0-8 16-8 16 0");

pub struct Commands<'a> {
    pub session: &'a Session<Chess>,
    pub seating: Seating,
    pub open: Callback<Dialog>,
}

impl Commands<'_> {
    fn act(&self, label: &'static str, icon: Icon, action: Action) -> Button {
        Button::new(label, self.session.act.sending(action)).icon(icon)
    }

    fn input(&self, label: &'static str, icon: Icon, input: Input) -> Button {
        Button::new(label, self.session.input.sending(input)).icon(icon)
    }

    fn opener(&self, label: &'static str, icon: Icon, dialog: Dialog) -> Button {
        Button::new(label, self.open.sending(dialog)).icon(icon)
    }

    /// The buttons in view, and those behind More. The last in view is whichever matters most just now.
    pub fn buttons(&self) -> (Vec<Button>, Vec<Button>) {
        let Session { game, interaction, .. } = self.session;
        let turns_itself = self.seating.during(game) == Seating::Turning;
        let flip = self.act(t!(chess_flip), Icon::FLIP, Action::Flip).shortcut("F").disabled(turns_itself);
        let new_game = self.opener(t!(new_game), Icon::NEW, Dialog::NewGame).shortcut("F2");
        if game.solving().is_some() {
            let share = self.opener(t!(chess_share_link), Icon::LINK, Dialog::Exercise).group(Group::Share);
            let [hint, solution] = helps(self.session);
            return (vec![new_game, hint, solution, flip], [vec![share, self.import()], self.learning()].concat());
        }
        let mut actions = vec![
            new_game,
            self.input(t!(chess_take_back), Icon::UNDO, Input::TakeBack)
                .shortcut("U")
                .disabled(!interaction.can_take_back(game)),
        ];
        let (mut more, urgent) = (self.others(), self.urgent());
        if game.is_in_review() {
            // The style shows either these or Flip: on a phone, the panel's own steps are out of view.
            for (name, icon, jump) in
                [(t!(chess_previous), Icon::PREVIOUS, Jump::Previous), (t!(chess_next), Icon::NEXT, Jump::Next)]
            {
                let step = self.act(name, icon, Action::Go(jump));
                actions.push(step.icon_only(icon).disabled(game.destination(jump).is_none()));
            }
            actions.extend([flip.clone(), urgent.unwrap_or_else(|| more.remove(0))]);
            more.insert(0, flip);
        } else if let Some(urgent) = urgent {
            // In Flip's place, so that Pause stays and the second click of two does not land on Rematch.
            actions.extend([urgent, more.remove(0)]);
            more.insert(0, flip);
        } else {
            actions.extend([flip, more.remove(0)]);
        }
        (actions, more)
    }

    /// A button that is offered only while it needs an answer.
    fn urgent(&self) -> Option<Button> {
        let button = if self.session.interaction.pen.is_some() {
            self.input(t!(chess_pen_off), Icon::EDIT, Input::Pen(None))
        } else if self.session.game.claim().is_some() {
            self.act(t!(chess_claim), Icon::EQUALS, Action::Claim)
        } else if self.session.game.is_offered_draw() {
            self.opener(t!(chess_accept), Icon::EQUALS, Dialog::Draw)
        } else {
            return None;
        };
        Some(button.primary())
    }

    /// The rest, with the one that matters most first.
    fn others(&self) -> Vec<Button> {
        let game = &self.session.game;
        let (act, open) = (self.session.act.clone(), self.open.clone());
        let share = Callback::from(move |()| {
            act.emit(Action::Share);
            open.emit(Dialog::Share);
        });
        let mut more = Vec::new();
        if game.is_by_link() {
            let send = Button::new(t!(chess_send_link), share.clone()).icon(Icon::LINK).group(Group::Share);
            more.push(if game.awaits_sending() { send.primary() } else { send });
        }
        let export = || self.opener(t!(chess_export), Icon::EXPORT, Dialog::Export).group(Group::Share);
        if game.is_study {
            more.push(export());
        } else if game.is_over() {
            let finished = Rc::clone(game);
            more.push(
                Button::new(t!(chess_rematch), self.session.start.reform(move |()| finished.rematch()))
                    .icon(Icon::RESTART),
            );
        }
        if !game.is_over() {
            more.extend(game.clock.as_ref().map(|clock| match (clock.is_running(), game.tree().move_count()) {
                (true, _) => self.act(t!(pause), Icon::PAUSE, Action::Pause).shortcut("P"),
                (false, 0) => self.act(t!(chess_start_clock), Icon::PLAY, Action::Resume).shortcut("P"),
                (false, _) => self.act(t!(resume), Icon::PLAY, Action::Resume).shortcut("P"),
            }));
            more.push(self.opener(t!(chess_resign), Icon::FLAG, Dialog::Resign));
        }
        if game.may_agree_draw() && !game.is_by_link() {
            more.push(self.opener(t!(chess_offer), Icon::EQUALS, Dialog::Draw));
        } else if game.may_agree_draw() && game.offer().is_none() {
            more.push(self.act(t!(chess_offer), Icon::EQUALS, Action::OfferDraw));
        }
        if game.is_by_link() {
            more.push(self.act(t!(chess_one_board), Icon::UNDO, Action::OneBoard).group(Group::Share));
        } else {
            more.push(
                Button::new(if game.is_in_review() { t!(chess_share_link) } else { t!(chess_play_by_link) }, share)
                    .icon(Icon::LINK)
                    .group(Group::Share),
            );
        }
        more.push(self.import());
        if !game.is_study {
            more.push(export());
        }
        more.extend([
            self.opener(t!(chess_print), Icon::PRINT, Dialog::Scoresheet).group(Group::Share),
            self.opener(t!(chess_print_game), Icon::PRINT, Dialog::PrintGame).group(Group::Share),
            self.opener(t!(chess_picture), Icon::EXPORT, Dialog::Picture).group(Group::Share),
            self.opener(t!(chess_set_up), Icon::EDIT, Dialog::Editor),
            self.opener(t!(chess_details), PERSON, Dialog::Details),
            self.opener(t!(chess_exercise), Icon::HINT, Dialog::Exercise).group(Group::Learn),
            self.opener(t!(chess_add_to_collection), Icon::NEW, Dialog::AddToCollection).group(Group::Learn),
            self.opener(t!(chess_find_position), Icon::ZOOM_IN, Dialog::FindPosition).group(Group::Learn),
        ]);
        more.extend(self.learning());
        more
    }

    fn import(&self) -> Button {
        self.opener(t!(import), Icon::IMPORT, Dialog::Import).group(Group::Share)
    }

    fn learning(&self) -> Vec<Button> {
        let learn = Callback::from(|()| address::push(&href_of(&learn_path(Chess::SLUG))));
        vec![
            Button::new(t!(chess_lessons_and_collections), learn).icon(Icon::LEARN).group(Group::Learn),
            self.opener(t!(help), Icon::HELP, Dialog::Help).group(Group::Learn),
        ]
    }
}

/// An exercise's Hint and Solution.
pub fn helps(Session { game, act, .. }: &Session<Chess>) -> [Button; 2] {
    [
        Button::new(t!(hint), act.sending(Action::Hint)).icon(Icon::HINT).shortcut("H"),
        Button::new(t!(chess_solution), act.sending(Action::ShowSolution)).icon(Icon::EYE),
    ]
    .map(|button| button.disabled(game.solving().is_none()))
}
