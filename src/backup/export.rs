//! Writing all that is stored, a few values at a time.

use super::check::Checker;
use super::file::Writer;
use crate::saves::job::Output;
use crate::saves::key;
use crate::saves::store::{self, Store, StoreError, Stored};

const VALUES_AT_ONCE: usize = 100;

struct Files<'a> {
    writer: Writer,
    checker: &'a Checker<'a>,
    output: &'a mut dyn Output,
}

impl Files<'_> {
    fn add(&mut self, key: &str, text: &str) {
        // A collection's pages follow its head, and stay in its file.
        if self.writer.is_full() && !matches!(self.checker.collection_of(key), Some((.., Some(_)))) {
            self.end_file();
        }
        self.writer.add(key, text, self.checker);
    }

    fn end_file(&mut self) {
        self.output.write(&std::mem::replace(&mut self.writer, Writer::begin()).end());
        self.output.end_file();
    }

    async fn add_stored(&mut self, store: &dyn Store) -> Result<(), StoreError> {
        let mut keys = store::all_keys(store, key::PREFIX).await?;
        // Last, so that they are in no earlier file than the games that they name.
        keys.sort_by_key(|key| key.starts_with("caselle.current."));
        for (index, some) in keys.chunks(VALUES_AT_ONCE).enumerate() {
            self.output.progress((index * VALUES_AT_ONCE * 100 / keys.len()) as u8);
            for (key, text) in some.iter().zip(store.get(some).await?) {
                if let Some(text) = text {
                    self.add(key, &text);
                }
            }
            self.output.write(&std::mem::take(&mut self.writer.text));
        }
        Ok(())
    }
}

/// `unsaved` follows what is stored, and an import merges the two. Says whether the store could be read; if not, the
/// files have all the rest.
pub async fn export(store: &dyn Store, unsaved: &[Stored], checker: &Checker<'_>, output: &mut dyn Output) -> bool {
    let mut files = Files { writer: Writer::begin(), checker, output };
    let is_whole = files.add_stored(store).await.is_ok();
    for (key, text) in unsaved {
        files.add(key, text);
    }
    files.end_file();
    is_whole
}
