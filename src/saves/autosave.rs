//! Keeps the game on a page and its save in step: saves each change, follows other tabs, and opens the next game.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::any_game::{AnyGame, GameType, Update};
use super::games;
use super::handle::{OnConflict, SyncStatus};
use super::key::Slot;
use super::library::Library;
use super::open_game::{self, OpenGame};
use super::opening::RouteRequest;
use super::store::RemoteWrite;

/// The page's reducer. Play goes on while the store works, so the autosave asks for the game whenever it needs it.
pub trait Reducer {
    /// The game as it is at this moment, rendered or not.
    fn game(&self) -> Rc<dyn AnyGame>;
    fn dispatch(&self, update: Update);
}

/// Each task begins by saving the game, if it has changed.
pub enum Task {
    Save,
    /// Catches up with other tabs, after one's write or after a time when none could be heard.
    Sync(Option<RemoteWrite>),
    /// The page is out of sight, and a phone may close it with no further warning: saves the clock's reading.
    PageHidden,
    /// Like `PageHidden`, and also stops the clock.
    PageClosing,
    /// The address has changed.
    Navigate(RouteRequest),
    /// Opens a game that the page has made.
    Start(Box<dyn AnyGame>),
    /// Like `Start`, for a board that the player may have met before. See `Openable::recall`.
    StartRecalling(Box<dyn AnyGame>),
}

pub struct Autosave {
    library: Rc<Library>,
    game_type: GameType,
    /// `None` while a call of `run` is working through `waiting`.
    open: RefCell<Option<OpenGame>>,
    waiting: RefCell<VecDeque<Task>>,
}

impl Autosave {
    /// Opens a page's first game: the one requested, or else the one in progress, or else a new one. Returns it with
    /// its id.
    pub async fn open(
        library: Rc<Library>,
        game_type: GameType,
        request: &RouteRequest,
    ) -> (Self, Rc<dyn AnyGame>, Rc<str>) {
        let current = games::current_id(&library, game_type.slug).await;
        let mut found = OpenGame::requested(&library, &game_type, request).await;
        if let (None, Some(id)) = (&found, &current) {
            found = OpenGame::resume(&library, &game_type, id).await;
        }
        let mut open = match found {
            Some(open) => open,
            None => {
                let game = (game_type.for_slot)(Slot::Any, library.tab.fresh_seed());
                OpenGame::create(&library, &game_type, game.into(), Slot::Any).await
            }
        };
        take_over(&library, &mut open, current.as_deref()).await;
        let (game, id) = (Rc::clone(&open.game), open.handle.id().into());
        (Self { library, game_type, open: RefCell::new(Some(open)), waiting: RefCell::default() }, game, id)
    }

    /// Tasks run one at a time, in order. If one is running, this only queues `task` behind it.
    pub async fn run(&self, task: Task, page: &dyn Reducer) {
        self.waiting.borrow_mut().push_back(task);
        let Some(open) = self.open.take() else { return };
        let mut working = Working { library: &self.library, game_type: &self.game_type, page, open };
        while let Some(task) = self.next_task() {
            working.perform(task).await;
        }
        self.open.replace(Some(working.open));
    }

    fn next_task(&self) -> Option<Task> {
        self.waiting.borrow_mut().pop_front()
    }
}

/// Makes `open` the current game, in place of the one with the id `previous`.
async fn take_over(library: &Library, open: &mut OpenGame, previous: Option<&str>) {
    if let Some(previous) = previous.filter(|&previous| previous != open.handle.id()) {
        games::drop_if_barely_started(library, open.handle.slug(), previous).await;
    }
    open.handle.save(library, open.game.snapshot(), OnConflict::Fork).await;
    games::set_current_id(library, open.handle.slug(), open.handle.id()).await;
}

/// The autosave while it is working through its tasks.
struct Working<'a> {
    library: &'a Library,
    game_type: &'a GameType,
    page: &'a dyn Reducer,
    open: OpenGame,
}

impl Working<'_> {
    async fn perform(&mut self, task: Task) {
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
            Task::PageHidden => return self.save_with_clock_stopped().await,
            Task::PageClosing => return self.stop_clock().await,
            Task::Navigate(request) => {
                self.save_with_clock_stopped().await;
                let Some(next) = OpenGame::requested(self.library, self.game_type, &request).await else { return };
                next
            }
            Task::Start(game) => self.create(game).await,
            Task::StartRecalling(mut game) => {
                open_game::recall(self.library, self.game_type, &mut *game).await;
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
        self.open.handle.save(self.library, self.open.game.snapshot(), OnConflict::Fork).await;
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
                    if let Ok(theirs) = OpenGame::restore(self.game_type, handle, &save) {
                        self.open = theirs;
                        self.page.dispatch(Update::Follow(Rc::clone(&self.open.game)));
                    }
                    return;
                }
            }
        }
    }

    /// The game on the page is unchanged. If another tab has moved, nothing is written: a fork would keep a whole
    /// second game for the sake of a clock's reading.
    async fn save_with_clock_stopped(&mut self) {
        let Some(stopped) = Rc::clone(&self.open.game).with_clock_stopped(self.library.tab.now()) else { return };
        self.open.handle.save(self.library, stopped.snapshot(), OnConflict::Skip).await;
    }

    async fn stop_clock(&mut self) {
        self.page.dispatch(Update::StopClock(self.library.tab.now()));
        self.open.game = self.page.game();
        self.save_with_clock_stopped().await;
    }

    async fn create(&mut self, game: Box<dyn AnyGame>) -> OpenGame {
        self.save_with_clock_stopped().await;
        OpenGame::create(self.library, self.game_type, game.into(), Slot::Any).await
    }

    async fn replace(&mut self, next: OpenGame) {
        // The old game could be played on while the next was being read.
        while self.has_unsaved_change() {
            self.save().await;
        }
        let id: Rc<str> = next.handle.id().into();
        let previous = std::mem::replace(&mut self.open, next);
        self.page.dispatch(Update::Open(Rc::clone(&self.open.game), Rc::clone(&id)));
        take_over(self.library, &mut self.open, Some(previous.handle.id())).await;
        self.report_fork(&id);
    }

    fn report_fork(&self, old_id: &str) {
        if self.open.handle.id() != old_id {
            self.page.dispatch(Update::Fork(self.open.handle.id().into()));
        }
    }
}
