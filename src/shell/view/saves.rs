//! Opens the saves as the page starts, and keeps them in touch with the browser and the other tabs.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::spawn_local;
use web_sys::{PageTransitionEvent, StorageEvent};
use yew::Callback;

use super::alerts;
use super::migration::{self, Migration, Upgrade};
use super::state::ShellAction;
use crate::base::game::Stage;
use crate::base::title;
use crate::browser::tab::{BrowserTab, NOTE};
use crate::browser::{clock, storage, tasks};
use crate::database::IndexedDb;
use crate::i18n::t;
use crate::saves::library::Library;
use crate::saves::tab::{Notice, StoreEvent};
use crate::saves::{device, games, key};
use crate::shell::games::SLUGS;
use crate::ui::lazy::lazy_fn;

/// There is one, for as long as the page lives.
#[derive(Default)]
pub struct Saves {
    library: OnceCell<Rc<Library>>,
    /// The library's store.
    database: OnceCell<IndexedDb>,
    /// The Router's, once it is mounted.
    dispatch: OnceCell<Callback<ShellAction>>,
    /// What came before that.
    early: RefCell<Vec<ShellAction>>,
    is_migrating: Cell<bool>,
}

impl PartialEq for Saves {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Saves {
    /// Takes in what format 1 and closed pages have left, and reads what the first page needs.
    pub async fn open() -> &'static Self {
        let saves: &Self = Box::leak(Box::default());
        let tab = BrowserTab::new((|notice| saves.on_notice(notice)).into(), (|event| saves.hear(event)).into());
        let store = saves.database.get_or_init(|| IndexedDb::new(Rc::new(|| saves.lose()))).clone();
        let library = saves.library.get_or_init(|| Library::new(Rc::new(store), Rc::new(tab), SLUGS));
        for name in ["storage", "pagehide", "pageshow", "visibilitychange"] {
            EventListener::new(&window(), name, move |event| saves.on_event(event)).forget();
        }
        saves.migrate().await;
        library.recover().await;
        games::preload(library).await;
        if saves.has_title_in_words().await {
            spawn_local(saves.run(Upgrade::Titles));
        }
        saves
    }

    pub fn library(&self) -> &Rc<Library> {
        self.library.get().expect("the library is made first")
    }

    pub fn connect(&self, dispatch: Callback<ShellAction>) {
        let dispatch = self.dispatch.get_or_init(|| dispatch);
        for action in self.early.take() {
            dispatch.emit(action);
        }
    }

    /// A page opens its game during its first render, and no state may be set until that render is over.
    pub fn dispatch_later(&'static self, action: ShellAction) {
        spawn_local(async move {
            match self.dispatch.get() {
                Some(dispatch) => dispatch.emit(action),
                None => self.early.borrow_mut().push(action),
            }
        });
    }

    fn hear(&'static self, event: StoreEvent) {
        tasks::start(Box::pin(self.library().hear(event)));
        // Another tab may have made room.
        self.library().retry();
    }

    fn lose(&'static self) {
        self.hear(StoreEvent::Lost);
        self.hear(StoreEvent::Changed);
    }

    async fn migrate(&'static self) {
        if migration::is_due() && !self.is_migrating.replace(true) {
            self.run(Upgrade::Store).await;
            self.is_migrating.set(false);
        }
    }

    async fn run(&'static self, upgrade: Upgrade) {
        let run = lazy_fn!(extras, migration::run, (&'static Library, Upgrade), Migration);
        let alert = match run((self.library(), upgrade)).await {
            Some(migration) => migration.await,
            None => (upgrade == Upgrade::Store).then(|| migration::not_moved(t!(migration_offline))),
        };
        if let Some(alert) = alert {
            self.dispatch_later(ShellAction::Alert(alert));
        }
    }

    /// Whether the home page would show one. Recent games looks after its own.
    async fn has_title_in_words(&self) -> bool {
        for &slug in SLUGS {
            if let Some((_, Ok(save))) = games::current(self.library(), slug).await
                && save.stage == Stage::Underway
                && title::is_in_words(&save.title)
            {
                return true;
            }
        }
        false
    }

    fn on_notice(&'static self, notice: Notice) {
        // The first finished game is the first moment at which the player has something to lose and is not playing.
        if notice == Notice::Finished {
            spawn_local(async {
                if device::may_ask_to_persist(self.library()).await {
                    storage::persist().await;
                }
            });
        }
        self.dispatch_later(match notice {
            Notice::Changed | Notice::Finished => ShellAction::StoreChanged,
            Notice::Refusal(refusal) => ShellAction::Refusal(refusal),
            Notice::Warning(warning) => ShellAction::Alert(alerts::describe(warning)),
            Notice::BadLink(reason) => ShellAction::Alert(reason),
        });
    }

    fn on_event(&'static self, event: &web_sys::Event) {
        let library = self.library();
        if let Some(event) = event.dyn_ref::<StorageEvent>() {
            match event.key() {
                None => self.hear(StoreEvent::Changed),
                Some(_) if event.new_value().is_none() => {}
                Some(key) if key.starts_with(NOTE) => spawn_local(library.recover()),
                Some(key) if key.starts_with(key::PREFIX) => spawn_local(self.migrate()),
                Some(_) => {}
            }
            return;
        }
        // The clock must know when the page was out of sight.
        clock::now();
        let database = self.database.get().expect("the library is made first");
        match &*event.type_() {
            "pagehide" => {
                // A page that is closing for good lets its transactions end.
                if event.unchecked_ref::<PageTransitionEvent>().persisted() {
                    database.suspend();
                }
                return library.set_closing(true);
            }
            "pageshow" => {
                database.resume();
                library.set_closing(false);
            }
            _ if document().hidden() => return library.retry(),
            _ => {}
        }
        // A page that was frozen has heard nothing meanwhile.
        if self.dispatch.get().is_some() {
            spawn_local(library.recover());
            spawn_local(self.migrate());
            self.hear(StoreEvent::Changed);
        }
    }
}
