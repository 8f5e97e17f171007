//! What lies over the squares: arrows and circles, and the choice of a piece for a pawn.

use web_sys::Element;
use yew::prelude::*;

use super::pieces::{picture, screen_position};
use crate::base::camera::Point;
use crate::chess::game::Input;
use crate::chess::rules::{Brush, Role, Shape, Side, Square};
use crate::i18n::t;
use crate::ui::context::use_language;
use crate::ui::focus;

fn ink(brush: Brush) -> &'static str {
    match brush {
        Brush::Green => "#15781b",
        Brush::Red => "#c01c1c",
        Brush::Yellow => "#e08a00",
        Brush::Blue => "#1450c8",
    }
}

pub fn shapes(shapes: &[Shape], bottom: Side) -> Html {
    html! {
        <svg class="shapes" viewBox="0 0 800 800" aria-hidden="true">
            for &shape in shapes {
                <path d={outline(shape, bottom)} fill={ink(shape.brush)} fill-rule="evenodd" />
            }
        </svg>
    }
}

fn outline(shape: Shape, bottom: Side) -> String {
    let [from, to] = [shape.from, shape.to].map(|square| {
        let (column, row) = screen_position(square, bottom);
        Point::new(f64::from(column * 100 + 50), f64::from(row * 100 + 50))
    });
    let pair = |point: Point| format!("{} {} ", point.x as i32, point.y as i32);
    if shape.is_circle() {
        return format!("M{}m-48 0a48 48 0 1 0 0-.1zm8 0a40 40 0 1 0 0-.1z", pair(to));
    }
    let along = (to - from) * (1.0 / (to - from).length());
    let across = Point::new(-along.y, along.x);
    let (tail, neck) = (from + along * 25.0, to - along * 40.0);
    let corners = [(tail, 8.0), (neck, 8.0), (neck, 25.0), (to, 0.0), (neck, -25.0), (neck, -8.0), (tail, -8.0)];
    corners.into_iter().fold("M".to_owned(), |path, (centre, offset)| path + &pair(centre + across * offset)) + "z"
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
