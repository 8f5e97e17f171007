//! The key-value store that saves live in. Any answer may come later, and other tabs may write in between.

use std::pin::Pin;

use serde::{Deserialize, Serialize};

pub type Reply<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A key and its text.
pub type Stored = (String, String);

/// A key and its text, or `None` where the key is empty.
pub type Content = (String, Option<String>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoreError {
    Blocked,
    Full,
    /// A key no longer holds what the writer read.
    Conflict,
}

/// Requests take effect in the order in which they are first polled. No key has a NUL in it.
pub trait Store {
    /// The text of each key, as of one moment.
    fn get<'a>(&'a self, keys: &'a [String]) -> Reply<'a, Result<Vec<Option<String>>, StoreError>>;

    /// In order, at most `limit` of the keys that begin with `prefix` and come after `after`.
    fn keys<'a>(&'a self, prefix: &'a str, after: &'a str, limit: u32) -> Reply<'a, Result<Vec<String>, StoreError>>;

    /// One transaction: if every key in `expected` still holds that, it makes all of the writes, and otherwise none.
    fn commit<'a>(&'a self, expected: &'a [Content], writes: &'a [Content]) -> Reply<'a, Result<(), StoreError>>;
}

/// So many keys arrive in one task, which stays far under 50 ms.
pub const KEYS_AT_ONCE: u32 = 2000;

/// Every key that begins with `prefix`, in order.
pub async fn all_keys(store: &dyn Store, prefix: &str) -> Result<Vec<String>, StoreError> {
    let mut keys: Vec<String> = Vec::new();
    loop {
        let more = store.keys(prefix, keys.last().map_or(prefix, String::as_str), KEYS_AT_ONCE).await?;
        let is_last = more.len() < KEYS_AT_ONCE as usize;
        keys.extend(more);
        if is_last {
            return Ok(keys);
        }
    }
}
