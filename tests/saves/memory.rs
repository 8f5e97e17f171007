//! A store in memory that several tabs can share, and a tab that uses it.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use caselle::base::calendar::Moment;
use caselle::base::game::Slug;
use caselle::saves::games;
use caselle::saves::library::Library;
use caselle::saves::store::{RemoteWrite, Reply, Store, Stored, Write, WriteError};
use caselle::saves::tab::{Notice, StorageWarning, Tab};

pub const SLUG: Slug = Slug("word");

/// Every answer comes one poll after its request, as from an asynchronous store.
#[derive(Default)]
pub struct Memory {
    stored: RefCell<BTreeMap<String, String>>,
    /// The most bytes that the texts may have together.
    pub quota: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    /// How many commits have succeeded.
    pub commits: Cell<usize>,
}

impl Memory {
    pub fn entries(&self) -> Vec<Stored> {
        self.stored.borrow().clone().into_iter().collect()
    }

    pub fn used(&self) -> usize {
        self.stored.borrow().values().map(String::len).sum()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.stored.borrow().get(key).cloned()
    }

    pub fn set(&self, key: &str, text: &str) {
        self.stored.borrow_mut().insert(key.into(), text.into());
    }

    pub fn set_all(&self, entries: &[Stored]) {
        self.stored.borrow_mut().extend(entries.iter().cloned());
    }

    fn write(&self, writes: &[Write]) -> Result<(), WriteError> {
        let mut after = self.stored.borrow().clone();
        for Write { key, text, replaces } in writes {
            if !replaces.allows(after.get(*key).map(String::as_str)) {
                return Err(WriteError::Conflict);
            }
            match text {
                Some(text) => after.insert(key.to_string(), text.to_string()),
                None => after.remove(*key),
            };
        }
        if self.is_blocked.get() {
            return Err(WriteError::Blocked);
        }
        if self.quota.get().is_some_and(|quota| after.values().map(String::len).sum::<usize>() > quota) {
            return Err(WriteError::Full);
        }
        self.stored.replace(after);
        self.commits.update(|count| count + 1);
        Ok(())
    }
}

fn later<'a, T>(request: impl FnOnce() -> T + 'a) -> Reply<'a, T> {
    Box::pin(async {
        let (answer, mut has_waited) = (request(), false);
        std::future::poll_fn(
            |_| if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending },
        )
        .await;
        answer
    })
}

impl Store for Memory {
    fn get<'a>(&'a self, key: &'a str) -> Reply<'a, Option<String>> {
        later(move || self.text(key))
    }

    fn list<'a>(&'a self, prefix: &'a str) -> Reply<'a, Vec<Stored>> {
        later(move || self.entries().into_iter().filter(|entry| entry.0.starts_with(prefix)).collect())
    }

    fn commit<'a>(&'a self, writes: &'a [Write<'a>]) -> Reply<'a, Result<(), WriteError>> {
        later(move || self.write(writes))
    }

    /// A test decides itself when a tab hears of a write.
    fn watch(&self, _onwrite: Box<dyn Fn(RemoteWrite)>) -> Box<dyn Any> {
        Box::new(())
    }
}

/// Runs a future up to its next wait.
pub fn step<F: Future + ?Sized>(future: Pin<&mut F>) -> Poll<F::Output> {
    future.poll(&mut Context::from_waker(Waker::noop()))
}

pub fn finish<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    loop {
        if let Poll::Ready(answer) = step(future.as_mut()) {
            return answer;
        }
    }
}

#[derive(Default)]
pub struct TestTab {
    pub now: Cell<u64>,
    own_id: RefCell<Option<String>>,
    pub notices: RefCell<Vec<Notice>>,
}

impl Tab for TestTab {
    fn now(&self) -> Moment {
        Moment { time: self.now.get(), ..Moment::default() }
    }

    fn fresh_seed(&self) -> u64 {
        thread_local! {
            static SEEDS: Cell<u64> = const { Cell::new(0) };
        }
        // An id is made from a seed's high bits.
        SEEDS.replace(SEEDS.get() + 1) << 32
    }

    fn own_id(&self, _slug: Slug) -> Option<String> {
        self.own_id.borrow().clone()
    }

    fn set_own_id(&self, _slug: Slug, id: &str) {
        self.own_id.replace(Some(id.to_owned()));
    }

    fn notify(&self, notice: Notice) {
        self.notices.borrow_mut().push(notice);
    }
}

/// One tab's access to a store.
#[derive(Clone)]
pub struct Client {
    pub store: Rc<Memory>,
    pub tab: Rc<TestTab>,
    pub library: Rc<Library>,
}

impl Default for Client {
    fn default() -> Self {
        Self::on(Rc::default(), Rc::default())
    }
}

impl Client {
    fn on(store: Rc<Memory>, tab: Rc<TestTab>) -> Self {
        Self { library: Rc::new(Library::new(store.clone(), tab.clone(), &[SLUG])), store, tab }
    }

    pub fn another_tab(&self) -> Self {
        Self::on(self.store.clone(), Rc::default())
    }

    /// The same tab, without what was held in memory.
    pub fn reloaded(&self) -> Self {
        Self::on(self.store.clone(), self.tab.clone())
    }

    pub fn warnings(&self) -> Vec<StorageWarning> {
        let warning = |notice: &Notice| if let Notice::Warning(warning) = notice { Some(*warning) } else { None };
        self.tab.notices.borrow().iter().filter_map(warning).collect()
    }

    /// The titles of the games that are in the store itself, the latest first.
    pub fn titles(&self) -> Vec<String> {
        finish(games::list_all(&self.another_tab().library)).into_iter().map(|game| game.save.unwrap().title).collect()
    }
}
