//! Chess's collections in a store in memory, as the page would ask for them.

use std::rc::Rc;

use caselle::base::game::Game;
use caselle::chess::collection::{
    Answer, CollectionJob, Kept, Listing, Query, Refusal, Source, Task, Toward, save_for,
};
use caselle::chess::game::{Action, Chess};
use caselle::chess::rules::PieceLetters;
use caselle::saves::collections::{self, Edit, Keys, Step};
use caselle::saves::games;
use caselle::saves::job::{Output, StoreJob};
use caselle::saves::tab::Tab;
use caselle::shell::games::SLUGS;

use crate::memory::{Client, finish};

#[derive(Default)]
pub struct Files {
    pub ended: Vec<String>,
    text: String,
}

impl Output for Files {
    fn progress(&mut self, percent: u8) {
        assert!(percent <= 100);
    }

    fn write(&mut self, text: &str) {
        self.text += text;
    }

    fn end_file(&mut self) {
        self.ended.push(std::mem::take(&mut self.text));
    }
}

pub struct Club(pub Client);

pub fn stored(id: &str) -> Source {
    Source::Stored(id.into())
}

/// Short games, each named by its number.
pub fn numbered(numbers: std::ops::Range<u32>) -> String {
    numbers.map(|number| format!("[ChapterName \"g{number}\"]\n\n1. e4 e5 *\n\n")).collect()
}

impl Club {
    pub fn new() -> Self {
        Self(Client::on(&Rc::default(), SLUGS))
    }

    pub fn job(&self, task: Task) -> CollectionJob {
        CollectionJob { task, unsaved: self.0.library.unsaved(&Keys::all_saves(Chess::SLUG)) }
    }

    pub fn run_with(&self, task: Task, file: &str) -> Result<(Answer, String), Refusal> {
        let mut files = Files::default();
        let answer = finish(self.job(task).perform(file.into(), &*self.0.store, &mut files))?;
        Ok((answer, files.ended.concat()))
    }

    pub fn run(&self, task: Task) -> Result<Answer, Refusal> {
        Ok(self.run_with(task, "")?.0)
    }

    /// Makes a collection that is named after its id.
    pub fn keep(&self, id: &str, file: &str) -> Result<Kept, Refusal> {
        let task = Task::KeepFile { id: id.into(), name: Some(id.to_uppercase()), own: PieceLetters::English };
        let Answer::Kept(kept, _) = self.run_with(task, file)?.0 else { panic!() };
        Ok(kept)
    }

    /// Gives the inverse.
    pub fn edit(&self, id: &str, step: Step) -> Edit {
        let Ok(Answer::Edited(inverse)) = self.run(Task::Edit(Edit { id: id.into(), step })) else { panic!() };
        inverse
    }

    pub fn list(&self, source: Source, words: &str, fen: &str, page: u32) -> Listing {
        let query = Query { words: words.into(), fen: fen.into() };
        let Answer::Listed(listing) = self.run(Task::List { source, query, page }).unwrap() else { panic!() };
        listing
    }

    /// The names on the first page of a search.
    pub fn search(&self, id: &str, words: &str) -> Vec<String> {
        self.list(stored(id), words, "", 0).rows.into_iter().map(|row| row.name).collect()
    }

    pub fn export(&self, source: Source) -> String {
        self.run_with(Task::Export(source), "").unwrap().1
    }

    pub fn ids(&self) -> Vec<String> {
        finish(collections::list(&self.0.library, Chess::SLUG)).into_iter().map(|known| known.id).collect()
    }

    /// Gives the save's id and its game.
    pub fn open(&self, id: &str, number: u32, toward: Toward, fen: &str) -> Result<(String, Chess), Refusal> {
        let task = Task::Open { source: stored(id), number, toward, fen: fen.into() };
        let Answer::Opened(opened) = self.run(task)? else { panic!() };
        let id = finish(save_for(&self.0.library, Some(id), opened));
        self.0.tab.settle();
        let save = finish(games::read(&self.0.library, Chess::SLUG, &id)).unwrap().unwrap();
        Ok((id, save.restore().unwrap()))
    }

    /// Comments on an item's start, as the chess page would.
    pub fn comment(&self, id: &str, number: u32, text: &str) {
        let (id, mut game) = self.open(id, number, Toward::Itself, "").unwrap();
        game.apply(Action::Comment(text.into()), self.0.tab.now()).unwrap();
        let seen = finish(games::read(&self.0.library, Chess::SLUG, &id)).map(Result::unwrap);
        collections::submit_save(&self.0.library, &id, &game, seen);
        self.0.tab.settle();
    }
}
