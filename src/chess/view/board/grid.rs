//! The 64 squares, for play and for the position editor.

use stylist::{StyleSource, css};
use yew::prelude::*;

use super::pieces::picture;
use super::pointing::{use_grab_cursor, use_pointing};
use crate::chess::drawing::screen_position;
use crate::chess::game::BoardInput;
use crate::chess::preferences::Colours;
use crate::chess::rules::{Board, Piece, Side, Square, Squares};
use crate::chess::view::messages::names;
use crate::i18n::t;
use crate::i18n::{self, Language};
use crate::i18n::{Message, messages};
use crate::ui::button::aria_bool;
use crate::ui::context::use_language;
use crate::ui::style::use_class;

#[derive(Clone, Default, PartialEq)]
pub struct Marks {
    /// The pieces that follow the pointer when dragged.
    pub movable: Squares,
    /// Those of them that the pointer offers to take.
    pub inviting: Squares,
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
    pub colours: Colours,
    pub marks: Marks,
    pub oninput: Callback<BoardInput>,
    /// Laid over the squares.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Grid(props: &Props) -> Html {
    use_language();
    let node = use_node_ref();
    let cursor = use_pointing(&node, props.bottom, props.marks.movable, props.oninput.clone());
    use_grab_cursor(&node, props.bottom, props.marks.inviting);
    let (class, [light, dark]) = (use_class(sheet), props.colours.squares());
    html! {
        <div class={classes!("squares", class)} style={["--light-square:", light, ";--dark-square:", dark].concat()}>
            <div ref={node} role="grid" aria-label={props.name}>
                for row in 0..8 {
                    <div role="row">{ for (row * 8..row * 8 + 8).map(|index| cell(props, index, index == cursor)) }</div>
                }
            </div>
            { props.children.clone() }
        </div>
    }
}

/// Each mark's class, and its words in the label.
const MARKS: [(&str, Option<Message>); 5] = [
    (" taken", None),
    (" check", Some(messages::chess_square_check)),
    (" target", Some(messages::chess_square_target)),
    (" last", Some(messages::chess_square_played)),
    (" last", Some(messages::chess_square_left)),
];

#[derive(PartialEq, Properties)]
struct CellProps {
    /// In reading order.
    index: usize,
    square: Square,
    piece: Option<Piece>,
    marks: [bool; MARKS.len()],
    /// How many columns and rows away its piece has just come from.
    glide: Option<(i32, i32)>,
    is_selected: bool,
    is_upturned: bool,
    is_tab_stop: bool,
    /// That of its label.
    language: Language,
}

fn cell(Props { board, bottom, marks, .. }: &Props, index: usize, is_tab_stop: bool) -> Html {
    let (square, occupied) = (Square::on_screen(index, *bottom), board.occupied());
    let marked =
        [occupied & marks.targets, marks.check, marks.targets, marks.last_move & occupied, marks.last_move & !occupied];
    let glide = marks.glides.iter().find(|glide| glide.1 == square).map(|&(from, to)| {
        let (from, to) = (screen_position(from, *bottom), screen_position(to, *bottom));
        (from.0 - to.0, from.1 - to.1)
    });
    let props = CellProps {
        index,
        square,
        piece: board.piece_at(square),
        marks: marked.map(|squares| squares.contains(square)),
        glide,
        is_selected: marks.selected.contains(square),
        is_upturned: marks.upturned.contains(square),
        is_tab_stop,
        language: i18n::language(),
    };
    html! { <Cell ..props /> }
}

/// A component, so that a move redraws only the squares that it changes.
#[component]
fn Cell(
    &CellProps { index, square, piece, marks, glide, is_selected, is_upturned, is_tab_stop, .. }: &CellProps,
) -> Html {
    let mut label = format!("{square}, {}", piece.map_or(t!(chess_square_empty).into(), names::piece));
    let mut class = String::new();
    for ((name, remark), _) in MARKS.into_iter().zip(marks).filter(|mark| mark.1) {
        class += name;
        label.extend(remark.iter().flat_map(|remark| [", ", remark.text()]));
    }
    let class = classes!(class, Squares::LIGHT.contains(square).then_some("light"), glide.map(|_| "glides"));
    let style = glide.map(|(columns, rows)| format!("--from:{}% {}%", columns * 100, rows * 100));
    html! {
        <div role="gridcell" {class} {style} aria-label={label} aria-selected={aria_bool(is_selected)}
            tabindex={if is_tab_stop { "0" } else { "-1" }} data-square={square.to_string()}
            data-rank={index.is_multiple_of(8).then(|| square.rank_digit().to_string())}
            data-file={(index >= 56).then(|| square.file_letter().to_string())}>
            { piece.map(|piece| picture(piece, is_upturned.then_some("upturned"))) }
        </div>
    }
}

fn sheet() -> StyleSource {
    css!(
        r#"
        position: relative;
        aspect-ratio: 1;
        container-type: inline-size;
        forced-color-adjust: none;
        user-select: none;
        -webkit-user-select: none;
        -webkit-touch-callout: none;
        [role=grid] {
            position: absolute;
            inset: 0;
            display: grid;
            grid-template: repeat(8, 12.5%) / 100%;
            touch-action: none;
            box-shadow: 0 0 0 1px #0005, 0 0.6cqw 2cqw #0004;
            color: #17120b;
            font: 600 max(9px, 2cqw)/1 system-ui, sans-serif;
        }
        [role=row] { display: grid; grid-template: 100% / repeat(8, 12.5%); }
        [role=gridcell] { position: relative; background-color: var(--dark-square); }
        [role=gridcell]:focus-visible {
            outline: 4px solid #0b45b0;
            outline-offset: -4px;
            box-shadow: inset 0 0 0 6px #fff;
        }
        [role=gridcell].light { background-color: var(--light-square); }
        [data-rank]::before {
            content: attr(data-rank);
            position: absolute;
            top: 4%;
            left: 4%;
        }
        [data-file]::after {
            content: attr(data-file);
            position: absolute;
            bottom: 2%;
            right: 3%;
        }
        img {
            position: relative;
            display: block;
            width: 100%;
            height: 100%;
            pointer-events: none;
        }
        .last {
            background-image: linear-gradient(#ffdf2e9e, #ffdf2e9e);
            box-shadow: inset 0 0 0 0.35cqw #8a6a0099;
        }
        [aria-selected=true] {
            background-image: linear-gradient(#1f8f7a80, #1f8f7a80);
            box-shadow: inset 0 0 0 0.5cqw #14574f;
        }
        .check { background-image: radial-gradient(#ff2a1a 35%, #e0101080 80%); box-shadow: inset 0 0 0 0.6cqw #a30b0b; }
        .target { background-image: radial-gradient(#14574fb3 21%, #14574f00 23%); }
        .target.taken { background-image: radial-gradient(#14574f00 70%, #14574fb3 72%); }
        [data-grab] { cursor: grab; }
        [data-grab]:active { cursor: grabbing; }
        .target { cursor: pointer; }
        @media (hover: hover) {
            [data-grab]:hover img, .target:hover img { scale: 1.07; }
            .target:hover { box-shadow: inset 0 0 0 0.5cqw #14574f; }
        }
        /* One that is being carried. */
        img[style] { scale: 1.15; filter: drop-shadow(0 0.8cqw 0.5cqw #0007); }
        .upturned { transform: scale(-1); }
        .glides img { z-index: 1; animation: chess-glide 0.18s ease-out; }
        .shapes {
            position: absolute;
            z-index: 2;
            inset: 0;
            opacity: 0.8;
            pointer-events: none;
        }
        .promotion {
            position: absolute;
            z-index: 4;
            display: flex;
            width: 12.5%;
            height: 50%;
            box-shadow: 0 0 3cqw 1cqw #0009;
        }
        .promotion button {
            flex: 1;
            min-width: 0;
            min-height: 0;
            padding: 0;
            border-radius: 0;
            background: #fffdf8;
            outline-offset: -4px;
            outline-color: #0b45b0;
        }
        @keyframes chess-glide {
            from { translate: var(--from); }
        }
        "#
    )
}
