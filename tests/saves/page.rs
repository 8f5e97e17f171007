//! A game's page over the store in memory.

use std::cell::RefCell;
use std::rc::Rc;

use caselle::base::link::Params;
use caselle::base::session::{Change, SessionState};
use caselle::saves::any_game::{self, AnyGame, GameType, Update};
use caselle::saves::autosave::{Autosave, Reducer, Task};
use caselle::saves::games;
use caselle::saves::key::Slot;
use caselle::saves::opening::RouteRequest;
use caselle::saves::tab::{StoreEvent, Tab};

use crate::memory::{Client, finish};
use crate::word_game::{Action, Word};

/// A game's page, without its view.
pub struct Page {
    pub client: Client,
    pub autosave: Autosave,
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

pub fn request(slot: Slot, query: &str) -> RouteRequest {
    RouteRequest { slot, params: Params::parse(query), last_shown: None, starts_again: false }
}

impl Page {
    pub fn at(client: Client, request: &RouteRequest) -> Self {
        finish(games::preload(&client.library));
        let (autosave, game, id) = finish(Autosave::open(Rc::clone(&client.library), GameType::of::<Word>(), request));
        client.tab.settle();
        let state = SessionState::new(any_game::downcast(game), id);
        Self { client, autosave, state: RefCell::new(Rc::new(state)) }
    }

    pub fn open(client: Client) -> Self {
        Self::at(client, &request(Slot::Any, ""))
    }

    /// With these letters played and saved.
    pub fn with(letters: &str) -> Self {
        let page = Self::open(Client::default());
        page.play(letters);
        page
    }

    pub fn another_tab(&self) -> Self {
        Self::open(self.client.another_tab())
    }

    pub fn reloaded(&self) -> Self {
        Self::open(self.client.reloaded())
    }

    /// Runs a task, and leaves its writes to come.
    pub fn begin(&self, task: Task) -> &Self {
        finish(self.autosave.run(task, self));
        self
    }

    pub fn run(&self, task: Task) -> &Self {
        self.begin(task).client.tab.settle();
        self
    }

    pub fn go(&self, slot: Slot, query: &str) -> &Self {
        self.run(Task::Navigate(request(slot, query)))
    }

    pub fn start_new(&self) -> &Self {
        self.run(Task::Start(Box::new(Word::default())))
    }

    pub fn hear(&self, event: StoreEvent) -> &Self {
        finish(self.client.library.hear(event.clone()));
        self.run(Task::Hear(event))
    }

    pub fn sync(&self) -> &Self {
        self.hear(StoreEvent::Changed)
    }

    /// Hears all that the other has broadcast since it was last heard.
    pub fn listen_to(&self, other: &Client) -> &Self {
        for event in other.tab.broadcasts.take() {
            self.hear(event);
        }
        self
    }

    /// An action that is not saved yet.
    pub fn act(&self, action: Action) -> &Self {
        self.change(Change::Act(action, self.client.tab.now()));
        self
    }

    pub fn add(&self, letter: char) -> &Self {
        self.act(Action::Add(letter))
    }

    pub fn play(&self, letters: &str) -> &Self {
        for letter in letters.chars() {
            self.add(letter);
            self.run(Task::Save);
        }
        self
    }

    fn change(&self, change: Change<Word>) {
        self.state.replace_with(|state| Rc::clone(state).changed(change));
    }

    pub fn word(&self) -> Rc<Word> {
        Rc::clone(&self.state.borrow().game)
    }

    pub fn letters(&self) -> String {
        self.word().letters.clone()
    }

    pub fn id(&self) -> Rc<str> {
        Rc::clone(&self.state.borrow().id)
    }

    /// The listed games, in alphabetical order.
    pub fn stored(&self) -> Vec<String> {
        self.client.titles()
    }
}
