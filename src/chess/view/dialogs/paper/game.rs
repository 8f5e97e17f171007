//! The dialog that prints an annotated game, and leads to its diagram sheet.

use std::rc::Rc;

use yew::prelude::*;

use super::props::Props;
use super::{Sheets, style, words};
use crate::base::budget::RenderBudget;
use crate::base::job::Pending;
use crate::browser::files;
use crate::chess::game::Tag;
use crate::chess::paper::{Book, PaperJob};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::Side;
use crate::chess::view::messages::names;
use crate::i18n::{messages, t};
use crate::ui::button::{self, Button};
use crate::ui::context::use_language;
use crate::ui::dialog::{alert, dialog, progress};
use crate::ui::preferences::use_preferences;
use crate::ui::printing::use_printing;
use crate::ui::printout::printout;
use crate::ui::style::use_class;

/// How much of the game's markup the dialog shows. The drawings of the pieces are about half of it.
const PREVIEW_BYTES: usize = 30_000;

#[component]
pub fn PrintGame(Props { game, onclose }: &Props) -> Html {
    use_language();
    let (sheet, notation) = (use_state(|| None), use_preferences::<ChessPreferences>().notation);
    let Some(games) = Option::clone(&sheet) else {
        let is_named = Side::BOTH.iter().any(|&side| game.name(side).is_some());
        let (name, shown) = (if is_named { words::players(game, false) } else { String::new() }, Rc::clone(game));
        let onsheet = move |()| sheet.set(Some(Rc::from([(name.clone(), shown.tree().clone())])));
        let book = Book {
            tree: game.tree().clone(),
            heading: words::players(game, true),
            facts: words::facts(game),
            result: game.tree().result.map(|outcome| names::score(outcome).to_owned()),
            bottom: game.bottom,
            spelling: words::spelling(notation),
            turns: words::turns(),
        };
        return html! { <Annotated {book} {onsheet} {onclose} /> };
    };
    let title = game.tag(Tag::Event).unwrap_or(t!(chess_paper_title)).to_owned();
    html! { <Sheets {title} {games} {onclose} /> }
}

#[derive(PartialEq, Properties)]
struct AnnotatedProps {
    book: Book,
    onsheet: Callback<()>,
    onclose: Callback<()>,
}

#[component]
fn Annotated(AnnotatedProps { book, onsheet, onclose }: &AnnotatedProps) -> Html {
    use_language();
    let class = use_class(style::sheet);
    let job = use_memo(book.clone(), |book| Pending::new(PaperJob::Book(book.clone())));
    let printing = use_printing(Some(Pending::clone(&job)), Ok);
    let opening = match printing.drawn() {
        Some((blocks, _)) => {
            let mut budget = RenderBudget::new(PREVIEW_BYTES);
            let html: String =
                blocks.iter().map(String::as_str).take_while(|block| budget.allows(block.len())).collect();
            let more = budget.has_refused().then(|| html! { <p class="score">{ "…" }</p> });
            html! { <div class={classes!("book", class.clone())}>{ Html::from_html_unchecked(html.into()) }{ more }</div> }
        }
        None if printing.failure().is_some() => alert(printing.failure().map(String::as_str)),
        None => progress(t!(chess_paper_drawing), printing.percent, onclose.clone()),
    };
    let print = printing.button(Callback::from(|()| files::print()));
    let paper = html! { <div ref={&printing.holder} class={classes!("book", class)} /> };
    let content = html! {
        <>
            { button::row(vec![Button::new(t!(chess_paper_sheets), onsheet.clone()), print]) }
            <p class="quiet" aria-live="polite">{ printing.drawn().map(|drawn| words::omissions(&drawn.1)) }</p>
            { opening }
            { printout(html! { <><style>{ "@page { margin: 15mm; }" }</style>{ paper }</> }) }
        </>
    };
    dialog(messages::chess_print_game, onclose, content)
}
