//! The Minesweeper page.

mod chooser;
mod controls;
mod explain;
mod grid;
mod help;
mod importer;
mod message;
mod pacer;
mod panel;
mod playable;
mod pointing;
mod preferences;
mod refusal;
mod replay;
mod row;
mod scene;
mod sheets;
mod style;
mod viewport;

use std::rc::Rc;

use gloo::utils::document;
use yew::prelude::*;

use self::controls::{Command, Controls, Desk, Sheet};
use self::grid::Grid;
pub use self::preferences::PreferenceFields;
use self::replay::Replay;
use self::scene::Scene;
use super::field::{Effect, Outcome};
use super::game::{Action, Minesweeper, News};
use crate::base::stopwatch::Stopwatch;
use crate::browser::clock::now;
use crate::browser::events::use_window_events;
use crate::browser::sound::WON;
use crate::browser::worker::use_job;
use crate::ui::button::Button;
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::page::{Page, counter};
use crate::ui::preferences::chime;
use crate::ui::reader::use_reader;
use crate::ui::session::use_session;
use crate::ui::style::use_class;
use crate::ui::timer::{Timer, use_after};

/// A message of more letters than this needs more than a phone's three lines.
const SHORT_MESSAGE: usize = 120;

#[component]
pub fn MineField() -> Html {
    let session = use_session::<Minesweeper>();
    let (game, class) = (&session.game, use_class(style::sheet));
    let held = use_state_eq(Desk::default);
    // A replay, or a reading of cells, belongs to the game and the ending that it was begun on.
    let chapter = (session.serial, game.is_over());
    let is_stale = use_mut_ref(|| chapter).replace(chapter) != chapter;
    let desk = if is_stale { Desk { replay: None, survey: None, ..*held } } else { *held };
    if is_stale {
        held.set(desk);
    }
    let controls = Controls {
        game: Rc::clone(game),
        desk,
        set_desk: held.setter(),
        dispatch: session.dispatch.clone(),
        start: session.start.clone(),
        visit: session.visit.clone(),
    };

    let onanswer = session.dispatch.reform(|(job, answer)| Action::Answer(job, answer, now()));
    let percent = use_job(game.pending().cloned(), onanswer);
    use_after(
        desk.replay.and_then(|replay| replay.wait(game.moves())),
        controls.on(Command::Replay(desk.replay.map(Replay::next))),
    );
    let keys = controls.clone();
    use_page_keys(Rc::new(move |event| keys.on_key(event)));
    let dispatch = session.dispatch.clone();
    use_window_events(
        &["visibilitychange"],
        Rc::new(move |_| dispatch.emit(Action::Hidden(document().hidden(), now()))),
    );
    let heard = Rc::clone(game);
    use_effect_with(game.beat(), move |_| sound(&heard));

    let scene = Rc::new(desk.replay.map_or_else(|| Scene::live(game), |replay| Scene::replayed(game, replay.clicks)));
    let size = game.field().size();
    let survey = desk.survey.filter(|&cell| cell < size.cells()).map(|cell| message::survey(&scene, cell));
    let (oninput, onsurvey) =
        (controls.callback(|(input, cell)| Command::Input(input, cell)), controls.callback(Command::Survey));
    let setopen = controls.callback(|is_open: bool| Command::Show(is_open.then_some(Sheet::Import)));
    let importer = use_reader(importer::READER, desk.sheet == Some(Sheet::Import), setopen, session.start.clone());
    let text = survey.unwrap_or_else(|| message::message(game, session.is_record));
    let is_won = scene.field().outcome() == Some(Outcome::Won);
    Page {
        class: classes!(class, is_won.then_some("won"), (text.len() > SHORT_MESSAGE).then_some("wordy")),
        heading: message::heading(game).into(),
        counters: counters(&controls, &scene),
        board: html! {
            <div class="field-area">
                <Grid {scene} {oninput} {onsurvey} />
                { desk.replay.map(|replay| replay.view(game.moves(), &controls.callback(|to| Command::Replay(Some(to))))) }
                { sheets::cover(&controls, percent) }
            </div>
        },
        message: text.into(),
        beat: game.beat().wrapping_add(desk.surveys),
        actions: controls.actions(),
        more: controls.more(),
        panel: html! {
            <>
                { game.statistics().map(panel::statistics) }
                { panel::proof(game) }
                <div class="sizing">
                    <small>
                        { message::shape(size.width(), size.height(), game.field().mine_count()) }
                        if game.is_assisted() { <b>{ "Assisted" }</b> }
                    </small>
                    { for controls.sizing().map(Button::view) }
                </div>
            </>
        },
        dialog: html! { <>{ sheets::dialog(&controls) }{ importer }</> },
    }
    .view()
}

fn counters(controls: &Controls, scene: &Scene) -> Html {
    let game = &controls.game;
    let replayed = controls.desk.replay.map(|replay| Stopwatch::stopped_at(replay.time(game.moves())));
    let pause = controls.button("Pause", Command::Pause).icon_only(Icon::PAUSE).shortcut("P");
    html! {
        <>
            { counter("Mines", scene.field().mines_left().to_string().into()) }
            { counter("Time", html! { <Timer stopwatch={replayed.unwrap_or(game.stopwatch())} /> }) }
            { pause.pressed(game.is_paused()).disabled(!game.can_pause()).view() }
        </>
    }
}

fn sound(game: &Minesweeper) {
    let News::Played(_, effect) = game.news() else { return };
    chime(match (game.field().outcome(), effect) {
        (Some(Outcome::Won), _) => WON,
        (Some(Outcome::Lost(_)), _) => &[(110, 150), (73, 450)],
        (None, Effect::Opened(_) | Effect::Chorded(_)) => &[(440, 40)],
        (None, Effect::Flagged | Effect::Unflagged) => &[(880, 40)],
        (None, _) => return,
    });
}
