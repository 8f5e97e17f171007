//! The dialog that prints worksheets or a book. While it is open, they are what the browser prints.

use std::rc::Rc;

use yew::prelude::*;

use super::copying::Playing;
use super::form_fields::{FormFields, editor, explain, names_of};
use crate::base::game::Game;
use crate::base::job::{Failure, Pending};
use crate::base::link::Params;
use crate::browser::address::link_to;
use crate::browser::clock::fresh_seed;
use crate::browser::events::use_window_events;
use crate::browser::files;
use crate::browser::kept::Kept;
use crate::i18n::language;
use crate::i18n::messages;
use crate::i18n::t;
use crate::maze::form::{NewGameForm, OWN_MAZE, Subject, can_print_alone};
use crate::maze::game::MazeGame;
use crate::maze::jobs::{Answer, MazeJob};
use crate::maze::rules::book::{Book, Cautions, Wording};
use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::worksheet::{
    COUNT_PARAM, LINES, MAX_COUNT, PAPERS, PER_PAGE, Paper, TooFew, USUAL_TITLE, Worksheets,
};
use crate::maze::view::messages::name;
use crate::ui::button::Button;
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::fields;
use crate::ui::form::use_form;
use crate::ui::icon::Icon;
use crate::ui::printing::{Drawn, columns, use_printing};
use crate::ui::share::CopyButton;
use crate::ui::words::{sentences, worker_failure};

/// All but Huge, which is too fine for paper.
const LEVELS: &[(&str, Level)] = Level::NAMED.split_last().unwrap().1;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The fields as the dialog opens.
    pub first: NewGameForm,
    pub onchange: Callback<NewGameForm>,
    pub playing: Playing,
    pub onclose: Callback<()>,
}

#[component]
pub fn Print(Props { first, onchange, playing, onclose }: &Props) -> Html {
    let state = use_form(|| first.clone());
    let (form, onedit) = (&state.get(), &editor(&state));
    use_effect_with(form.clone(), {
        let onchange = onchange.clone();
        move |form| {
            onchange.emit(form.clone());
            Kept::Printing.set(MazeGame::SLUG, "", &form.fields().encode());
            || Kept::Printing.set(MazeGame::SLUG, "", "")
        }
    });
    let spare_seed = *use_memo((), |()| fresh_seed());
    let book = form.book(spare_seed).map_err(|error| explain(form, error));
    let job = use_memo((book.clone().ok(), language()), |(book, _)| {
        let (book, address) = (Box::new(book.clone()?), link_to(MazeGame::SLUG, &Params::default()));
        Some(Pending::new(MazeJob::Print { wording: wording(book.sheets.count).into(), book, address }))
    });
    let printing = use_printing(Option::clone(&job), pages_of);
    let error = book.as_ref().err().and_then(Option::as_ref).or(printing.failure());
    let (book, setup) = (book.as_ref().ok(), &playing.game.setup);
    // Whether the answers are printed, if the maze being played is one of the set.
    let own_answer = book.filter(|book| book.holds(setup)).map(|book| book.sheets.answers);
    let onprint = use_printed(playing, own_answer.filter(|_| printing.drawn().is_some()));
    let is_drawing = book.is_some() && error.is_none();
    let waiting = is_drawing.then(|| progress(t!(maze_making_sheets), printing.percent, onclose.clone()));
    // The preview would lift the fog, or show the answer, before the player has chosen to print.
    let is_at_stake = own_answer.is_some() && playing.game.has_record_at_stake();
    let unsolved_pages = book.map_or(0, |book| book.sheets.count.div_ceil(book.sheets.per_page.into()));
    let most_shown = match is_at_stake {
        true if setup.has_fog() => 0,
        true => unsolved_pages,
        false => usize::MAX,
    };

    let (inputs, is_set) = (FormFields { form, onedit }, form.own_maze().is_none());
    let new_set = Button::new(t!(maze_new_set), inputs.setter("seed").reform(|()| fresh_seed().to_string()));
    let link = book.map(reprint_link).unwrap_or_default();
    let reprint =
        html! { <>{ fields::read_only(("Link", t!(share_link)), &link) }<CopyButton text={link} is_link=true /></> };
    let own = can_print_alone(setup).then(|| inputs.switch(OWN_MAZE));
    let switches = html! { <div>{ own }{ inputs.switch("book") }</div> };
    let outcome = html! {
        <>
            <div class="subject">
                <p role="status">{ book.map(|book| subject(book, setup)) }</p>
                { is_set.then(|| new_set.icon(Icon::RESTART).view()) }
            </div>
            { own_answer.map(|with_solution| playing.warning(with_solution)).unwrap_or_default() }
            { alert(printing.drawn().and_then(|drawn| caution(drawn.1, book?)).as_deref()) }
            { printing.sheets(book.map_or(Paper::A4, |book| book.sheets.paper), error, onprint) }
            { printing.preview(most_shown, waiting.unwrap_or_default()) }
            { is_set.then(|| fields::folded(t!(maze_reprint), reprint)) }
        </>
    };
    dialog(messages::maze_print, onclose, columns(html! { <>{ switches }{ settings(&inputs, is_set) }</> }, outcome))
}

/// Says what will be printed.
fn subject(book: &Book, playing: &Setup) -> String {
    let count = book.sheets.count;
    let others = || t!(maze_prints_others, count, kind = name(&Setup::Generated(book.sheets.spec.clone())));
    match Subject::of(book, playing) {
        Subject::Playing if count == 1 => t!(maze_prints_own, kind = name(playing)),
        Subject::Playing => t!(maze_prints_own_first, count, kind = name(playing)),
        Subject::Others => others(),
        Subject::StandIns => sentences(&[t!(maze_prints_too_large), &others()]),
        Subject::Book => t!(maze_prints_book, count),
    }
}

fn caution(Cautions { has_narrow_corridors, has_tiny_keys, missing_codes }: Cautions, book: &Book) -> Option<String> {
    let size = match (has_tiny_keys, has_narrow_corridors) {
        (true, _) => t!(maze_caution_keys),
        (false, true) => t!(maze_caution_narrow),
        (false, false) => "",
    };
    let advice = match book.sheets.per_page {
        _ if size.is_empty() => "",
        1 => t!(maze_advice_easier),
        _ => t!(maze_advice_fewer),
    };
    let codes = if missing_codes > 0 { t!(maze_caution_codes, count = missing_codes) } else { String::new() };
    Some(sentences(&[size, advice, &codes])).filter(|text| !text.is_empty())
}

/// The usual title goes in the link as it is in English, and is printed in the language of whoever opens it.
fn reprint_link(book: &Book) -> String {
    let title = if book.sheets.title == t!(sheet_title) { USUAL_TITLE } else { &book.sheets.title }.to_owned();
    link_to(MazeGame::SLUG, &Book { sheets: Worksheets { title, ..book.sheets.clone() }, ..book.clone() }.params())
}

fn wording(count: usize) -> Wording {
    Wording {
        cover: t!(sheet_cover).into(),
        contents: t!(sheet_contents, count),
        maze: t!(sheet_maze, number = Wording::GAP),
        answer: t!(sheet_answer, number = Wording::GAP),
        page: t!(sheet_page, caption = Wording::GAP),
        answer_key: t!(sheet_answer_key).into(),
        name: t!(sheet_name).into(),
        date: t!(date).into(),
        key: t!(sheet_key).into(),
        door: t!(sheet_door).into(),
    }
}

/// Tells the game when it is printed, by the callback that this returns or from the browser's own menu.
#[hook]
fn use_printed(playing: &Playing, own_answer: Option<bool>) -> Callback<()> {
    let playing = playing.clone();
    let note = Callback::from(move |()| own_answer.into_iter().for_each(|solved| playing.note_copy(solved)));
    use_window_events(&["beforeprint"], {
        let note = note.clone();
        Rc::new(move |_| note.emit(()))
    });
    Callback::from(move |()| {
        note.emit(());
        files::print();
    })
}

/// `is_set` is false when only the maze being played is printed.
fn settings(inputs: &FormFields, is_set: bool) -> Html {
    let layout = vec![
        inputs.number(COUNT_PARAM, 1, MAX_COUNT),
        inputs.select("per", names_of(&PER_PAGE)),
        inputs.select("paper", names_of(&PAPERS)),
    ];
    // Typing a count brings these, and each has a stand-in so that the count's field keeps the focus.
    let for_set = |field: fn(&FormFields) -> Html| if is_set { field(inputs) } else { Html::default() };
    let look = vec![inputs.text("title"), inputs.select("line", names_of(&LINES)), for_set(|inputs| inputs.keys())];
    Html::from_iter([
        for_set(|inputs| inputs.kind(LEVELS, None)),
        fields::group(layout),
        fields::group(look),
        html! { <div>{ inputs.switch("answers") }{ for_set(|inputs| inputs.switch("qr")) }</div> },
        for_set(|inputs| inputs.details(LEVELS)),
    ])
}

fn pages_of(answer: Answer) -> Drawn<Cautions> {
    match answer {
        Answer::Printed(Ok(drawn)) => Ok(drawn),
        Answer::Printed(Err(TooFew(found))) => Err(t!(maze_too_few, found)),
        _ => Err(worker_failure(Failure::Fault).to_owned()),
    }
}
