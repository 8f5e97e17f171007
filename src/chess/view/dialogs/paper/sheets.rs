//! The dialog that prints diagram sheets. While it is open, they are what the browser prints.

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

use yew::prelude::*;

use super::words;
use crate::base::form::whole_number;
use crate::base::game::Game;
use crate::base::job::Pending;
use crate::base::link::Params;
use crate::base::sheet::{PAPERS, Paper};
use crate::browser::address::link_to;
use crate::browser::files;
use crate::chess::game::Chess;
use crate::chess::paper::{self, MOST_DIAGRAMS, Packing, PaperJob, PerPage, Source, count_diagrams};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::GameTree;
use crate::i18n::{language, messages, t};
use crate::ui::context::use_language;
use crate::ui::dialog::{dialog, progress};
use crate::ui::fields;
use crate::ui::form::{FormState, out_of_range, use_form};
use crate::ui::preferences::use_preferences;
use crate::ui::printing::{columns, use_printing};
use crate::ui::timer::use_after;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The title as the dialog opens.
    pub title: String,
    /// Each with its name.
    pub games: Rc<[(String, GameTree)]>,
    pub onclose: Callback<()>,
}

/// Equal at once to its own clones, however many games it has.
#[derive(Clone)]
struct Games(Rc<[(String, GameTree)]>);

impl PartialEq for Games {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

#[derive(Clone, PartialEq)]
struct Form {
    title: String,
    per_page: PerPage,
    paper: Paper,
    /// The numbers of the first and the last diagram, as typed.
    first: String,
    last: String,
    answers: bool,
    codes: bool,
}

impl Form {
    fn numbers(&self, total: u32) -> Result<RangeInclusive<usize>, String> {
        if total == 0 {
            return Err(t!(chess_paper_nothing).into());
        }
        let read = |label, text, range| whole_number(text, range).map_err(|allowed| out_of_range(label, &allowed.0));
        let first = read(t!(chess_paper_first), &self.first, 1..=total)?;
        let last = read(t!(chess_paper_last), &self.last, first..=total.min(first + MOST_DIAGRAMS as u32 - 1))?;
        Ok(first as usize..=last as usize)
    }
}

#[component]
pub fn Sheets(Props { title, games, onclose }: &Props) -> Html {
    use_language();
    let games = Games(Rc::clone(games));
    let counts = use_memo(games.clone(), |games| count_diagrams(&games.0));
    let total: usize = counts.iter().sum();
    let state = use_form(|| Form {
        title: title.clone(),
        per_page: PerPage::suiting(total),
        paper: Paper::A4,
        first: "1".to_owned(),
        last: total.min(MOST_DIAGRAMS).to_string(),
        answers: true,
        codes: false,
    });
    let (form, spelling) = (state.get(), words::spelling(use_preferences::<ChessPreferences>().notation));
    let numbers = form.numbers(total as u32);
    let sources = use_sources(games, &counts, numbers.clone().ok());
    let job = use_memo((sources, form.clone(), spelling, language()), |(sources, form, ..)| {
        Some(Pending::new(PaperJob::Sheets(paper::Sheets {
            sources: sources.clone()?,
            first_number: *numbers.as_ref().ok()?.start(),
            title: form.title.clone(),
            per_page: form.per_page,
            paper: form.paper,
            answers: form.answers,
            address: form.codes.then(|| link_to(Chess::SLUG, &Params::default())),
            spelling,
            words: words::of_sheets(),
        })))
    });
    let printing = use_printing(Option::clone(&job), Ok);
    let error = numbers.as_ref().err().or(printing.failure());
    let waiting = error.is_none().then(|| progress(t!(chess_paper_drawing), printing.percent, onclose.clone()));
    let outcome = html! {
        <>
            { printing.sheets(form.paper, error, Callback::from(|()| files::print())) }
            <p class="quiet" aria-live="polite">{ printing.drawn().map(|drawn| words::omissions(&drawn.1)) }</p>
            { printing.preview(usize::MAX, waiting.unwrap_or_default()) }
        </>
    };
    dialog(messages::chess_paper_sheets, onclose, columns(settings(&state, total), outcome))
}

fn settings(state: &FormState<Form>, total: usize) -> Html {
    let form = state.get();
    let layouts = PerPage::ALL.map(|per_page| ((per_page as usize).to_string(), per_page));
    let papers = PAPERS.map(|(name, paper)| (t!(sheet_paper, paper = name), paper));
    let (set_layout, set_paper) = (state.edit(|form, n| form.per_page = n), state.edit(|form, size| form.paper = size));
    let layout = vec![
        fields::select(("Per-page", t!(sheet_per_page)), &layouts, form.per_page, set_layout),
        fields::select(("Paper", t!(sheet_paper_label)), &papers, form.paper, set_paper),
    ];
    let number = |label, text, oninput| fields::number(label, text, 1..=total as u32, oninput);
    let range = vec![
        number(("First-diagram", t!(chess_paper_first)), &form.first, state.edit(|form, text| form.first = text)),
        number(("Last-diagram", t!(chess_paper_last)), &form.last, state.edit(|form, text| form.last = text)),
    ];
    html! {
        <>
            { fields::text(("Title", t!(sheet_title_label)), &form.title, state.edit(|form, text| form.title = text)) }
            { fields::group(layout) }
            { (total > 1).then(|| fields::group(range)) }
            { (total > MOST_DIAGRAMS).then(|| html! { <p class="quiet">{ t!(chess_paper_most, total, most = MOST_DIAGRAMS) }</p> }) }
            <div>
                { fields::switch(t!(sheet_answers), form.answers, state.edit(|form, on| form.answers = on)) }
                { fields::switch(t!(chess_paper_codes), form.codes, state.edit(|form, on| form.codes = on)) }
            </div>
        </>
    }
}

/// The games that have these diagrams, once they are packed.
#[hook]
fn use_sources(games: Games, counts: &[usize], numbers: Option<RangeInclusive<usize>>) -> Option<Vec<Source>> {
    let packing = use_memo((games.clone(), numbers), |(_, numbers)| {
        numbers.clone().map(|numbers| RefCell::new(Packing::new(counts, numbers)))
    });
    let sources = Option::as_ref(&packing).map(|packing| packing.borrow().sources().map(<[_]>::to_vec));
    let redraw = use_force_update();
    let pack = Callback::from(move |()| {
        packing.iter().for_each(|packing| packing.borrow_mut().pack_some(&games.0));
        redraw.force_update();
    });
    use_after((sources == Some(None)).then_some(0), pack);
    sources.flatten()
}
