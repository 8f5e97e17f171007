//! The store as the app uses it. A change waits in memory until the store has taken it, and reads see it meanwhile.

mod notes;

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use serde::de::DeserializeOwned;

use self::notes::Notes;
use super::batch::Batch;
use super::change::{Change, Outcome};
use super::key::Key;
use super::store::{Content, Store, StoreError, Stored};
use super::tab::{Notice, StorageWarning, StoreEvent, Tab};
use super::{document, values};
use crate::base::game::{Slug, Stage};
use crate::base::stopwatch::Millis;

pub type Listener = dyn Fn(&StoreEvent);

pub struct Library {
    pub store: Rc<dyn Store>,
    pub tab: Rc<dyn Tab>,
    /// The games of this release. Other games' keys are left alone.
    pub slugs: &'static [Slug],
    /// See `Save::writer`.
    pub writer: u64,
    me: Weak<Self>,
    /// What the store has yet to take, the oldest first.
    waiting: RefCell<Vec<Rc<Change>>>,
    is_flushing: Cell<bool>,
    /// Why the store last refused a change, until it has taken them all.
    refusal: Cell<Option<StoreError>>,
    /// What the store holds under the few keys that a page needs before it can be drawn.
    cache: RefCell<Vec<Content>>,
    listeners: RefCell<Vec<Weak<Listener>>>,
    notes: Notes,
    last_save_time: Cell<Millis>,
}

impl Library {
    pub fn new(store: Rc<dyn Store>, tab: Rc<dyn Tab>, slugs: &'static [Slug]) -> Rc<Self> {
        Rc::new_cyclic(|me| Self {
            writer: tab.fresh_seed() >> 16,
            store,
            tab,
            slugs,
            me: me.clone(),
            waiting: RefCell::default(),
            is_flushing: Cell::default(),
            refusal: Cell::default(),
            cache: RefCell::default(),
            listeners: RefCell::default(),
            notes: Notes::default(),
            last_save_time: Cell::default(),
        })
    }

    pub fn warn(&self, warning: StorageWarning) {
        self.tab.notify(Notice::Warning(warning));
    }

    /// The system's time, made later than the last save's, because lists are in its order. It follows a clock that is set
    /// back by a second or more.
    pub fn save_time(&self) -> Millis {
        let (now, next) = (self.tab.system_time(), self.last_save_time.get() + 1);
        self.last_save_time.set(if (now..now + 1000).contains(&next) { next } else { now });
        self.last_save_time.get()
    }

    /// The texts of these keys. Cached ones are ready at once. A store that cannot be read is an empty one.
    pub async fn get_all(&self, keys: &[String]) -> Vec<Option<String>> {
        // A change that is waiting now may be committed after the read and be gone before its answer.
        let mut changes = self.waiting.borrow().clone();
        let cached: Option<Vec<_>> = keys.iter().map(|key| self.cached(key)).collect();
        let mut texts = match cached {
            Some(texts) => texts,
            None => self.store.get(keys).await.unwrap_or_else(|_| vec![None; keys.len()]),
        };
        changes.extend_from_slice(&self.waiting.borrow());
        for (key, text) in keys.iter().zip(&mut texts) {
            for (_, new) in self.project(&changes, key).into_iter().filter(|entry| entry.0 == *key) {
                let united = values::uniter(key, self.slugs).and_then(|unite| unite(text.as_deref(), &new).ok());
                *text = Some(united.map_or(new, |united| united.0));
            }
        }
        texts
    }

    pub async fn get(&self, key: String) -> Option<String> {
        self.get_all(&[key]).await.pop()?
    }

    /// The stored value, or the default if there is none that can be read.
    pub async fn read<T: Default + DeserializeOwned>(&self, key: Key<'_>) -> T {
        document::decode_or_default(self.get(key.text()).await.as_deref()).unwrap_or_default()
    }

    /// What the store has yet to take, under keys that begin with `prefix`, the oldest first.
    pub fn unsaved(&self, prefix: &str) -> Vec<Stored> {
        self.project(&self.waiting.borrow(), prefix)
    }

    pub fn has_unsaved(&self, game_key: &str) -> bool {
        self.waiting.borrow().iter().any(|change| change.game_under(game_key).is_some())
    }

    /// Whether a key has this text, or is about to. False where only a read could tell.
    pub fn is_known_to_hold(&self, (key, text): &Stored) -> bool {
        let waiting = self.unsaved(key).into_iter().rfind(|entry| entry.0 == *key);
        waiting.map(|entry| entry.1).or_else(|| self.cached(key)?).as_ref() == Some(text)
    }

    fn project(&self, changes: &[Rc<Change>], prefix: &str) -> Vec<Stored> {
        let mut entries = Vec::new();
        for change in changes {
            change.project(prefix, self.slugs, &mut entries);
        }
        entries
    }

    fn cached(&self, key: &str) -> Option<Option<String>> {
        self.cache.borrow().iter().find(|known| known.0 == key).map(|known| known.1.clone())
    }

    /// Reads these keys, and has them ready from then on. A game takes the place of the last of its kind.
    pub async fn keep_ready(&self, keys: Vec<String>) {
        let texts = self.store.get(&keys).await.unwrap_or_else(|_| vec![None; keys.len()]);
        let mut cache = self.cache.borrow_mut();
        for (key, text) in keys.into_iter().zip(texts) {
            let kind = match Key::parse(&key, self.slugs) {
                Some(Key::Game(slug, _)) => Key::Game(slug, "").text(),
                _ => key.clone(),
            };
            cache.retain(|known| !known.0.starts_with(&kind));
            cache.push((key, text));
        }
    }

    fn update_cache(&self, contents: &[Content]) {
        for known in self.cache.borrow_mut().iter_mut() {
            if let Some(content) = contents.iter().rfind(|content| content.0 == known.0) {
                known.1.clone_from(&content.1);
            }
        }
    }

    /// Calls `listener` for as long as it lives.
    pub fn listen(&self, listener: &Rc<Listener>) {
        self.listeners.borrow_mut().retain(|listener| listener.strong_count() > 0);
        self.listeners.borrow_mut().push(Rc::downgrade(listener));
    }

    /// Takes in what another tab, or the worker, has done.
    pub async fn hear(&self, event: StoreEvent) {
        match &event {
            StoreEvent::Changed => {
                let keys: Vec<String> = self.cache.borrow().iter().map(|known| known.0.clone()).collect();
                if let Ok(texts) = self.store.get(&keys).await {
                    self.update_cache(&keys.into_iter().zip(texts).collect::<Vec<_>>());
                }
                self.tab.notify(Notice::Changed);
            }
            StoreEvent::Deleted(key) => {
                self.withdraw(key, &|_| true);
                self.notes.rewrite(&*self.tab, self.writer, &self.waiting.borrow());
            }
            StoreEvent::Opened(_) | StoreEvent::Lost => {}
        }
        let listeners = self.listeners.borrow().clone();
        for listener in listeners.iter().filter_map(Weak::upgrade) {
            listener(&event);
        }
    }

    /// Tells every tab, this one too.
    pub async fn announce(&self, event: StoreEvent) {
        self.tab.broadcast(&event);
        self.hear(event).await;
    }

    /// Takes a game out of the waiting changes in which it is at a stage that `is_unwanted`. Its results stay.
    fn withdraw(&self, key: &str, is_unwanted: &dyn Fn(Stage) -> bool) {
        for change in self.waiting.borrow_mut().iter_mut() {
            if change.game_under(key).is_some_and(|game| is_unwanted(game.save.stage)) {
                Rc::make_mut(change).game = None;
            }
        }
    }

    /// Has the change stored as soon as the store will take it.
    pub fn submit(&self, mut change: Change) {
        if let Some(key) = &change.untouched {
            self.withdraw(key, &|stage| stage == Stage::Fresh);
        }
        let mut waiting = self.waiting.borrow_mut();
        waiting.pop_if(|last| change.absorb(last));
        waiting.push(Rc::new(change));
        self.notes.update(&*self.tab, self.writer, &waiting);
        drop(waiting);
        self.retry();
    }

    /// Tries the waiting changes again.
    pub fn retry(&self) {
        if let Some(me) = self.me.upgrade() {
            self.tab.spawn(Box::pin(async move { me.flush().await }));
        }
    }

    /// Commits the waiting changes in order, up to the first that the store refuses.
    pub async fn flush(&self) {
        if self.is_flushing.replace(true) {
            return;
        }
        let mut refusal = None;
        while let (None, Some(change)) = (refusal, self.next_change()) {
            refusal = self.commit(&change).await.err().filter(|&error| error != StoreError::Conflict);
        }
        self.is_flushing.set(false);
        if self.refusal.replace(refusal) != refusal {
            self.tab.notify(Notice::Refusal(refusal));
        }
        self.notes.update(&*self.tab, self.writer, &self.waiting.borrow());
    }

    fn next_change(&self) -> Option<Rc<Change>> {
        self.waiting.borrow().first().cloned()
    }

    async fn commit(&self, change: &Rc<Change>) -> Result<(), StoreError> {
        let mut batch = Batch::new(&*self.store);
        let Outcome { is_overtaken, warning } = change.write(&mut batch, self.slugs).await?;
        batch.commit().await?;
        self.update_cache(&batch.writes);
        self.waiting.borrow_mut().retain(|waiting| !Rc::ptr_eq(waiting, change));
        if !batch.writes.is_empty() {
            self.tab.broadcast(&StoreEvent::Changed);
        }
        if let (Some(StorageWarning::Forked), Some(game)) = (&warning, &change.game) {
            game.keep_to_fork(&*self.tab, self.slugs);
        }
        if let Some(warning) = warning {
            self.warn(warning);
        }
        if is_overtaken {
            self.hear(StoreEvent::Changed).await;
        }
        Ok(())
    }

    /// Says whether the page is closing. While it is, whatever waits is also left in a note.
    pub fn set_closing(&self, is_closing: bool) {
        self.notes.is_closing.set(is_closing);
        self.notes.update(&*self.tab, self.writer, &self.waiting.borrow());
    }

    /// Takes over what closed pages had not yet stored.
    pub async fn recover(&self) {
        let changes = self.notes.collect(&*self.tab);
        if !changes.is_empty() {
            self.waiting.borrow_mut().extend(changes);
            self.flush().await;
            self.hear(StoreEvent::Changed).await;
        }
    }
}
