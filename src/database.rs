//! IndexedDB as a `Store`, for the page and for the worker.

use std::cell::RefCell;
use std::rc::Rc;

use idb::event::OpenDatabaseRequestEvent;
use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStore, ObjectStoreParams, Request, TransactionMode};
use js_sys::{Array, Function, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DomException, IdbTransaction};

use crate::saves::store::{Content, Reply, Store, StoreError};

const NAME: &str = "caselle";
const VALUES: &str = "values";
/// A database that takes longer to open counts as blocked until it does, so that the page can start.
const OPEN_MILLIS: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn set_timeout(callback: &Function, millis: u32);
}

type Texts = Result<Vec<Option<String>>, StoreError>;

#[derive(Default)]
enum Connection {
    #[default]
    Closed,
    /// The promise resolves when it opens, fails or is given up on.
    Opening(Promise),
    /// It has been given up on, and may open yet.
    Late,
    Open(Database),
}

#[derive(Clone)]
pub struct IndexedDb {
    connection: Rc<RefCell<Connection>>,
    /// The transactions whose answers are awaited.
    underway: Rc<RefCell<Vec<IdbTransaction>>>,
    /// While suspended: the promise that new transactions wait for, and what resolves it.
    suspension: Rc<RefCell<Option<(Promise, Function)>>>,
    /// Called when what was read can no longer be trusted: the database was deleted, or has opened late.
    onchange: Rc<dyn Fn()>,
}

impl From<idb::Error> for StoreError {
    fn from(error: idb::Error) -> Self {
        store_error(match error {
            idb::Error::DomException(cause) => Some(cause),
            idb::Error::UpdateFailed(cause) => cause.dyn_into().ok(),
            _ => None,
        })
    }
}

fn store_error(cause: Option<DomException>) -> StoreError {
    if cause.is_some_and(|cause| cause.name() == "QuotaExceededError") { StoreError::Full } else { StoreError::Blocked }
}

impl IndexedDb {
    pub fn new(onchange: Rc<dyn Fn()>) -> Self {
        Self { connection: Rc::default(), underway: Rc::default(), suspension: Rc::default(), onchange }
    }

    /// Gives up every transaction, to make it again after `resume`. In Safari, one that is frozen with its page in
    /// the back/forward cache holds up every other page for good.
    pub fn suspend(&self) {
        let mut resolver = None;
        let resumed = Promise::new(&mut |resolve, _| resolver = Some(resolve));
        self.suspension.replace(Some(resumed).zip(resolver));
        for transaction in self.underway.take() {
            let _ = transaction.abort();
        }
    }

    pub fn resume(&self) {
        if let Some((_, resolve)) = self.suspension.take() {
            let _ = resolve.call0(&JsValue::UNDEFINED);
        }
    }

    /// It is not generic, so that the download has one copy of it.
    async fn transact<'a>(&self, mode: TransactionMode, work: &dyn Fn(ObjectStore) -> Reply<'a, Texts>) -> Texts {
        loop {
            let values = self.values(mode).await?;
            let transaction = IdbTransaction::from(values.transaction());
            self.underway.borrow_mut().push(transaction.clone());
            let answer = work(values).await;
            let mut underway = self.underway.borrow_mut();
            match underway.iter().position(|other| *other == transaction) {
                Some(index) => drop(underway.remove(index)),
                // `suspend` has taken it.
                None if answer.is_err() => continue,
                None => {}
            }
            return answer;
        }
    }

    fn begin_opening(&self) -> Result<Promise, StoreError> {
        let mut request = Factory::new()?.open(NAME, Some(1))?;
        request.on_upgrade_needed(|event| {
            // If it fails, so does every request.
            let _ = event.database().map(|database| database.create_object_store(VALUES, ObjectStoreParams::new()));
        });
        let opening = Promise::new(&mut |resolve, _| {
            set_timeout(&resolve, OPEN_MILLIS);
            let store = self.clone();
            let onend = move |event: OpenDatabaseRequestEvent| {
                store.end_opening(event.database().ok());
                let _ = resolve.call0(&JsValue::UNDEFINED);
            };
            request.on_success(onend.clone());
            request.on_error(onend);
        });
        request.forget_callbacks();
        self.connection.replace(Connection::Opening(opening.clone()));
        Ok(opening)
    }

    fn end_opening(&self, database: Option<Database>) {
        let Some(mut database) = database else { return drop(self.connection.take()) };
        let store = self.clone();
        // Another tab's deletion waits until this connection is closed. The next request makes the database anew.
        let close = move |_| {
            if let Connection::Open(database) = store.connection.take() {
                database.close();
            }
            (store.onchange)();
        };
        database.on_version_change(close.clone());
        database.on_close(close);
        database.forget_callbacks();
        if let Connection::Late = self.connection.replace(Connection::Open(database)) {
            (self.onchange)();
        }
    }

    /// Begins a transaction.
    async fn values(&self, mode: TransactionMode) -> Result<ObjectStore, StoreError> {
        let opening = match &*self.connection.borrow() {
            Connection::Closed => None,
            Connection::Opening(opening) => Some(Some(opening.clone())),
            Connection::Late | Connection::Open(_) => Some(None),
        };
        if let Some(opening) = opening.map_or_else(|| self.begin_opening().map(Some), Ok)? {
            let _ = JsFuture::from(opening).await;
        }
        let suspension = self.suspension.borrow().clone();
        if let Some((resumed, _)) = suspension {
            let _ = JsFuture::from(resumed).await;
        }
        let mut connection = self.connection.borrow_mut();
        let begun = match &*connection {
            Connection::Open(database) => database.transaction(&[VALUES], mode),
            Connection::Closed => return Err(StoreError::Blocked),
            Connection::Opening(_) | Connection::Late => {
                *connection = Connection::Late;
                return Err(StoreError::Blocked);
            }
        };
        // Safari can lose a connection with no event.
        Ok(begun.inspect_err(|_| *connection = Connection::Closed)?.object_store(VALUES)?)
    }
}

async fn read(values: &ObjectStore, keys: &mut dyn Iterator<Item = &String>) -> Texts {
    let mut requests = keys.map(|key| values.get(JsValue::from(key))).collect::<Result<Vec<_>, _>>()?;
    // Requests are answered in order, so only the last is waited for.
    let Some(last) = requests.pop() else { return Ok(Vec::new()) };
    let last = last.await?.unwrap_or_default();
    let mut texts = Vec::new();
    for request in requests {
        texts.push(request.result()?.as_string());
    }
    texts.push(last.as_string());
    Ok(texts)
}

/// Answers with one text, which has the keys with a null between them.
async fn list(values: ObjectStore, prefix: &str, after: &str, limit: u32) -> Texts {
    let range = KeyRange::bound(&after.into(), &[prefix, "\u{ffff}"].concat().into(), Some(true), None)?;
    let keys: Array = values.get_all_keys(Some(range.into()), Some(limit))?.await?.iter().collect();
    // One long string enters wasm much faster than thousands of short ones.
    Ok(vec![Some(keys.join("\0").into())])
}

/// Answers with the texts that were `expected`.
async fn write(values: ObjectStore, expected: &[Content], writes: &[Content]) -> Texts {
    let stored = read(&values, &mut expected.iter().map(|content| &content.0)).await?;
    if !stored.iter().eq(expected.iter().map(|content| &content.1)) {
        return Err(StoreError::Conflict);
    }
    let transaction = IdbTransaction::from(values.transaction());
    for (key, text) in writes {
        let requested = match text {
            Some(text) => values.put(&text.into(), Some(&key.into())).map(drop),
            None => values.delete(JsValue::from(key)).map(drop),
        };
        if let Err(error) = requested {
            let _ = transaction.abort();
            return Err(error.into());
        }
    }
    // idb's own future drops its handlers at a request's error, and the abort that follows would call one.
    let ended = Promise::new(&mut |resolve, reject| {
        transaction.set_oncomplete(Some(&resolve));
        transaction.set_onabort(Some(&reject));
    });
    JsFuture::from(ended).await.map(|_| stored).map_err(|_| store_error(transaction.error()))
}

impl Store for IndexedDb {
    fn get<'a>(&'a self, keys: &'a [String]) -> Reply<'a, Texts> {
        let work = move |values| -> Reply<'a, Texts> { Box::pin(async move { read(&values, &mut keys.iter()).await }) };
        Box::pin(async move { self.transact(TransactionMode::ReadOnly, &work).await })
    }

    fn keys<'a>(&'a self, prefix: &'a str, after: &'a str, limit: u32) -> Reply<'a, Result<Vec<String>, StoreError>> {
        Box::pin(async move {
            let mut texts = self
                .transact(TransactionMode::ReadOnly, &|values| Box::pin(list(values, prefix, after, limit)))
                .await?;
            Ok(texts.pop().flatten().unwrap_or_default().split_terminator('\0').map(str::to_owned).collect())
        })
    }

    fn commit<'a>(&'a self, expected: &'a [Content], writes: &'a [Content]) -> Reply<'a, Result<(), StoreError>> {
        Box::pin(async move {
            self.transact(TransactionMode::ReadWrite, &|values| Box::pin(write(values, expected, writes)))
                .await
                .map(drop)
        })
    }
}
