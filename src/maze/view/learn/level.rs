//! A level's page. A child who cannot read needs only the maze, the stars and one arrow.

use std::rc::Rc;

use yew::prelude::*;

use super::address::path;
use crate::base::game::Game;
use crate::base::session::Change;
use crate::base::stars;
use crate::browser::kept::Kept;
use crate::i18n::{intl, t};
use crate::maze::game::{Action, MazeGame, camera};
use crate::maze::learn::attempt::Attempt;
use crate::maze::learn::path::Level;
use crate::maze::view::board::use_board;
use crate::maze::view::keys::use_keys;
use crate::maze::view::{messages, sounds};
use crate::saves::milestones;
use crate::ui::button::Button;
use crate::ui::context::use_app;
use crate::ui::cue::use_cue;
use crate::ui::focus;
use crate::ui::icon::Icon;
use crate::ui::lessons::{self, go};
use crate::ui::page::{Page, counter};
use crate::ui::session::use_unsaved_session;

pub enum Turn {
    Play(Change<MazeGame>),
    Open(Level),
}

impl Reducible for Attempt {
    type Action = Turn;

    fn reduce(self: Rc<Self>, turn: Turn) -> Rc<Self> {
        Rc::new(match turn {
            Turn::Play(change) => self.changed(change),
            Turn::Open(level) => self.opened(level),
        })
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub level: Level,
    /// The stored milestones.
    pub reached: Rc<Vec<u32>>,
}

#[component]
pub fn LevelPage(&Props { ref class, level: asked, ref reached }: &Props) -> Html {
    let owner = |level: Level| level.number().to_string();
    let attempt =
        use_reducer(|| Attempt::new(asked, &Kept::Round.get(MazeGame::SLUG, &owner(asked)).unwrap_or_default()));
    let (level, earned, turn) = (attempt.level, attempt.stars(), attempt.dispatcher().to_callback());
    use_effect_with(asked, {
        let turn = turn.clone();
        move |&asked| {
            if asked != level {
                turn.emit(Turn::Open(asked));
            }
        }
    });
    use_effect_with((owner(level), attempt.to_text()), |(owner, text)| Kept::Round.set(MazeGame::SLUG, owner, text));
    use_stars(level, earned);
    let session = use_unsaved_session(&attempt.table, turn.reform(Turn::Play));
    let (game, board) = (&session.game, use_board(&session, false));
    use_keys(&session, false);
    use_cue(session.generation, game.event_count, sounds::of(game));

    let again = Button::new(t!(maze_restart), turn.reform(move |()| Turn::Open(level))).icon(Icon::RESTART);
    let onward = Button::new(level.next().map_or(t!(maze_levels), |_| t!(maze_next_level)), go(path(level.next())));
    let cheer = (earned > 0).then(|| {
        html! { <div class="cheer">{ lessons::stars(earned, stars::MOST) }{ onward.icon(Icon::NEXT).primary().view() }</div> }
    });
    let message = match earned {
        0 => messages::message(game, false),
        count => t!(maze_learn_won, turns = attempt.wrong_turns(), stars = t!(stars, count, most = stars::MOST)),
    };
    let (undo, hint) = (session.act.reform(|()| Action::Undo { run: false }), session.act.reform(|()| Action::Hint));
    let page = Page {
        class: classes!("lesson", class.clone(), (earned > 0).then_some("won")),
        heading: t!(maze_learn_level, number = level.number()).into(),
        extent: game.ready().and_then(|(puzzle, _)| camera::extent(&puzzle.grid)),
        board: html! { <>{ board }{ cheer }</> },
        counters: html! {
            <>
                { counter(t!(maze_wrong_turns), intl::number(attempt.wrong_turns() as usize).into()) }
                { lessons::stars(level.stars(reached), stars::MOST) }
            </>
        },
        message: message.into(),
        details: html! { if let Some(novelty) = level.novelty() { <p class="idea">{ t!(maze_learn_idea, novelty) }</p> } },
        event_count: game.event_count,
        actions: vec![
            Button::new(t!(maze_levels), go(path(None))).icon(Icon::LEARN),
            Button::new(t!(undo), undo).icon(Icon::UNDO).shortcut("U").disabled(!game.can_undo()),
            again,
            Button::new(t!(hint), hint).icon(Icon::HINT).shortcut("H").disabled(!game.is_playable()),
        ],
        ..Page::default()
    };
    page.view()
}

/// Stores the stars at the moment when they are earned, and hands the focus to the way onward.
#[hook]
fn use_stars(level: Level, earned: u32) {
    let library = use_app().library;
    use_effect_with((level, earned), move |_| {
        for milestone in stars::milestones(level.number()).take(earned as usize) {
            milestones::reach(&library, MazeGame::SLUG, milestone);
        }
        if let Ok(Some(onward)) = gloo::utils::document().query_selector(".cheer button") {
            focus::on(&onward);
        }
    });
}
