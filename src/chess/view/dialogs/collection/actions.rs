//! What a collection's page holds, and what its buttons do.

use std::rc::Rc;

use yew::prelude::*;

use super::handover::{self, Games, Purpose};
use super::run::Runner;
use super::{address, words};
use crate::base::game::Game;
use crate::base::link::Params;
use crate::browser::address::{link_to, push};
use crate::browser::files::{self, Upload};
use crate::chess::collection::{Answer, MOST_HANDED, Query, Refusal, Row, Source, Task, Toward};
use crate::chess::game::Chess;
use crate::chess::view::messages::names::local_letters;
use crate::i18n::t;
use crate::saves::collections::{Edit, Fault, Step};
use crate::ui::form::FormState;

#[derive(Clone)]
pub enum Shown {
    Menu,
    Rename,
    AddGames,
    /// With the parameter `games`.
    Share(String),
    Row(Row),
    /// Says that only these are taken, of so many.
    FirstOf(u32, Purpose, Games),
    Games(Purpose, Games),
}

#[derive(Clone, Default)]
pub struct PageState {
    pub words: String,
    pub page: u32,
    /// A dialog, or what is in the page's place.
    pub shown: Option<Shown>,
    /// How many games are not being practised because they have no line.
    pub left_out: usize,
    /// The inverse of each edit, the latest last.
    pub history: Vec<Rc<Edit>>,
    pub message: String,
    /// The number of the item that was last opened, or whose menu was.
    pub last_row: Option<u32>,
    /// Whether the player has been here before, and has come back.
    pub is_back: bool,
}

pub enum Command {
    /// By the item's number.
    Open(u32),
    /// With the words that report them.
    Edit(Vec<Step>, String),
    Undo,
    AddFile(Upload),
    KeepLink,
    /// With the collection's name.
    Export(String),
    Share,
    Hand(Purpose),
}

type Update = Box<dyn FnOnce(&mut PageState)>;

pub fn commands(runner: &Runner, form: &FormState<PageState>, source: &Source, query: &Query) -> Callback<Command> {
    let (source, query, latest) = (source.clone(), query.clone(), form.get().history.pop());
    let update = form.edit(|state, update: Update| update(state));
    runner.callback(async move |runner, command| {
        if let Some(change) = perform(runner, command, &source, &query, latest.as_ref()).await {
            update.emit(change);
        }
    })
}

async fn perform(
    runner: &Runner,
    command: Command,
    source: &Source,
    query: &Query,
    latest: Option<&Rc<Edit>>,
) -> Option<Update> {
    match command {
        Command::Open(number) => {
            let id = runner.open(source, number, Toward::Itself, &query.fen).await?;
            push(&link_to(Chess::SLUG, &Params::default().with("resume", id)));
            None
        }
        Command::Edit(steps, mut message) => {
            let mut inverses = Vec::new();
            for step in steps {
                let Some(Answer::Edited(inverse)) =
                    runner.run(Task::Edit(Edit { id: source.id()?.into(), step })).await
                else {
                    message.clear();
                    break;
                };
                inverses.push(inverse);
            }
            Some(edited(inverses, message))
        }
        Command::Undo => {
            let undone = Rc::clone(latest?);
            let message = match runner.run_with(Task::Undo(Edit::clone(&undone)), None).await {
                Ok(_) => t!(collection_undone),
                // It never can be undone, and would bar the way to the earlier ones.
                Err(Some(Refusal::Fault(Fault::Gone))) => "",
                Err(_) => return None,
            };
            Some(Box::new(move |state| {
                state.history.retain(|edit| !Rc::ptr_eq(edit, &undone));
                state.message = message.to_owned();
            }))
        }
        Command::AddFile(file) => {
            let task = Task::KeepFile { id: source.id()?.into(), name: None, own: local_letters() };
            let (Answer::Kept(kept, inverse), _) = runner.run_with(task, Some(file)).await.ok()? else { return None };
            let note = edited(vec![inverse], words::of_kept(kept));
            Some(Box::new(|state| {
                note(state);
                // The new games are at the end.
                (state.shown, state.page) = (None, u32::MAX);
                state.words.clear();
            }))
        }
        Command::KeepLink => {
            let (Source::Linked(link), id) = (source.clone(), runner.new_id()) else { return None };
            runner.run(Task::KeepLink { id: id.clone(), link }).await?;
            address::go_to(&id);
            None
        }
        Command::Export(name) => {
            let file = runner.run_with(Task::Export(source.clone()), None).await.ok()?.1.pop()?;
            let name = if name.is_empty() { t!(collection_unnamed) } else { &name }.to_owned() + ".pgn";
            files::download_from(&name, "application/x-chess-pgn", file.into());
            Some(Box::new(move |state| state.message = t!(backup_exported, files = words::name(&name))))
        }
        Command::Share => {
            let Answer::Link(games) = runner.run(Task::Link(source.clone())).await? else { return None };
            Some(Box::new(|state| state.shown = Some(Shown::Share(games))))
        }
        Command::Hand(purpose) => {
            let task = Task::Games { source: source.clone(), query: query.clone() };
            let Answer::Games(packed, found) = runner.run(task).await? else { return None };
            let games = handover::unpack(packed).await;
            if games.is_empty() {
                runner.fail(t!(collection_nothing_to_use).to_owned());
                return None;
            }
            let all = games.len();
            let games = if purpose == Purpose::Practise { handover::to_practise(&games) } else { games };
            let left_out = all - games.len();
            let is_cut = found as usize > MOST_HANDED;
            let shown = if is_cut { Shown::FirstOf(found, purpose, games) } else { Shown::Games(purpose, games) };
            Some(Box::new(move |state| (state.shown, state.left_out) = (Some(shown), left_out)))
        }
    }
}

fn edited(inverses: Vec<Edit>, message: String) -> Update {
    Box::new(|state| {
        state.history.extend(inverses.into_iter().map(Rc::new));
        state.message = message;
    })
}
