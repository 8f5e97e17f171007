//! One row of cells, drawn again only when one of them changes.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;
use yew::virtual_dom::{AttributeOrProperty, Attributes, VTag};

use super::scene::{Face, Mark};
use crate::i18n::Language;
use crate::i18n::intl;
use crate::mines::game::field::Tile;

const ID_PREFIX: &str = "Button-";
/// Cells are built without `html!`, which would split and hash the class names of every one of them.
const ATTRIBUTES: &[&str] = &["id", "class", "role", "aria-label", "tabindex", "aria-colindex", "style", "data-letter"];
const NUMBERS: [&str; 9] = ["", "1", "2", "3", "4", "5", "6", "7", "8"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct DrawnCell {
    pub x: usize,
    pub face: Face,
    pub is_pressed: bool,
    pub has_cursor: bool,
}

/// A row's number and its cells, in order of their columns.
pub type DrawnRow = (usize, Rc<[DrawnCell]>);

pub fn in_column(row: &[DrawnCell], x: usize) -> Option<&DrawnCell> {
    row.get(row.binary_search_by_key(&x, |cell| cell.x).ok()?)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub y: usize,
    pub cells: Rc<[DrawnCell]>,
    /// Only part of the field is drawn, so each element has to say where it belongs.
    pub is_partial: bool,
    /// Whether a cell has room for a decimal in its odds.
    pub is_roomy: bool,
    /// That of its labels.
    pub language: Language,
}

/// The column and row of the cell that an event happened on.
pub fn target_of(event: &Event) -> Option<(usize, usize)> {
    let id = event.target_dyn_into::<Element>()?.id();
    let (x, y) = id.strip_prefix(ID_PREFIX)?.split_once('-')?;
    Some((x.parse().ok()?, y.parse().ok()?))
}

#[component]
pub fn Row(&Props { y, ref cells, is_partial, is_roomy, .. }: &Props) -> Html {
    let offset =
        |side: &str, cells: usize| (is_partial && cells > 0).then(|| format!("{side}:calc(var(--cell)*{cells})"));
    let index = |index: usize| is_partial.then(|| (index + 1).to_string());
    let mut next_x = 0;
    let button = |&DrawnCell { x, face, is_pressed, has_cursor }: &DrawnCell| {
        // A margin, because positioned cells would each need a layer of their own.
        let gap = x - std::mem::replace(&mut next_x, x + 1);
        let letter = if let Mark::Clue(letter) = face.mark { letter.map(String::from) } else { None };
        let values: [Option<AttrValue>; ATTRIBUTES.len()] = [
            Some(format!("{ID_PREFIX}{x}-{y}").into()),
            Some(class(face, is_pressed).into()),
            Some("gridcell".into()),
            Some(face.label().into()),
            Some(if has_cursor { "0" } else { "-1" }.into()),
            index(x).map(Into::into),
            offset("margin-left", gap).map(Into::into),
            letter.map(Into::into),
        ];
        let mut button = VTag::new("button");
        let values = values.into_iter().map(|value| value.map(AttributeOrProperty::Attribute)).collect();
        button.set_attributes(Attributes::Dynamic { keys: ATTRIBUTES, values });
        button.key = Some(x.into());
        if let Some(text) = text(face, is_roomy) {
            button.add_child(text.into());
        }
        Html::from(button)
    };
    html! { <div role="row" aria-rowindex={index(y)} style={offset("top", y)}>{ for cells.iter().map(button) }</div> }
}

/// Odds give way to anything else that a cell has to show.
fn written_odds(face: Face) -> Option<u16> {
    face.odds.filter(|_| face.tile.can_open() && !face.shows_mine)
}

fn text(face: Face, is_roomy: bool) -> Option<AttrValue> {
    if let Tile::Open(number @ 1..) = face.tile {
        return Some(NUMBERS[usize::from(number)].into());
    }
    let odds = written_odds(face).map(|odds| match odds {
        1..=999 if !is_roomy => ((odds + 5) / 10).clamp(1, 99).to_string().into(),
        0 | 1000 => (odds / 10).to_string().into(),
        _ => intl::tenths(odds.into()).into(),
    });
    odds.or((face.tile == Tile::Question && !face.shows_mine).then_some("?".into()))
}

fn class(face: Face, is_pressed: bool) -> String {
    let mut class = String::from("MineButton");
    let mut add = |name| class.extend([" ", name]);
    match face.tile {
        Tile::Hidden if is_pressed => add("pressed"),
        Tile::Hidden => {}
        Tile::Question => add("question"),
        Tile::Flag if face.is_just_planted => add("flag planted"),
        Tile::Flag => add("flag"),
        Tile::Exploded => add("exploded"),
        Tile::Open(number) => {
            add("open");
            add(["n0", "n1", "n2", "n3", "n4", "n5", "n6", "n7", "n8"][usize::from(number)]);
        }
    }
    if face.shows_mine {
        add("MineButtonT");
    }
    if face.is_wrong_flag {
        add("wrong");
    }
    if face.is_picked {
        add("picked");
    }
    match written_odds(face) {
        None => {}
        Some(0) => add("odds none"),
        Some(1..1000) if face.is_remote => add("odds remote"),
        Some(1..200) => add("odds low"),
        Some(200..500) => add("odds fair"),
        Some(500..1000) => add("odds high"),
        Some(_) => add("odds sure"),
    }
    match face.mark {
        Mark::None => {}
        Mark::Safe => add("marked safe"),
        Mark::Guess => add("marked guess"),
        Mark::ProvedMine => add("marked proved"),
        Mark::PossibleMine => add("proved possible"),
        Mark::Clue(_) | Mark::LastClick => add("marked"),
    }
    class
}
