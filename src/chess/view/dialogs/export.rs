//! A game on its way out: as PGN, and as a scoresheet.

use yew::prelude::*;

use super::details;
use crate::base::calendar::Date;
use crate::browser::files;
use crate::chess::game::{Chess, Tag};
use crate::chess::preferences::Notation;
use crate::chess::rules::{Position, Side, pgn};
use crate::chess::view::messages::names;
use crate::i18n::{intl, messages, t};
use crate::ui::button::{self, Button};
use crate::ui::dates;
use crate::ui::dialog::dialog;
use crate::ui::icon::Icon;
use crate::ui::printout::printout;
use crate::ui::share::CopyButton;
use crate::ui::words::{clock, isolated};

const BLOCK_ROWS: usize = 30;

pub fn pgn_dialog(game: &Chess, onclose: &Callback<()>) -> Html {
    let text = AttrValue::from(pgn::write(game.tree()));
    let name = Side::BOTH.map(|side| names::player(game, side)).join(" - ") + ".pgn";
    let download = Callback::from({
        let text = text.clone();
        move |()| files::download(&name, "application/x-chess-pgn", text.as_bytes())
    });
    let content = html! {
        <>
            <textarea aria-label="PGN" readonly=true rows="10" value={text.clone()} />
            <div class="buttons"><CopyButton {text} />{ Button::new(t!(download), download).icon(Icon::EXPORT).view() }</div>
        </>
    };
    dialog(messages::chess_export, onclose, content)
}

/// `class` styles the copy that is printed, which is outside the game's page.
pub fn scoresheet_dialog(game: &Chess, notation: Notation, class: Classes, onclose: &Callback<()>) -> Html {
    let sheet = scoresheet(game, notation);
    let print = Button::new(t!(print), Callback::from(|()| files::print())).icon(Icon::PRINT).primary();
    let content = html! { <>{ button::row(vec![print]) }{ sheet.clone() }{ printout(html! { <div {class}>{ sheet }</div> }) }</> };
    dialog(messages::chess_scoresheet, onclose, content)
}

/// A date that is whole is in the language's form. English keeps PGN's.
pub fn tag_text(game: &Chess, tag: Tag) -> String {
    let text = game.tag(tag).unwrap_or_default();
    match Date::parse(text, '.') {
        Some(date) if tag == Tag::Date && !intl::is_english() => dates::of_date(date, &dates::LONG),
        _ => isolated(text),
    }
}

/// The main line in blocks of rows, filled out with empty ones so that the game can go on by hand.
fn scoresheet(game: &Chess, notation: Notation) -> Html {
    let (tree, start) = (game.tree(), game.tree().start());
    let mut entries = vec![("…".to_owned(), None); start.turn().index()];
    entries.extend(tree.main_line().map(|id| (notation.spell(&tree.san(id), names::local_letters()), tree.clock(id))));
    entries.resize(entries.len().max(1).next_multiple_of(BLOCK_ROWS * 4), (String::new(), None));
    let mut facts = Vec::from(Tag::ALL.map(|tag| (details::label(tag), tag_text(game, tag))));
    if *start != Position::start() {
        facts.push((t!(chess_sheet_start).into(), start.fen()));
    }
    facts.push((
        t!(chess_result).into(),
        tree.result
            .map(|outcome| [names::score(outcome), &names::result(outcome, game.ending)].join(" "))
            .unwrap_or_default(),
    ));
    facts.push((t!(chess_sheet_signatures).into(), String::new()));
    let row = |index: usize| {
        html! {
            <tr>
                <th scope="row">{ start.move_number().saturating_add(index as u32) }</th>
                for (san, time) in &entries[index * 2..][..2] { <td>{ san }<small>{ time.map(clock) }</small></td> }
            </tr>
        }
    };
    html! {
        <div class="scoresheet">
            for (name, value) in facts { <p><b>{ name }</b>{ value }</p> }
            for first in (0..entries.len() / 2).step_by(BLOCK_ROWS) {
                <table>
                    <tr>for name in [t!(chess_sheet_number).into(), details::label(Tag::White), details::label(Tag::Black)] { <th scope="col">{ name }</th> }</tr>
                    { for (first..first + BLOCK_ROWS).map(row) }
                </table>
            }
        </div>
    }
}
