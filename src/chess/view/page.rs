//! Chess's page.

use yew::prelude::*;

use super::actions::Commands;
use super::dialogs::collection::{BarProps, CollectionBar};
use super::dialogs::result::GameResult;
use super::dialogs::{Dialog, use_dialogs};
use super::keys::use_keys;
use super::messages::names;
use super::panel::{Notes, Panel, notes};
use super::{board, messages, sounds, style};
use crate::base::camera::Point;
use crate::browser::wake_lock::use_wake_lock;
use crate::chess::game::clock::{Clock, Timing};
use crate::chess::game::{Arrival, Chess, Event};
use crate::chess::preferences::ChessPreferences;
use crate::i18n::t;
use crate::ui::context::use_app;
use crate::ui::cue::use_cue;
use crate::ui::lazy::{Lazy, lazy};
use crate::ui::page::{Page, counter};
use crate::ui::preferences::use_preferences;
use crate::ui::result::{ResultProps, use_result};
use crate::ui::session::{Session, SessionProps, use_session};
use crate::ui::style::use_class;

#[component]
pub fn Board(props: &SessionProps) -> Html {
    let session = use_session::<Chess>(props);
    let Session { game, interaction, act, input, generation, .. } = &session;
    let preferences = use_preferences::<ChessPreferences>();
    let class = use_class(style::sheet);
    let (dialog, open) = use_dialogs(&session);
    use_keys(&session, &open);
    use_cue(*generation, game.event_count, sounds::of(game));
    use_wake_lock(game.clock.as_ref().is_some_and(Clock::is_running));
    use_alert_on_departure(&session);
    use_question_on_overstep(game, &open);
    let (actions, more) = Commands { session: &session, seating: preferences.seating, open }.buttons();
    let board = board::use_table(&session, &preferences);
    let has_result = game.is_over() && !game.is_study;
    let result = has_result.then(|| lazy!(extras, GameResult)(ResultProps { session: session.clone() }));
    let bar =
        session.id.starts_with("in-").then(|| lazy!(extras, CollectionBar)(BarProps { session: session.clone() }));
    let Lazy { view: bar, notice } = use_result(*generation, bar);
    let page = Page {
        class: classes!(class, bar.is_some().then_some("collected")),
        heading: messages::heading(game).into(),
        extent: Some(Point::new(8.0, 8.0)),
        board,
        counters: html! { <><div class="place" hidden={bar.is_none()}>{ bar }</div>{ counters(game) }</> },
        message: messages::message(game, preferences.notation).into(),
        event_count: game.event_count,
        actions,
        more,
        panel: html! { <><Panel {game} generation={*generation} pen={interaction.pen} notation={preferences.notation} {act} {input} notes={notes::view as Notes} />{ notice }</> },
        result: use_result(*generation, result),
        dialog,
        ..Page::default()
    };
    page.view()
}

fn counters(game: &Chess) -> Html {
    let bonus = game.clock.as_ref().map(Clock::control).filter(|control| control.bonus > 0).map(|control| {
        counter(
            if control.timing == Timing::Increment { t!(chess_increment) } else { t!(chess_delay) },
            t!(seconds_short, seconds = control.bonus).into(),
        )
    });
    let state = match game.tree().result {
        _ if let Some(exercise) = game.exercise().filter(|exercise| exercise.is_guess) => {
            counter(t!(chess_found), format!("{}/{}", exercise.found, exercise.asked()).into())
        }
        Some(outcome) => counter(t!(chess_result), names::score(outcome).into()),
        None => counter(t!(chess_move), game.position().move_number().into()),
    };
    html! { <>{ state }{ bonus }</> }
}

#[hook]
fn use_alert_on_departure(session: &Session<Chess>) {
    let (alert, departs) = (use_app().alert, session.game.event == Event::Arrived(Arrival::Departs));
    use_effect_with(session.generation, move |_| {
        if departs {
            alert.emit(t!(chess_link_departs_alert).to_owned());
        }
    });
}

#[hook]
fn use_question_on_overstep(game: &Chess, open: &Callback<Dialog>) {
    let open = open.clone();
    use_effect_with(matches!(game.event, Event::Oversteps(_)).then_some(game.event_count), move |asked| {
        if asked.is_some() {
            open.emit(Dialog::Overstep);
        }
    });
}
