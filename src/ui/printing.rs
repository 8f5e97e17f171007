//! Pages that the worker draws: their way into the printout, their preview and the button that prints them.

use std::rc::Rc;

use stylist::{StyleSource, css};
use web_sys::Element;
use yew::prelude::*;

use super::button::Button;
use super::dialog::alert;
use super::icon::Icon;
use super::pager::Pager;
use super::printout::printout;
use super::style::use_class;
use super::timer::use_after;
use super::words::worker_failure;
use crate::base::budget::RenderBudget;
use crate::base::job::{Job, Pending};
use crate::base::sheet::Paper;
use crate::browser::worker::{Answered, use_job};
use crate::i18n::t;

/// How much markup goes into the printout in one task.
const BYTES_AT_ONCE: usize = 200_000;
/// A `use` element is as much work as the drawing that it copies.
const BYTES_IN_A_USE: usize = 1500;

/// The markup of each page and whatever else the dialog is to know, or why there are no pages.
pub type Drawn<N> = Result<(Vec<String>, N), String>;

pub struct Printing<N> {
    /// `None` until the worker has answered.
    drawn: Option<Rc<Drawn<N>>>,
    pub percent: u8,
    /// Whether every page is in the printout.
    is_ready: bool,
    /// The element that takes the pages.
    pub holder: NodeRef,
    /// The page in the preview, counted from 0.
    shown: UseStateHandle<u32>,
}

/// Has the worker draw the pages, and then inserts them a few at a time. The worker must escape every text.
#[hook]
pub fn use_printing<J: Job, N: 'static>(job: Option<Pending<J>>, read: fn(J::Answer) -> Drawn<N>) -> Printing<N> {
    let holder = use_node_ref();
    // The job, its pages, and how many of them are in the printout so far.
    let made = use_state(|| None::<(Pending<J>, Rc<Drawn<N>>, usize)>);
    let set_made = made.setter().to_callback();
    let onanswer = set_made.reform(move |(job, answer): Answered<J>| {
        Some((job, Rc::new(answer.map_err(|failure| worker_failure(failure).to_owned()).and_then(read)), 0))
    });
    let percent = use_job(job.clone(), onanswer);

    let made = Option::clone(&made).filter(|made| Some(&made.0) == job.as_ref());
    let waiting = made.as_ref().and_then(|(_, drawn, inserted)| Some(Result::as_ref(drawn).ok()?.0.len() - inserted));
    let drawn = made.as_ref().map(|made| Rc::clone(&made.1));
    let insert = set_made.reform({
        let holder = holder.clone();
        move |()| {
            let (job, drawn, inserted) = made.clone()?;
            let inserted = insert_some(&Result::as_ref(&drawn).ok()?.0, inserted, &holder.cast()?);
            Some((job, drawn, inserted))
        }
    });
    use_after(waiting.filter(|&waiting| waiting > 0).map(|_| 0), insert);
    Printing { drawn, percent, is_ready: waiting == Some(0), holder, shown: use_state(|| 0) }
}

/// Gives the new number of pages in `holder`.
fn insert_some(pages: &[String], mut inserted: usize, holder: &Element) -> usize {
    if inserted == 0 {
        holder.set_text_content(None);
    }
    let mut budget = RenderBudget::new(BYTES_AT_ONCE);
    let cost = |page: &str| page.len() + page.matches("<use ").count() * BYTES_IN_A_USE;
    for page in pages.iter().skip(inserted).take_while(|page| budget.allows(cost(page))) {
        let _ = holder.insert_adjacent_html("beforeend", page);
        inserted += 1;
    }
    inserted
}

impl<N> Printing<N> {
    pub fn drawn(&self) -> Option<&(Vec<String>, N)> {
        self.drawn.as_deref()?.as_ref().ok()
    }

    pub fn failure(&self) -> Option<&String> {
        self.drawn.as_deref()?.as_ref().err()
    }

    pub fn button(&self, onprint: Callback<()>) -> Button {
        Button::new(t!(print), onprint).icon(Icon::PRINT).primary().disabled(!self.is_ready)
    }

    /// The end of a dialog whose pages are `base::sheet`'s: their number or why there are none, the button, and the
    /// printout.
    pub fn sheets(&self, paper: Paper, error: Option<&String>, onprint: Callback<()>) -> Html {
        let count = self.drawn().map(|(pages, _)| t!(sheet_pages, pages = pages.len()));
        html! {
            <>
                <div class="stack print-bar">
                    { alert(error.map(String::as_str)) }
                    <div class="buttons"><span class="quiet" aria-live="polite">{ count }</span>{ self.button(onprint).view() }</div>
                </div>
                { printout(html! { <><style>{ page_css(paper) }</style><div ref={&self.holder} /></> }) }
            </>
        }
    }

    /// The preview, whose first `most` pages can be turned to. `waiting` stands in until they are drawn.
    pub fn preview(&self, most: usize, waiting: Html) -> Html {
        let pages = self.drawn().map_or(&[][..], |(pages, _)| &pages[..pages.len().min(most)]);
        let last = pages.len().saturating_sub(1) as u32;
        let page = last.min(*self.shown);
        let markup = pages.get(page as usize).map(|markup| Html::from_html_unchecked(markup.clone().into()));
        html! { <>{ preview(markup.or(self.drawn.is_none().then_some(waiting)).unwrap_or_default()) }<Pager {page} {last} onturn={self.shown.setter().to_callback()} /></> }
    }
}

/// A page is a little shorter than its paper, so that rounding never spills it on to another sheet.
fn page_css(paper: Paper) -> String {
    format!(
        "@page {{ size: {}; margin: 0; }}\
         .printout > div > svg {{ display: block; width: 100%; height: 99vh; break-inside: avoid; }}\
         .printout > div > svg + svg {{ break-before: page; }}",
        paper.name()
    )
}

/// A print dialog's body. On a wide screen the outcome stands beside the settings, and otherwise its button and error stay in view.
pub fn columns(settings: Html, outcome: Html) -> Html {
    html! { <Columns content={html! { <><div class="stack">{ settings }</div><div class="stack outcome">{ outcome }</div></> }} /> }
}

#[component]
fn Columns(Props { content }: &Props) -> Html {
    let class = use_class(columns_sheet);
    html! { <div class={classes!("stack", "print-columns", class)}>{ content.clone() }</div> }
}

fn columns_sheet() -> StyleSource {
    css!(
        r#"
        .outcome { display: contents; }
        .outcome > .print-bar { position: sticky; bottom: 0; z-index: 1; padding-block: 0.4rem; background: var(--surface); }
        @supports selector(:has(a)) {
            @media (min-width: 56rem) and (min-height: 40rem) {
                dialog:has(&) { width: 54rem; }
                &.print-columns { display: grid; grid-template-columns: minmax(0, 3fr) minmax(0, 2fr); align-items: start; gap: 1.5rem; }
                .outcome { position: sticky; top: 3.5rem; display: flex; }
                .outcome .preview { height: min(22rem, 42vh); }
            }
        }
        "#
    )
}

/// A box of one height, for a page, a picture or the progress towards it.
pub fn preview(content: Html) -> Html {
    html! { <Preview {content} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    content: Html,
}

#[component]
fn Preview(Props { content }: &Props) -> Html {
    let class = use_class(sheet);
    html! { <div class={classes!("preview", class)}>{ content.clone() }</div> }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        height: 13rem;
        text-align: center;
        > svg, > img { height: 100%; background: #fff; border: 1px solid var(--edge); forced-color-adjust: none; }
        "#
    )
}
