//! The field, and what stands over and under it.

pub mod focus;
mod grid;
pub mod keys;
mod pointing;
mod row;
pub mod scene;
mod wave;
pub mod window;

use std::rc::Rc;

use yew::prelude::*;

use self::focus::{FieldFocus, leave_cover};
use self::scene::Scene;
use self::window::{Window, use_window};
use super::actions::{Commands, toggle_pause};
use super::dialogs::Dialog;
use super::dialogs::review::{self, Slot};
use super::messages::dimensions;
use crate::browser::worker::use_job;
use crate::i18n::t;
use crate::mines::game::recipe::Recipe;
use crate::mines::game::{Action, Event};
use crate::mines::rules::{GradeNotFound, NotFound, Spec};
use crate::ui::button::Button;
use crate::ui::callback::Sending;
use crate::ui::dialog::{alert, progress};
use crate::ui::icon::Icon;
use crate::ui::session::Session;

#[hook]
pub fn use_board(commands: &Commands<'_>, scene: &Rc<Scene>, focus: &Rc<FieldFocus>) -> Html {
    let Commands { session, preferences, .. } = commands;
    let Session { game, interaction, input, act, .. } = session;
    let of_replay = |slot| interaction.replay.and_then(|_| review::view(session, slot)).unwrap_or_default();
    let (controls, vibrates) = (preferences.controls(), preferences.vibrate);
    let window =
        use_window(Window { scene, interaction, focus, controls, vibrates, input, overlay: of_replay(Slot::Trail) });
    let percent = use_job(game.pending.clone(), act.reform(|(job, answer)| Action::Answer(job, answer)));
    // Always three children, or Yew would make the frame afresh and lose its scrolling.
    html! { <div class="field-area">{ window }{ of_replay(Slot::Timeline) }{ cover(commands, percent) }</div> }
}

/// What covers the field while it cannot be played. `percent` is the worker's progress.
fn cover(commands: &Commands, percent: u8) -> Html {
    let game = &commands.session.game;
    let content = match (game.event, game.setup.recipe()) {
        _ if game.is_paused => Button::new(t!(resume), commands.act(toggle_pause)).icon(Icon::PLAY).primary().view(),
        _ if game.is_generating() => progress(t!(mines_laying), percent, commands.act(|_| Action::Cancel)),
        (Event::NotFound(NotFound { fewer }), Some(Recipe { spec, grade })) => {
            let offer = fewer.map(|mines| (t!(mines_try_fewer, mines), Recipe { spec: Spec { mines, ..spec }, grade }));
            not_found(commands, t!(mines_not_found), offer)
        }
        (Event::GradeNotFound(GradeNotFound { offer }), Some(Recipe { grade, .. })) => {
            let label = |Spec { size, mines, .. }| {
                t!(mines_try_other, dimensions = dimensions(size.width(), size.height(), mines))
            };
            not_found(commands, t!(mines_grade_not_found), offer.map(|spec| (label(spec), Recipe { spec, grade })))
        }
        _ => return Html::default(),
    };
    let class = classes!("cover", game.is_generating().then_some("late"));
    html! { <div {class} onclick={|_| leave_cover()}>{ content }</div> }
}

/// `offer` is a board that can be made, after the label of its button.
fn not_found(commands: &Commands, why: &str, offer: Option<(String, Recipe)>) -> Html {
    let button = match offer {
        Some((label, recipe)) => Button::new(label, commands.choose.sending(recipe)).primary(),
        None => commands.opener(t!(mines_choose_level), Dialog::NewGame),
    };
    html! { <>{ alert(Some(why)) }{ button.view() }</> }
}
