//! The window on the field, and what stands over and under it. The browser scrolls the window, so that wheels, scroll
//! bars and screen readers all work on it.

pub mod focus;
mod grid;
mod pointing;
mod replay_bar;
mod row;
pub mod scene;
mod wave;

use std::rc::Rc;

use yew::prelude::*;

use self::focus::{FieldFocus, leave_cover};
use self::grid::Grid;
use self::pointing::Surface;
use self::replay_bar::ReplayBar;
use self::scene::Scene;
use super::actions::{Commands, toggle_pause};
use super::dialogs::Dialog;
use crate::browser::worker::use_job;
use crate::i18n::t;
use crate::mines::game::camera::VisibleRange;
use crate::mines::game::{Action, Event, Input};
use crate::mines::rules::{NotFound, Size, Spec};
use crate::ui::button::Button;
use crate::ui::dialog::{alert, progress};
use crate::ui::icon::Icon;
use crate::ui::session::Session;
use crate::ui::viewport::use_viewport;

const WHEEL_ZOOM: f64 = 1.1;

#[hook]
pub fn use_board(commands: &Commands<'_>, scene: &Rc<Scene>, focus: &Rc<FieldFocus>) -> Html {
    let Session { game, interaction, input, act, .. } = commands.session;
    let nodes = use_viewport(&interaction.viewport, wheel_zoom, input.reform(Input::View));
    let percent = use_job(game.pending.clone(), act.reform(|(job, answer)| Action::Answer(job, answer)));

    let (size, camera) = (game.field.size(), interaction.viewport.camera());
    let visible = camera.map(|camera| VisibleRange::of(&camera, size)).unwrap_or_default();
    let surface = Surface {
        scroller: nodes.scroller.clone(),
        scale: camera.map(|camera| camera.scale),
        controls: commands.preferences.controls(),
        vibrates: commands.preferences.vibrate,
        input: input.clone(),
    };
    let replay_bar = interaction.replay.map(|replay| {
        html! { <ReplayBar {replay} wait={replay.wait(&game.history)} total={game.history.count()} {input} /> }
    });
    // Always three children, or Yew would make the frame afresh and lose its scrolling.
    html! {
        <div class="field-area">
            <div class="frame" ref={nodes.frame} style={camera.map(|camera| frame_style(camera.scale as usize, size))}>
                <div class="window" ref={nodes.scroller} tabindex="-1">
                    <Grid {scene} {visible} cursor={interaction.cursor(size)} {focus} {surface} />
                </div>
            </div>
            { replay_bar.unwrap_or_default() }
            { cover(commands, percent) }
        </div>
    }
}

fn frame_style(cell: usize, size: Size) -> String {
    format!("--cell:{cell}px;--columns:{};--rows:{}", size.width(), size.height())
}

/// The wheel scrolls, unless Control is down.
fn wheel_zoom(event: &WheelEvent) -> Option<f64> {
    event.ctrl_key().then(|| if event.delta_y() < 0.0 { WHEEL_ZOOM } else { 1.0 / WHEEL_ZOOM })
}

/// What covers the field while it cannot be played. `percent` is the worker's progress.
fn cover(commands: &Commands, percent: u8) -> Html {
    let game = &commands.session.game;
    let content = match (game.event, game.setup.spec()) {
        _ if game.is_paused => Button::new(t!(resume), commands.act(toggle_pause)).icon(Icon::PLAY).primary().view(),
        _ if game.is_generating() => progress(t!(mines_laying), percent, commands.act(|_| Action::Cancel)),
        (Event::NotFound(NotFound { fewer }), Some(&spec)) => {
            let offer = match fewer {
                Some(mines) => {
                    let choose = commands.choose.reform(move |()| Spec { mines, ..spec });
                    Button::new(t!(mines_try_fewer, mines), choose).primary()
                }
                None => commands.opener(t!(mines_choose_level), Dialog::NewGame),
            };
            html! { <>{ alert(Some(t!(mines_not_found))) }{ offer.view() }</> }
        }
        _ => return Html::default(),
    };
    let class = classes!("cover", game.is_generating().then_some("late"));
    html! { <div {class} onclick={|_| leave_cover()}>{ content }</div> }
}
