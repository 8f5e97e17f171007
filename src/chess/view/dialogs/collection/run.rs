//! Running a collection's tasks in the worker, one at a time, and showing how they go.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use web_sys::Blob;
use yew::prelude::*;

use super::words;
use crate::base::game::Game;
use crate::browser::files::Upload;
use crate::browser::store_run::StoreRun;
use crate::browser::tasks;
use crate::chess::collection::{self, Answer, CollectionJob, Refusal, Source, Task, Toward};
use crate::chess::game::Chess;
use crate::i18n::t;
use crate::saves::collections::{self, Keys, Summary};
use crate::saves::key::Slot;
use crate::saves::library::Library;
use crate::saves::tab::StoreEvent;
use crate::ui::context::{use_app, use_stored};
use crate::ui::dialog::{alert, progress};
use crate::ui::words::worker_failure;

/// A task that ends sooner than this shows no progress.
const SLOW_MILLIS: u32 = 300;

#[derive(Clone, PartialEq)]
enum Status {
    Idle,
    Working(u8),
    Failed(String),
}

pub fn start(library: &Library, task: Task, file: Option<Upload>, onprogress: Callback<u8>) -> StoreRun<CollectionJob> {
    let unsaved = library.unsaved(&Keys::all_saves(Chess::SLUG));
    StoreRun::start(&CollectionJob { task, unsaved }, file, onprogress)
}

#[derive(Clone)]
pub struct Runner {
    pub library: Rc<Library>,
    is_busy: Rc<Cell<bool>>,
    /// The run, if it is one that may be cancelled.
    running: Rc<RefCell<Option<Rc<StoreRun<CollectionJob>>>>>,
    show: Callback<Status>,
}

/// With a task's progress, or why the last one failed. Unmounting cancels a task, unless it is a single edit.
#[hook]
pub fn use_runner() -> (Runner, Html) {
    let (status, library) = (use_state_eq(|| Status::Idle), use_app().library);
    let (is_busy, running) = (use_ref(Cell::default), use_mut_ref(|| None));
    let runner = Runner { library, is_busy, running, show: status.setter().to_callback() };
    let cancel = runner.callback(async |runner, ()| runner.cancel());
    use_effect_with((), {
        let cancel = cancel.clone();
        move |()| move || cancel.emit(())
    });
    let view = match &*status {
        Status::Idle => Html::default(),
        &Status::Working(percent) => progress(t!(collection_working), percent, cancel),
        Status::Failed(reason) => alert(Some(reason)),
    };
    (runner, html! { <div class="outcome">{ view }</div> })
}

impl Runner {
    pub fn callback<T: 'static>(&self, work: impl AsyncFn(&Self, T) + 'static) -> Callback<T> {
        let shared = Rc::new((self.clone(), work));
        Callback::from(move |value| {
            let shared = Rc::clone(&shared);
            tasks::start(Box::pin(async move { shared.1(&shared.0, value).await }));
        })
    }

    pub fn cancel(&self) {
        if let Some(run) = self.running.take() {
            run.cancel();
        }
    }

    pub fn fail(&self, reason: String) {
        self.show.emit(Status::Failed(reason));
    }

    pub fn new_id(&self) -> String {
        Slot::Any.new_id(self.library.tab.fresh_seed())
    }

    /// `None` if it failed, which is then on show, or if another task is running.
    pub async fn run(&self, task: Task) -> Option<Answer> {
        Some(self.run_with(task, None).await.ok()?.0)
    }

    /// With the files that it wrote. The error has the refusal, if there was one.
    pub async fn run_with(&self, task: Task, file: Option<Upload>) -> Result<(Answer, Vec<Blob>), Option<Refusal>> {
        if self.is_busy.replace(true) {
            return Err(None);
        }
        let is_edit = matches!(task, Task::Edit(_) | Task::Undo(_) | Task::Destroy(_) | Task::KeepLink { .. });
        let filled =
            if let Task::KeepFile { id, .. } = &task { Some((id.clone(), self.size_of(id).await)) } else { None };
        let is_slow = Rc::new(Cell::new(false));
        let onprogress = Callback::from({
            let (show, is_slow) = (self.show.clone(), Rc::clone(&is_slow));
            move |percent| show.emit(if is_slow.get() { Status::Working(percent) } else { Status::Idle })
        });
        let run = Rc::new(start(&self.library, task, file, onprogress.clone()));
        self.running.replace((!is_edit).then(|| Rc::clone(&run)));
        let slow = Timeout::new(SLOW_MILLIS, move || {
            is_slow.set(true);
            onprogress.emit(0);
        });
        let finished = run.finish().await;
        drop((slow, self.running.take()));
        if is_edit || filled.is_some() {
            self.library.announce(StoreEvent::Changed).await;
        }
        let (reason, refusal) = match (finished, filled) {
            (Some(Ok((Ok(answer), files))), _) => {
                self.end(Status::Idle);
                return Ok((answer, files));
            }
            (Some(Ok((Err(refusal), _))), _) => (words::of_refusal(&refusal), Some(refusal)),
            (Some(Err(failure)), _) => (worker_failure(failure).to_owned(), None),
            (None, Some((id, before))) if self.size_of(&id).await != before => (t!(collection_too_late).into(), None),
            (None, Some(_)) => (t!(collection_cancelled).to_owned(), None),
            (None, None) => (t!(backup_cancelled).to_owned(), None),
        };
        self.end(Status::Failed(reason));
        Err(refusal)
    }

    fn end(&self, status: Status) {
        self.is_busy.set(false);
        self.show.emit(status);
    }

    async fn size_of(&self, id: &str) -> Option<u32> {
        Some(collections::head(&self.library, Chess::SLUG, id).await?.next)
    }

    /// Gives the id of the save that has the item.
    pub async fn open(&self, source: &Source, number: u32, toward: Toward, fen: &str) -> Option<String> {
        let task = Task::Open { source: source.clone(), number, toward, fen: fen.to_owned() };
        let Answer::Opened(opened) = self.run(task).await? else { return None };
        Some(collection::save_for(&self.library, source.id(), opened).await)
    }
}

/// The answer to a task that only reads, which is run again whenever it or the store changes. Until the next answer
/// comes the last one stands. It also gives the progress or the failure.
#[hook]
pub fn use_answer(task: Option<Task>) -> (Option<Rc<Answer>>, Html) {
    let ((runner, outcome), version) = (use_runner(), use_app().store_version);
    let (answer, wanted) = (use_state_eq(|| None), use_mut_ref(|| None));
    let set_answer = answer.setter();
    // A second worker would take longer to start than the first to finish, so the latest task waits its turn.
    let ask = runner.callback(async move |runner, task: Option<Task>| {
        wanted.replace(task);
        while !runner.is_busy.get()
            && let Some(task) = wanted.take()
        {
            match runner.run_with(task, None).await {
                Ok((answer, _)) => set_answer.set(Some(Rc::new(answer))),
                Err(Some(_)) => set_answer.set(None),
                Err(None) => {}
            }
        }
    });
    use_effect_with((task, version), move |(task, _)| ask.emit(task.clone()));
    (Option::clone(&answer), outcome)
}

/// The collections that are in the bin, or those that are not. `None` until they have been read.
#[hook]
pub fn use_collections(in_bin: bool) -> Option<Rc<Vec<Summary>>> {
    use_stored("", move |library| async move {
        let mut list = collections::list(&library, Chess::SLUG).await;
        list.retain(|collection| collection.is_binned == in_bin);
        list
    })
}
