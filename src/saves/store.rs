//! The key-value store that saves live in. Any answer may come later, and other tabs may write in between.

use std::any::Any;
use std::pin::Pin;

pub type Reply<'a, T> = Pin<Box<dyn Future<Output = T> + 'a>>;

/// A key and its text.
pub type Stored = (String, String);

#[derive(Clone, Copy, Debug)]
pub struct Write<'a> {
    pub key: &'a str,
    /// `None` removes the key.
    pub text: Option<&'a str>,
    pub replaces: Replaces<'a>,
}

/// What a write may destroy. The store checks it inside the transaction, because a read beforehand may be stale.
#[derive(Clone, Copy, Debug)]
pub enum Replaces<'a> {
    Anything,
    /// Only the text that the writer last saw, if it saw any. An empty key may always be written.
    Seen(Option<&'a str>),
}

impl Replaces<'_> {
    pub fn allows(self, stored: Option<&str>) -> bool {
        match self {
            Self::Anything => true,
            Self::Seen(seen) => stored.is_none() || stored == seen,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    Blocked,
    Full,
    /// A key holds something that its write may not replace.
    Conflict,
}

/// A change that another tab has committed.
pub struct RemoteWrite {
    /// `None` if the whole store was cleared.
    pub key: Option<String>,
    /// What was written, which a later write may have replaced by now.
    pub text: Option<String>,
}

/// Requests take effect in the order in which they are first polled. A store that cannot be read is an empty one.
pub trait Store {
    fn get<'a>(&'a self, key: &'a str) -> Reply<'a, Option<String>>;

    /// Everything whose key begins with `prefix`, in any order.
    fn list<'a>(&'a self, prefix: &'a str) -> Reply<'a, Vec<Stored>>;

    /// Makes all of the writes, or none.
    fn commit<'a>(&'a self, writes: &'a [Write<'a>]) -> Reply<'a, Result<(), WriteError>>;

    /// Reports other tabs' writes until the returned value is dropped.
    fn watch(&self, onwrite: Box<dyn Fn(RemoteWrite)>) -> Box<dyn Any>;
}
