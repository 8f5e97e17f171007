//! What the page reads of the collections for itself: their heads.

use super::format::Head;
use super::keys::Keys;
use crate::base::game::Slug;
use crate::saves::document;
use crate::saves::library::Library;
use crate::saves::store::{Store, StoreError};

/// So many keys are listed at once. The rest of a large collection's pages are leapt over.
const KEYS_AT_ONCE: u32 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: String,
    pub name: String,
    pub count: u32,
    pub is_binned: bool,
}

pub async fn ids(store: &dyn Store, slug: Slug) -> Result<Vec<String>, StoreError> {
    let prefix = Keys { slug, id: "" }.head();
    let (mut ids, mut after) = (Vec::new(), prefix.clone());
    loop {
        let keys = store.keys(&prefix, &after, KEYS_AT_ONCE).await?;
        let names = keys.iter().map(|key| &key[prefix.len()..]);
        ids.extend(names.filter(|name| !name.contains('.')).map(str::to_owned));
        let Some(last) = keys.get(KEYS_AT_ONCE as usize - 1) else { return Ok(ids) };
        // A colon sorts after every digit.
        after = [last.trim_end_matches(|letter: char| letter.is_ascii_digit()), ":"].concat();
        if !after.ends_with(".:") {
            after.clone_from(last);
        }
    }
}

/// `None` if there is none that can be read.
pub async fn head(library: &Library, slug: Slug, id: &str) -> Option<Head> {
    document::decode(&library.get(Keys { slug, id }.head()).await?).ok()
}

/// By name, with those in the bin.
pub async fn list(library: &Library, slug: Slug) -> Vec<Summary> {
    let ids = ids(&*library.store, slug).await.unwrap_or_default();
    let keys: Vec<String> = ids.iter().map(|id| Keys { slug, id }.head()).collect();
    let mut list: Vec<Summary> = Vec::new();
    for (id, text) in ids.into_iter().zip(library.get_all(&keys).await) {
        if let Some(Ok(Head { name, order, binned, .. })) = text.as_deref().map(document::decode) {
            // A sort would add its code to the download.
            let place = list.partition_point(|other| other.name.to_ascii_lowercase() <= name.to_ascii_lowercase());
            list.insert(place, Summary { id, name, count: order.count(), is_binned: binned });
        }
    }
    list
}
