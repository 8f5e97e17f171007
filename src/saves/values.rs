//! The stored values other than games, and what writing one does to the one that is there.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::batch::Batch;
use super::document::{self, Unreadable};
use super::key::{self, Key};
use super::store::{StoreError, Stored};
use crate::base::calendar::Day;
use crate::base::game::Slug;
use crate::base::stopwatch::Millis;

/// A level's results are spread over this many keys, so that entering one rewrites few of the others.
const BUCKETS: u64 = 64;

/// The result of a finished game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The game's id, so that no game counts twice.
    pub id: String,
    /// When it ended.
    pub when: Millis,
    pub won: bool,
    /// How long it took.
    pub time: Millis,
    pub moves: u32,
}

impl Entry {
    pub fn bucket(&self) -> u8 {
        (key::fingerprint(&self.id) % BUCKETS) as u8
    }
}

/// What two values come to, and how many items the second added.
type United = (String, u32);

/// Lists are kept in the order of `identity`.
fn unite<T, K: Ord + ?Sized>(stored: Option<&str>, new: &str, identity: fn(&T) -> &K) -> Result<United, Unreadable>
where
    T: Serialize + DeserializeOwned,
{
    let mut list: Vec<T> = document::decode_or_default(stored)?;
    let before = list.len();
    for item in document::decode::<Vec<T>>(new)? {
        if let Err(place) = list.binary_search_by(|known| identity(known).cmp(identity(&item))) {
            list.insert(place, item);
        }
    }
    Ok((document::encode(&list), (list.len() - before) as u32))
}

type Unite = fn(Option<&str>, &str) -> Result<United, Unreadable>;

/// Results, solved days and milestones are united with those that are stored, so that no tab's can be lost. `None` for a value
/// that simply replaces the old.
pub fn uniter(key: &str, slugs: &[Slug]) -> Option<Unite> {
    match Key::parse(key, slugs)? {
        Key::Results(..) => Some(|stored, new| unite(stored, new, |entry: &Entry| entry.id.as_str())),
        // A milestone is a number, as a day is.
        Key::Daily(_) | Key::Late(_) | Key::Learnt(_) => Some(|stored, new| unite(stored, new, |day: &Day| day)),
        Key::Game(..) | Key::Current(_) | Key::Settings(_) => None,
    }
}

/// What a write did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Written {
    /// How many results or days were new.
    pub added: u32,
    /// Why the old value was moved to an `aside` key, if it was.
    pub set_aside: Option<Unreadable>,
}

pub async fn write(batch: &mut Batch<'_>, (key, text): &Stored, slugs: &[Slug]) -> Result<Written, StoreError> {
    let Some(unite) = uniter(key, slugs) else {
        batch.set(key.clone(), text.clone());
        return Ok(Written::default());
    };
    let (stored, mut set_aside) = (batch.get(key).await?, None);
    let mut united = unite(stored, text);
    if let (Err(why), Some(unreadable)) = (&united, stored.map(str::to_owned)) {
        batch.set(key::aside(key, &unreadable), unreadable);
        (set_aside, united) = (Some(*why), unite(None, text));
    }
    let (text, added) = united.unwrap_or_default();
    if added > 0 {
        batch.set(key.clone(), text);
    }
    Ok(Written { added, set_aside })
}
