//! Importing PGN or FEN. It stays mounted, so that a file's list of games is still there when the dialog opens again.

pub mod errors;
mod list;

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::window;
use web_sys::Element;
use yew::prelude::*;

use crate::base::game::Game;
use crate::base::job::Pending;
use crate::base::link::Params;
use crate::browser::address::link_to;
use crate::browser::files::{Dropped, Upload};
use crate::browser::worker::{Answered, use_file_job};
use crate::chess::game::Chess;
use crate::chess::jobs::ChessJob;
use crate::chess::rules::pgn::{Found, GameList, ImportError, MOST_MEGABYTES, Reading};
use crate::chess::view::dialogs::collection::KeepFile;
use crate::chess::view::messages::names::{local_letters, numbered_move};
use crate::i18n::intl;
use crate::i18n::t;
use crate::ui::button::Button;
use crate::ui::dialog::progress;
use crate::ui::focus;
use crate::ui::form::use_form;
use crate::ui::import::{Import, use_dropped};
use crate::ui::words::worker_failure;

#[derive(Clone, Default)]
struct ImportState {
    /// What the worker is doing, and to which file.
    job: Option<(Pending<ChessJob>, Upload)>,
    /// The file stays with the browser, and only its list comes into the page.
    list: Option<(Rc<GameList>, Upload)>,
    error: Option<String>,
    /// The number of the refused game and its file, if it can be opened up to its fault.
    faulty: Option<(u32, Upload)>,
    /// The readings of a game that is legal in several languages, for the player to choose from.
    readings: Rc<[Reading]>,
    /// The text in the Search field.
    query: String,
    /// How often Show more has been pressed.
    pages: usize,
    /// Whether the list's file is being kept as a collection.
    is_keeping: bool,
    /// Whether the game that is being read is one of the list's.
    is_from_list: bool,
}

impl ImportState {
    fn begin(&mut self, job: ChessJob, file: Upload) {
        self.forget_answer();
        self.is_from_list = self.list.as_ref().is_some_and(|list| list.1 == file);
        self.job = Some((Pending::new(job), file));
    }

    /// Only the list stays.
    fn forget_answer(&mut self) {
        (self.job, self.error, self.faulty, self.readings) = (None, None, None, Rc::default());
    }

    fn finish(&mut self, (answered, answer): Answered<ChessJob>, onstart: &Callback<Chess>, onclose: &Callback<()>) {
        let Some((_, file)) = self.job.take_if(|job| job.0 == answered) else { return };
        let is_partial = matches!(answered.job(), ChessJob::OpenUpToFault { .. });
        let read = if is_partial { Chess::read_up_to_fault } else { Chess::read };
        match answer {
            Ok(Ok(Found::Game(mut readings))) if readings.len() == 1 => onstart.emit(read(readings.remove(0))),
            Ok(Ok(Found::Game(readings))) => self.readings = readings.into(),
            Ok(Ok(Found::Link(params))) => {
                onclose.emit(());
                let _ = window().location().assign(&link_to(Chess::SLUG, &Params::parse(&params)));
            }
            Ok(Ok(Found::List(list))) => *self = Self { list: Some((Rc::new(list), file)), ..Self::default() },
            Ok(Err(error)) => {
                self.error = Some(errors::of_import(&error));
                self.faulty = match error {
                    ImportError::Game(error) if error.problem.is_in_moves() => Some((error.game, file)),
                    _ => None,
                };
            }
            Err(failure) => self.error = Some(worker_failure(failure).into()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_open: bool,
    pub dropped: Option<Dropped>,
    pub onstart: Callback<Chess>,
    /// Like `onstart`, for a game that was chosen from a file's list.
    pub onlisted: Callback<Chess>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Importer(props: &Props) -> Html {
    let form = use_form(ImportState::default);
    let state = form.get();
    let onclose = props.onclose.clone();
    let onstart = if state.is_from_list { &props.onlisted } else { &props.onstart };
    let onload = form.edit(|state, file| state.begin(ChessJob::import(local_letters()), file));
    use_dropped(props.dropped.clone(), onload.clone());
    let (pending, file) = state.job.clone().unzip();
    let onanswer = form.edit({
        let (onstart, onclose) = (onstart.clone(), onclose.clone());
        move |state, answered| state.finish(answered, &onstart, &onclose)
    });
    // Taking in a long list and drawing it are two tasks, so that neither holds the page up for long.
    let onanswer = Callback::from(move |answered: Answered<ChessJob>| {
        let (is_list, onanswer) = (matches!(answered.1, Ok(Ok(Found::List(_)))), onanswer.clone());
        if is_list { drop(Timeout::new(0, move || onanswer.emit(answered)).forget()) } else { onanswer.emit(answered) }
    });
    let percent = use_file_job(pending, file, onanswer);
    // The form above the list would fill a phone's screen.
    let heading = use_node_ref();
    let has_found = state.list.is_some() || !state.readings.is_empty();
    let is_listing = props.is_open && has_found && state.job.is_none() && state.error.is_none();
    use_effect_with((heading.clone(), is_listing), |(heading, is_listing)| {
        if let Some(heading) = heading.cast::<Element>().filter(|_| *is_listing) {
            heading.scroll_into_view();
            focus::on(&heading);
        }
    });
    // A row far down the list has led to it, and has lost the focus.
    let offer = use_node_ref();
    use_effect_with((offer.clone(), state.faulty.is_some()), |(offer, _)| {
        if let Some(button) = offer.cast::<Element>().and_then(|offer| offer.first_element_child()) {
            button.scroll_into_view_with_bool(false);
            focus::on(&button);
        }
    });
    if !props.is_open {
        return Html::default();
    }
    if let Some((_, file)) = state.list.as_ref().filter(|_| state.is_keeping) {
        return html! { <KeepFile file={file.clone()} onclose={form.edit(|state, ()| state.is_keeping = false)} /> };
    }

    let found = match &state.list {
        _ if state.job.is_some() => progress(t!(import_reading), percent, form.edit(|state, ()| state.job = None)),
        _ if !state.readings.is_empty() => {
            let onstart = onstart.clone();
            let onchoose = form.edit(move |state, index: usize| {
                if let Some(reading) = std::mem::take(&mut state.readings).get(index) {
                    onstart.emit(Chess::read(reading.clone()));
                }
            });
            html! { <><p ref={heading} role="alert" tabindex="-1">{ t!(chess_readings) }</p>{ readings(&state.readings, &onchoose) }</> }
        }
        Some((list, file)) => {
            let file = file.clone();
            let onchoose =
                form.edit(move |state, number| state.begin(ChessJob::open(number, local_letters()), file.clone()));
            let onsearch = form.edit(|state, query| (state.query, state.pages) = (query, 0));
            let rows = list::view(
                list,
                (&state.query, state.pages),
                &onchoose,
                onsearch,
                form.edit(|state, ()| state.pages += 1),
            );
            let keep = Button::new(t!(collection_keep_file), form.edit(|state, ()| state.is_keeping = true)).view();
            html! { <><h3 ref={heading} tabindex="-1">{ t!(chess_games, games = list.count()) }</h3>{ keep }if state.error.is_none() { { list::problems(list) } }{ rows }</> }
        }
        None => Html::default(),
    };
    let onopen = form.edit(|state, ()| {
        if let Some((number, file)) = state.faulty.take() {
            state.begin(ChessJob::open_up_to_fault(number, local_letters()), file);
        }
    });
    let remedy = html! {
        if state.faulty.is_some() { <div class="buttons" ref={offer}>{ Button::new(t!(chess_open_up_to_fault), onopen).view() }</div> }
    };
    let onclose = form.edit(move |state, ()| {
        state.forget_answer();
        onclose.emit(());
    });
    html! {
        <Import hint={t!(chess_import_hint)} megabytes={MOST_MEGABYTES} {onload} {onclose} {remedy} error={state.error.map(AttrValue::from)}>{ found }</Import>
    }
}

fn readings(readings: &[Reading], onchoose: &Callback<usize>) -> Html {
    let label = |reading: &Reading| {
        let language = intl::language_name(reading.letters.tag());
        let played = reading.first_difference().and_then(|id| numbered_move(&reading.tree, id));
        played.map_or(language.clone(), |played| t!(chess_reading, language, played))
    };
    html! {
        <ul class="games">
            for (index, reading) in readings.iter().enumerate() {
                <li><button type="button" onclick={onchoose.reform(move |_| index)}>{ label(reading) }</button></li>
            }
        </ul>
    }
}
