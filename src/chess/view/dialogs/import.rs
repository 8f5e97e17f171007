//! Importing PGN or FEN. It stays mounted, so that a file's list of games is still there when the dialog opens again.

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
use crate::chess::rules::pgn::{GameList, Imported, Listing, MOST_MEGABYTES};
use crate::chess::view::messages::errors;
use crate::ui::button::Button;
use crate::ui::dialog::{alert, progress};
use crate::ui::form::use_form;
use crate::ui::import::{Import, use_dropped};
use crate::ui::words::worker_failure;
use crate::ui::{fields, focus};

const HINT: &str =
    "PGN with one game or many, a position in FEN, or a game’s link. A file can also be dropped on the page.";
const PAGE_OF_GAMES: usize = 50;
const ERRORS_SHOWN: usize = 3;

#[derive(Clone, Default)]
struct Reading {
    /// What the worker is doing, and to which file.
    job: Option<(Pending<ChessJob>, Upload)>,
    /// The file stays with the browser, and only its list comes into the page.
    list: Option<(Rc<GameList>, Upload)>,
    error: Option<String>,
    /// The text in the Search field.
    query: String,
    /// How often Show more has been pressed.
    pages: usize,
}

impl Reading {
    fn begin(&mut self, job: ChessJob, file: Upload) {
        (self.job, self.error) = (Some((Pending::new(job), file)), None);
    }

    fn finish(&mut self, (answered, answer): Answered<ChessJob>, onstart: &Callback<Chess>, onclose: &Callback<()>) {
        let Some((_, file)) = self.job.take_if(|job| job.0 == answered) else { return };
        match answer {
            Ok(Ok(Imported::Game(tree))) => onstart.emit(Chess::imported(tree)),
            Ok(Ok(Imported::Link(params))) => {
                onclose.emit(());
                let _ = window().location().assign(&link_to(Chess::SLUG, &Params::parse(&params)));
            }
            Ok(Ok(Imported::List(list))) => *self = Self { list: Some((Rc::new(list), file)), ..Self::default() },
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
    let form = use_form(Reading::default);
    let reading = form.get();
    let (onstart, onclose) = (props.onstart.clone(), props.onclose.clone());
    let onload = form.edit(|reading, file| reading.begin(ChessJob::import(), file));
    use_dropped(props.dropped.clone(), onload.clone());
    let (pending, file) = reading.job.clone().unzip();
    let onanswer = form.edit({
        let onclose = onclose.clone();
        move |reading, answered| reading.finish(answered, &onstart, &onclose)
    });
    // Taking in a long list and drawing it are two tasks, so that neither holds the page up for long.
    let onanswer = Callback::from(move |answered: Answered<ChessJob>| {
        let (is_list, onanswer) = (matches!(answered.1, Ok(Ok(Imported::List(_)))), onanswer.clone());
        if is_list { drop(Timeout::new(0, move || onanswer.emit(answered)).forget()) } else { onanswer.emit(answered) }
    });
    let percent = use_file_job(pending, file, onanswer);
    // The form above the list would fill a phone's screen.
    let heading = use_node_ref();
    let is_listing = props.is_open && reading.list.is_some() && reading.job.is_none() && reading.error.is_none();
    use_effect_with((heading.clone(), is_listing), |(heading, is_listing)| {
        if let Some(heading) = heading.cast::<Element>().filter(|_| *is_listing) {
            heading.scroll_into_view();
            focus::on(&heading);
        }
    });
    if !props.is_open {
        return Html::default();
    }

    let found = match &reading.list {
        _ if reading.job.is_some() => progress("Reading", percent, form.edit(|reading, ()| reading.job = None)),
        Some((list, file)) => {
            let file = file.clone();
            let onchoose = form.edit(move |reading, number| reading.begin(ChessJob::open(number), file.clone()));
            let onsearch = form.edit(|reading, query| (reading.query, reading.pages) = (query, 0));
            let rows = games(list, &reading, &onchoose, onsearch, form.edit(|reading, ()| reading.pages += 1));
            html! { <><h3 ref={heading} tabindex="-1">{ format!("{} games", list.count()) }</h3>{ rows }</> }
        }
        None => Html::default(),
    };
    let onclose = form.edit(move |reading, ()| {
        (reading.job, reading.error) = (None, None);
        onclose.emit(());
    });
    html! {
        <Import hint={HINT} megabytes={MOST_MEGABYTES} {onload} {onclose} error={reading.error.map(AttrValue::from)}>{ found }</Import>
    }
}

fn games(
    list: &GameList,
    reading: &Reading,
    onchoose: &Callback<u32>,
    onsearch: Callback<String>,
    onmore: Callback<()>,
) -> Html {
    let mut matches = list.search(&reading.query);
    let rows: Vec<Html> =
        matches.by_ref().take((reading.pages + 1) * PAGE_OF_GAMES).map(|game| row(list, game, onchoose)).collect();
    let mut problems: Vec<String> = list.errors.iter().take(ERRORS_SHOWN).map(errors::of_game).collect();
    if list.errors.len() > ERRORS_SHOWN {
        problems.push("More are marked in the list.".into());
    }
    html! {
        <>
            { alert(Some(problems.join(" ").as_str()).filter(|text| !text.is_empty())) }
            { fields::text("Search", &reading.query, onsearch) }
            if rows.is_empty() { <p>{ "No game has all those words." }</p> }
            <ul class="games" aria-label="Games">{ rows }</ul>
            if matches.next().is_some() { { Button::new("Show more", onmore).view() } }
        </>
    }
}

fn row(list: &GameList, game: Listing, onchoose: &Callback<u32>) -> Html {
    let facts: Vec<&str> = [game.result, game.event, game.date].into_iter().filter(|fact| !fact.is_empty()).collect();
    let number = game.number;
    let title = match (game.white, game.black) {
        ("", "") => format!("Game {number}"),
        ("", black) => format!("{number}. White – {black}"),
        (white, black) => format!("{number}. {white} – {}", if black.is_empty() { "Black" } else { black }),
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
