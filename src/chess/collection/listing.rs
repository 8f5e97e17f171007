//! A screenful of a collection, which is all of it that the page gets.

use serde::{Deserialize, Serialize};

use super::item::{NAME_TAG, tree_of};
use super::refusal::Refusal;
use super::search::Query;
use crate::chess::game::thumbnail;
use crate::chess::rules::{GameTree, Outcome, Position, Side, pgn};
use crate::saves::collections::{Body, Fault, Item, Reader};
use crate::saves::job::Output;

pub const ROWS_ON_A_PAGE: u32 = 25;
const SHOWN_LETTERS: usize = 120;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Listing {
    pub name: String,
    pub is_binned: bool,
    pub count: u32,
    /// Whether the query asked for anything.
    pub is_search: bool,
    /// How many fit the query.
    pub found: u32,
    /// How many of those come before `rows`.
    pub skipped: u32,
    pub rows: Vec<Row>,
}

/// An unknown field is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Row {
    pub number: u32,
    /// In the whole collection, from 0.
    pub place: u32,
    pub name: String,
    pub white: String,
    pub black: String,
    pub event: String,
    pub date: String,
    pub result: Option<Outcome>,
    /// The side to move, if it starts from a position of its own.
    pub turn: Option<Side>,
    /// Empty if it cannot be opened.
    pub thumbnail: String,
}

/// The page with this number, from 0, or else the last.
pub(super) async fn list(
    reader: &Reader<'_>,
    query: &Query,
    (page, rows): (u32, u32),
    output: &mut dyn Output,
) -> Result<Listing, Refusal> {
    let found = query.run(reader, output).await?;
    let skipped = page.min((found.len() as u32).saturating_sub(1) / rows) * rows;
    let shown: Vec<u32> = found.iter().copied().skip(skipped as usize).take(rows as usize).collect();
    Ok(Listing {
        is_search: *query != Query::default(),
        found: found.len() as u32,
        skipped,
        ..of_items(reader, &shown).await?
    })
}

pub(super) async fn of_items(reader: &Reader<'_>, numbers: &[u32]) -> Result<Listing, Fault> {
    let head = &reader.head;
    let row = |item: &Item| Some(Row { number: item.number, place: head.order.place(item.number)?, ..row(item) });
    let rows: Vec<Row> = reader.items(numbers).await?.iter().filter_map(row).collect();
    let (name, count) = (shortened(&head.name), head.order.count());
    Ok(Listing { name, is_binned: head.binned, count, is_search: false, found: rows.len() as u32, skipped: 0, rows })
}

fn row(item: &Item) -> Row {
    if let Body::Text(text) = &item.body {
        let game = pgn::games(text).next();
        return with_tags(item, &|name| game.as_ref()?.tag(name));
    }
    let Some(tree) = tree_of(item) else { return with_tags(item, &|_| None) };
    let turn = is_position(&tree).then(|| tree.start().turn());
    let pictured = if turn.is_some() { tree.start() } else { tree.position(tree.end()) };
    let thumbnail = thumbnail::write(pictured, turn.unwrap_or(Side::White));
    Row { result: tree.result, turn, thumbnail, ..with_tags(item, &|name| tree.tags().get(name)) }
}

fn with_tags<'a>(item: &Item, tag: &dyn Fn(&str) -> Option<&'a str>) -> Row {
    let known = |name| tag(name).map(|value| value.trim_end_matches(".??")).filter(|value| !value.starts_with('?'));
    let text = |value: Option<&str>| shortened(value.unwrap_or_default());
    Row {
        name: if item.name.is_empty() { text(tag(NAME_TAG)) } else { shortened(&item.name) },
        white: text(known("White")),
        black: text(known("Black")),
        event: text(known("Event")),
        date: text(known("Date").or_else(|| known("UTCDate"))),
        ..Row::default()
    }
}

fn shortened(text: &str) -> String {
    text.chars().take(SHOWN_LETTERS).collect()
}

fn is_position(tree: &GameTree) -> bool {
    let start = tree.start();
    *start != Position::start() && !(start.is_chess960() && start.chess960_number().is_some())
}
