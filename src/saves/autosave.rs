//! Keeps the game on a page and its save in step: saves each change, follows other tabs, and opens the next game.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use super::any_game::{AnyGame, GameType, Update};
use super::games;
use super::handle::{Reason, SaveHandle};
use super::key::Slot;
use super::library::Library;
use super::open_game::{self, OpenGame};
use super::opening::RouteRequest;
use super::save::Save;
use super::tab::{StorageWarning, StoreEvent};
use crate::base::calendar::{Day, Moment};
use crate::base::game::Stage;

/// The page's reducer. Play goes on while the store works, so the autosave asks for the game whenever it needs it.
pub trait Reducer {
    /// The game as it is at this moment, rendered or not.
    fn game(&self) -> Rc<dyn AnyGame>;
    fn dispatch(&self, update: Update);
}

pub enum Task {
    /// Saves the game, if it has changed.
    Save,
    Hear(StoreEvent),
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
    /// Like `Start`, under an id that no save has.
    StartAs(Box<dyn AnyGame>, String),
}

pub struct Autosave {
    library: Rc<Library>,
    game_type: GameType,
    open: RefCell<OpenGame>,
    /// The tasks that may have to read the store, which run one at a time.
    waiting: RefCell<VecDeque<Task>>,
    is_working: Cell<bool>,
}

impl Autosave {
    /// Opens a page's first game: the one requested, or else the one in progress, or else a new one. Returns it with
    /// its id.
    pub async fn open(
        library: Rc<Library>,
        game_type: GameType,
        request: &RouteRequest,
    ) -> (Self, Rc<dyn AnyGame>, Rc<str>) {
        let (id, save) = games::current(&library, game_type.slug).await.unzip();
        let stage = save.as_ref().and_then(|save| Some(save.as_ref().ok()?.stage));
        let found = OpenGame::requested(&library, &game_type, request, id.as_deref()).await;
        let found = found.or_else(|| OpenGame::restore(&library, &game_type, id.as_ref()?, save?));
        let open = RefCell::new(found.unwrap_or_else(|| OpenGame::first(&library, &game_type)));
        let autosave = Self { library, game_type, open, waiting: RefCell::default(), is_working: Cell::default() };
        autosave.take_over(id.as_deref(), stage);
        let (game, id) = (Rc::clone(&autosave.open.borrow().game), autosave.id());
        (autosave, game, id)
    }

    /// Whether the game is among the recent games.
    pub fn is_listed(&self) -> bool {
        self.open.borrow().handle.is_listed()
    }

    /// Whether a history entry may name the game: not once it has forked, until the page has taken the fork's id.
    pub fn is_resumable(&self) -> bool {
        let handle = &self.open.borrow().handle;
        handle.is_listed() && self.library.tab.own_id(handle.slug).as_ref() != Some(&handle.fork_id)
    }

    /// All that saves is done before the first wait, because a page that is closing gets no later turn.
    pub async fn run(&self, task: Task, page: &dyn Reducer) {
        let key = self.open.borrow().handle.key();
        if matches!(&task, Task::Hear(StoreEvent::Deleted(deleted)) if *deleted == key) {
            return self.show(OpenGame::first(&self.library, &self.game_type), page);
        }
        self.save(page);
        match task {
            Task::PageHidden => self.save_reading(),
            Task::Hear(StoreEvent::Opened(opened)) if opened == key => self.save_reading(),
            Task::Hear(StoreEvent::Lost) if self.is_listed() => {
                self.open.borrow_mut().save_again(&self.library, &self.game_type);
            }
            Task::Save | Task::Hear(StoreEvent::Opened(_) | StoreEvent::Deleted(_) | StoreEvent::Lost) => {}
            Task::PageClosing => {
                page.dispatch(Update::StopClock(self.library.tab.now()));
                self.save_as(Reason::Reading, page);
            }
            task => {
                self.waiting.borrow_mut().push_back(task);
                if !self.is_working.replace(true) {
                    while let Some(task) = self.next_task() {
                        self.perform(task, page).await;
                    }
                    self.is_working.set(false);
                }
            }
        }
    }

    fn next_task(&self) -> Option<Task> {
        self.waiting.borrow_mut().pop_front()
    }

    fn id(&self) -> Rc<str> {
        self.open.borrow().handle.id.as_str().into()
    }

    async fn perform(&self, task: Task, page: &dyn Reducer) {
        let Self { library, game_type, .. } = self;
        let next = match task {
            Task::Navigate(request) => {
                let (id, before) = (self.id(), page.game());
                if request.returns_to() == Some(&id) {
                    return;
                }
                self.save_reading();
                let Some(next) = OpenGame::requested(library, game_type, &request, Some(&id)).await else { return };
                // It is this very game as it was read, and it has been played on since.
                if *id == next.handle.id && !Rc::ptr_eq(&before, &page.game()) {
                    self.save(page);
                    return self.waiting.borrow_mut().push_front(Task::Navigate(request));
                }
                next
            }
            Task::Start(game) => {
                // Another try at a daily puzzle is still that day's.
                let is_retry = game.board().is_some() && game.board() == page.game().board();
                OpenGame::create(library, game_type, game, if is_retry { Slot::of(&self.id()) } else { Slot::Any })
            }
            Task::StartAs(game, id) => {
                let mut open = OpenGame::create(library, game_type, game, Slot::Any);
                open.handle = SaveHandle::new(library, game_type.slug, &id, None);
                open
            }
            Task::StartRecalling(mut game) => {
                open_game::recall(library, game_type, &mut *game).await;
                OpenGame::create(library, game_type, game, Slot::Any)
            }
            Task::Hear(_) | Task::Save | Task::PageHidden | Task::PageClosing => return self.sync(page).await,
        };
        // The old game could be played on while the next was being read.
        self.save(page);
        if *self.id() != next.handle.id {
            self.save_reading();
        }
        self.show(next, page);
    }

    /// Nobody moves in a page that is out of sight, so what changes there is its clock.
    fn save(&self, page: &dyn Reducer) {
        self.save_as(if self.library.tab.is_hidden() { Reason::Reading } else { Reason::Move }, page);
    }

    fn save_as(&self, why: Reason, page: &dyn Reducer) {
        let (game, mut open) = (page.game(), self.open.borrow_mut());
        if !Rc::ptr_eq(&game, &open.game) {
            open.game = game;
            open.save(&self.library, &self.game_type, why);
        }
    }

    fn save_reading(&self) {
        self.open.borrow_mut().save_reading(&self.library, &self.game_type);
    }

    /// Puts `next` on the page.
    fn show(&self, next: OpenGame, page: &dyn Reducer) {
        let game = Rc::clone(&next.game);
        let SaveHandle { id, seen, .. } = self.open.replace(next).handle;
        page.dispatch(Update::Open(game, self.id()));
        self.take_over(Some(&id), seen.map(|save| save.stage));
    }

    /// Makes the open game the current one, in place of the one with this id and stage.
    fn take_over(&self, previous: Option<&str>, stage: Option<Stage>) {
        let (library, mut open) = (Rc::clone(&self.library), self.open.borrow_mut());
        if open.handle.is_listed() {
            library.tab.broadcast(&StoreEvent::Opened(open.handle.key()));
        }
        open.save(&library, &self.game_type, Reason::Move);
        games::take_over(&library, open.handle.slug, &open.handle.id, previous);
        if let (Slot::Daily(earlier), Slot::Daily(day)) = (Slot::of(previous.unwrap_or("")), Slot::of(&open.handle.id))
            && (earlier < day && stage == Some(Stage::Underway) && Some(day) == Day::of(library.tab.now().date))
        {
            library.warn(StorageWarning::EarlierDaily(earlier));
        }
        let keys = vec![open.handle.key()];
        self.library.tab.spawn(Box::pin(async move { library.keep_ready(keys).await }));
    }

    /// Compares the store with what this tab last saw.
    async fn sync(&self, page: &dyn Reducer) {
        let (library, SaveHandle { slug, id, fork_id, seen }) = (&self.library, self.open.borrow().handle.clone());
        let stored = games::read(library, slug, &id).await;
        let is_seen = |save: &Save| {
            let state = |save: &Save| (save.stamp(), save.running);
            seen.as_ref().is_some_and(|seen| state(seen) == state(save) && seen.game.get() == save.game.get())
        };
        if matches!(&stored, Some(Ok(save)) if is_seen(save)) {
            return;
        }
        let fork = games::read(library, slug, &fork_id).await.and_then(Result::ok);
        self.save(page);
        let mut open = self.open.borrow_mut();
        // Following would undo a move that was made here meanwhile. Its own write finds out whether it must fork.
        let has_moved = !open.handle.seen.as_ref().is_some_and(is_seen) || library.has_unsaved(&open.handle.key());
        match (fork, stored) {
            _ if open.handle.id != id => {}
            (Some(_), _) => {
                open.handle = SaveHandle::new(library, slug, &fork_id, open.handle.seen.take());
                drop(open);
                page.dispatch(Update::Fork(self.id()));
                self.take_over(None, None);
            }
            _ if has_moved => {}
            (None, None) if open.handle.is_listed() => open.save_again(library, &self.game_type),
            (None, Some(Ok(theirs))) => {
                drop(open);
                self.follow(theirs, page);
            }
            (None, _) => {}
        }
    }

    fn follow(&self, theirs: Save, page: &dyn Reducer) {
        let (library, mut open) = (&self.library, self.open.borrow_mut());
        // A shared clock that runs here is not stopped by another tab's going away.
        let is_reading = open.handle.seen.as_ref().map(Save::stamp) == Some(theirs.stamp());
        if is_reading && self.game_type.shares_clock && open.stopped(library).is_some() {
            if !theirs.running {
                open.save_reading(library, &self.game_type);
            }
            return;
        }
        let Ok(mut game) = (self.game_type.restore)(&theirs) else { return };
        let is_running = theirs.running;
        if is_running {
            let (now, age) = (library.tab.now(), library.tab.system_time().saturating_sub(theirs.updated));
            game = game.with_clock_started(Moment { time: now.time.saturating_sub(age), ..now });
        }
        let handle = SaveHandle { seen: Some(theirs), ..open.handle.clone() };
        *open = OpenGame::already_saved(Rc::clone(&game), handle, is_running);
        drop(open);
        page.dispatch(Update::Follow(game));
    }
}
