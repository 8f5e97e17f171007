//! The dialog that prints worksheets. While it is open, they are what the browser prints.

use std::rc::Rc;

use yew::prelude::*;

use super::copying::Playing;
use super::form_fields::{FormFields, editor, explain, names_of};
use crate::base::game::Game;
use crate::base::job::{Failure, Pending};
use crate::browser::address::link_to;
use crate::browser::clock::fresh_seed;
use crate::browser::events::use_window_events;
use crate::browser::files;
use crate::i18n::language;
use crate::i18n::messages;
use crate::i18n::t;
use crate::maze::form::{NewGameForm, OWN_MAZE, can_print_alone};
use crate::maze::game::MazeGame;
use crate::maze::jobs::{Answer, MazeJob};
use crate::maze::rules::level::Level;
use crate::maze::rules::worksheet::{
    COUNT_PARAM, LINES, MAX_COUNT, PAPERS, PER_PAGE, Paper, TooFew, USUAL_TITLE, Wording, Worksheets,
};
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::fields;
use crate::ui::form::use_form;
use crate::ui::printing::{self, Drawn, use_printing};
use crate::ui::share::CopyButton;
use crate::ui::words::worker_failure;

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
        move |form| onchange.emit(form.clone())
    });
    let spare_seed = *use_memo((), |()| fresh_seed());
    let worksheets = form.worksheets(spare_seed).map_err(|bad| explain(form, bad));
    let job = use_memo((worksheets.clone().ok(), language()), |(worksheets, _)| {
        worksheets.clone().map(|sheets| Pending::new(MazeJob::Print(sheets, wording().into())))
    });
    let printing = use_printing(Option::clone(&job), pages_of);
    let error = worksheets.as_ref().err().or(printing.failure());
    let setup = &playing.game.setup;
    // Whether the answers are printed, if the maze being played is one of the set.
    let own_answer = worksheets.as_ref().ok().filter(|sheets| sheets.holds(setup)).map(|sheets| sheets.answers);
    let onprint = use_printed(playing, own_answer.filter(|_| printing.drawn().is_some()));
    let preview = match printing.first_page() {
        // The preview would lift the fog before the player has chosen to print.
        Some(_) if own_answer.is_some() && setup.has_fog() && playing.game.has_record_at_stake() => Html::default(),
        Some(page) => page,
        None if error.is_some() => Html::default(),
        None => progress(t!(maze_making_sheets), printing.percent, onclose.clone()),
    };

    let (inputs, is_set) = (FormFields { form, onedit }, form.own_maze().is_none());
    let link = worksheets.as_ref().map(reprint_link).unwrap_or_default();
    let reprint =
        html! { <>{ fields::read_only(("Link", t!(share_link)), &link) }<CopyButton text={link} is_link=true /></> };
    let paper = worksheets.as_ref().map_or(Paper::A4, |sheets| sheets.paper);
    let content = html! {
        <>
            { can_print_alone(setup).then(|| inputs.switch(OWN_MAZE)) }
            { settings(&inputs, is_set) }
            { own_answer.map(|with_solution| playing.warning(with_solution)).unwrap_or_default() }
            { alert(error.map(String::as_str)) }
            { printing.sheets(paper, onprint) }
            { printing::preview(preview) }
            { is_set.then(|| fields::folded(t!(maze_reprint), reprint)) }
        </>
    };
    dialog(messages::maze_print, onclose, content)
}

/// The usual title goes in the link as it is in English, and is printed in the language of whoever opens it.
fn reprint_link(sheets: &Worksheets) -> String {
    let title = if sheets.title == t!(sheet_title) { USUAL_TITLE } else { &sheets.title }.to_owned();
    link_to(MazeGame::SLUG, &Worksheets { title, ..sheets.clone() }.params())
}

fn wording() -> Wording {
    Wording {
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
    let mut layout = vec![inputs.select("per", names_of(&PER_PAGE)), inputs.select("paper", names_of(&PAPERS))];
    let mut look = vec![inputs.text("title"), inputs.select("line", names_of(&LINES))];
    if is_set {
        layout.insert(0, inputs.number(COUNT_PARAM, 1, MAX_COUNT));
        look.push(inputs.keys());
    }
    let page = vec![fields::group(layout), fields::group(look), inputs.switch("answers")];
    if is_set { inputs.maze(LEVELS, None, page) } else { page.into_iter().collect() }
}

fn pages_of(answer: Answer) -> Drawn<()> {
    match answer {
        Answer::Printed(Ok(pages)) => Ok((pages, ())),
        Answer::Printed(Err(TooFew(found))) => Err(t!(maze_too_few, found)),
        _ => Err(worker_failure(Failure::Fault).to_owned()),
    }
}
