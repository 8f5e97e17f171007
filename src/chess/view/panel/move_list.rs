//! The move list: the main line in numbered pairs, with comments and variations between them.

use web_sys::Element;
use yew::prelude::*;

use crate::chess::game::{Action, Chess, Jump};
use crate::chess::preferences::Notation;
use crate::chess::rules::pgn::DIAGRAM;
use crate::chess::rules::{GameTree, Move, NodeId, PieceLetters, Position, Side, Visit, nag_symbol};
use crate::chess::view::messages::names;
use crate::i18n::t;
use crate::ui::focus;
use crate::ui::words::isolated;

/// A very long game is listed only this far on either side of the move on show.
const REACH: usize = 400;
/// How much of a comment the list shows. The `Comment` field has all of it.
const COMMENT_LETTERS: usize = 2000;

#[derive(Clone, PartialEq)]
enum Item {
    Text(String),
    /// `san` goes between the two texts. It is worked out only when its row is drawn, because that takes a search.
    Move {
        index: usize,
        before: String,
        san: Option<Box<(Position, Move)>>,
        after: String,
        is_shown: bool,
    },
}

#[derive(PartialEq)]
struct Line {
    /// `pair`, or `aside` for comments and variations.
    class: &'static str,
    items: Vec<Item>,
}

#[derive(PartialEq, Properties)]
struct RowProps {
    line: Line,
    notation: Notation,
    letters: PieceLetters,
}

/// A component, so that a move redraws only the rows that it changes.
#[component]
fn Row(RowProps { line: Line { class, items }, notation, letters }: &RowProps) -> Html {
    let spell = |(position, step): &(Position, Move)| notation.spell(&position.san(*step), *letters);
    let item = |item: &Item| match item {
        Item::Text(text) => html! { <span>{ text }</span> },
        Item::Move { index, before, san, after, is_shown } => html! {
            <button type="button" data-move={index.to_string()} aria-current={is_shown.then_some("true")}
                tabindex={if *is_shown { "0" } else { "-1" }}>
                { [before, &san.as_deref().map(spell).unwrap_or_default(), after.as_str()].concat() }
            </button>
        },
    };
    html! { <li class={*class}>{ for items.iter().map(item) }</li> }
}

struct RowBuilder<'a> {
    tree: &'a GameTree,
    shown: NodeId,
    rows: Vec<Line>,
}

impl RowBuilder<'_> {
    fn start_row(&mut self, class: &'static str) {
        self.rows.push(Line { class, items: Vec::new() });
    }

    fn is_in(&self, class: &str) -> bool {
        self.rows.last().is_some_and(|row| row.class == class)
    }

    fn push(&mut self, class: &'static str, item: Item) {
        if !self.is_in(class) {
            self.start_row(class);
        }
        if let Some(row) = self.rows.last_mut() {
            row.items.push(item);
        }
    }

    fn remark(&mut self, text: &str) {
        if !text.is_empty() {
            self.push("aside", Item::Text(isolated(&text.chars().take(COMMENT_LETTERS).collect::<String>())));
        }
    }

    fn add_move(&mut self, id: NodeId) {
        let (tree, notes) = (self.tree, self.tree.notes(id));
        let before = tree.position_before(id);
        let (mut number, mut text) = (String::new(), String::new());
        for &glyph in notes.nags.iter().filter(|&&glyph| glyph != DIAGRAM) {
            text += if glyph > 6 { " " } else { "" };
            text += &nag_symbol(glyph).map_or_else(|| format!("${glyph}"), str::to_owned);
        }
        self.remark(&notes.preface);
        let class = if tree.nesting(id) == 0 { "pair" } else { "aside" };
        if class == "aside" {
            let follows_move = matches!(self.rows.last().and_then(|row| row.items.last()), Some(Item::Move { .. }));
            if before.turn() == Side::White || !follows_move {
                number = names::move_number(before) + " ";
            }
        } else if before.turn() == Side::White || !self.is_in(class) {
            self.start_row(class);
            self.push(class, Item::Text(format!("{}.", before.move_number())));
            if before.turn() == Side::Black {
                self.push(class, Item::Text("…".into()));
            }
        }
        let san = tree.step(id).map(|step| Box::new((*before, step)));
        self.push(
            class,
            Item::Move { index: id.index(), before: number, san, after: text, is_shown: id == self.shown },
        );
        self.remark(&notes.comment);
    }

    /// Stands for the moves left out, and leads to the nearest of them.
    fn add_gap<'v>(&mut self, mut hidden: impl Iterator<Item = &'v Visit>, text: &str) {
        if let Some(Visit::Move(id)) = hidden.find(|visit| matches!(visit, Visit::Move(_))) {
            self.push(
                "aside",
                Item::Move { index: id.index(), before: text.into(), san: None, after: String::new(), is_shown: false },
            );
        }
    }
}

fn rows(tree: &GameTree, shown: NodeId) -> Vec<Line> {
    let visits: Vec<Visit> = tree.walk().collect();
    // The window moves in strides, so that most steps leave its rows as they are.
    let centre = visits.iter().position(|&visit| visit == Visit::Move(shown)).unwrap_or(0) / 100 * 100;
    let (first, end) = (centre.saturating_sub(REACH), visits.len().min(centre + REACH));
    let mut builder = RowBuilder { tree, shown, rows: Vec::new() };
    builder.remark(&tree.notes(NodeId::ROOT).comment);
    builder.add_gap(visits[..first].iter().rev(), t!(chess_earlier));
    for visit in &visits[first..end] {
        match *visit {
            Visit::Move(id) => builder.add_move(id),
            Visit::Open => {
                builder.start_row("aside");
                builder.remark("(");
            }
            Visit::Close => builder.remark(")"),
        }
    }
    builder.add_gap(visits[end..].iter(), t!(chess_later));
    builder.rows
}

/// `node` is for `use_shown_move_in_view`.
pub fn move_list(game: &Chess, notation: Notation, node: &NodeRef, act: &Callback<Action>) -> Html {
    let onclick = act.filter_reform(|event: MouseEvent| {
        let index = event.target_dyn_into::<Element>()?.get_attribute("data-move")?.parse().ok()?;
        Some(Action::Go(Jump::Node(index)))
    });
    let result = game
        .tree()
        .result
        .map(|outcome| Line { class: "result", items: vec![Item::Text(names::score(outcome).into())] });
    let letters = names::local_letters();
    // The list is one tab stop: the move on show, or the list itself at the starting position.
    html! {
        <ol ref={node} class="moves" aria-label={t!(chess_score)} tabindex={if game.shown == NodeId::ROOT { "0" } else { "-1" }}
            onclick={move |event| { onclick.emit(event); }}>
            // Without keys Yew pairs a list from its end, and a new row would redraw them all.
            for (key, line) in rows(game.tree(), game.shown).into_iter().chain(result).enumerate() { <Row {key} {line} {notation} {letters} /> }
        </ol>
    }
}

/// Keeps the move on show in the list's view, without scrolling the page, and takes the focus along.
#[hook]
pub fn use_shown_move_in_view(node: &NodeRef, shown: (u32, NodeId)) {
    let node = node.clone();
    use_effect_with(shown, move |_| {
        let Some(list) = node.cast::<Element>() else { return };
        if focus::is_within(".moves") {
            focus::on(shown_move(&list).as_ref().unwrap_or(&list));
        }
        scroll_to_shown_move(&list);
    });
}

fn shown_move(list: &Element) -> Option<Element> {
    list.query_selector("[aria-current]").ok().flatten()
}

pub fn scroll_to_shown_move(list: &Element) {
    let screen_top = |element: &Element| element.get_bounding_client_rect().top() as i32;
    let top = shown_move(list).map_or(0, |shown| screen_top(&shown) - screen_top(list) + list.scroll_top());
    if !(0..list.client_height() - 50).contains(&(top - list.scroll_top())) {
        list.set_scroll_top(top - list.client_height() / 2);
    }
}
