//! The chess page.

mod actions;
mod draft;
mod editor;
mod export;
mod grid;
mod importer;
mod input;
mod keys;
mod moves;
mod new_game;
mod overlays;
mod panel;
mod pieces;
mod player;
mod preferences;
mod style;
mod table;
mod words;

use std::rc::Rc;

pub use preferences::PreferenceFields;
use yew::prelude::*;

use self::actions::{Controls, Dialog};
use self::importer::Importer;
use self::panel::{MOVE_FIELD, Panel};
use self::preferences::ChessPreferences;
use super::clock::{Clock, Timing};
use super::game::{Action, Arrival, Chess, Command, News};
use super::link;
use super::rules::{Position, Side};
use crate::base::link::Params;
use crate::base::stopwatch::Millis;
use crate::browser::clock::{date, fresh_seed, now};
use crate::browser::notices;
use crate::browser::sound::{self, Tone};
use crate::browser::wake_lock::use_wake_lock;
use crate::ui::focus;
use crate::ui::keys::use_page_keys;
use crate::ui::page::{Page, counter};
use crate::ui::preferences::{chime, use_preferences};
use crate::ui::session::{Opening, Playable, stored, use_session};
use crate::ui::style::use_class;

impl Playable for Chess {
    fn classic() -> Self {
        Self::new(Position::start(), None)
    }

    fn from_link(params: &Params) -> Result<Option<Opening<Self>>, String> {
        let linked = link::read(params, fresh_seed(), &stored).map_err(words::errors::of_link)?;
        Ok(linked.map(|link::Linked { game, id }| {
            if *game.news() == News::Arrived(Arrival::Departs) {
                notices::alert(
                    "This link departs from the game saved here. Both are kept: yours is in the recent games.",
                );
            }
            Opening { game, id }
        }))
    }

    fn title(&self) -> String {
        let [white, black] = Side::BOTH.map(|side| words::player(self, side).chars().take(40).collect::<String>());
        let state = self
            .tree()
            .result
            .map_or_else(|| format!("move {}", self.latest().move_number()), |outcome| words::score(outcome).into());
        format!("{white} – {black}, {state}")
    }

    fn leave(now: Millis) -> Option<Action> {
        Some(Action { command: Command::Pause, now, today: date() })
    }
}

#[component]
pub fn Board() -> Html {
    let session = use_session::<Chess>();
    let game = &session.game;
    let preferences = use_preferences::<ChessPreferences>();
    let class = use_class(style::sheet);
    let dialog = use_state_eq(|| None::<Dialog>);
    let (act, open, start) = (*use_memo((), |()| {
        let (open, start) = (dialog.setter(), session.start.clone());
        let start = Callback::from(move |game| {
            open.set(None);
            start.emit(game);
        });
        (
            session.dispatch.reform(|command| Action { command, now: now(), today: date() }),
            dialog.setter().to_callback(),
            start,
        )
    }))
    .clone();

    use_wake_lock(game.clock().is_some_and(Clock::is_running));
    let heard = Rc::clone(game);
    use_effect_with((session.serial, game.beat()), move |_| tones(&heard).into_iter().for_each(chime));

    let (seen, onkey, opener) = (Rc::clone(game), act.clone(), open.clone());
    use_page_keys(Rc::new(move |event| {
        match event.key().to_ascii_lowercase().as_str() {
            "f2" => opener.emit(Some(Dialog::NewGame)),
            "?" => opener.emit(Some(Dialog::Help)),
            "i" => focus::on_id(MOVE_FIELD),
            key => return keys::command(key, &seen).map(|command| onkey.emit(command)).is_some(),
        }
        true
    }));

    let importer = html! {
        <Importer is_open={*dialog == Some(Dialog::Import)} onstart={&start}
            onopen={open.reform(|()| Some(Dialog::Import))} onclose={open.reform(|()| None)} />
    };
    let controls = Controls { game: Rc::clone(game), seating: preferences.seating, act: act.clone(), start, open };
    let (actions, more) = controls.buttons();
    let dialog = dialog.map(|which| controls.dialog(which, &session.id, class.clone()));
    Page {
        class,
        heading: heading(game).into(),
        board: table::table(game, &preferences, &act),
        counters: counters(game),
        message: words::message::message(game).into(),
        beat: game.beat(),
        actions,
        more,
        panel: html! { <Panel {game} serial={session.serial} {act} /> },
        // Always two children, or Yew would mount the importer afresh.
        dialog: html! { <>{ dialog.unwrap_or_default() }{ importer }</> },
    }
    .view()
}

fn heading(game: &Chess) -> String {
    let start = game.tree().start();
    match start.is_chess960().then(|| start.chess960_number()) {
        None => "Chess".into(),
        Some(None) => "Chess960".into(),
        Some(Some(number)) => format!("Chess960 no. {number}"),
    }
}

fn counters(game: &Chess) -> Html {
    let bonus = game.clock().map(Clock::control).filter(|control| control.bonus > 0).map(|control| {
        counter(
            if control.timing == Timing::Increment { "Increment" } else { "Delay" },
            format!("{} s", control.bonus).into(),
        )
    });
    let state = match game.tree().result {
        Some(outcome) => counter("Result", words::score(outcome).into()),
        None => counter("Move", game.position().move_number().into()),
    };
    html! { <>{ state }{ bonus }</> }
}

fn tones(game: &Chess) -> Option<&'static [Tone]> {
    let (tree, shown) = (game.tree(), game.shown());
    let captures = || tree.step(shown).is_some_and(|step| tree.position_before(shown).facts(step).captured.is_some());
    Some(match game.news() {
        News::Moved | News::Ended if game.is_over() && game.is_at_end() => &[(523, 140), (392, 140), (262, 320)],
        News::Moved if game.position().is_check() => &[(440, 70), (660, 130)],
        News::Moved if captures() => &[(330, 45), (220, 90)],
        News::Moved => &[(300, 70)],
        News::Refused(_) => sound::REFUSED,
        _ => return None,
    })
}
