//! The maze's page.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::board::use_board;
use super::dialogs::result::GameResult;
use super::dialogs::use_dialogs;
use super::keys::use_keys;
use super::{actions, messages, panel, sounds, style};
use crate::browser::clock::now;
use crate::browser::events::use_window_events;
use crate::i18n::intl;
use crate::i18n::t;
use crate::maze::game::{Action, Ending, MazeGame, camera};
use crate::maze::preferences::MazePreferences;
use crate::ui::cue::use_cue;
use crate::ui::lazy::lazy;
use crate::ui::page::{Page, counter};
use crate::ui::preferences::use_preferences;
use crate::ui::result::{ResultProps, use_result};
use crate::ui::session::{Session, SessionProps, use_session};
use crate::ui::style::use_class;
use crate::ui::timer::{Timer, use_after};

#[component]
pub fn Maze(props: &SessionProps) -> Html {
    let session = use_session::<MazeGame>(props);
    let game = &session.game;
    let run = use_preferences::<MazePreferences>().run;
    let class = use_class(style::sheet);
    let (dialog, open) = use_dialogs(&session);
    let board = use_board(&session, run);
    use_keys(&session, run);
    use_cue(session.generation, game.event_count, sounds::of(game));
    use_time_limit(&session);
    use_pause_when_unseen(&session.act);
    let result = game.ending.map(|_| lazy!(extras, GameResult)(ResultProps { session: session.clone() }));
    let page = Page {
        class: classes!(class, (game.ending == Some(Ending::Reached)).then_some("won")),
        heading: messages::name(&game.setup).into(),
        day: session.day(),
        time_to_beat: session.time_to_beat(),
        extent: game.ready().and_then(|(puzzle, _)| camera::extent(&puzzle.grid)),
        board,
        counters: counters(game),
        message: messages::message(game, session.is_best_time).into(),
        details: Html::default(),
        event_count: game.event_count,
        actions: actions::in_view(&session, run, &open),
        more: actions::behind_more(&session, &open),
        panel: panel::view(&session),
        result: use_result(session.generation, result),
        dialog,
    };
    page.view()
}

fn counters(game: &MazeGame) -> Html {
    let limit = game.time_limit();
    let keys = game
        .ready()
        .filter(|(puzzle, _)| !puzzle.keys.is_empty())
        .map(|(puzzle, walk)| counter(t!(maze_keys), format!("{}/{}", walk.place().keys, puzzle.keys.len()).into()));
    let timer = html! { <Timer stopwatch={game.stopwatch} {limit} /> };
    html! {
        <>
            { counter(t!(maze_steps), intl::number(game.steps()).into()) }
            { keys }
            { counter(if limit.is_some() { t!(maze_time_left) } else { t!(time) }, timer) }
        </>
    }
}

#[hook]
fn use_time_limit(session: &Session<MazeGame>) {
    let Session { game, act, .. } = session;
    let redraw = use_force_update();
    let tick = act.reform(move |()| {
        // A timer may fire a moment early. The tick then changes nothing, and this render sets the next timer.
        redraw.force_update();
        Action::Tick
    });
    use_after(game.time_left(now()).filter(|_| game.stopwatch.is_running()), tick);
}

/// Stops the clock when the tab is hidden or a dialog opens.
#[hook]
fn use_pause_when_unseen(act: &Callback<Action>) {
    let act = act.clone();
    let onevent = move |_: &Event| {
        if document().hidden() || matches!(document().query_selector("dialog[open]"), Ok(Some(_))) {
            act.emit(Action::Pause);
        }
    };
    // Any dialog, the settings included, takes the focus as it opens.
    use_window_events(&["visibilitychange", "focusin"], Rc::new(onevent));
}
