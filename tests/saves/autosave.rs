use std::cell::RefCell;
use std::pin::pin;
use std::rc::Rc;

use caselle::base::calendar::Day;
use caselle::base::link::Params;
use caselle::base::session::{Change, SessionState};
use caselle::saves::any_game::{self, AnyGame, GameType, Update};
use caselle::saves::autosave::{Autosave, Reducer, Task};
use caselle::saves::key::Slot;
use caselle::saves::opening::RouteRequest;
use caselle::saves::results;
use caselle::saves::store::WriteError;
use caselle::saves::tab::{Notice, StorageWarning, Tab};

use crate::memory::{Client, SLUG, finish, step};
use crate::word_game::{Action, Word};

/// A game's page, without its view.
struct Page {
    client: Client,
    autosave: Autosave,
    state: RefCell<Rc<SessionState<Word>>>,
}

impl Reducer for Page {
    fn game(&self) -> Rc<dyn AnyGame> {
        self.word()
    }

    fn dispatch(&self, update: Update) {
        self.change(update.into_change().unwrap());
    }
}

fn request(slot: Slot, query: &str) -> RouteRequest {
    RouteRequest { slot, params: Params::parse(query) }
}

impl Page {
    fn at(client: Client, request: &RouteRequest) -> Self {
        let (autosave, game, id) = finish(Autosave::open(Rc::clone(&client.library), GameType::of::<Word>(), request));
        let state = SessionState::new(any_game::downcast(game), id);
        Self { client, autosave, state: RefCell::new(Rc::new(state)) }
    }

    fn open(client: Client) -> Self {
        Self::at(client, &request(Slot::Any, ""))
    }

    /// With these letters played and saved.
    fn with(letters: &str) -> Self {
        let page = Self::open(Client::default());
        page.play(letters);
        page
    }

    fn another_tab(&self) -> Self {
        Self::open(self.client.another_tab())
    }

    fn reloaded(&self) -> Self {
        Self::open(self.client.reloaded())
    }

    fn run(&self, task: Task) -> &Self {
        finish(self.autosave.run(task, self));
        self
    }

    /// A move that is not saved yet.
    fn add(&self, letter: char) {
        self.change(Change::Act(Action::Add(letter), self.client.tab.now()));
    }

    fn play(&self, letters: &str) -> &Self {
        for letter in letters.chars() {
            self.add(letter);
            self.run(Task::Save);
        }
        self
    }

    fn change(&self, change: Change<Word>) {
        self.state.replace_with(|state| Rc::clone(state).changed(change));
    }

    fn word(&self) -> Rc<Word> {
        Rc::clone(&self.state.borrow().game)
    }

    fn letters(&self) -> String {
        self.word().letters.clone()
    }

    fn id(&self) -> Rc<str> {
        Rc::clone(&self.state.borrow().id)
    }

    /// In alphabetical order.
    fn stored(&self) -> Vec<String> {
        let mut titles = self.client.titles();
        titles.sort();
        titles
    }
}

#[test]
fn a_move_is_one_write_and_a_reload_resumes_it() {
    let page = Page::with("ab");
    let commits = page.client.store.commits.get();
    page.play("c").run(Task::Save).run(Task::Sync(None));
    assert_eq!(page.client.store.commits.get(), commits + 1);
    let reloaded = page.reloaded();
    assert_eq!((reloaded.letters(), reloaded.id()), ("abc".into(), page.id()));
}

#[test]
fn two_tabs_follow_each_other_without_answering_each_others_writes() {
    let first = Page::with("ab");
    let second = first.another_tab();
    second.play("c");
    let commits = first.client.store.commits.get();
    assert_eq!(first.run(Task::Sync(None)).run(Task::Save).letters(), "abc");
    assert_eq!(first.client.store.commits.get(), commits);
    first.play("d");
    assert_eq!(second.run(Task::Sync(None)).letters(), "abcd");
    assert_eq!(
        (first.stored(), first.client.warnings(), second.client.warnings()),
        (vec!["abcd".into()], vec![], vec![])
    );
}

#[test]
fn a_tab_that_moves_before_it_hears_of_the_other_forks_and_each_reloads_its_own() {
    let first = Page::with("ab");
    let second = first.another_tab();
    first.play("x");
    second.play("y");
    assert_eq!(first.stored(), ["abx", "aby"]);
    assert_ne!(first.id(), second.id());
    assert_eq!((first.client.warnings(), second.client.warnings()), (vec![], vec![StorageWarning::Forked]));
    assert_eq!([&first, &second].map(|page| page.run(Task::Sync(None)).reloaded().letters()), ["abx", "aby"]);
}

#[test]
fn two_tabs_that_save_at_once_keep_both_moves_however_their_requests_interleave() {
    for schedule in 0..64_u32 {
        let first = Page::with("ab");
        let second = first.another_tab();
        first.add('x');
        second.add('y');
        let mut saves = [&first, &second].map(|page| Some(Box::pin(page.autosave.run(Task::Sync(None), page))));
        for turn in 0..6 {
            saves[(schedule >> turn & 1) as usize].take_if(|save| step(save.as_mut()).is_ready());
        }
        saves.into_iter().flatten().for_each(finish);
        assert_eq!(first.stored(), ["abx", "aby"], "schedule {schedule}");
        assert_eq!([first.letters(), second.letters()], ["abx", "aby"], "schedule {schedule}");
    }
}

#[test]
fn a_move_made_while_the_store_is_being_read_is_not_undone_by_following() {
    let first = Page::with("ab");
    first.another_tab().play("y");
    let mut sync = pin!(first.autosave.run(Task::Sync(None), &first));
    assert!(step(sync.as_mut()).is_pending());
    first.add('x');
    finish(sync);
    assert_eq!((first.letters(), first.stored()), ("abx".into(), vec!["abx".into(), "aby".into()]));
}

#[test]
fn a_move_made_while_the_last_is_being_written_is_saved_after_it() {
    let page = Page::with("ab");
    page.add('c');
    let mut save = pin!(page.autosave.run(Task::Save, &page));
    assert!(step(save.as_mut()).is_pending());
    page.play("d");
    finish(save);
    assert_eq!((page.stored(), page.client.warnings()), (vec!["abcd".into()], vec![]));
}

#[test]
fn a_move_made_while_the_next_game_is_being_opened_is_kept_in_the_game_it_was_made_in() {
    for waits in 1.. {
        let page = Page::with("ab");
        let mut navigation = pin!(page.autosave.run(Task::Navigate(request(Slot::Any, "word=xy")), &page));
        let is_done = (0..waits).any(|_| step(navigation.as_mut()).is_ready());
        if is_done || page.letters() == "xy" {
            assert!(waits > 2);
            break;
        }
        page.play("c");
        finish(navigation);
        assert_eq!(page.stored(), ["abc", "xy"], "after {waits} waits");
        assert_eq!(page.reloaded().letters(), "xy", "after {waits} waits");
    }
}

#[test]
fn a_refused_write_is_told_once_and_play_goes_on_until_the_store_takes_it() {
    for error in [WriteError::Blocked, WriteError::Full] {
        let page = Page::with("ab");
        let store = &page.client.store;
        store.is_blocked.set(error == WriteError::Blocked);
        store.quota.set(Some(store.used()));
        page.play("cd").run(Task::Sync(None));
        assert_eq!((page.letters(), page.stored()), ("abcd".into(), vec!["ab".into()]));
        assert_eq!(page.client.warnings(), [StorageWarning::NotSaved(error)]);
        assert_eq!(Page::open(page.client.clone()).letters(), "abcd", "another page in the same tab");

        store.is_blocked.set(false);
        store.quota.set(None);
        assert_eq!(page.play("e").stored(), ["abcde"]);
    }
}

#[test]
fn leaving_saves_the_clocks_reading_but_never_forks_for_it() {
    let page = Page::with("ab");
    page.client.tab.now.set(4000);
    assert!(page.run(Task::PageHidden).word().stopwatch.is_running());
    assert_eq!(page.reloaded().word().stopwatch.banked(), 4000);

    page.another_tab().play("c");
    page.client.tab.now.set(9000);
    assert!(!page.run(Task::PageClosing).word().stopwatch.is_running());
    assert_eq!((page.stored(), page.client.warnings()), (vec!["abc".into()], vec![]));
}

#[test]
fn a_new_game_drops_the_old_one_only_if_it_was_barely_started() {
    assert_eq!(Page::with("a").run(Task::Start(Box::new(Word::default()))).stored(), [""]);
    assert_eq!(Page::with("ab").run(Task::Start(Box::new(Word::default()))).stored(), ["", "ab"]);
    let page = Page::with("a");
    page.another_tab().play("b");
    assert_eq!(page.run(Task::Start(Box::new(Word::default()))).stored(), ["", "ab"]);
}

#[test]
fn a_bad_link_is_explained_and_leaves_the_game_in_progress() {
    let page = Page::with("ab");
    let linked = Page::at(page.client.reloaded(), &request(Slot::Any, "word="));
    assert_eq!(linked.run(Task::Navigate(request(Slot::Any, "resume=gone"))).letters(), "ab");
    let notices = [Notice::BadLink("no word".into()), Notice::Warning(StorageWarning::NoSuchSave)];
    assert_eq!(*page.client.tab.notices.borrow(), notices);
}

#[test]
fn a_daily_route_resumes_its_own_game_and_a_win_counts_once() {
    let daily = || Task::Navigate(request(Slot::Daily(Day(7)), ""));
    let page = Page::with("zz");
    page.run(daily()).play("ab").run(Task::Start(Box::new(Word::default())));
    page.run(daily()).play("cde").reloaded().run(Task::Save);
    assert_eq!(page.stored(), ["abcde", "zz"]);
    assert_eq!(finish(results::read(&page.client.library, SLUG, "five")).0.len(), 1);
    assert_eq!(finish(results::solved_days(&page.client.library, SLUG)), [Day(7)]);
}
