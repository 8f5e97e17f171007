//! The levels. Each is harder than the last by `Difficulty::score`, and a test holds them to that.

use crate::base::link::Params;
use crate::base::stars;
use crate::maze::rules::spec::Spec;

/// Each level's link. Its stars are stored by its number, so a level never moves.
const LINKS: [&str; 40] = [
    "w=3&h=3&algo=backtracker&seed=10",
    "w=3&h=3&algo=backtracker&seed=6",
    "w=4&h=3&algo=backtracker&seed=6",
    "w=4&h=4&algo=backtracker&seed=9",
    "w=5&h=4&algo=backtracker&seed=6",
    "w=8&h=8&algo=backtracker&seed=128&outline=heart",
    "w=5&h=5&algo=backtracker&seed=97",
    "w=9&h=10&algo=backtracker&seed=175&outline=moon",
    "w=5&h=4&algo=backtracker&seed=59&grid=hex",
    "w=11&h=11&algo=backtracker&seed=359&outline=star",
    "w=6&h=5&algo=backtracker&seed=91&grid=hex",
    "w=5&h=5&algo=wilson&seed=83&keys=1",
    "w=12&h=9&algo=backtracker&seed=288&outline=fish",
    "w=6&h=6&algo=wilson&seed=260&keys=1",
    "h=4&algo=backtracker&seed=65&grid=circle",
    "w=11&h=11&algo=backtracker&seed=368&outline=house",
    "h=4&algo=wilson&seed=166&grid=circle&keys=1",
    "w=18&h=11&algo=backtracker&seed=391&word=OK",
    "w=11&h=12&algo=backtracker&seed=71&outline=tree",
    "w=11&h=6&algo=backtracker&seed=390&grid=triangle",
    "w=13&h=11&algo=backtracker&seed=195&grid=hex&outline=heart",
    "w=11&h=12&algo=backtracker&seed=419&outline=cat&keys=1",
    "w=11&h=10&algo=backtracker&seed=490&weave=60",
    "w=16&h=10&algo=backtracker&seed=155&outline=car",
    "w=12&h=11&algo=backtracker&seed=336&weave=80",
    "w=23&h=11&algo=wilson&seed=434&word=123",
    "w=17&h=9&algo=wilson&seed=443&grid=triangle&keys=1",
    "w=12&h=12&algo=wilson&seed=535&fog=1",
    "w=13&h=18&algo=wilson&seed=107&outline=rocket&keys=2",
    "h=7&algo=wilson&seed=364&grid=circle",
    "w=16&h=15&algo=backtracker&seed=564&outline=duck&fog=1",
    "w=19&h=16&algo=wilson&seed=137&grid=hex&outline=boat",
    "w=16&h=15&algo=wilson&seed=160&keys=1&weave=80",
    "w=24&h=13&algo=wilson&seed=476&grid=triangle&outline=butterfly",
    "w=26&h=11&algo=wilson&seed=408&word=ABC&keys=1",
    "w=18&h=16&algo=wilson&seed=178&grid=hex&fog=1",
    "w=22&h=21&algo=wilson&seed=446&outline=heart&weave=60",
    "h=9&algo=wilson&seed=263&grid=circle&keys=2",
    "w=28&h=27&algo=backtracker&seed=249&outline=star&keys=3",
    "w=26&h=22&algo=wilson&seed=585&outline=butterfly&keys=2&weave=60",
];

/// What the levels bring in one at a time, each as it stands in their links.
const NOVELTIES: [&str; 9] = ["seed", "outline", "hex", "keys", "circle", "word", "triangle", "weave", "fog"];

/// Numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level(u32);

impl Level {
    pub const COUNT: u32 = LINKS.len() as u32;

    pub fn numbered(number: u32) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub fn number(self) -> u32 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.0 + 1)
    }

    fn link(self) -> &'static str {
        LINKS[self.0 as usize - 1]
    }

    pub fn spec(self) -> Spec {
        Spec::read(&Params::parse(self.link()), 0).unwrap_or_else(|_| unreachable!("a test opens every level"))
    }

    /// What it has that no level before it had.
    pub fn novelty(self) -> Option<&'static str> {
        NOVELTIES.into_iter().find(|mark| Self::all().find(|level| level.link().contains(mark)) == Some(self))
    }

    pub fn stars(self, reached: &[u32]) -> u32 {
        stars::earned(reached, self.0)
    }
}
