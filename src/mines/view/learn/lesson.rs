//! A lesson's page: its idea, and one drill after another.

use std::rc::Rc;

use yew::prelude::*;

use super::field::{self, CONTROLS, DrillField};
use super::{links, picture, words};
use crate::base::camera::Point;
use crate::base::game::Game;
use crate::browser::clock::fresh_seed;
use crate::i18n::{language, t};
use crate::mines::game::field::Effect;
use crate::mines::game::{Input, Minesweeper};
use crate::mines::learn::{Lesson, LessonAction, LessonState, Practice, Progress, Remark};
use crate::mines::view::board::focus::FieldFocus;
use crate::mines::view::board::keys::FieldKeys;
use crate::mines::view::{messages, style};
use crate::saves::milestones;
use crate::ui::button::Button;
use crate::ui::context::use_app;
use crate::ui::cue::{Cue, use_cue};
use crate::ui::icon::Icon;
use crate::ui::keys::use_page_keys;
use crate::ui::lessons::{self, stars};
use crate::ui::link::link;
use crate::ui::page::{Page, counter, use_message_from_top};
use crate::ui::style::use_class;
use crate::ui::timer::use_after;

/// A first drill's seed is below this, so that it is short enough to read out.
const SEEDS: u64 = 1_000_000;

impl Reducible for LessonState {
    type Action = LessonAction;

    fn reduce(self: Rc<Self>, action: LessonAction) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.apply(action);
        Rc::new(next)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub class: Classes,
    pub lesson: Lesson,
    pub seed: Option<u64>,
    pub progress: Rc<Progress>,
}

#[component]
pub fn LessonPage(&Props { ref class, lesson, seed, ref progress }: &Props) -> Html {
    let first_seed = *use_memo((lesson, seed), |_| seed.unwrap_or_else(|| fresh_seed() % SEEDS));
    let state = use_reducer(|| LessonState::new(lesson, first_seed));
    let (act, focus) = &*use_memo((), |()| (state.dispatcher().to_callback(), Rc::new(FieldFocus::default())));
    // The page stays from one lesson to the next, and so does the focus.
    use_effect_with((lesson, first_seed), {
        let (act, shown) = (act.clone(), (state.lesson, state.seed));
        move |&asked| {
            if asked != shown {
                act.emit(LessonAction::Open(asked.0, asked.1));
            }
        }
    });
    let lesson = state.lesson;
    use_message_from_top(state.event_count);
    use_after(state.search.map(|_| 0), act.reform(|()| LessonAction::Search));
    let (sheet, practice) = (use_class(style::sheet), state.practice.as_ref());
    use_cue(0, state.event_count, practice.and_then(cue));
    use_keys(act, focus);
    let is_solved = practice.is_some_and(Practice::is_solved);
    use_star(is_solved && practice.is_some_and(|practice| practice.is_clean), progress.next_star(lesson));

    let is_passed = progress.has_passed(lesson);
    // Both ask the solver.
    let shown = use_memo((state.event_count, lesson, is_passed, language()), |_| {
        practice.map(|practice| (Rc::new(field::scene(practice)), words::message(practice, lesson, is_passed)))
    });
    let message = match (&*shown, state.interaction.described) {
        (None, _) => String::new(),
        (Some((scene, _)), Some(cell)) => messages::describe_neighbours(scene, cell),
        (Some((_, message)), None) => message.clone(),
    };
    let mood = practice.and_then(|practice| match practice.remark {
        Remark::Solved(_) => Some("right"),
        Remark::WrongOpening(_) | Remark::WrongFlag(_) => Some("mistaken"),
        _ => None,
    });
    let board = Option::as_ref(&shown).map(|(scene, _)| {
        html! { <DrillField {scene} interaction={state.interaction.clone()} {focus} {act} /> }
    });
    let mines_left = practice.map(|practice| messages::mines_left(&practice.field)).unwrap_or_default();
    let (seed, is_small) = (state.seed, practice.is_some_and(|practice| practice.field.size().width() <= 5));
    let (layout, own) = (use_class(lessons::style::layout), use_class(super::style::sheet));
    let page = Page {
        class: classes!("lesson", sheet, layout, own, class.clone(), mood, is_small.then_some("small")),
        heading: links::name(lesson).into(),
        extent: Some(Point::new(1.0, 1.0)),
        board: board.unwrap_or_default(),
        counters: html! { <>{ counter(t!(mines_counter), mines_left.into()) }{ stars(progress.stars(lesson), Progress::STARS) }</> },
        message: message.into(),
        details: html! { <div class="idea">{ picture::view(lesson) }<p>{ t!(mines_lesson_idea, lesson = lesson.slug()) }</p></div> },
        event_count: state.event_count.wrapping_add(state.interaction.description_count),
        actions: actions(&state, act, is_passed),
        panel: html! {
            <small>
                { t!(mines_learn_keys) }{ " " }
                { link(&format!("{}&seed={seed}", links::path(Some(lesson))), "", t!(mines_drill_link, seed = seed.to_string()).into()) }
            </small>
        },
        ..Page::default()
    };
    page.view()
}

fn actions(state: &LessonState, act: &Callback<LessonAction>, is_passed: bool) -> Vec<Button> {
    let go = |lesson| lessons::go(links::path(lesson));
    let is_solved = state.practice.as_ref().is_some_and(Practice::is_solved);
    let stressed = |button: Button, is_due| if is_solved && is_due { button.primary() } else { button };
    let flag = Button::new(t!(mines_flag), act.reform(|()| LessonAction::Input(Input::ToggleFlagMode)));
    let hint = Button::new(t!(hint), act.reform(|()| LessonAction::Hint));
    let next_drill = Button::new(t!(mines_new_drill), act.reform(|()| LessonAction::NextDrill));
    vec![
        Button::new(t!(mines_lessons), go(None)).icon(Icon::LEARN),
        flag.icon(Icon::FLAG).pressed(state.interaction.is_flag_mode),
        hint.icon(Icon::HINT).shortcut("H").disabled(is_solved),
        stressed(next_drill.icon(Icon::NEW).shortcut("N"), !is_passed),
        stressed(Button::new(t!(next_lesson), go(state.lesson.next())).icon(Icon::NEXT), is_passed),
    ]
}

#[hook]
fn use_keys(act: &Callback<LessonAction>, focus: &Rc<FieldFocus>) {
    let field_keys = FieldKeys { focus: Rc::clone(focus), controls: CONTROLS, input: act.reform(LessonAction::Input) };
    let act = act.clone();
    use_page_keys(Rc::new(move |event, key| {
        match key {
            "h" | "n" if event.repeat() => {}
            "h" => act.emit(LessonAction::Hint),
            "n" => act.emit(LessonAction::NextDrill),
            _ => return field_keys.handle(event, key),
        }
        true
    }));
}

/// Stores `milestone` at the moment when a star is earned.
#[hook]
fn use_star(is_earned: bool, milestone: Option<u32>) {
    let library = use_app().library;
    use_effect_with(is_earned, move |&is_earned| {
        if let Some(milestone) = milestone.filter(|_| is_earned) {
            milestones::reach(&library, Minesweeper::SLUG, milestone);
        }
    });
}

fn cue(practice: &Practice) -> Option<Cue> {
    match practice.remark {
        Remark::Solved(_) => Some(Cue::Found),
        Remark::WrongOpening(_) | Remark::WrongFlag(_) => Some(Cue::Refused),
        Remark::Played(_, Effect::Flagged | Effect::Unflagged) => Some(Cue::Mark),
        _ => None,
    }
}
