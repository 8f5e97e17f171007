//! What lies over the squares: arrows and circles, and the choice of a piece for a pawn.

use gloo::utils::document;
use web_sys::Element;
use yew::prelude::*;

use super::pieces::{picture, place_of};
use crate::base::camera::Point;
use crate::chess::game::Command;
use crate::chess::rules::{Role, Shape, Side, Square};
use crate::ui::focus;

const INKS: [&str; 4] = ["#15781b", "#c01c1c", "#e08a00", "#1450c8"];
const PROMOTION_NAMES: [&str; 4] = ["Queen", "Rook", "Bishop", "Knight"];

pub fn shapes(shapes: &[Shape], bottom: Side) -> Html {
    html! {
        <svg class="shapes" viewBox="0 0 800 800" aria-hidden="true">
            for &shape in shapes {
                <path d={outline(shape, bottom)} fill={INKS[shape.brush as usize]} fill-rule="evenodd" />
            }
        </svg>
    }
}

fn outline(shape: Shape, bottom: Side) -> String {
    let [from, to] = [shape.from, shape.to].map(|square| {
        let (column, row) = place_of(square, bottom);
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
    pub act: Callback<Command>,
}

/// The four pieces, in a column that starts on the pawn's square. It is not modal, so that the clocks stay in reach.
#[component]
pub fn Promotion(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let before = document().active_element();
        node.cast::<Element>().and_then(|choice| choice.first_element_child()).iter().for_each(focus::on);
        move || before.iter().for_each(focus::on)
    });
    let (column, row) = place_of(props.to, props.bottom);
    let place = if row == 0 { "top:0;flex-direction:column" } else { "bottom:0;flex-direction:column-reverse" };
    html! {
        <div ref={node} class="promotion" role="dialog" aria-label="Promote to" style={format!("left:calc({column}*12.5%);{place}")}>
            for (role, name) in Role::PROMOTIONS.into_iter().zip(PROMOTION_NAMES) {
                <button type="button" aria-label={name} title={name} onclick={props.act.reform(move |_| Command::Promote(role))}>
                    { picture(role.of(props.side), props.upturned.then_some("upturned")) }
                </button>
            }
        </div>
    }
}
