//! An annotated game as HTML, set like a chess book. `view/dialogs/paper/style.rs` has its classes.

use serde::{Deserialize, Serialize};

use super::diagram::{Diagram, definitions};
use super::picks::{MARK, is_marked};
use super::score::Spelling;
use crate::base::lettering::escaped;
use crate::chess::rules::{GameTree, NodeId, Position, Side, Visit};

/// The most diagrams in a game. A program's analysis may have an arrow at every move.
pub const MOST_FIGURES: usize = 200;
/// A paragraph is ended at about so many bytes, so that the page can take them a few at a time.
const LONGEST_PARAGRAPH: usize = 4000;
const END: &str = "</p>";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Book {
    pub tree: GameTree,
    /// The players.
    pub heading: String,
    /// The lines below the heading.
    pub facts: Vec<String>,
    pub result: Option<String>,
    pub bottom: Side,
    pub spelling: Spelling,
    /// That White is to move, and that Black is.
    pub turns: [String; 2],
}

impl Book {
    /// Whole elements, one after another, and how many diagrams are left out.
    pub fn blocks(&self) -> (Vec<String>, usize) {
        let tree = &self.tree;
        let facts: String = self.facts.iter().map(|fact| format!("<p>{}</p>", escaped(fact))).collect();
        let head = format!(
            r#"<header><h3>{}</h3>{facts}<svg width="0" height="0" aria-hidden="true">{}</svg></header>"#,
            escaped(&self.heading),
            definitions(None, 0)
        );
        let mut out = Writer::new(self, head);
        let is_set_up = *tree.start() != Position::start();
        out.notes(NodeId::ROOT, is_set_up);
        for visit in tree.walk() {
            match visit {
                Visit::Move(id) => out.step(id),
                Visit::Open => out.open(),
                Visit::Close => out.close(),
            }
        }
        // That of a set-up start does not count, unless it is the last position too.
        if out.figures == usize::from(is_set_up && tree.move_count() > 0) {
            out.figure(tree.end());
        }
        if let Some(result) = &self.result {
            out.word("score", &escaped(result));
        }
        out.end_paragraph();
        (out.blocks, out.figures.saturating_sub(MOST_FIGURES))
    }
}

struct Writer<'a> {
    book: &'a Book,
    blocks: Vec<String>,
    /// The paragraph being written, and its class.
    text: String,
    class: &'static str,
    /// How many variations are open.
    depth: usize,
    /// Brackets that wait for the next word.
    opening: String,
    /// Whether the last thing written is the move before.
    follows: bool,
    /// How many diagrams have been asked for.
    figures: usize,
}

impl<'a> Writer<'a> {
    fn new(book: &'a Book, head: String) -> Self {
        let (blocks, text, opening) = (vec![head], String::new(), String::new());
        Self { book, blocks, text, class: "", depth: 0, opening, follows: false, figures: 0 }
    }

    fn end_paragraph(&mut self) {
        if !self.text.is_empty() {
            self.blocks.push(format!(r#"<p class="{}">{}{END}"#, self.class, std::mem::take(&mut self.text)));
        }
    }

    /// `class` is for the main line. Moves and comments of a variation share their paragraph.
    fn word(&mut self, class: &'static str, html: &str) {
        let class = if self.depth > 0 { "variation" } else { class };
        if class != self.class || self.text.len() > LONGEST_PARAGRAPH {
            self.end_paragraph();
        }
        let space = if self.text.is_empty() { "" } else { " " };
        self.text.extend([space, &std::mem::take(&mut self.opening), html]);
        self.class = class;
    }

    /// A variation of the main line is a paragraph, and those within it are in brackets.
    fn open(&mut self) {
        if self.depth == 0 {
            self.end_paragraph();
        } else {
            self.opening.push('(');
        }
        (self.depth, self.follows) = (self.depth + 1, false);
    }

    fn close(&mut self) {
        (self.depth, self.follows) = (self.depth - 1, false);
        if self.depth == 0 {
            return;
        }
        // If a diagram has ended the paragraph, the bracket goes before it.
        match self.blocks.iter_mut().rfind(|block| block.ends_with(END)) {
            Some(block) if self.text.is_empty() => block.insert(block.len() - END.len(), ')'),
            _ => self.text.push(')'),
        }
    }

    fn step(&mut self, id: NodeId) {
        let tree = &self.book.tree;
        let preface = &tree.notes(id).preface;
        self.comment(preface, tree.parent(id).filter(|_| preface.contains(MARK)));
        let text = self.book.spelling.write(tree, id, self.follows);
        // The line may not break within `O-O`.
        self.word("line", &if text.contains('-') { format!("<span>{text}</span>") } else { text });
        self.follows = true;
        self.notes(id, false);
    }

    fn notes(&mut self, id: NodeId, needs_figure: bool) {
        let notes = self.book.tree.notes(id);
        self.comment(&notes.comment, (needs_figure || is_marked(notes) || !notes.shapes.is_empty()).then_some(id));
    }

    /// The diagram goes where the comment has its mark, or else before the comment.
    fn comment(&mut self, comment: &str, figure: Option<NodeId>) {
        let (before, after) = comment.split_once(MARK).unwrap_or(("", comment));
        self.prose(before);
        if let Some(id) = figure {
            self.figure(id);
        }
        self.prose(&after.replace(MARK, ""));
    }

    fn prose(&mut self, text: &str) {
        let mut rest = text.trim();
        while !rest.is_empty() {
            let most = rest.floor_char_boundary(LONGEST_PARAGRAPH);
            let (piece, later) = rest.split_at(rest[..most].rfind(' ').filter(|_| most < rest.len()).unwrap_or(most));
            self.word("remark", &format!("<bdi>{}</bdi>", escaped(piece)));
            (rest, self.follows) = (later.trim_start(), false);
        }
    }

    fn figure(&mut self, id: NodeId) {
        self.figures += 1;
        if self.figures > MOST_FIGURES {
            return;
        }
        let Book { tree, bottom, turns, .. } = self.book;
        let position = tree.position(id);
        let diagram = Diagram {
            position,
            bottom: *bottom,
            shapes: &tree.notes(id).shapes,
            colours: None,
            is_small: true,
            page: 0,
        };
        let svg = diagram.element(&format!(r#"role="img" aria-label="{}""#, position.fen()));
        let turn = if position.legal_moves().is_empty() { "" } else { &turns[position.turn().index()] };
        let class = if self.depth > 0 { "variation" } else { "line" };
        self.end_paragraph();
        self.blocks
            .push(format!(r#"<figure class="{class}">{svg}<figcaption>{}</figcaption></figure>"#, escaped(turn)));
        self.follows = false;
    }
}
