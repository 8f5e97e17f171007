//! Reads and writes that become one transaction.

use super::store::{Content, Store, StoreError};

/// It commits only if all that it read is still so. After a conflict, make the batch again from the start.
pub struct Batch<'a> {
    store: &'a dyn Store,
    read: Vec<Content>,
    pub writes: Vec<Content>,
}

impl<'a> Batch<'a> {
    pub fn new(store: &'a dyn Store) -> Self {
        Self { store, read: Vec::new(), writes: Vec::new() }
    }

    /// Reads these keys in one request, so that `get` need not ask for each.
    pub async fn fetch(&mut self, keys: Vec<String>) -> Result<(), StoreError> {
        let texts = self.store.get(&keys).await?;
        self.read.extend(keys.into_iter().zip(texts));
        Ok(())
    }

    /// The key's text, with this batch's own writes.
    pub async fn get(&mut self, key: &str) -> Result<Option<&str>, StoreError> {
        if self.known(key).is_none() {
            self.fetch(vec![key.to_owned()]).await?;
        }
        Ok(self.known(key).and_then(|known| known.1.as_deref()))
    }

    fn known(&self, key: &str) -> Option<&Content> {
        self.read.iter().chain(&self.writes).rfind(|known| known.0 == key)
    }

    pub fn set(&mut self, key: String, text: String) {
        self.writes.push((key, Some(text)));
    }

    pub fn remove(&mut self, key: String) {
        self.writes.push((key, None));
    }

    pub async fn commit(&self) -> Result<(), StoreError> {
        if self.writes.is_empty() { Ok(()) } else { self.store.commit(&self.read, &self.writes).await }
    }
}
