//! A store in memory that several tabs can share, and a tab that uses it.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::ops::Bound;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use caselle::base::calendar::{Date, Moment};
use caselle::base::game::Slug;
use caselle::saves::index::{Group, Summary};
use caselle::saves::library::Library;
use caselle::saves::store::{Content, Reply, Store, StoreError, Stored};
use caselle::saves::tab::{Notice, StorageWarning, StoreEvent, Tab};

pub const SLUG: Slug = Slug("word");

/// Every answer comes one poll after its request, as from an asynchronous store.
#[derive(Default)]
pub struct Memory {
    pub stored: RefCell<BTreeMap<String, String>>,
    /// The most bytes that the texts may have together after a write.
    pub quota: Cell<Option<usize>>,
    pub is_blocked: Cell<bool>,
    /// It becomes blocked after this many commits, as if the browser had been killed.
    pub last_commit: Cell<Option<usize>>,
    /// How many commits have succeeded.
    pub commits: Cell<usize>,
    /// How many keys have been asked for or listed.
    pub reads: Cell<usize>,
    /// What `localStorage` holds for the tabs.
    pub notes: RefCell<BTreeMap<String, String>>,
}

impl Memory {
    pub fn starting_with(&self, prefix: &str) -> Vec<Stored> {
        self.stored.borrow().clone().into_iter().filter(|entry| entry.0.starts_with(prefix)).collect()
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

    fn write(&self, expected: &[Content], writes: &[Content]) -> Result<(), StoreError> {
        if expected.iter().any(|(key, text)| self.text(key) != *text) {
            return Err(StoreError::Conflict);
        }
        let mut after = self.stored.borrow().clone();
        for (key, text) in writes.iter().cloned() {
            match text {
                Some(text) => after.insert(key, text),
                None => after.remove(&key),
            };
        }
        let size = after.values().map(String::len).sum::<usize>();
        let only_removes = writes.iter().all(|write| write.1.is_none());
        if !only_removes && self.quota.get().is_some_and(|quota| size > quota) {
            return Err(StoreError::Full);
        }
        self.stored.replace(after);
        self.commits.update(|count| count + 1);
        Ok(())
    }

    fn later<'a, T>(
        &'a self,
        request: impl FnOnce() -> Result<T, StoreError> + 'a,
    ) -> Reply<'a, Result<T, StoreError>> {
        Box::pin(async {
            let is_blocked = self.is_blocked.get() || self.last_commit.get() == Some(self.commits.get());
            let (answer, mut has_waited) = (if is_blocked { Err(StoreError::Blocked) } else { request() }, false);
            let wait = |_: &mut Context| {
                if std::mem::replace(&mut has_waited, true) { Poll::Ready(()) } else { Poll::Pending }
            };
            std::future::poll_fn(wait).await;
            answer
        })
    }
}

impl Store for Memory {
    fn get<'a>(&'a self, keys: &'a [String]) -> Reply<'a, Result<Vec<Option<String>>, StoreError>> {
        self.reads.update(|count| count + keys.len());
        self.later(move || Ok(keys.iter().map(|key| self.text(key)).collect()))
    }

    fn keys<'a>(&'a self, prefix: &'a str, after: &'a str, limit: u32) -> Reply<'a, Result<Vec<String>, StoreError>> {
        self.later(move || {
            let stored = self.stored.borrow();
            let keys = stored.range::<str, _>((Bound::Excluded(after), Bound::Unbounded)).map(|entry| entry.0.clone());
            let keys: Vec<String> = keys.take_while(|key| key.starts_with(prefix)).take(limit as usize).collect();
            self.reads.update(|count| count + keys.len());
            Ok(keys)
        })
    }

    fn commit<'a>(&'a self, expected: &'a [Content], writes: &'a [Content]) -> Reply<'a, Result<(), StoreError>> {
        self.later(move || self.write(expected, writes))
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

/// A test decides itself when spawned work runs, and when other tabs hear a broadcast.
#[derive(Default)]
pub struct TestTab {
    store: Rc<Memory>,
    pub now: Cell<u64>,
    /// The game that the history entry names.
    pub shown: RefCell<Option<String>>,
    /// Counted from 0, in January 1970.
    pub day: Cell<u32>,
    pub is_hidden: Cell<bool>,
    own_id: RefCell<Option<String>>,
    pub time_to_beat: RefCell<Option<(String, u64)>>,
    pub notices: RefCell<Vec<Notice>>,
    pub broadcasts: RefCell<Vec<StoreEvent>>,
    spawned: RefCell<VecDeque<Reply<'static, ()>>>,
}

impl TestTab {
    /// Takes the next piece of spawned work up to its next wait. Says whether there was any.
    pub fn step(&self) -> bool {
        let Some(mut task) = self.spawned.borrow_mut().pop_front() else { return false };
        if step(task.as_mut()).is_pending() {
            self.spawned.borrow_mut().push_back(task);
        }
        true
    }

    pub fn settle(&self) {
        while self.step() {}
    }
}

impl Tab for TestTab {
    fn now(&self) -> Moment {
        Moment { time: self.now.get(), date: Date { year: 1970, month: 1, day: self.day.get() + 1 } }
    }

    fn system_time(&self) -> u64 {
        self.now.get()
    }

    fn is_hidden(&self) -> bool {
        self.is_hidden.get()
    }

    fn fresh_seed(&self) -> u64 {
        thread_local! {
            static SEEDS: Cell<u64> = const { Cell::new(1) };
        }
        // An id is made from a seed's high bits.
        SEEDS.replace(SEEDS.get() + 1) << 32
    }

    fn own_id(&self, _slug: Slug) -> Option<String> {
        self.own_id.borrow().clone()
    }

    fn set_time_to_beat(&self, _slug: Slug, puzzle: &str, time: u64) {
        self.time_to_beat.replace(Some((puzzle.to_owned(), time)));
    }

    fn forget_shown(&self, id: &str) {
        self.shown.borrow_mut().take_if(|shown| shown == id);
    }

    fn set_own_id(&self, _slug: Slug, id: &str) {
        self.own_id.replace(Some(id.to_owned()));
    }

    fn notes(&self) -> Vec<Stored> {
        self.store.notes.borrow().clone().into_iter().collect()
    }

    fn set_note(&self, name: &str, text: Option<&str>) -> bool {
        let mut notes = self.store.notes.borrow_mut();
        match text {
            Some(text) => notes.insert(name.into(), text.into()),
            None => notes.remove(name),
        };
        true
    }

    fn spawn(&self, task: Reply<'static, ()>) {
        self.spawned.borrow_mut().push_back(task);
    }

    fn broadcast(&self, event: &StoreEvent) {
        self.broadcasts.borrow_mut().push(event.clone());
    }

    fn notify(&self, notice: Notice) {
        self.notices.borrow_mut().push(notice);
    }
}

/// One page load's access to a store.
#[derive(Clone)]
pub struct Client {
    pub store: Rc<Memory>,
    pub tab: Rc<TestTab>,
    pub library: Rc<Library>,
}

impl Default for Client {
    fn default() -> Self {
        Self::on(&Rc::default(), &[SLUG])
    }
}

impl Client {
    pub fn on(store: &Rc<Memory>, slugs: &'static [Slug]) -> Self {
        let tab = Rc::new(TestTab { store: store.clone(), ..TestTab::default() });
        Self { library: Library::new(store.clone(), tab.clone(), slugs), store: store.clone(), tab }
    }

    pub fn another_tab(&self) -> Self {
        let other = Self::on(&self.store, self.library.slugs);
        other.tab.now.set(self.tab.now.get());
        other.tab.day.set(self.tab.day.get());
        other
    }

    /// The same tab, without what was in memory or under way.
    pub fn reloaded(&self) -> Self {
        let reloaded = self.another_tab();
        reloaded.tab.own_id.replace(self.tab.own_id(SLUG));
        finish(reloaded.library.recover());
        reloaded
    }

    pub fn warnings(&self) -> Vec<StorageWarning> {
        let warning = |notice: &Notice| if let Notice::Warning(warning) = notice { Some(*warning) } else { None };
        self.tab.notices.borrow().iter().filter_map(warning).collect()
    }

    /// The index's keys for the games that the store itself lists, in the order of their titles.
    pub fn rows(&self) -> Vec<String> {
        let rows = Group::ALL.into_iter().flat_map(|group| self.store.starting_with(group.prefix()));
        let mut rows: Vec<String> = rows.map(|row| row.0).collect();
        rows.sort_by_key(|row| self.title_of(row));
        rows
    }

    pub fn title_of(&self, row: &str) -> String {
        Summary::parse(row, self.library.slugs).unwrap().title.to_owned()
    }

    pub fn titles(&self) -> Vec<String> {
        self.rows().iter().map(|row| self.title_of(row)).collect()
    }
}
