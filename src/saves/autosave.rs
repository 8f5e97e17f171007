//! Keeps the game on a page and its save in step: saves each change, follows other tabs, and opens the next game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::games;
use super::handle::{OnConflict, SyncStatus};
use super::key::Slot;
use super::library::Library;
use super::opening::{self, Described, OpenGame, RouteRequest};
use super::store::RemoteWrite;
use crate::base::game::Game;
use crate::base::session::{Change, SessionState};

/// The page's reducer. Play goes on while the store works, so the autosave asks for the game whenever it needs it.
pub trait Reducer<G: Game> {
    /// The game as it is at this moment, rendered or not.
    fn game(&self) -> Rc<G>;
    fn dispatch(&self, change: Change<G>);
}

/// Each task begins by saving the game, if it has changed.
pub enum Task<G> {
    Save,
    /// Catches up with other tabs, after one's write or after a time when none could be heard.
    Sync(Option<RemoteWrite>),
    /// The page is out of sight, and a phone may close it with no further warning: saves the clock's reading.
    Hide,
    /// Like `Hide`, and also stops the clock.
    Leave,
    /// The address has changed.
    Enter(RouteRequest),
    /// Opens a game that the page has made.
    Start(G),
    /// Like `Start`, for a board that the player may have met before. See `Openable::recall`.
    StartRecalling(G),
}

pub struct Autosave<G> {
    library: Rc<Library>,
    /// `None` while a call of `run` is working through `waiting`.
    open: RefCell<Option<OpenGame<G>>>,
    waiting: RefCell<VecDeque<Task<G>>>,
}

impl<G: Described> Autosave<G> {
    /// Opens a page's first game: the one requested, or else the one in progress, or else a new one.
    pub async fn open(library: Rc<Library>, request: &RouteRequest) -> (Self, SessionState<G>) {
        let current = games::current_id(&library, G::SLUG).await;
        let mut found = OpenGame::requested(&library, request).await;
        if let (None, Some(id)) = (&found, &current) {
            found = OpenGame::resume(&library, id).await;
        }
        let mut open = match found {
            Some(open) => open,
            None => {
                OpenGame::create(&library, G::for_slot(Slot::Any, library.tab.fresh_seed()).into(), Slot::Any).await
            }
        };
        take_over(&library, &mut open, current.as_deref()).await;
        let state = SessionState::new(Rc::clone(&open.game), open.handle.id().into());
        (Self { library, open: RefCell::new(Some(open)), waiting: RefCell::default() }, state)
    }

    /// Tasks run one at a time, in order. If one is running, this only queues `task` behind it.
    pub async fn run(&self, task: Task<G>, page: &dyn Reducer<G>) {
        self.waiting.borrow_mut().push_back(task);
        let Some(open) = self.open.take() else { return };
        let mut turn = Turn { library: &self.library, page, open };
        while let Some(task) = self.next_task() {
            turn.perform(task).await;
        }
        self.open.replace(Some(turn.open));
    }

    fn next_task(&self) -> Option<Task<G>> {
        self.waiting.borrow_mut().pop_front()
    }
}

/// Makes `open` the current game, in place of the one with the id `previous`.
async fn take_over<G: Described>(library: &Library, open: &mut OpenGame<G>, previous: Option<&str>) {
    if let Some(previous) = previous.filter(|&previous| previous != open.handle.id()) {
        games::drop_if_barely_started(library, G::SLUG, previous).await;
    }
    open.handle.save(library, opening::snapshot(&*open.game), OnConflict::Fork).await;
    games::set_current_id(library, G::SLUG, open.handle.id()).await;
}

/// The autosave while it is working through its tasks.
struct Turn<'a, G> {
    library: &'a Library,
    page: &'a dyn Reducer<G>,
    open: OpenGame<G>,
}

impl<G: Described> Turn<'_, G> {
    async fn perform(&mut self, task: Task<G>) {
        if self.has_unsaved_change() {
            self.save().await;
        }
        let next = match task {
            Task::Save => return,
            Task::Sync(write) => {
                if write.as_ref().is_none_or(|write| write.key == Some(self.open.handle.key())) {
                    self.sync(write.and_then(|write| write.text).as_deref()).await;
                }
                return;
            }
            Task::Hide => return self.save_with_clock_stopped().await,
            Task::Leave => return self.leave().await,
            Task::Enter(request) => {
                self.save_with_clock_stopped().await;
                let Some(next) = OpenGame::requested(self.library, &request).await else { return };
                next
            }
            Task::Start(game) => self.create(game).await,
            Task::StartRecalling(mut game) => {
                opening::recall(self.library, &mut game).await;
                self.create(game).await
            }
        };
        self.replace(next).await;
    }

    fn has_unsaved_change(&self) -> bool {
        !Rc::ptr_eq(&self.page.game(), &self.open.game)
    }

    async fn save(&mut self) {
        self.open.game = self.page.game();
        let id = self.open.handle.id().to_owned();
        self.open.handle.save(self.library, opening::snapshot(&*self.open.game), OnConflict::Fork).await;
        self.report_fork(&id);
    }

    async fn sync(&mut self, written: Option<&str>) {
        loop {
            match self.open.handle.check(self.library, written).await {
                SyncStatus::UpToDate => return,
                SyncStatus::Conflict => self.save().await,
                // Following would undo a move that was made here while the store was being read.
                SyncStatus::Behind(..) if self.has_unsaved_change() => self.save().await,
                SyncStatus::Behind(handle, save) => {
                    if let Ok(theirs) = OpenGame::restore(handle, &save) {
                        self.open = theirs;
                        self.page.dispatch(Change::Follow(Rc::clone(&self.open.game)));
                    }
                    return;
                }
            }
        }
    }

    /// The game on the page is unchanged. If another tab has moved, nothing is written: a fork would keep a whole
    /// second game for the sake of a clock's reading.
    async fn save_with_clock_stopped(&mut self) {
        let Some(stop) = G::LEAVE else { return };
        let stopped = Rc::clone(&self.open.game).reduce(stop, self.library.tab.now());
        self.open.handle.save(self.library, opening::snapshot(&*stopped), OnConflict::Skip).await;
    }

    async fn leave(&mut self) {
        if let Some(stop) = G::LEAVE {
            self.page.dispatch(Change::Act(stop, self.library.tab.now()));
            self.open.game = self.page.game();
            self.save_with_clock_stopped().await;
        }
    }

    async fn create(&mut self, game: G) -> OpenGame<G> {
        self.save_with_clock_stopped().await;
        OpenGame::create(self.library, game.into(), Slot::Any).await
    }

    async fn replace(&mut self, next: OpenGame<G>) {
        // The old game could be played on while the next was being read.
        while self.has_unsaved_change() {
            self.save().await;
        }
        let id: Rc<str> = next.handle.id().into();
        let previous = std::mem::replace(&mut self.open, next);
        self.page.dispatch(Change::Open(Rc::clone(&self.open.game), Rc::clone(&id)));
        take_over(self.library, &mut self.open, Some(previous.handle.id())).await;
        self.report_fork(&id);
    }

    fn report_fork(&self, old_id: &str) {
        if self.open.handle.id() != old_id {
            self.page.dispatch(Change::Fork(self.open.handle.id().into()));
        }
    }
}
