//! A lesson of the course: its idea and its exercises.

use std::rc::Rc;

use yew::prelude::*;

use super::address::go;
use super::trainer::Trainer;
use crate::base::game::Game;
use crate::chess::game::Chess;
use crate::chess::learn::course::{LESSONS, Lesson, Problem};
use crate::chess::rules::{GameTree, NodeId};
use crate::i18n::{language, t};
use crate::saves::milestones;
use crate::ui::button::Button;
use crate::ui::context::use_app;
use crate::ui::icon::Icon;

pub fn name(lesson: &Lesson) -> String {
    t!(chess_lesson_name, lesson = lesson.slug)
}

pub fn query(lesson: &Lesson) -> String {
    ["lesson=", lesson.slug].concat()
}

#[derive(PartialEq, Properties)]
pub struct Props {
    /// In `LESSONS`.
    pub index: usize,
}

#[component]
pub fn LessonPage(&Props { index }: &Props) -> Html {
    let (library, lesson) = (use_app().library, &LESSONS[index]);
    let games = use_memo((index, language()), |_| {
        lesson.problems.iter().map(|problem| (String::new(), in_words(problem))).collect::<Rc<[_]>>()
    });
    let onsolved = move |index: usize| milestones::reach(&library, Chess::SLUG, lesson.problems[index].id.into());
    let onward = LESSONS.get(index + 1).map(|next| Button::new(t!(next_lesson), go(query(next))).icon(Icon::NEXT));
    let idea = html! { <p class="idea">{ t!(chess_lesson_idea, lesson = lesson.slug) }</p> };
    html! { <Trainer title={name(lesson)} games={Rc::clone(&*games)} onleave={go(String::new())} {idea} {onsolved} {onward} /> }
}

/// With its task as the first comment, and words in place of its remarks' keys.
fn in_words(problem: &Problem) -> GameTree {
    let mut tree = problem.tree();
    for index in 1..=tree.move_count() {
        let comment = &mut tree.notes_mut(tree.id(index).unwrap_or(NodeId::ROOT)).comment;
        if !comment.is_empty() {
            *comment = t!(chess_remark, remark = comment.as_str());
        }
    }
    tree.notes_mut(NodeId::ROOT).comment = t!(chess_task, task = problem.task);
    tree
}
