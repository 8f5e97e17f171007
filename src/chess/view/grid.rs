//! The 64 squares, for play and for the position editor.

use stylist::yew::use_style;
use yew::prelude::*;

use super::input::{Input, use_input};
use super::pieces::{picture, place_of, square_at};
use super::words;
use crate::chess::rules::{Board, Side, Square, Squares};
use crate::ui::button::truth;

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    /// The pieces that follow the pointer when dragged.
    pub movable: Squares,
    pub selected: Squares,
    pub targets: Squares,
    pub last_move: Squares,
    pub check: Squares,
    /// The pieces drawn for a player who sits opposite.
    pub upturned: Squares,
    /// Where pieces have just come from, and where they are.
    pub glides: Vec<(Square, Square)>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub name: &'static str,
    pub board: Board,
    pub bottom: Side,
    pub marks: Marks,
    pub oninput: Callback<Input>,
    /// Laid over the squares.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    let node = use_node_ref();
    let cursor = use_input(&node, props.bottom, props.marks.movable, props.oninput.clone());
    let style = use_style!(
        r#"
        position: relative; aspect-ratio: 1; container-type: inline-size; forced-color-adjust: none;
        user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
        [role=grid] { position: absolute; inset: 0; display: grid; grid-template: repeat(8, 12.5%) / 100%; touch-action: none; box-shadow: 0 0 0 1px #5c4630; }
        [role=row] { display: grid; grid-template: 100% / repeat(8, 12.5%); }
        [role=gridcell] { position: relative; background-color: #b08a63; color: #24180c; font: 600 max(9px, 2cqw)/1 system-ui, sans-serif; }
        [role=gridcell]:focus-visible { outline: 4px solid #0b45b0; outline-offset: -4px; box-shadow: inset 0 0 0 6px #fff; }
        [role=gridcell].light { background-color: #eedcbc; }
        [data-rank]::before { content: attr(data-rank); position: absolute; top: 4%; left: 4%; }
        [data-file]::after { content: attr(data-file); position: absolute; bottom: 2%; right: 3%; }
        img { position: relative; display: block; width: 100%; height: 100%; pointer-events: none; }
        .movable { cursor: grab; }
        .last { background-image: linear-gradient(#f2d22e73, #f2d22e73); box-shadow: inset 0 0 0 0.25cqw #7a620b80; }
        [aria-selected=true] { background-image: linear-gradient(#1f8f7a80, #1f8f7a80); box-shadow: inset 0 0 0 0.5cqw #14574f; }
        .check { background-image: radial-gradient(#f01616 25%, #e01010a0 55%, #e0101000 78%); }
        .target { cursor: pointer; background-image: radial-gradient(#14574fb3 21%, #14574f00 23%); }
        .target.taken { background-image: radial-gradient(#14574f00 70%, #14574fb3 72%); }
        .upturned { transform: scale(-1); }
        .glides img { z-index: 1; animation: chess-glide 0.16s ease-out; }
        .shapes { position: absolute; z-index: 2; inset: 0; opacity: 0.8; pointer-events: none; }
        .promotion { position: absolute; z-index: 4; display: flex; width: 12.5%; height: 50%; box-shadow: 0 0 3cqw 1cqw #0009; }
        .promotion button { flex: 1; min-width: 0; min-height: 0; padding: 0; border-radius: 0; background: #fffdf8; outline-offset: -4px; outline-color: #0b45b0; }
        @keyframes chess-glide { from { translate: var(--from); } }
        "#
    );
    html! {
        <div class={classes!("squares", style)}>
            <div ref={node} role="grid" aria-label={props.name}>
                for row in 0..8 {
                    <div role="row">{ for (row * 8..row * 8 + 8).map(|index| cell(props, index, index == cursor)) }</div>
                }
            </div>
            { props.children.clone() }
        </div>
    }
}

fn cell(Props { board, bottom, marks, .. }: &Props, index: usize, is_tab_stop: bool) -> Html {
    let square = square_at(index, *bottom);
    let piece = board.piece_at(square);
    let mut label = format!("{square}, {}", piece.map_or("empty".into(), words::piece));
    let mut class = String::new();
    let looks = [
        (Squares::LIGHT, "light ", ""),
        (board.occupied() & marks.targets, "taken ", ""),
        (marks.movable, "movable ", ""),
        (marks.check, "check ", ", in check"),
        (marks.targets, "target ", ", legal target"),
        (marks.last_move & board.occupied(), "last ", ", just played"),
        (marks.last_move & !board.occupied(), "last ", ", just left"),
    ];
    for (_, name, remark) in looks.into_iter().filter(|look| look.0.contains(square)) {
        class += name;
        label += remark;
    }
    let style = marks.glides.iter().find(|glide| glide.1 == square).map(|&(from, to)| {
        let (from, to) = (place_of(from, *bottom), place_of(to, *bottom));
        class += "glides";
        format!("--from:{}% {}%", (from.0 - to.0) * 100, (from.1 - to.1) * 100)
    });
    html! {
        <div role="gridcell" {class} {style} aria-label={label} aria-selected={truth(marks.selected.contains(square))}
            tabindex={if is_tab_stop { "0" } else { "-1" }} data-square={square.to_string()}
            data-rank={index.is_multiple_of(8).then(|| square.rank_digit().to_string())}
            data-file={(index >= 56).then(|| square.file_letter().to_string())}>
            { piece.map(|piece| picture(piece, marks.upturned.contains(square).then_some("upturned"))) }
        </div>
    }
}
