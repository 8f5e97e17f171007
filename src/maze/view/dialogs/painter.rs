//! The pad for painting a figure, by pointer or by keys.

use stylist::{StyleSource, css};
use web_sys::Element;
use yew::prelude::*;

use crate::base::camera::Point;
use crate::base::gesture::Gesture;
use crate::i18n::t;
use crate::maze::form::pad::Pad;
use crate::maze::rules::figure::Stencil;
use crate::ui::button::Button;
use crate::ui::context::use_language;
use crate::ui::form::use_form;
use crate::ui::icon::Icon;
use crate::ui::keys::has_modifier;
use crate::ui::pointer::{GestureOptions, use_gestures};
use crate::ui::style::use_class;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// A stencil's text, as the pad opens.
    pub first: String,
    /// Takes the same.
    pub onpaint: Callback<String>,
}

#[component]
pub fn Painter(Props { first, onpaint }: &Props) -> Html {
    use_language();
    let (class, node, state) = (use_class(sheet), use_node_ref(), use_form(|| Pad::new(first)));
    let pad = state.get();
    use_effect_with(pad.stencil.to_text(), {
        let onpaint = onpaint.clone();
        move |text| onpaint.emit(text.clone())
    });
    let ongesture = state.edit({
        let node = node.clone();
        move |pad, gesture| {
            let cell = node.cast::<Element>().map_or(1.0, |pad| f64::from(pad.client_width())) / Stencil::PAD as f64;
            let spot = |at: Point| ((at.x / cell) as usize, (at.y / cell) as usize);
            match gesture {
                Gesture::Press(at) => pad.press(spot(at)),
                Gesture::Drag { to, .. } => pad.draw_to(spot(to)),
                _ => {}
            }
        }
    });
    use_gestures(&node, GestureOptions { mouse: true, long_press: false }, ongesture);

    let (side, (x, y)) = (Stencil::PAD, pad.cursor);
    let square = |(x, y)| format!("M{x} {y}h1v1h-1z");
    let lines: String = (0..=side).map(|at| format!("M{at} 0v{side}M0 {at}h{side}")).collect();
    let place = t!(maze_place_cell, row = y + 1, column = x + 1);
    let spoken = if pad.is_painted_at_cursor() { t!(maze_pad_painted, place) } else { t!(maze_pad_empty, place) };
    html! {
        <div {class}>
            <div ref={node} role="application" aria-label={t!(maze_pad)} aria-describedby="pad-hint" tabindex="0"
                onkeydown={state.edit(press_key)}>
                <svg viewBox={format!("0 0 {side} {side}")} aria-hidden="true">
                    <path class="painted" d={pad.stencil.inked().map(square).collect::<String>()} />
                    <path class="lines" d={lines} />
                    <path class="cursor" d={square(pad.cursor)} />
                </svg>
            </div>
            <div class="stack">
                <small id="pad-hint" class="quiet">{ t!(maze_pad_hint) }</small>
                { Button::new(t!(maze_pad_clear), state.edit(|pad, ()| *pad = Pad::new(""))).icon(Icon::DELETE).view() }
            </div>
            <span class="unseen" aria-live="polite">{ spoken }</span>
        </div>
    }
}

fn press_key(pad: &mut Pad, event: KeyboardEvent) {
    let (x, y) = pad.cursor;
    let to = match event.key().as_str() {
        _ if has_modifier(&event) => return,
        " " => None,
        "ArrowLeft" => Some((x.saturating_sub(1), y)),
        "ArrowRight" => Some((x + 1, y)),
        "ArrowUp" => Some((x, y.saturating_sub(1))),
        "ArrowDown" => Some((x, y + 1)),
        _ => return,
    };
    event.prevent_default();
    match to {
        None => pad.press(pad.cursor),
        Some(to) if event.shift_key() => pad.draw_to(to),
        Some(to) => pad.move_to(to),
    }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        position: relative;
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: center;
        gap: 0.5rem 1rem;
        > .stack { flex: 1 1 9rem; }
        [role="application"] { flex: 0 1 16rem; touch-action: none; cursor: crosshair; user-select: none; -webkit-user-select: none; }
        [role="application"] svg { display: block; background: var(--floor); fill: none; forced-color-adjust: none; }
        .painted { fill: var(--ink); }
        .lines { stroke: var(--edge); stroke-width: 0.04; }
        div:focus-visible .cursor { stroke: var(--route); stroke-width: 0.2; }
        "#
    )
}
