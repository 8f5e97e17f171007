//! This browser tab, as the saves see it.

use gloo::utils::window;
use web_sys::Storage;
use yew::Callback;

use super::clock;
use crate::base::calendar::Moment;
use crate::base::game::Slug;
use crate::saves::key::Key;
use crate::saves::tab::{Notice, Tab};

pub struct BrowserTab {
    pub onnotice: Callback<Notice>,
}

fn session_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

impl Tab for BrowserTab {
    fn now(&self) -> Moment {
        clock::moment()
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

    fn notify(&self, notice: Notice) {
        self.onnotice.emit(notice);
    }
}
