//! The smallest game that has a clock, a score and a link: letters are added to a word until it has five.

use caselle::base::calendar::Moment;
use caselle::base::game::{Game, Score, Slug, Stage};
use caselle::base::link::Params;
use caselle::base::stopwatch::Stopwatch;
use caselle::saves::key::Slot;
use caselle::saves::opening::{Described, GameToOpen, Openable};

#[derive(Clone, Default)]
pub struct Word {
    pub letters: String,
    pub stopwatch: Stopwatch,
    pub is_second_try: bool,
}

pub enum Action {
    Add(char),
    TakeBack,
    Pause,
    Resume,
}

impl Game for Word {
    const SLUG: Slug = crate::memory::SLUG;
    const STOP_CLOCK: Option<Action> = Some(Action::Pause);
    const START_CLOCK: Option<Action> = Some(Action::Resume);

    type Action = Action;
    type Event = ();
    type Interaction = ();
    type Record = (String, u64);

    fn apply(&mut self, action: Action, now: Moment) -> Option<()> {
        match action {
            Action::Add(letter) => {
                self.letters.push(letter);
                self.stopwatch = self.stopwatch.start(now.time).lap(now.time);
            }
            Action::TakeBack => drop(self.letters.pop()?),
            Action::Resume => self.stopwatch = self.stopwatch.start(now.time),
            Action::Pause => self.stopwatch = self.stopwatch.is_running().then(|| self.stopwatch.stop(now.time))?,
        }
        Some(())
    }

    fn emit(&mut self, (): ()) {}

    fn record(&self) -> Self::Record {
        (self.letters.clone(), self.stopwatch.banked())
    }

    fn restore((letters, time): Self::Record) -> Option<Self> {
        Some(Self { letters, stopwatch: Stopwatch::stopped_at(time), is_second_try: false })
    }

    fn stage(&self) -> Stage {
        match self.letters.len() {
            0 => Stage::Fresh,
            1..5 => Stage::Underway,
            _ => Stage::Finished,
        }
    }

    fn title(&self) -> String {
        self.letters.clone()
    }

    fn includes(&self, earlier: &Self) -> bool {
        self.letters.starts_with(&earlier.letters)
    }

    fn board_key(&self) -> Option<String> {
        Some("the only board".into())
    }

    fn thumbnail(&self) -> String {
        self.letters.to_uppercase()
    }

    fn score(&self) -> Option<Score> {
        let score = Score { level: Some("five".into()), won: true, time: self.stopwatch.banked(), moves: 5 };
        (self.stage() == Stage::Finished).then_some(score)
    }
}

impl Openable for Word {
    type LinkError = ();

    fn for_slot(_: Slot, _: u64) -> Self {
        Self::default()
    }

    fn from_link(params: &Params, _: u64) -> Result<Option<GameToOpen<Self>>, ()> {
        match params.get("word") {
            Some("") => Err(()),
            word => Ok(word.map(|word| Self { letters: word.into(), ..Self::default() }.into())),
        }
    }

    fn recall(&mut self, _earlier: &Self::Record, stage: Stage) {
        self.is_second_try |= stage != Stage::Fresh;
    }

    fn make_second_try(&mut self) {
        self.is_second_try = true;
    }
}

impl Described for Word {
    fn explain_link((): ()) -> String {
        "no word".into()
    }
}
