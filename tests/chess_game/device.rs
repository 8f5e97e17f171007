//! One player's browser: the game on show, the stored ones, and links going in and out as the page has them do.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};

use caselle::base::link::Params;
use caselle::chess::game::{Action, Arrival, Chess, Event};
use caselle::chess::link;
use caselle::saves::opening::Openable;

use crate::support::{Table, restore};

#[derive(Clone)]
pub struct Device {
    table: Table,
    pub id: String,
    /// The records by their ids, as they were when each game was last left.
    left: BTreeMap<String, String>,
}

impl Deref for Device {
    type Target = Table;

    fn deref(&self) -> &Table {
        &self.table
    }
}

impl DerefMut for Device {
    fn deref_mut(&mut self) -> &mut Table {
        &mut self.table
    }
}

impl Device {
    pub fn with(table: &Table) -> Self {
        Self { table: table.clone(), id: "abc".into(), left: BTreeMap::new() }
    }

    /// One with nothing stored, which has opened this link.
    pub fn opening(text: &str) -> Self {
        let linked = Chess::from_link(&Params::parse(text), 0).unwrap().unwrap();
        Self { id: linked.id.unwrap(), ..Self::with(&Table::of(linked.game)) }
    }

    /// White, who has played `1. e4`, and Black, who has opened the link.
    pub fn pair() -> [Self; 2] {
        let mut white = Self::with(Table::start().play("e4"));
        let black = Self::opening(&white.send());
        [white, black]
    }

    pub fn send(&mut self) -> String {
        let outgoing = self.act(Action::Share).game.outgoing();
        self.act(Action::Sent(outgoing));
        link::write(&self.game, &self.id).encode()
    }

    pub fn open(&mut self, text: &str) -> Arrival {
        self.left.insert(self.id.clone(), self.saved());
        let mut linked = Chess::from_link(&Params::parse(text), 0).unwrap().unwrap();
        loop {
            self.id = linked.id.clone().unwrap();
            let Some(record) = self.left.get(&self.id) else { break };
            linked = link::merge(linked, &restore(record).unwrap());
            if linked.id.as_ref() == Some(&self.id) {
                break;
            }
        }
        let Event::Arrived(arrival) = linked.game.event else { panic!("no word of the link") };
        self.table = Table::of(linked.game);
        arrival
    }

    /// Every stored game, with the one on show first.
    pub fn games(&self) -> Vec<Chess> {
        let others = self.left.iter().filter(|(id, _)| **id != self.id).map(|(_, record)| record.clone());
        [self.saved()].into_iter().chain(others).map(|record| restore(&record).unwrap()).collect()
    }
}

/// Each sends a link before opening the other's.
pub fn cross([first, second]: &mut [Device; 2]) -> [Arrival; 2] {
    let links = [first.send(), second.send()];
    [first.open(&links[1]), second.open(&links[0])]
}
