//! A store with a quota, in memory.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use caselle::saves::store::{Refusal, Store, Trouble};

#[derive(Default)]
pub struct Memory {
    pub stored: RefCell<BTreeMap<String, String>>,
    pub held: RefCell<BTreeMap<String, String>>,
    pub quota: Cell<Option<usize>>,
    pub troubles: RefCell<Vec<Trouble>>,
}

impl Memory {
    pub fn entries(&self) -> Vec<(String, String)> {
        self.stored.borrow().clone().into_iter().collect()
    }

    pub fn used(&self) -> usize {
        self.stored.borrow().values().map(String::len).sum()
    }
}

impl Store for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.held.borrow().get(key).or(self.stored.borrow().get(key)).cloned()
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        let after = self.used() - self.stored.borrow().get(key).map_or(0, String::len) + value.len();
        if self.quota.get().is_some_and(|quota| after > quota) {
            return Err(Refusal::Full);
        }
        self.held.borrow_mut().remove(key);
        self.stored.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn hold(&self, key: &str, value: &str) {
        self.held.borrow_mut().insert(key.into(), value.into());
    }

    fn remove(&self, key: &str) {
        self.held.borrow_mut().remove(key);
        self.stored.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.stored.borrow().keys().cloned().collect()
    }

    fn report(&self, trouble: Trouble) {
        self.troubles.borrow_mut().push(trouble);
    }
}
