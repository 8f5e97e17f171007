//! Importing PGN or FEN. It stays mounted, so that a file's list of games is still there when the dialog opens again.

mod errors;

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
use crate::chess::rules::Side;
use crate::chess::rules::pgn::{Found, GameList, Listing, MOST_MEGABYTES, Reading};
use crate::chess::view::messages::names::{local_letters, numbered_move};
use crate::i18n::intl;
use crate::i18n::t;
use crate::ui::button::Button;
use crate::ui::dialog::{alert, progress};
use crate::ui::form::use_form;
use crate::ui::import::{Import, use_dropped};
use crate::ui::words::{isolated, worker_failure};
use crate::ui::{fields, focus};

const PAGE_OF_GAMES: usize = 50;
const ERRORS_SHOWN: usize = 3;

#[derive(Clone, Default)]
struct ImportState {
    /// What the worker is doing, and to which file.
    job: Option<(Pending<ChessJob>, Upload)>,
    /// The file stays with the browser, and only its list comes into the page.
    list: Option<(Rc<GameList>, Upload)>,
    error: Option<String>,
    /// The readings of a game that is legal in several languages, for the player to choose from.
    readings: Rc<[Reading]>,
    /// The text in the Search field.
    query: String,
    /// How often Show more has been pressed.
    pages: usize,
}

impl ImportState {
    fn begin(&mut self, job: ChessJob, file: Upload) {
        (self.job, self.error, self.readings) = (Some((Pending::new(job), file)), None, Rc::default());
    }

    fn finish(&mut self, (answered, answer): Answered<ChessJob>, onstart: &Callback<Chess>, onclose: &Callback<()>) {
        let Some((_, file)) = self.job.take_if(|job| job.0 == answered) else { return };
        match answer {
            Ok(Ok(Found::Game(mut readings))) if readings.len() == 1 => onstart.emit(Chess::read(readings.remove(0))),
            Ok(Ok(Found::Game(readings))) => self.readings = readings.into(),
            Ok(Ok(Found::Link(params))) => {
                onclose.emit(());
                let _ = window().location().assign(&link_to(Chess::SLUG, &Params::parse(&params)));
            }
            Ok(Ok(Found::List(list))) => *self = Self { list: Some((Rc::new(list), file)), ..Self::default() },
            Ok(Err(error)) => self.error = Some(errors::of_import(&error)),
            Err(failure) => self.error = Some(worker_failure(failure).into()),
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_open: bool,
    pub dropped: Option<Dropped>,
    pub onstart: Callback<Chess>,
    pub onclose: Callback<()>,
}

#[component]
pub fn Importer(props: &Props) -> Html {
    let form = use_form(ImportState::default);
    let state = form.get();
    let (onstart, onclose) = (props.onstart.clone(), props.onclose.clone());
    let onload = form.edit(|state, file| state.begin(ChessJob::import(local_letters()), file));
    use_dropped(props.dropped.clone(), onload.clone());
    let (pending, file) = state.job.clone().unzip();
    let onanswer = form.edit({
        let onclose = onclose.clone();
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
    if !props.is_open {
        return Html::default();
    }

    let found = match &state.list {
        _ if state.job.is_some() => progress(t!(import_reading), percent, form.edit(|state, ()| state.job = None)),
        _ if !state.readings.is_empty() => {
            let onstart = props.onstart.clone();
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
            let rows = games(list, &state, &onchoose, onsearch, form.edit(|state, ()| state.pages += 1));
            html! { <><h3 ref={heading} tabindex="-1">{ t!(chess_games, games = list.count()) }</h3>{ rows }</> }
        }
        None => Html::default(),
    };
    let onclose = form.edit(move |state, ()| {
        (state.job, state.error, state.readings) = (None, None, Rc::default());
        onclose.emit(());
    });
    html! {
        <Import hint={t!(chess_import_hint)} megabytes={MOST_MEGABYTES} {onload} {onclose} error={state.error.map(AttrValue::from)}>{ found }</Import>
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

fn games(
    list: &GameList,
    state: &ImportState,
    onchoose: &Callback<u32>,
    onsearch: Callback<String>,
    onmore: Callback<()>,
) -> Html {
    let mut matches = list.search(&state.query);
    let rows: Vec<Html> =
        matches.by_ref().take((state.pages + 1) * PAGE_OF_GAMES).map(|game| row(list, game, onchoose)).collect();
    let mut problems: Vec<String> = list.errors.iter().take(ERRORS_SHOWN).map(errors::of_game).collect();
    if list.errors.len() > ERRORS_SHOWN {
        problems.push(t!(chess_more_errors).into());
    }
    html! {
        <>
            { alert(Some(problems.join(" ").as_str()).filter(|text| !text.is_empty())) }
            { fields::text(("Search", t!(search)), &state.query, onsearch) }
            if rows.is_empty() { <p>{ t!(chess_no_match) }</p> }
            <ul class="games" aria-label={t!(chess_games_label)}>{ rows }</ul>
            if matches.next().is_some() { { Button::new(t!(show_more), onmore).view() } }
        </>
    }
}

fn row(list: &GameList, game: Listing, onchoose: &Callback<u32>) -> Html {
    let facts = [game.result, game.event, game.date].into_iter().filter(|fact| !fact.is_empty());
    let facts: Vec<String> = facts.map(isolated).collect();
    let number = game.number;
    let player = |name: &str, side: Side| if name.is_empty() { t!(chess_side, side) } else { isolated(name) };
    let title = match (game.white, game.black) {
        ("", "") => t!(chess_game_number, number),
        (white, black) => format!("{number}. {} – {}", player(white, Side::White), player(black, Side::Black)),
    };
    let error = list.errors.iter().find(|error| error.game == number);
    html! {
        <li>
            <button type="button" onclick={onchoose.reform(move |_| number)}>
                <span>{ title }</span>
                <small>{ error.map_or_else(|| facts.join(" · "), errors::of_game) }</small>
            </button>
        </li>
    }
}
