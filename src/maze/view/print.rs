//! The dialog that prints worksheets. While it is open, they are what the browser prints.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::draft::{names_of, use_draft};
use crate::base::game::Kind;
use crate::base::job::Pending;
use crate::base::link::Params;
use crate::browser::address::link_to;
use crate::browser::clock::fresh_seed;
use crate::browser::files;
use crate::browser::worker::{self, use_job};
use crate::maze::jobs::{Answer, MazeJob};
use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::spec::Spec;
use crate::maze::rules::worksheet::{COUNT_PARAM, LINES, MAX_CELLS, MAX_COUNT, PAPERS, PER_PAGE, TooFew, Worksheets};
use crate::ui::button::Button;
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::fields;
use crate::ui::icon::Icon;
use crate::ui::printout::printout;
use crate::ui::share::CopyButton;
use crate::ui::timer::use_after;
use crate::ui::words::count;

/// How much SVG goes into the page in one task.
const BYTES_AT_ONCE: usize = 200_000;

/// A page is a little shorter than its paper, so that rounding never spills it on to another sheet.
const PAPER_CSS: &str = ";margin:0}.printout>div>svg{display:block;width:100%;height:99vh;break-inside:avoid}\
                         .printout>div>svg+svg{break-before:page}";

/// The fields that stay as they were when another maze is played.
const LAYOUT: [&str; 6] = [COUNT_PARAM, "per", "paper", "line", "title", "answers"];

/// The fields for printing the maze being played, or mazes `like` it, in the layout of the `earlier` fields.
pub fn offer(like: Spec, earlier: &Params) -> Params {
    let keep = |params: Params, name| match earlier.get_untrimmed(name) {
        Some(value) => params.without(name).with(name, value),
        None => params,
    };
    LAYOUT.into_iter().fold(Worksheets::of(like).params().with("own", "1"), keep)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub first: Params,
    pub playing: Rc<Setup>,
    /// Hears the fields as they change, so that they outlast the dialog.
    pub onchange: Callback<Params>,
    pub onclose: Callback<()>,
}

/// A job's pages, and how many of them are in the printout so far.
struct Made {
    job: Pending<MazeJob>,
    pages: Result<Vec<String>, String>,
    placed: usize,
}

impl Made {
    fn place_some(&mut self, paper: &Element) {
        if self.placed == 0 {
            paper.set_text_content(None);
        }
        let mut bytes = 0;
        while let Some(page) = self.pages.iter().flatten().nth(self.placed).filter(|_| bytes < BYTES_AT_ONCE) {
            // The worker has escaped the title, which is the only text that is not ours.
            let _ = paper.insert_adjacent_html("beforeend", page);
            (bytes, self.placed) = (bytes + page.len(), self.placed + 1);
        }
    }
}

#[component]
pub fn Print(Props { first, playing, onchange, onclose }: &Props) -> Html {
    let draft = use_draft(&|| first.clone());
    // Not in an effect, which Yew may put off until the dialog has closed.
    onchange.emit(draft.params());
    // A generated maze is the first of its set already.
    let is_on_offer = match &**playing {
        Setup::Classic => true,
        Setup::Imported(drawing) => drawing.grid().cells() <= MAX_CELLS,
        Setup::Daily(_) | Setup::Generated(_) => false,
    };
    let is_own = is_on_offer && draft.text_of("own") == "1";
    let spare_seed = *use_memo((), |()| fresh_seed());
    let sheets = Worksheets::from_params(&draft.params(), spare_seed).map_err(|bad| draft.complaint(bad));
    let sheets = sheets.map(|sheets| Worksheets { given: is_own.then(|| Rc::clone(playing)), ..sheets });
    let job = use_memo(sheets.clone(), |sheets| sheets.clone().ok().map(|sheets| Pending::new(MazeJob::Print(sheets))));
    let (made, redraw, paper) = (use_mut_ref(|| None::<Made>), use_force_update(), use_node_ref());

    let (keeper, again) = (Rc::clone(&made), redraw.clone());
    let onanswer = move |(job, answer)| {
        let pages = match answer {
            Some(Answer::Printed(pages)) => pages.map_err(|TooFew(found)| {
                format!("Only {found} different mazes of this kind were found. Print fewer, or larger ones.")
            }),
            _ => Err(worker::FAILED.to_owned()),
        };
        *keeper.borrow_mut() = Some(Made { job, pages, placed: 0 });
        again.force_update();
    };
    let percent = use_job(Option::clone(&job), onanswer.into());

    let (placer, target, made) = (Rc::clone(&made), paper.clone(), made.borrow());
    let current = made.as_ref().filter(|made| Some(&made.job) == Option::as_ref(&job));
    let pages = current.and_then(|made| made.pages.as_ref().ok());
    let is_placed = current.zip(pages).map(|(made, pages)| made.placed == pages.len());
    let place = move |()| {
        if let (Some(made), Some(paper)) = (placer.borrow_mut().as_mut(), target.cast()) {
            made.place_some(&paper);
        }
        redraw.force_update();
    };
    use_after((is_placed == Some(false)).then_some(0), place.into());

    let error = sheets.as_ref().err().or(current.and_then(|made| made.pages.as_ref().err()));
    let preview = match pages {
        Some(pages) => Html::from_html_unchecked(pages[0].clone().into()),
        None if error.is_some() => Html::default(),
        None => progress("Making the mazes", percent, onclose.clone()),
    };
    let mut layout = vec![draft.select("per", names_of(&PER_PAGE)), draft.select("paper", names_of(&PAPERS))];
    let mut look = vec![draft.text("title"), draft.select("line", names_of(&LINES))];
    if !is_own {
        layout.insert(0, draft.number("print", 1, MAX_COUNT));
        look.push(draft.keys());
    }
    let page = vec![fields::group(layout), fields::group(look), draft.switch("answers")];
    let settings = if is_own { page.into_iter().collect() } else { draft.maze_fields(Level::Huge as usize, page) };
    let link = sheets.as_ref().map(|sheets| link_to(Kind::Maze, &sheets.params())).unwrap_or_default();
    let print = Button::new("Print", Callback::from(|()| files::print())).icon(Icon::PRINT).primary();
    let size = PAPERS[sheets.as_ref().map_or(0, |sheets| sheets.paper as usize)].0;
    let reprint = html! { <>{ fields::read_only("Link", &link) }<CopyButton text={link} is_link=true /></> };
    let content = html! {
        <>
            { is_on_offer.then(|| draft.switch("own")) }
            { settings }
            { alert(error.map(String::as_str)) }
            <div class="buttons">
                <span class="quiet" aria-live="polite">{ pages.map(|pages| count(pages.len(), "page")) }</span>
                { print.disabled(is_placed != Some(true)).view() }
            </div>
            <div class="preview">{ preview }</div>
            { (!is_own).then(|| fields::folded("Link to reprint this set", reprint)) }
            { printout(html! { <><style>{ ["@page{size:", size, PAPER_CSS].concat() }</style><div ref={paper} /></> }) }
        </>
    };
    dialog("Print worksheets", onclose, content)
}
