//! Working out what a backup adds to this browser. Nothing that is here is overwritten.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sha1_smol::Sha1;

use super::check::Checker;
use super::file::Contents;
use crate::base::calendar::Day;
use crate::base::game::{Slug, Stage};
use crate::saves::document;
use crate::saves::key::{Key, Slot};
use crate::saves::results::Results;
use crate::saves::save::Save;
use crate::saves::store::Stored;

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Merge {
    pub writes: Vec<Stored>,
    /// The file's settings where they differ from ours. They are written only if the player says so.
    pub other_settings: Vec<Stored>,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub games: u32,
    /// Those of `games` that are here too with other moves, and were added as copies.
    pub copies: u32,
    /// Results and daily puzzles.
    pub results: u32,
    pub settings: u32,
}

struct Merger<'a> {
    checker: &'a Checker<'a>,
    /// What is stored, with the writes so far.
    ours: BTreeMap<String, String>,
    merge: Merge,
}

pub fn merge(stored: &[Stored], theirs: Contents, checker: &Checker) -> Merge {
    let mut merger = Merger { checker, ours: stored.iter().cloned().collect(), merge: Merge::default() };
    let to_adopt: Vec<_> = checker
        .slugs
        .iter()
        .filter_map(|&slug| Some((slug, merger.current_to_adopt(slug, &theirs.entries)?)))
        .collect();
    for (name, text) in theirs.entries {
        match Key::parse(&name, &checker.slugs) {
            Some(Key::Game(slug, id)) => merger.add_game(slug, id, text, to_adopt.contains(&(slug, id.to_owned()))),
            Some(key @ Key::Results(..)) => merger.add_results(key, &text, |ours: &mut Results, theirs| {
                theirs.0.into_iter().filter(|entry| ours.add(entry.clone())).count()
            }),
            Some(key @ Key::Daily(_)) => merger.add_results(key, &text, |ours: &mut Vec<Day>, mut theirs| {
                theirs.retain(|day| !ours.contains(day));
                ours.extend(&theirs);
                theirs.len()
            }),
            Some(Key::Settings(_)) => merger.add_settings(name, text),
            Some(Key::Current(_)) | None => {}
        }
    }
    for (name, text) in theirs.aside {
        merger.add_unreadable(name, text);
    }
    merger.merge
}

fn save_in(text: &str) -> Option<Save> {
    document::decode(text).ok()
}

fn fingerprint(text: &str) -> u64 {
    Sha1::from(text).digest().bytes()[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}

impl Merger<'_> {
    fn write(&mut self, key: String, text: String) {
        self.ours.insert(key.clone(), text.clone());
        self.merge.writes.push((key, text));
    }

    /// The file's game in progress, if there is none here for it to displace.
    fn current_to_adopt(&self, slug: Slug, theirs: &[Stored]) -> Option<String> {
        let key = Key::Current(slug).text();
        let our_id = self.ours.get(&key).and_then(|text| document::decode::<String>(text).ok());
        let our_game = our_id.and_then(|id| save_in(self.ours.get(&Key::Game(slug, &id).text())?));
        let their_id = document::decode(&theirs.iter().find(|entry| entry.0 == key)?.1).ok();
        their_id.filter(|_| our_game.is_none_or(|save| save.stage == Stage::Fresh))
    }

    fn add_game(&mut self, slug: Slug, id: &str, text: String, becomes_current: bool) {
        let Some(theirs) = save_in(&text).filter(|save| becomes_current || save.stage != Stage::Fresh) else { return };
        let (mut id, mut is_copy) = (id.to_owned(), false);
        // A copy is named after its moves, so that importing the same file twice adds nothing.
        while let Some((key, ours)) = self.ours.get_key_value(&Key::Game(slug, &id).text()) {
            let ours = self.checker.check(key, ours).ok().and_then(|text| save_in(&text));
            if ours.is_some_and(|ours| ours.game.get() == theirs.game.get()) {
                return;
            }
            (id, is_copy) = (Slot::of(&id).new_id(fingerprint(&[&id, theirs.game.get()].concat())), true);
        }
        self.write(Key::Game(slug, &id).text(), text);
        if becomes_current {
            self.write(Key::Current(slug).text(), document::encode(&id));
        }
        self.merge.tally.games += u32::from(theirs.stage != Stage::Fresh);
        self.merge.tally.copies += u32::from(is_copy && theirs.stage != Stage::Fresh);
    }

    /// `unite` adds their results to ours, and counts the new ones.
    fn add_results<T>(&mut self, key: Key, text: &str, unite: impl Fn(&mut T, T) -> usize)
    where
        T: Default + Serialize + for<'a> Deserialize<'a>,
    {
        let stored = self.ours.get(&key.text()).cloned();
        let mut ours = stored.map_or_else(T::default, |stored| {
            document::decode(&stored).unwrap_or_else(|_| {
                self.add_unreadable(key.aside(1), stored);
                T::default()
            })
        });
        let added = unite(&mut ours, document::decode(text).unwrap_or_default());
        if added > 0 {
            self.write(key.text(), document::encode(&ours));
            self.merge.tally.results += added as u32;
        }
    }

    fn add_settings(&mut self, key: String, text: String) {
        match self.ours.get(&key) {
            Some(ours) if self.checker.check(&key, ours).as_ref() == Ok(&text) => {}
            Some(_) => self.merge.other_settings.push((key, text)),
            None => {
                self.write(key, text);
                self.merge.tally.settings += 1;
            }
        }
    }

    /// Keeps it untouched: under its own key if that is a game's and free, and otherwise aside.
    fn add_unreadable(&mut self, key: String, text: String) {
        if self.ours.values().any(|ours| *ours == text) {
            return;
        }
        let key = match Key::parse(&key, &self.checker.slugs) {
            None | Some(Key::Game(..)) if !self.ours.contains_key(&key) => key,
            Some(known) => known.aside(fingerprint(&text) as u32),
            None => format!("{key}.{}", fingerprint(&text) as u32),
        };
        self.write(key, text);
    }
}
