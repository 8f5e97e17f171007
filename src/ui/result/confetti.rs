//! Confetti, which falls once through the page and takes no press.

use stylist::{StyleSource, css};
use yew::prelude::*;

use crate::ui::style::use_class;

const PIECES: usize = 40;
const COLOURS: [&str; 4] = ["#e5402f", "#2d7ff0", "#f0b400", "#1fa37c"];

#[component]
pub fn Confetti() -> Html {
    let class = use_class(sheet);
    // The strides share no factor with the number of pieces, so each takes every value once.
    let piece = |index: usize| {
        let (colour, delay, speed) = (COLOURS[index % COLOURS.len()], index * 17 % PIECES, index * 23 % PIECES);
        html! { <i style={format!("left:{}%;background:{colour};--delay:{delay};--speed:{speed}", index * 100 / PIECES)} /> }
    };
    html! { <div class={classes!("confetti", class)}>{ for (0..PIECES).map(piece) }</div> }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        position: fixed;
        z-index: 10;
        inset: 0 0 auto;
        pointer-events: none;
        i {
            position: absolute;
            top: -1.5rem;
            width: 0.5rem;
            height: 0.8rem;
            animation: confetti-fall calc(1.3s - var(--speed) * 12ms) calc(var(--delay) * 12ms) ease-in;
        }
        @keyframes confetti-fall {
            to { transform: translate(calc(var(--delay) * -2px), calc(100vh + 3rem)) rotate(calc(var(--speed) * 25deg)); }
        }
        "#
    )
}
