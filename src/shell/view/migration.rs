//! Brings earlier formats up to date: what format 1 keeps in `localStorage`, and titles that are stored as words.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::document;
use yew::Callback;

use super::alerts;
use crate::backup::{Answer, BackupJob, Merge};
use crate::browser::storage;
use crate::browser::store_run::{Finished, StoreRun};
use crate::i18n::intl;
use crate::i18n::t;
use crate::saves::document::Unreadable;
use crate::saves::key::{self, Key};
use crate::saves::library::Library;
use crate::saves::store::{Reply, StoreError, Stored};
use crate::saves::tab::{StorageWarning, StoreEvent};
use crate::ui::words;

/// So much is copied before any of it is removed, in tasks that stay far under 50 ms.
const BYTES_AT_ONCE: usize = 200_000;

thread_local! {
    /// It holds until the next start.
    static IS_CANCELLED: Cell<bool> = const { Cell::new(false) };
    static RUNNING: RefCell<Option<Rc<StoreRun<BackupJob>>>> = const { RefCell::new(None) };
}

/// What is still to be moved.
pub fn leftovers() -> Vec<Stored> {
    storage::keys(key::PREFIX).into_iter().filter_map(|key| storage::get(&key).map(|text| (key, text))).collect()
}

/// What the player must be told, if anything.
pub type Migration = Reply<'static, Option<String>>;

pub fn is_due() -> bool {
    !storage::keys(key::PREFIX).is_empty()
}

pub fn not_moved(cause: &str) -> String {
    t!(migration_failed, cause)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Upgrade {
    Store,
    Titles,
}

pub fn run((library, upgrade): (&'static Library, Upgrade)) -> Migration {
    match upgrade {
        Upgrade::Store => move_store(library),
        Upgrade::Titles => Box::pin(async {
            retitle(library).await;
            None
        }),
    }
}

fn move_store(library: &'static Library) -> Migration {
    Box::pin(async move {
        if IS_CANCELLED.get() {
            return None;
        }
        let _listener = offer_cancel();
        let (mut set_aside, mut moved) = (None, Ok(()));
        // A tab of the old release may write more meanwhile.
        while moved.is_ok() && is_due() {
            moved = move_all(storage::keys(key::PREFIX), library, &mut set_aside).await;
            library.announce(StoreEvent::Changed).await;
        }
        moved.err().map(not_moved).or(set_aside.map(|why| alerts::describe(StorageWarning::SetAside(why))))
    })
}

/// Until it is done, or if it fails, the titles stay in English.
pub async fn retitle(library: &Library) {
    StoreRun::start(&BackupJob::Retitle, None, Callback::noop()).finish().await;
    library.announce(StoreEvent::Changed).await;
}

/// The button is on the loading screen, which is gone once the app runs.
fn offer_cancel() -> Option<EventListener> {
    let holder = document().get_element_by_id("cancel-migration")?;
    holder.remove_attribute("hidden").ok()?;
    Some(EventListener::once(&holder, "click", |_| {
        IS_CANCELLED.set(true);
        if let Some(run) = RUNNING.take() {
            run.cancel();
        }
    }))
}

/// `None` if it was cancelled.
async fn copy(values: Vec<Stored>) -> Option<Finished<BackupJob>> {
    let run = (!IS_CANCELLED.get()).then(|| StoreRun::start(&BackupJob::Migrate(values), None, Callback::noop()))?;
    let run = Rc::new(run);
    RUNNING.set(Some(Rc::clone(&run)));
    let finished = run.finish().await;
    RUNNING.take();
    finished
}

async fn move_all(
    keys: Vec<String>,
    library: &Library,
    set_aside: &mut Option<Unreadable>,
) -> Result<(), &'static str> {
    // They are taken from the end, and a game in progress must come before the key that names it.
    let (mut keys, rest): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|key| matches!(Key::parse(key, library.slugs), Some(Key::Current(_))));
    keys.extend(rest);
    let count = keys.len();
    while !keys.is_empty() {
        if let Some(loading) = document().get_element_by_id("loading") {
            loading.set_text_content(Some(&t!(
                migration_progress,
                percent = intl::percent(100 - keys.len() * 100 / count)
            )));
        }
        let (mut values, mut bytes) = (Vec::new(), 0);
        while let Some(key) = keys.pop_if(|_| bytes < BYTES_AT_ONCE) {
            let Some(text) = storage::get(&key) else { continue };
            bytes += text.len();
            values.push((key, text));
        }
        let finished = copy(values.clone()).await;
        match finished.transpose().map_err(words::worker_failure)? {
            None => return Err(t!(migration_cancelled)),
            Some((Answer::Merged(Merge { stopped: None, tally, .. }), _)) if tally.set_aside > 0 => {
                *set_aside = Some(if tally.has_newer { Unreadable::Newer } else { Unreadable::Damaged });
            }
            Some((Answer::Merged(Merge { stopped: None, .. }), _)) => {}
            Some((Answer::Merged(Merge { stopped: Some(StoreError::Full), .. }), _)) => {
                return Err(t!(migration_full));
            }
            _ => return Err(t!(migration_blocked)),
        }
        for (key, text) in values {
            if storage::get(&key) == Some(text) && !storage::set(&key, None) {
                return Err(t!(migration_not_removed));
            }
        }
    }
    Ok(())
}
