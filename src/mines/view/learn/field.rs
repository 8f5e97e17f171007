//! A drill's field, with the reasons drawn on it.

use std::rc::Rc;

use yew::prelude::*;

use crate::mines::game::MinesInteraction;
use crate::mines::game::coach::Advice;
use crate::mines::game::controls::Controls;
use crate::mines::game::field::Tile;
use crate::mines::learn::{Lesson, LessonAction, Practice, Remark};
use crate::mines::preferences::MinesPreferences;
use crate::mines::view::board::focus::FieldFocus;
use crate::mines::view::board::scene::{Mark, Scene, ShownOdds};
use crate::mines::view::board::window::{Window, use_window};
use crate::ui::preferences::use_preferences;

/// The lessons' own, because their words tell how to press.
pub const CONTROLS: Controls = Controls { click_chords: true, question_marks: false };

#[derive(PartialEq, Properties)]
pub struct Props {
    pub scene: Rc<Scene>,
    pub interaction: MinesInteraction,
    pub focus: Rc<FieldFocus>,
    pub act: Callback<LessonAction>,
}

#[component]
pub fn DrillField(Props { scene, interaction, focus, act }: &Props) -> Html {
    let input = &*use_memo((), |()| act.reform(LessonAction::Input));
    let (vibrates, overlay) = (use_preferences::<MinesPreferences>().vibrate, Html::default());
    let window = use_window(Window { scene, interaction, focus, controls: CONTROLS, vibrates, input, overlay });
    html! { <div class="field-area">{ window }</div> }
}

pub fn scene(practice: &Practice) -> Scene {
    // A proof is about the field as it was before the answer was opened.
    let mut scene = Scene::new(practice.drill.field());
    scene.takes_clicks = !practice.is_solved();
    match practice.remark {
        Remark::WrongOpening(cell) | Remark::WrongFlag(cell) => scene.picked = Some(cell),
        Remark::Solved(cell) if practice.shows_odds() => scene.picked = Some(cell),
        Remark::Solved(cell) | Remark::Played(cell, _) => scene.origin = Some(cell),
        Remark::Hint(cell) if practice.shows_odds() => scene.point_out(Advice::Guess(cell)),
        Remark::Task | Remark::Hint(_) | Remark::OtherTask | Remark::FlagInstead => {}
    }
    if let Some(clue) = practice.hinted_chord() {
        scene.mark(&[clue], Mark::Clue(None));
    } else if let Some(proof) = practice.proof() {
        // A proof takes the shortest way, which is through only half of these patterns.
        if matches!(practice.drill.lesson, Lesson::OneTwoOne | Lesson::OneTwoTwoOne) && scene.picked.is_none() {
            for step in &practice.drill.pattern {
                scene.mark(&step.reason.clues(), Mark::Clue(None));
                scene.mark(&step.mines, Mark::ProvedMine);
            }
        }
        scene.point_out(Advice::Proved(&proof));
    }
    scene.field = practice.field.clone();
    for mine in practice.counterexample().unwrap_or_default() {
        if practice.field.tile(mine) == Tile::Hidden {
            scene.mark(&[mine], Mark::PossibleMine);
        }
    }
    if practice.shows_odds() {
        scene.odds = ShownOdds::Exact(Rc::new(practice.drill.odds.clone()));
    }
    scene
}
