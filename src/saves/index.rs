//! The keys by which saves are found without reading them. They are written in the same transaction as their save,
//! and no backup holds them.
//!
//! A summary is in its key, because a browser lists keys faster than values. The key's text is the game's thumbnail.

use super::batch::Batch;
use super::document::{self, Unreadable};
use super::key::Key;
use super::save::Save;
use super::store::Stored;
use crate::base::game::{Slug, Stage};
use crate::base::stopwatch::Millis;

/// Times are written as what is left of this, so that the latest sorts first.
const END_OF_TIME: Millis = 0xFFFF_FFFF_FFFF;
const LONGEST_TITLE: usize = 120;

/// A part of the list of recent games. An untouched board is in none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Underway,
    SetAside,
    Finished,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Underway, Self::SetAside, Self::Finished];

    pub fn prefix(self) -> &'static str {
        match self {
            Self::Underway => "index.u.",
            Self::SetAside => "index.a.",
            Self::Finished => "index.f.",
        }
    }
}

/// What the list of recent games knows of a save.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary<'a> {
    pub updated: Millis,
    pub slug: Slug,
    pub id: &'a str,
    /// For a save that is set aside, `NEWER` or nothing.
    pub title: &'a str,
}

impl<'a> Summary<'a> {
    pub const NEWER: &'static str = "newer";

    pub fn parse(key: &'a str, slugs: &[Slug]) -> Option<Self> {
        let mut parts = key.splitn(6, '.').skip(2);
        let (time, name) = (Millis::from_str_radix(parts.next()?, 16).ok()?, parts.next()?);
        let slug = *slugs.iter().find(|slug| slug.0 == name)?;
        Some(Self { updated: END_OF_TIME.saturating_sub(time), slug, id: parts.next()?, title: parts.next()? })
    }

    fn key(self, group: Group) -> String {
        let title: String = self.title.chars().filter(|&letter| letter != '\0').take(LONGEST_TITLE).collect();
        [&dated(group.prefix(), self.updated), self.slug.0, ".", self.id, ".", &title].concat()
    }
}

fn dated(prefix: &str, time: Millis) -> String {
    format!("{prefix}{:012x}.", END_OF_TIME.saturating_sub(time))
}

/// Begins the keys of all tries at one board. Each ends in a dot and the try's id.
pub fn board_prefix(slug: Slug, board: u64) -> String {
    format!("index.b.{}.{board:012x}.", slug.0)
}

/// The key that lists a save. `None` for an untouched board.
pub fn row(slug: Slug, id: &str, save: &Save) -> Option<String> {
    let group = match save.stage {
        Stage::Fresh => return None,
        Stage::Underway => Group::Underway,
        Stage::Finished => Group::Finished,
    };
    Some(Summary { updated: save.updated, slug, id, title: &save.title }.key(group))
}

/// The index's keys for a save, with their texts.
pub fn entries(slug: Slug, id: &str, save: &Save, thumbnail: &str) -> Vec<Stored> {
    let mut entries = Vec::new();
    if let Some(row) = row(slug, id, save) {
        entries.push((row, thumbnail.to_owned()));
    }
    if let Some(board) = save.board {
        entries.push((dated(&board_prefix(slug, board), save.updated) + id, String::new()));
    }
    entries
}

/// The key that lists a save which cannot be opened.
pub fn set_aside_key(slug: Slug, id: &str, why: Unreadable) -> String {
    let title = if why == Unreadable::Newer { Summary::NEWER } else { "" };
    Summary { updated: 0, slug, id, title }.key(Group::SetAside)
}

/// Writes a save and its index, in place of `old` and its own.
pub fn write(batch: &mut Batch, slug: Slug, id: &str, old: Option<&Save>, save: &Save, thumbnail: &str) {
    if let Some(old) = old {
        forget(batch, slug, id, old);
    }
    batch.set(Key::Game(slug, id).text(), document::encode(save));
    for (key, text) in entries(slug, id, save, thumbnail) {
        batch.set(key, text);
    }
}

/// Takes a save out of the index.
pub fn forget(batch: &mut Batch, slug: Slug, id: &str, save: &Save) {
    for (key, _) in entries(slug, id, save, "") {
        batch.remove(key);
    }
}
