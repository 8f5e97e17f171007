//! What lies over the squares: arrows and circles, and the choice of a piece for a pawn.

use web_sys::Element;
use yew::prelude::*;

use super::pieces::picture;
use crate::chess::drawing::{ink, outline, screen_position};
use crate::chess::game::Input;
use crate::chess::rules::{Role, Shape, Side, Square};
use crate::i18n::t;
use crate::ui::context::use_language;
use crate::ui::focus;

pub fn shapes(shapes: &[Shape], bottom: Side) -> Html {
    html! {
        <svg class="shapes" viewBox="0 0 800 800" aria-hidden="true">
            for &shape in shapes {
                <path d={outline(shape, bottom, 0.0)} fill={ink(shape.brush)} fill-rule="evenodd" />
            }
        </svg>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub to: Square,
    pub side: Side,
    pub bottom: Side,
    pub upturned: bool,
    pub input: Callback<Input>,
}

/// The four pieces, in a column that starts on the pawn's square. It is not modal, so that the clocks stay in reach.
#[component]
pub fn Promotion(props: &Props) -> Html {
    use_language();
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let restore_focus = focus::remember();
        if let Some(queen) = node.cast::<Element>().and_then(|choice| choice.first_element_child()) {
            focus::on(&queen);
        }
        restore_focus
    });
    let (column, row) = screen_position(props.to, props.bottom);
    let edge = if row == 0 { "top:0;flex-direction:column" } else { "bottom:0;flex-direction:column-reverse" };
    html! {
        <div ref={node} class="promotion" role="dialog" aria-label={t!(chess_promote_to)} style={format!("left:calc({column}*12.5%);{edge}")}>
            for (role, name) in Role::PROMOTIONS.map(|role| (role, t!(chess_role, piece = role))) {
                <button type="button" aria-label={name.clone()} title={name} onclick={props.input.reform(move |_| Input::Promote(role))}>
                    { picture(role.of(props.side), props.upturned.then_some("upturned")) }
                </button>
            }
        </div>
    }
}
