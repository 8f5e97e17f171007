//! The `Maze` component and its parts.

mod board;
mod directions;
mod draft;
mod exchange;
mod help;
mod keys;
mod minimap;
mod new_maze;
mod opening;
mod preferences;
mod print;
mod scene;
mod style;
mod table;
mod words;

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;
use yew_router::hooks::use_location;

use self::board::{ZOOM_STEP, use_board};
use self::directions::Directions;
use self::exchange::{Download, READER};
use self::keys::Command;
use self::new_maze::NewMaze;
use self::preferences::MazePreferences;
pub use self::preferences::PreferenceFields;
use self::print::Print;
use super::game::{Action, Board, Ending, Event, MazeGame, Push};
use super::jobs::{Answer, Fault};
use super::rules::level::Level;
use super::rules::setup::Setup;
use super::rules::spec::Spec;
use crate::base::game::Kind;
use crate::base::link::Params;
use crate::browser::address::{Route, link_to};
use crate::browser::clock::{fresh_seed, now};
use crate::browser::events::use_window_events;
use crate::browser::sound;
use crate::browser::storage::Local;
use crate::browser::worker::{Answered, use_job};
use crate::saves::key::Key;
use crate::saves::store::Store;
use crate::ui::button::{self, Button};
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::page::{Page, counter};
use crate::ui::preferences::{chime, use_preferences};
use crate::ui::reader::use_reader;
use crate::ui::records::Records;
use crate::ui::session::{Session, use_session};
use crate::ui::style::use_class;
use crate::ui::timer::{Timer, use_after};
use crate::ui::{dialog, share};

/// Restarting after more steps than this keeps the old try among the recent games.
const STEPS_WORTH_KEEPING: usize = 200;
const LOCATE: Icon = Icon("M5 12a7 7 0 1 0 0-.1M12 2v5M12 17v5M2 12h5M17 12h5");
const CLASSIC: Icon = Icon("M9 4h11v11M15 20H4V9M9 9h6v6h-4");

#[derive(Clone, PartialEq)]
enum Dialog {
    New,
    Records,
    /// With the fields that a link gives, if one opened it.
    Print(Option<Params>),
    Download,
    Link,
    Import,
    Help,
}

/// The Print dialog's fields when it was last open, and the maze being played then.
#[derive(Default)]
struct LastPrint {
    fields: Params,
    playing: Option<Rc<Setup>>,
}

#[component]
pub fn Maze() -> Html {
    let session = use_session::<MazeGame>();
    let class = use_class(style::sheet);
    let (game, dispatch) = (&session.game, &session.dispatch);
    let run = use_preferences::<MazePreferences>().run;
    let dialog = use_state_eq(|| None);
    let show = dialog.setter().to_callback();
    let board = use_board(&session, run);
    let progress = use_upkeep(&session);
    let last_print = use_mut_ref(LastPrint::default);

    let setopen = show.reform(|is_open: bool| is_open.then_some(Dialog::Import));
    let importer = use_reader(READER, *dialog == Some(Dialog::Import), setopen, session.start.reform(opening::begin));
    let (link, opener) = (use_location().map(|at| [at.query_str(), at.hash()].concat()), show.clone());
    use_effect_with(link, move |link| {
        if let Some(Ok(sheets)) = opening::worksheets(&Params::parse(link.as_deref().unwrap_or_default())) {
            opener.emit(Some(Dialog::Print(Some(sheets.params()))));
        }
    });

    let (act, zoom, start, setup) =
        (dispatch.clone(), board.zoom.clone(), session.start.clone(), Rc::clone(&game.setup));
    use_page_keys(Rc::new(move |event| {
        let (run, now) = (run != event.shift_key(), now());
        match keys::command(&event.key(), setup.shape()) {
            Some(Command::Go(heading)) => act.emit(Action::Move { push: Push::Key(heading), run, now }),
            Some(Command::Undo) => act.emit(Action::Undo { run, now }),
            Some(Command::Hint) => act.emit(Action::Hint),
            Some(Command::Locate) => act.emit(Action::Locate),
            Some(Command::Zoom(factor)) => zoom.emit(factor),
            Some(Command::Another) => {
                start.emit(MazeGame::new(Setup::Generated(Spec { seed: fresh_seed(), ..kind_of(&setup) })))
            }
            None => return false,
        }
        true
    }));

    let zoom = |label, icon, factor| Button::new(label, board.zoom.reform(move |()| factor)).icon_only(icon);
    let zooms = vec![zoom("Zoom out", Icon::ZOOM_OUT, 1.0 / ZOOM_STEP), zoom("Zoom in", Icon::ZOOM_IN, ZOOM_STEP)];
    Page {
        class: classes!(class, (game.ending == Some(Ending::Reached)).then_some("won")),
        heading: words::name(&game.setup).into(),
        board: html! { <>{ board.view }{ waiting(&session, progress) }</> },
        counters: counters(game),
        message: words::message(game, session.is_record).into(),
        beat: game.events,
        actions: actions(&session, run, &show),
        more: more(&session, &show),
        panel: html! {
            <>
                <div class="panel-head"><h2>{ "Directions taken" }</h2>{ button::row(zooms) }</div>
                <Directions steps={directions::latest(game)} />
            </>
        },
        dialog: dialog
            .as_ref()
            .map(|dialog| dialog_view(dialog, &session, &last_print, importer, &show.reform(|()| None)))
            .unwrap_or_default(),
    }
    .view()
}

/// What goes on without the player: the worker, the clock and the sounds. Returns the worker's progress.
#[hook]
fn use_upkeep(session: &Session<MazeGame>) -> u8 {
    let (game, dispatch) = (&session.game, &session.dispatch);
    let left = game.time_limit().filter(|_| game.watch.is_running());
    let (tick, again) = (dispatch.clone(), use_force_update());
    // A timer may fire a moment early, and another render then sets the next.
    use_after(
        left.map(|limit| limit.saturating_sub(game.watch.elapsed(now()))),
        Callback::from(move |()| {
            tick.emit(Action::Tick(now()));
            again.force_update();
        }),
    );
    let pause = dispatch.clone();
    let onhide = move |_: &web_sys::Event| {
        // Any dialog, the settings included, takes the focus as it opens.
        let document = gloo::utils::document();
        if document.hidden() || matches!(document.query_selector("dialog[open]"), Ok(Some(_))) {
            pause.emit(Action::Pause(now()));
        }
    };
    use_window_events(&["visibilitychange", "focusin"], Rc::new(onhide));

    let (event, ending) = (game.event, game.ending);
    use_effect_with(game.events, move |_| match (event, ending) {
        (Event::Moved { .. }, Some(Ending::Reached)) => chime(sound::WON),
        (Event::Moved { found_key: true, .. }, _) => chime(&[(880, 80), (1175, 160)]),
        (Event::Refused(_), _) => chime(sound::REFUSED),
        (Event::Expired, _) => chime(&[(330, 180), (220, 400)]),
        _ => {}
    });

    let pending = if let Board::Building(job) = &game.board { Some(job.clone()) } else { None };
    let onanswer = |(job, answer): Answered<_>| match answer {
        Some(Answer::Built(built)) => Action::Built(job, built),
        _ => Action::Built(job, Err(Fault::Stopped)),
    };
    use_job(pending, dispatch.reform(onanswer))
}

/// The kind of maze that a new one starts from.
fn kind_of(setup: &Setup) -> Spec {
    setup.spec().unwrap_or_else(|| Level::Medium.spec(setup.shape(), fresh_seed()))
}

/// What stands in for a maze that is not there yet.
fn waiting(Session { game, dispatch, .. }: &Session<MazeGame>, progress: u8) -> Html {
    let content = match &game.board {
        Board::Ready { .. } => return Html::default(),
        Board::Building(job) => {
            let job = job.clone();
            dialog::progress(
                "Making the maze",
                progress,
                dispatch.reform(move |()| Action::Built(job.clone(), Err(Fault::Stopped))),
            )
        }
        Board::Failed(Fault::Stopped) => {
            Button::new("Try again", dispatch.reform(|()| Action::Rebuild)).primary().view()
        }
        Board::Failed(fault) => dialog::alert(Some(words::fault(*fault))),
    };
    html! { <div class="waiting">{ content }</div> }
}

fn counters(game: &MazeGame) -> Html {
    let limit = game.time_limit();
    let keys = game.ready().filter(|(puzzle, _)| !puzzle.keys.is_empty());
    html! {
        <>
            { counter("Steps", game.steps().to_string().into()) }
            { keys.map(|(puzzle, walk)| counter("Keys", format!("{}/{}", walk.place().keys, puzzle.keys.len()).into())) }
            { counter(if limit.is_some() { "Left" } else { "Time" }, html! { <Timer stopwatch={game.watch} {limit} /> }) }
        </>
    }
}

fn actions(session: &Session<MazeGame>, run: bool, show: &Callback<Option<Dialog>>) -> Vec<Button> {
    let Session { game, dispatch, start, .. } = session;
    let is_idle = game.ending.is_some() || game.ready().is_none();
    // A finished game has had its one score, so the next try is a game of its own.
    let restart = if game.ending.is_some() || game.steps() > STEPS_WORTH_KEEPING && session.daily().is_none() {
        let game = Rc::clone(game);
        start.reform(move |()| game.again())
    } else {
        dispatch.reform(|()| Action::Restart)
    };
    let undo = dispatch.reform(move |()| Action::Undo { run, now: now() });
    vec![
        Button::new("New maze", show.reform(|()| Some(Dialog::New))).icon(Icon::NEW),
        Button::new("Undo", undo).icon(Icon::UNDO).shortcut("U").disabled(!game.can_undo()),
        Button::new("Restart", restart).icon(Icon::RESTART).disabled(game.ready().is_none()),
        Button::new("Hint", dispatch.reform(|()| Action::Hint)).icon(Icon::HINT).shortcut("H").disabled(is_idle),
    ]
}

fn more(Session { game, dispatch, visit, .. }: &Session<MazeGame>, show: &Callback<Option<Dialog>>) -> Vec<Button> {
    let opens =
        |label, icon, dialog: Dialog| Button::new(label, show.reform(move |()| Some(dialog.clone()))).icon(icon);
    let goes = |label, icon, route: Route| Button::new(label, visit.reform(move |()| route)).icon(icon);
    vec![
        Button::new("Show solution", dispatch.reform(|()| Action::ToggleSolution))
            .icon(Icon::EYE)
            .pressed(game.shows_solution),
        Button::new("Where am I", dispatch.reform(|()| Action::Locate)).icon(LOCATE).shortcut("L"),
        goes("Classic maze", CLASSIC, Route::MazeClassic),
        goes("Daily maze", Icon::DAILY, Route::MazeDaily),
        opens("Records", Icon::RECORDS, Dialog::Records),
        opens("Print", Icon::PRINT, Dialog::Print(None)),
        opens("Download", Icon::EXPORT, Dialog::Download),
        opens("Share", Icon::LINK, Dialog::Link),
        opens("Import", Icon::IMPORT, Dialog::Import),
        opens("Help", Icon::HELP, Dialog::Help),
    ]
}

fn dialog_view(
    dialog: &Dialog,
    session: &Session<MazeGame>,
    last_print: &Rc<RefCell<LastPrint>>,
    importer: Html,
    close: &Callback<()>,
) -> Html {
    let (setup, onclose, closer) = (&session.game.setup, close.clone(), close.clone());
    let onstart = session.start.reform(move |setup| {
        closer.emit(());
        opening::begin(setup)
    });
    match dialog {
        Dialog::New => html! { <NewMaze like={kind_of(setup)} {onstart} {onclose} /> },
        Dialog::Print(linked) => {
            let (last, keeper, playing) = (last_print.borrow(), Rc::clone(last_print), Rc::clone(setup));
            let first = match linked {
                Some(fields) => fields.clone(),
                None if last.playing.as_ref() == Some(setup) => last.fields.clone(),
                None => print::offer(kind_of(setup), &last.fields),
            };
            let onchange =
                move |fields| *keeper.borrow_mut() = LastPrint { fields, playing: Some(Rc::clone(&playing)) };
            html! { <Print {first} playing={setup} {onchange} {onclose} /> }
        }
        Dialog::Download => html! { <Download {setup} {onclose} /> },
        Dialog::Import => importer,
        Dialog::Help => help::view(setup.shape(), close),
        Dialog::Link => {
            let url = match setup.link() {
                Some(params) => link_to(Kind::Maze, &params),
                None => link_to(Kind::Maze, &Params::default()).replace("maze?", "maze/classic"),
            };
            share::link_dialog("This link opens the same maze, from its start.", url, close)
        }
        Dialog::Records => {
            let current = setup.records_name();
            html! { <Records kind={Kind::Maze} levels={levels(current.as_deref())} {current} moves="Steps" {onclose} /> }
        }
    }
}

/// The named levels, then any other kind of maze that has been played or is being played.
fn levels(current: Option<&str>) -> Vec<(String, String)> {
    let stored = Local.keys();
    let played = stored.iter().filter_map(|key| match Key::parse(key)? {
        Key::Results(Kind::Maze, level) => Some(level),
        _ => None,
    });
    let mut levels: Vec<(String, String)> = Vec::new();
    for key in ["classic", "daily"].into_iter().chain(Level::NAMED.map(|(name, _)| name)).chain(current).chain(played) {
        if levels.iter().all(|(known, _)| known != key) {
            levels.push((key.to_owned(), words::level(key)));
        }
    }
    levels
}
