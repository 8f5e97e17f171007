//! The page that works through a lesson's or a collection's exercises. Nothing played on it is saved as a game.

use std::rc::Rc;

use yew::prelude::*;

use super::style;
use crate::base::camera::Point;
use crate::base::game::Game;
use crate::browser::kept::Kept;
use crate::chess::game::exercise::{Remark, State, Verdict};
use crate::chess::game::{Chess, Event, Input};
use crate::chess::learn::training::{Step, Training};
use crate::chess::preferences::ChessPreferences;
use crate::chess::rules::GameTree;
use crate::chess::view::keys::{self, use_keys};
use crate::chess::view::panel::Panel;
use crate::chess::view::{self, actions, board, messages, sounds};
use crate::i18n::{language, t};
use crate::saves::key::fingerprint;
use crate::ui::button::Button;
use crate::ui::context::use_language;
use crate::ui::cue::use_cue;
use crate::ui::focus;
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::lessons;
use crate::ui::page::{Page, counter, use_message_from_top};
use crate::ui::preferences::use_preferences;
use crate::ui::session::{Session, use_unsaved_session};
use crate::ui::style::use_class;
use crate::ui::words::{isolated, sentences};

impl Reducible for Training {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.take(step);
        Rc::new(next)
    }
}

#[derive(Clone, Properties)]
pub struct Props {
    pub title: AttrValue,
    /// Each with its name, which may be empty.
    pub games: Rc<[(String, GameTree)]>,
    pub onleave: Callback<()>,
    /// What a lesson teaches.
    #[prop_or_default]
    pub idea: Html,
    /// Gives the index of an exercise that has been solved unaided.
    #[prop_or_default]
    pub onsolved: Callback<usize>,
    /// Offered at the end, in place of another round.
    #[prop_or_default]
    pub onward: Option<Button>,
}

/// It renders whenever its page does.
impl PartialEq for Props {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

#[component]
pub fn Trainer(props: &Props) -> Html {
    use_language();
    let owner = fingerprint(&props.games.iter().map(|(_, tree)| tree.start().fen()).collect::<String>());
    // A lesson's words are in its games, so another language starts from the kept round.
    let key = format!("{owner}{}", language().tag());
    let owner = AttrValue::from(owner.to_string());
    let first = use_memo(key.clone(), |_| {
        Training::new(&props.games, &Kept::Round.get(Chess::SLUG, &owner).unwrap_or_default())
    });
    let Some(first) = Option::clone(&first) else {
        let back = Button::new(t!(chess_back), props.onleave.clone()).view();
        return html! { <div class="stack" style="margin:1rem"><h1>{ &props.title }</h1><p>{ t!(chess_nothing_to_solve) }</p>{ back }</div> };
    };
    html! { <Table {key} {first} {owner} page={props.clone()} /> }
}

#[derive(Properties)]
struct TableProps {
    first: Training,
    owner: AttrValue,
    page: Props,
}

impl PartialEq for TableProps {
    fn eq(&self, other: &Self) -> bool {
        self.page == other.page
    }
}

#[component]
fn Table(TableProps { first, owner, page }: &TableProps) -> Html {
    let training = use_reducer(|| first.clone());
    let take = training.dispatcher().to_callback();
    let session = use_unsaved_session(&training.table, take.reform(Step::Table));
    let Session { game, interaction, act, input, generation, .. } = &session;
    let (preferences, round) = (use_preferences::<ChessPreferences>(), &training.round);
    use_keys(&session, &Callback::noop());
    use_cue(*generation, game.event_count, sounds::of(game));
    use_message_from_top(game.event_count ^ generation << 16);
    use_effect_with((owner.clone(), round.to_text()), |(owner, round)| Kept::Round.set(Chess::SLUG, owner, round));
    let is_clean = game.exercise().is_some_and(|exercise| exercise.state == State::Solved && exercise.is_clean());
    use_effect_with(is_clean.then_some(training.index), {
        let onsolved = page.onsolved.clone();
        move |index| index.map_or((), |index| onsolved.emit(index))
    });

    let next = match (&page.onward, round.is_over()) {
        (Some(onward), true) => onward.clone(),
        (None, true) => Button::new(t!(chess_start_again), take.reform(|()| Step::Next)).icon(Icon::RESTART),
        (_, false) => Button::new(t!(chess_next_exercise), take.reform(|()| Step::Next)).icon(Icon::NEXT),
    };
    use_page_keys(Rc::new({
        let next = next.clone();
        move |event, key| (key == "n" && !event.repeat()).then(|| next.press()).is_some()
    }));
    // The focus stays in the Move field from one exercise to the next.
    let input = Callback::from({
        let (next, input) = (next.clone(), input.clone());
        move |given| match given {
            Input::Type(text, _) if keys::is_typed_key(&text, 'n') => next.press(),
            given => input.emit(given),
        }
    });
    use_effect_with((), |()| {
        if !focus::is_within("main, header") {
            focus::on_board();
        }
    });
    let next = if game.solving().is_none() { next.primary() } else { next }.shortcut("N");
    let [hint, solution] = actions::helps(&session);
    let summary = match round.is_over() {
        true => t!(chess_round_over, right = round.total - round.missed(), all = round.total),
        false => String::new(),
    };
    let name = if game.event == Event::Exercise(Remark::Task) { isolated(training.name()) } else { String::new() };
    let mood = match game.event {
        Event::Exercise(Remark::Wrong(..) | Remark::Played { verdict: Verdict::Missed, .. }) => Some("mistaken"),
        Event::Exercise(Remark::Played { .. }) => Some("right"),
        _ => None,
    };
    let sheets = [
        use_class(view::style::sheet),
        use_class(lessons::style::sheet),
        use_class(lessons::style::layout),
        use_class(style::trainer),
    ];
    let board = board::use_board(&session, &preferences);
    let page = Page {
        class: classes!("trainer", "lesson", Vec::from(sheets), mood),
        heading: page.title.clone(),
        extent: Some(Point::new(8.0, 8.0)),
        board: html! { <div class="table">{ board }</div> },
        counters: html! {
            <>
                { counter(t!(chess_done), format!("{}/{}", round.done(), round.total).into()) }
                { counter(t!(chess_missed), round.missed().into()) }
            </>
        },
        message: html! {
            <>
                if !name.is_empty() { <b>{ name }{ ":" }</b>{ " " } }
                { sentences(&[&messages::message(game, preferences.notation), &summary]) }
            </>
        },
        details: page.idea.clone(),
        event_count: game.event_count ^ generation << 16,
        actions: vec![Button::new(t!(chess_back), page.onleave.clone()).icon(Icon::PREVIOUS), hint, solution, next],
        panel: html! { <Panel {game} generation={*generation} pen={interaction.pen} notation={preferences.notation} {act} {input} /> },
        ..Page::default()
    };
    page.view()
}
