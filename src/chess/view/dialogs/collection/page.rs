//! One collection's page, at `/chess/learn`.

use std::cell::RefCell;
use std::rc::Rc;

use yew::prelude::*;

use super::actions::{Command, PageState, Shown, commands};
use super::handover::Purpose;
use super::menus::{self, Rename, Share};
use super::props::PageProps;
use super::row_menu::RowMenu;
use super::run::{use_answer, use_runner};
use super::{address, rows, style, words};
use crate::base::game::Game;
use crate::browser::address::learn_path;
use crate::chess::collection::{Answer, Listing, MOST_FILE_MEGABYTES, Query, Row, Source, Task};
use crate::chess::game::{Chess, thumbnail};
use crate::chess::rules::{Position, Side};
use crate::chess::view::dialogs::paper::Sheets;
use crate::chess::view::learn::Trainer;
use crate::i18n::t;
use crate::saves::collections::Step;
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::form::use_form;
use crate::ui::icon::Icon;
use crate::ui::import::Import;
use crate::ui::keys::use_page_keys;
use crate::ui::link::link;
use crate::ui::page::scroll_to_top;
use crate::ui::style::use_class;
use crate::ui::{fields, focus};

const MESSAGE: &str = "messaggio";

thread_local! {
    /// The page that was last left, with its address, so that coming back from the board finds it as it was.
    static LEFT: RefCell<(String, PageState)> = RefCell::default();
}

#[component]
pub fn CollectionPage(PageProps { params }: &PageProps) -> Html {
    let (source, fen) = (address::source_in(params), params.get("position").unwrap_or_default().to_owned());
    let (key, is_to_practise) = (params.encode(), params.get("practise") == Some("1"));
    let search = params.get("search").unwrap_or_default().to_owned();
    html! { <><Contents {key} {source} {fen} {search} {is_to_practise} /></> }
}

#[derive(PartialEq, Properties)]
struct Props {
    source: Source,
    fen: String,
    search: String,
    is_to_practise: bool,
}

#[component]
fn Contents(Props { source, fen, search, is_to_practise }: &Props) -> Html {
    let (path, class) = (address::path(source, fen), use_class(style::sheet));
    let class = classes!("collection", class);
    let form = use_form(|| {
        let left = Some(LEFT.take()).filter(|left| left.0 == path).unwrap_or_default().1;
        if search.is_empty() && !is_to_practise { left } else { PageState { words: search.clone(), ..left } }
    });
    let state = form.get();
    LEFT.set((path.clone(), PageState { shown: None, message: String::new(), is_back: true, ..state.clone() }));
    let query = Query { words: state.words.clone(), fen: fen.clone() };
    let (answer, reading) =
        use_answer(Some(Task::List { source: source.clone(), query: query.clone(), page: state.page }));
    let (runner, outcome) = use_runner();
    let (command, show) = (commands(&runner, &form, source, &query), form.edit(|state, shown| state.shown = shown));
    let (undo, practise) = (command.reform(|()| Command::Undo), command.reform(|()| Command::Hand(Purpose::Practise)));
    use_effect_with(*is_to_practise && answer.is_some(), {
        let practise = practise.clone();
        move |&is_due| {
            if is_due {
                practise.emit(());
            }
        }
    });
    use_page_keys(Rc::new({
        let (undo, is_listing) = (undo.clone(), state.shown.is_none());
        move |_, key| (is_listing && key == "u").then(|| undo.emit(())).is_some()
    }));
    // A row loses the focus when an edit moves it or takes it away, and when the page is left.
    let (has_edited, last_row) = (!state.message.is_empty(), state.last_row);
    let is_due = has_edited || state.is_back || !state.history.is_empty();
    use_effect_with((answer.clone(), state.history.len()), move |_| {
        if is_due && !focus::is_within("main, header") {
            focus::on_id(MESSAGE);
            if let Some(number) = last_row {
                rows::focus(number, has_edited);
            }
        }
    });

    let back = link(&learn_path(Chess::SLUG), "back", html! { <>{ Icon::PREVIOUS.view() }{ t!(collection_all) }</> });
    let Some(Answer::Listed(listing)) = answer.as_deref() else {
        return html! { <div {class}>{ back }<h1>{ t!(collection) }</h1>{ reading }</div> };
    };
    let (name, onclose) = (words::name(&listing.name), show.sending(None));
    let (mut outcome, id) = (Some(outcome), source.id().unwrap_or_default().to_owned());
    let dialog = match state.shown.clone() {
        None => Html::default(),
        Some(Shown::Menu) => menus::menu(&listing.name, source.id().is_some(), &command, &show),
        Some(Shown::Rename) => html! { <Rename name={listing.name.clone()} command={&command} {onclose} /> },
        Some(Shown::Share(games)) => html! { <Share {games} {onclose} /> },
        Some(Shown::Row(row)) => html! { <RowMenu {id} count={listing.count} {row} command={&command} {onclose} /> },
        Some(Shown::AddGames) => {
            let (onload, onclose) = (command.reform(Command::AddFile), onclose.reform(move |()| runner.cancel()));
            html! { <Import hint={t!(collection_file_hint)} megabytes={MOST_FILE_MEGABYTES} {onload} {onclose}>{ outcome.take() }</Import> }
        }
        Some(Shown::FirstOf(found, purpose, games)) => menus::first_of(found, purpose, games, &show),
        Some(Shown::Games(Purpose::Print, games)) => {
            html! { <Sheets title={listing.name.clone()} {games} {onclose} /> }
        }
        Some(Shown::Games(Purpose::Practise, games)) => {
            let idea = html! { if state.left_out > 0 { <p class="idea">{ t!(collection_left_out, count = state.left_out) }</p> } };
            return html! { <Trainer title={name} {games} {idea} onleave={move |()| address::go(&path)} /> };
        }
    };
    let first = match source {
        _ if listing.is_binned => {
            let restore =
                command.reform(|()| Command::Edit(vec![Step::Bin(false)], t!(collection_restored).to_owned()));
            Button::new(t!(collection_restore), restore).primary()
        }
        Source::Stored(_) => Button::new(t!(collection_add_games), show.sending(Some(Shown::AddGames))).icon(Icon::NEW),
        Source::Linked(_) => Button::new(t!(collection_keep), command.reform(|()| Command::KeepLink)).primary(),
    };
    let onturn = form.edit(|state, page| {
        state.page = page;
        scroll_to_top();
    });
    let onmenu = source.id().map(|_| {
        form.edit(|state, row: Row| (state.last_row, state.shown) = (Some(row.number), Some(Shown::Row(row))))
    });
    let open = command.reform(Command::Open);
    let onopen = form.edit(move |state, number| {
        state.last_row = Some(number);
        open.emit(number);
    });
    // The exercises have an address of their own, for a reload and for the browser's Back.
    let practice = address::practice(&path, &state.words);
    let is_there = *is_to_practise && state.words == *search;
    let practise = if is_there { practise } else { Callback::from(move |()| address::go(&practice)) };
    let message = if listing.is_binned { t!(collection_in_bin) } else { &state.message };
    html! {
        <div {class}>
            { back }
            <div><h1>{ name }</h1><p class="quiet" aria-live="polite">{ summary(listing, source) }</p></div>
            <div class="tools">
                { first.view() }
                { Button::new(t!(collection_practise), practise).icon(Icon::LEARN).disabled(listing.found == 0).view() }
                { Button::new(t!(more), show.sending(Some(Shown::Menu))).icon_only(Icon::MORE).view() }
            </div>
            { fields::text(("Search", t!(search)), &state.words, form.edit(|state, words| (state.words, state.page) = (words, 0))) }
            { position_filter(source, fen) }
            { rows::view(&listing.rows, &onopen, onmenu.as_ref()) }
            { rows::pager(listing, &onturn) }
            <div class="foot">
                { reading }{ outcome }
                <p id={MESSAGE} role="status" tabindex="-1">{ message }</p>
                if !state.history.is_empty() { { Button::new(t!(undo), undo).icon(Icon::UNDO).shortcut("U").view() } }
            </div>
            <div class="layer">{ dialog }</div>
        </div>
    }
}

fn summary(&Listing { count, found, is_search, .. }: &Listing, source: &Source) -> String {
    match source {
        _ if count == 0 => t!(collection_empty).to_owned(),
        _ if is_search => t!(collection_found, found, count),
        Source::Stored(_) => t!(collection_count, count),
        Source::Linked(_) => t!(collection_linked, count),
    }
}

fn position_filter(source: &Source, fen: &str) -> Html {
    let Ok(position) = Position::from_fen(fen) else { return Html::default() };
    html! {
        <div class="filter">
            { crate::chess::view::thumbnail::view(&thumbnail::write(&position, Side::White)) }
            <p>{ t!(collection_with_position) }<br />{ link(&address::path(source, ""), "", t!(collection_show_all).into()) }</p>
        </div>
    }
}
