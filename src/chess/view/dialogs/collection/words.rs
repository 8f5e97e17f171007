//! The collections' facts in words.

use crate::chess::collection::{Kept, MOST_FILE_MEGABYTES, Refusal, Row, link};
use crate::chess::rules::Side;
use crate::chess::rules::pgn::ImportError;
use crate::chess::view::dialogs::import::errors::of_import;
use crate::chess::view::messages::errors::of_fen;
use crate::chess::view::messages::names;
use crate::i18n::{intl, t};
use crate::saves::collections::{Fault, MOST_ITEMS, MOST_MEGABYTES};
use crate::saves::document::Unreadable;
use crate::saves::store::StoreError;
use crate::ui::words::{file_too_large, isolated, sentences};

pub fn of_refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Fault(Fault::Store(StoreError::Full)) => t!(collection_full).into(),
        Refusal::Fault(Fault::Store(_)) => t!(collection_blocked).into(),
        Refusal::Fault(Fault::Gone) => t!(collection_gone).into(),
        Refusal::Fault(Fault::Unreadable(Unreadable::Damaged)) => t!(collection_damaged).into(),
        Refusal::Fault(Fault::Unreadable(Unreadable::Newer)) => t!(collection_newer).into(),
        Refusal::Fault(Fault::TooLarge) => {
            t!(collection_too_large, most = intl::grouped(MOST_ITEMS as usize), megabytes = MOST_MEGABYTES)
        }
        Refusal::File(ImportError::TooLarge) => file_too_large(MOST_FILE_MEGABYTES),
        Refusal::File(error) => of_import(error),
        Refusal::Position(error) => t!(collection_bad_position, reason = of_fen(*error)),
        Refusal::DamagedLink => t!(collection_link_damaged).into(),
        Refusal::TooLargeForLink => t!(collection_link_too_large, most = intl::grouped(link::MOST_LETTERS)),
        Refusal::NoOtherGame => t!(collection_no_other).into(),
    }
}

pub fn of_kept(Kept { games, cut, unread, first_faults }: Kept) -> String {
    let more = if (cut + unread) as usize > first_faults.len() { ", …" } else { "" };
    let cut = if cut > 0 { t!(collection_cut, count = cut) } else { String::new() };
    let unread = if unread > 0 { t!(collection_unread, count = unread) } else { String::new() };
    let numbers = first_faults.iter().map(u32::to_string).collect::<Vec<_>>().join(", ") + more;
    let places = if first_faults.is_empty() { String::new() } else { t!(collection_faults_at, numbers) };
    sentences(&[&t!(collection_added, count = games), &cut, &unread, &places])
}

/// A collection's.
pub fn name(name: &str) -> String {
    if name.is_empty() { t!(collection_unnamed).into() } else { isolated(name) }
}

pub fn players([white, black]: [&str; 2]) -> Option<String> {
    let player = |name: &str, side: Side| if name.is_empty() { t!(chess_side, side) } else { isolated(name) };
    let is_known = !(white.is_empty() && black.is_empty());
    is_known.then(|| format!("{} – {}", player(white, Side::White), player(black, Side::Black)))
}

pub fn title(row: &Row) -> String {
    let kind = || if row.turn.is_some() { t!(chess_position) } else { t!(collection_game) }.to_owned();
    if row.name.is_empty() { players([&row.white, &row.black]).unwrap_or_else(kind) } else { isolated(&row.name) }
}

pub fn details(row: &Row) -> String {
    let facts = [
        row.thumbnail.is_empty().then(|| t!(collection_text_only).to_owned()),
        row.turn.map(|side| t!(chess_to_move, side).trim_end_matches('.').to_owned()),
        players([&row.white, &row.black]).filter(|_| !row.name.is_empty()),
        row.result.map(|outcome| names::score(outcome).to_owned()),
        Some(isolated(&row.event)),
        Some(isolated(&row.date)),
    ];
    facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ")
}
