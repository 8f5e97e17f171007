//! What the page asks the worker to do with a collection.

use serde::{Deserialize, Serialize};

use super::file::{self, Kept};
use super::item::KIND;
use super::link;
use super::listing::{self, Listing, ROWS_ON_A_PAGE};
use super::opening::{self, Opened, Toward};
use super::refusal::Refusal;
use super::search::Query;
use crate::chess::rules::PieceLetters;
use crate::saves::collections::{self, Body, Edit, Fault, Item, Reader, Shelf, Step};
use crate::saves::job::{Output, StoreJob};
use crate::saves::store::{Reply, Store, Stored};

/// The most games that go to the page, to practise or to print.
pub const MOST_HANDED: usize = 200;
/// How many rows of each collection a search of several gives.
const ROWS_OF_EACH: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// By its id.
    Stored(String),
    /// The parameter `games`.
    Linked(String),
}

impl Source {
    pub fn id(&self) -> Option<&str> {
        if let Self::Stored(id) = self { Some(id) } else { None }
    }

    async fn open<'a>(&'a self, shelf: Shelf<'a>) -> Result<Reader<'a>, Refusal> {
        match self {
            Self::Stored(id) => Ok(Reader::open(shelf, id).await?),
            Self::Linked(text) => {
                link::read(text).map(|(name, items)| Reader::of_items(shelf, name, items)).ok_or(Refusal::DamagedLink)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    Edit(Edit),
    /// Like `Edit`, with no inverse, which could be as large as the collection.
    Undo(Edit),
    Destroy(String),
    /// Adds the file that is sent along. With a name, it makes the collection.
    KeepFile {
        id: String,
        name: Option<String>,
        own: PieceLetters,
    },
    KeepLink {
        id: String,
        link: String,
    },
    /// The first page is 0.
    List {
        source: Source,
        query: Query,
        page: u32,
    },
    /// Lists one item, or none if it or its collection is gone.
    Locate {
        id: String,
        number: u32,
    },
    /// Looks for a position in these collections.
    Find {
        ids: Vec<String>,
        fen: String,
    },
    /// `fen` is the position to show, or empty for the start.
    Open {
        source: Source,
        number: u32,
        toward: Toward,
        fen: String,
    },
    Games {
        source: Source,
        query: Query,
    },
    Export(Source),
    Link(Source),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Done,
    /// With the edit that undoes it.
    Edited(Edit),
    Kept(Kept, Edit),
    Listed(Listing),
    /// The collections that have it, with their ids.
    Found(Vec<(String, Listing)>),
    Opened(Opened),
    /// The first `MOST_HANDED` names and packed games, and how many fit the query.
    Games(Vec<(String, String)>, u32),
    Link(String),
}

#[derive(Serialize, Deserialize)]
pub struct CollectionJob {
    pub task: Task,
    /// See `Shelf::unsaved`.
    pub unsaved: Vec<Stored>,
}

impl StoreJob for CollectionJob {
    const NAME: &'static str = "chess-collection";
    type Answer = Result<Answer, Refusal>;

    fn perform<'a>(self, file: Vec<u8>, store: &'a dyn Store, output: &'a mut dyn Output) -> Reply<'a, Self::Answer> {
        Box::pin(async move { run(self.task, file, Shelf { store, kind: KIND, unsaved: &self.unsaved }, output).await })
    }
}

async fn run(task: Task, file: Vec<u8>, shelf: Shelf<'_>, output: &mut dyn Output) -> Result<Answer, Refusal> {
    Ok(match task {
        Task::Edit(edit) => Answer::Edited(collections::apply(&shelf, &edit).await?),
        Task::Undo(edit) => collections::apply(&shelf, &edit).await.map(|_| Answer::Done)?,
        Task::Destroy(id) => collections::destroy(&shelf, &id).await.map(|()| Answer::Done)?,
        Task::KeepFile { id, name, own } => {
            let (items, kept) = file::read(file, own, output).map_err(Refusal::File)?;
            let step = if let Some(name) = name { Step::Create { name, items } } else { Step::Append(items) };
            Answer::Kept(kept, collections::apply(&shelf, &Edit { id, step }).await?)
        }
        Task::KeepLink { id, link } => {
            let (name, items) = link::read(&link).ok_or(Refusal::DamagedLink)?;
            Answer::Edited(collections::apply(&shelf, &Edit { id, step: Step::Create { name, items } }).await?)
        }
        Task::List { source, query, page } => {
            Answer::Listed(listing::list(&source.open(shelf).await?, &query, (page, ROWS_ON_A_PAGE), output).await?)
        }
        Task::Locate { id, number } => Answer::Listed(match Reader::open(shelf, &id).await {
            Err(Fault::Gone) => Listing::default(),
            reader => listing::of_items(&reader?, &[number]).await?,
        }),
        Task::Find { ids, fen } => Answer::Found(find(shelf, ids, &Query { fen, ..Query::default() }, output).await?),
        Task::Open { source, number, toward, fen } => {
            let position = Query { fen, ..Query::default() }.position()?;
            Answer::Opened(opening::find(&source.open(shelf).await?, number, toward, position).await?)
        }
        Task::Games { source, query } => {
            let reader = source.open(shelf).await?;
            let found = query.run(&reader, output).await?;
            let named = |Item { name, body, .. }| if let Body::Game(game) = body { Some((name, game)) } else { None };
            let items = reader.items(&found[..found.len().min(MOST_HANDED)]).await?;
            Answer::Games(items.into_iter().filter_map(named).collect(), found.len() as u32)
        }
        Task::Export(source) => file::export(&source.open(shelf).await?, output).await.map(|()| Answer::Done)?,
        Task::Link(source) => Answer::Link(link::write(&source.open(shelf).await?).await?),
    })
}

async fn find(
    shelf: Shelf<'_>,
    ids: Vec<String>,
    query: &Query,
    output: &mut dyn Output,
) -> Result<Vec<(String, Listing)>, Refusal> {
    let mut found = Vec::new();
    for id in ids {
        let listing = match Reader::open(shelf, &id).await {
            Err(Fault::Gone) => continue,
            reader => listing::list(&reader?, query, (0, ROWS_OF_EACH), output).await?,
        };
        found.extend((listing.found > 0).then_some((id, listing)));
    }
    Ok(found)
}
