//! The window on a field. The browser scrolls it, so that wheels, scroll bars and screen readers all work on it.

use std::rc::Rc;

use yew::prelude::*;

use super::focus::FieldFocus;
use super::grid::Grid;
use super::pointing::Surface;
use super::scene::Scene;
use crate::mines::game::camera::VisibleRange;
use crate::mines::game::controls::Controls;
use crate::mines::game::{Input, MinesInteraction};
use crate::mines::rules::Size;
use crate::ui::viewport::use_viewport;

const WHEEL_ZOOM: f64 = 1.1;

pub struct Window<'a> {
    pub scene: &'a Rc<Scene>,
    pub interaction: &'a MinesInteraction,
    pub focus: &'a Rc<FieldFocus>,
    pub controls: Controls,
    /// Whether a long press does.
    pub vibrates: bool,
    pub input: &'a Callback<Input>,
    /// Lies over the cells, and scrolls with them.
    pub overlay: Html,
}

#[hook]
pub fn use_window(window: Window<'_>) -> Html {
    let Window { scene, interaction, focus, controls, vibrates, input, overlay } = window;
    let nodes = use_viewport(&interaction.viewport, wheel_zoom, input.reform(Input::View));
    let (size, camera) = (scene.field.size(), interaction.viewport.camera());
    let visible = camera.map(|camera| VisibleRange::of(&camera, size)).unwrap_or_default();
    let scale = camera.map(|camera| camera.scale);
    let surface = Surface { scroller: nodes.scroller.clone(), scale, controls, vibrates, input: input.clone() };
    html! {
        <div class="frame" ref={nodes.frame} style={scale.map(|scale| frame_style(scale as usize, size))}>
            <div class="window" ref={nodes.scroller} tabindex="-1">
                <Grid {scene} {visible} cursor={interaction.cursor(size)} {focus} {surface} />
                { overlay }
            </div>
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
