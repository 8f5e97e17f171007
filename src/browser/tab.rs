//! This browser tab, as the saves see it.

use gloo::events::EventListener;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};
use yew::Callback;

use super::kept::{Kept, session_storage};
use super::{clock, history, storage, tasks};
use crate::base::calendar::Moment;
use crate::base::game::Slug;
use crate::base::stopwatch::Millis;
use crate::saves::key::Key;
use crate::saves::store::{Reply, Stored};
use crate::saves::tab::{Notice, StoreEvent, Tab};

/// Begins the key of each note in `localStorage`.
pub const NOTE: &str = "caselle-note.";

pub struct BrowserTab {
    onnotice: Callback<Notice>,
    channel: Option<BroadcastChannel>,
    _listener: Option<EventListener>,
}

impl BrowserTab {
    /// `onevent` gets what other tabs broadcast.
    pub fn new(onnotice: Callback<Notice>, onevent: Callback<StoreEvent>) -> Self {
        let channel = BroadcastChannel::new("caselle").ok();
        let onmessage = move |event: &web_sys::Event| {
            let text = event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default();
            onevent.emit(match text.split_once(' ') {
                Some(("deleted", key)) => StoreEvent::Deleted(key.to_owned()),
                Some(("opened", key)) => StoreEvent::Opened(key.to_owned()),
                _ => StoreEvent::Changed,
            });
        };
        let listener = channel.as_ref().map(|channel| EventListener::new(channel, "message", onmessage));
        Self { onnotice, channel, _listener: listener }
    }
}

impl Tab for BrowserTab {
    fn now(&self) -> Moment {
        clock::moment()
    }

    fn system_time(&self) -> Millis {
        clock::system_time()
    }

    fn is_hidden(&self) -> bool {
        document().hidden()
    }

    fn fresh_seed(&self) -> u64 {
        clock::fresh_seed()
    }

    fn own_id(&self, slug: Slug) -> Option<String> {
        session_storage()?.get_item(&Key::Current(slug).text()).ok()?
    }

    fn set_own_id(&self, slug: Slug, id: &str) {
        if let Some(storage) = session_storage() {
            let _ = storage.set_item(&Key::Current(slug).text(), id);
        }
    }

    fn forget_shown(&self, id: &str) {
        if history::game().as_deref() == Some(id) {
            history::set_game(None);
        }
    }

    fn set_time_to_beat(&self, slug: Slug, puzzle: &str, time: Millis) {
        Kept::TimeToBeat.set(slug, puzzle, &time.to_string());
    }

    fn notes(&self) -> Vec<Stored> {
        storage::keys(NOTE).iter().filter_map(|key| Some((key[NOTE.len()..].to_owned(), storage::get(key)?))).collect()
    }

    fn set_note(&self, name: &str, text: Option<&str>) -> bool {
        storage::set(&[NOTE, name].concat(), text)
    }

    fn spawn(&self, task: Reply<'static, ()>) {
        tasks::start(task);
    }

    fn broadcast(&self, event: &StoreEvent) {
        let text = match event {
            StoreEvent::Changed | StoreEvent::Lost => "changed".to_owned(),
            StoreEvent::Deleted(key) => ["deleted ", key].concat(),
            StoreEvent::Opened(key) => ["opened ", key].concat(),
        };
        if let Some(channel) = &self.channel {
            let _ = channel.post_message(&text.into());
        }
    }

    fn notify(&self, notice: Notice) {
        self.onnotice.emit(notice);
    }
}
