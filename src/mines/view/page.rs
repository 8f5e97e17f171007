//! Minesweeper's page.

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use super::actions::Commands;
use super::board::focus::FieldFocus;
use super::board::scene::Scene;
use super::board::use_board;
use super::dialogs::review::{self, Slot};
use super::dialogs::use_dialogs;
use super::keys::use_keys;
use super::levels::start_level;
use super::{messages, panel, sounds, style};
use crate::base::stopwatch::Stopwatch;
use crate::browser::events::use_window_events;
use crate::i18n::t;
use crate::mines::game::coach::Advice;
use crate::mines::game::field::Outcome;
use crate::mines::game::{Action, Minesweeper, camera};
use crate::mines::preferences::MinesPreferences;
use crate::ui::cue::use_cue;
use crate::ui::page::{Page, counter, use_message_from_top};
use crate::ui::preferences::use_preferences;
use crate::ui::result::use_result;
use crate::ui::session::{Session, SessionProps, use_session};
use crate::ui::style::use_class;
use crate::ui::timer::Timer;

/// A message of more letters than this needs more than a phone's three lines.
const SHORT_MESSAGE: usize = 120;

#[component]
pub fn MineField(props: &SessionProps) -> Html {
    let session = use_session::<Minesweeper>(props);
    let Session { game, interaction, act, .. } = &session;
    let preferences = use_preferences::<MinesPreferences>();
    let class = use_class(style::sheet);
    // The memo holds on to the game, so no other game can have the same address.
    let shown = (Rc::as_ptr(game), interaction.replay, interaction.finding);
    let (scene, _) = &*use_memo(shown, |_| (Rc::new(Scene::of_game(game, interaction)), Rc::clone(game)));
    let (dialog, open) = use_dialogs(&session);
    let choose = start_level(&session, &preferences);
    let commands = Commands { session: &session, preferences: &preferences, open, choose };
    let focus = use_ref(FieldFocus::default);
    let board = use_board(&commands, scene, &focus);
    use_keys(&commands, focus);
    use_cue(session.generation, game.event_count, sounds::of(game));
    let onvisibility = act.reform(|()| Action::Hidden(document().hidden()));
    use_window_events(&["visibilitychange"], Rc::new(move |_| onvisibility.emit(())));
    // A restored game comes with its timer stopped, and no event tells it that it is on show.
    use_effect({
        let (act, awaits_showing) = (act.clone(), game.awaits_showing());
        move || {
            if awaits_showing && !document().hidden() {
                act.emit(Action::Hidden(false));
            }
        }
    });

    use_message_from_top(interaction.finding.map_or(0, |index| index as u32 + 1));
    let is_reviewing = interaction.replay.is_some();
    let message = match interaction.described {
        Some(cell) => messages::describe_neighbours(scene, cell),
        None => messages::message(game, session.is_best_time, is_reviewing),
    };
    let is_won = scene.field.outcome() == Some(Outcome::Won);
    let result = game.is_over().then(|| review::request(&session, Slot::Result));
    let (size, proof) = (game.field.size(), interaction.advice(game).and_then(Advice::proof));
    let is_wordy = message.chars().count() > SHORT_MESSAGE || proof.is_some();
    let has_finding = interaction.finding.is_some() && interaction.described.is_none();
    let finding = has_finding.then(|| review::view(&session, Slot::Message)).flatten();
    let page = Page {
        class: classes!(
            class,
            is_won.then_some("won"),
            is_wordy.then_some("wordy"),
            is_reviewing.then_some("reviewing")
        ),
        heading: messages::heading(game).into(),
        day: session.day(),
        time_to_beat: session.time_to_beat(),
        extent: (!camera::is_partial(size)).then(|| camera::board(size)),
        board,
        counters: counters(&commands, scene),
        message: finding.unwrap_or_else(|| message.into()),
        details: proof.map(|proof| panel::proof(&scene.field, proof, game.is_over())).unwrap_or_default(),
        event_count: game.event_count.wrapping_add(interaction.description_count),
        actions: commands.in_view(),
        more: commands.behind_more(),
        panel: panel::view(game, commands.sizing()),
        result: use_result(session.generation, result),
        dialog,
    };
    page.view()
}

fn counters(commands: &Commands, scene: &Scene) -> Html {
    let Session { game, interaction, .. } = commands.session;
    let stopwatch =
        interaction.replay.map_or(game.stopwatch, |replay| Stopwatch::stopped_at(replay.time(&game.history)));
    html! {
        <>
            { counter(t!(mines_counter), messages::mines_left(&scene.field).into()) }
            { counter(t!(time), html! { <Timer {stopwatch} /> }) }
            { commands.pause_button().view() }
        </>
    }
}
