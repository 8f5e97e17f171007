//! A game as PGN in export format.

use super::{comment, date};
use crate::base::stopwatch::Millis;
use crate::chess::rules::tags::ROSTER;
use crate::chess::rules::{GameTree, NodeId, Outcome, Position, Side, Visit};

const LINE_WIDTH: usize = 79;

pub fn write(tree: &GameTree) -> String {
    let mut out = Writer { text: String::new(), line_start: 0, glued: true, needs_number: true };
    out.tags(tree);
    out.remarks(tree, NodeId::ROOT);
    for visit in tree.walk() {
        match visit {
            Visit::Move(id) => out.step(tree, id),
            Visit::Open => {
                out.word("(");
                (out.glued, out.needs_number) = (true, true);
            }
            Visit::Close => {
                (out.glued, out.needs_number) = (true, true);
                out.word(")");
            }
        }
    }
    out.word(Outcome::score(tree.result));
    out.text + "\n\n"
}

struct Writer {
    text: String,
    line_start: usize,
    /// The next word takes no space before it.
    glued: bool,
    /// Something has come between White's move and Black's.
    needs_number: bool,
}

impl Writer {
    fn tags(&mut self, tree: &GameTree) {
        for (name, unknown) in ROSTER {
            self.tag(name, tree.tags().get(name).unwrap_or(unknown));
        }
        self.tag("Result", Outcome::score(tree.result));
        let mut others: Vec<_> = tree.tags().iter().filter(|tag| ROSTER.iter().all(|known| known.0 != tag.0)).collect();
        let (start, fen) = (tree.start(), tree.start().fen());
        let is_set_up = *start != Position::start();
        for (name, value, is_needed) in
            [("FEN", fen.as_str(), is_set_up), ("SetUp", "1", is_set_up), ("Variant", "Chess960", start.is_chess960())]
        {
            if is_needed {
                others.insert(others.partition_point(|tag| tag.0 < name), (name, value));
            }
        }
        for (name, value) in others {
            self.tag(name, value);
        }
        self.new_line();
    }

    fn tag(&mut self, name: &str, value: &str) {
        self.text += &format!("[{name} \"");
        for letter in date::of_tag(name, value).as_deref().unwrap_or(value).chars() {
            if matches!(letter, '"' | '\\') {
                self.text.push('\\');
            }
            self.text.push(letter);
        }
        self.text += "\"]\n";
    }

    fn new_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    fn word(&mut self, word: &str) {
        let fits = self.text.len() - self.line_start + 1 + word.len() <= LINE_WIDTH;
        // At the start of a line, other readers take these for an escape or a tag.
        if !fits && self.text.len() > self.line_start && !word.starts_with(['%', '[']) {
            self.new_line();
        } else if !self.glued {
            self.text.push(' ');
        }
        self.text += word;
        self.glued = false;
    }

    fn step(&mut self, tree: &GameTree, id: NodeId) {
        let (before, notes) = (tree.position_before(id), tree.notes(id));
        self.comment(&[], &notes.preface);
        let (number, san) = (before.move_number(), tree.san(id));
        self.word(&match before.turn() {
            Side::White => format!("{number}. {san}"),
            Side::Black if self.needs_number => format!("{number}... {san}"),
            Side::Black => san,
        });
        self.needs_number = false;
        for nag in &notes.nags {
            self.word(&format!("${nag}"));
        }
        self.remarks(tree, id);
    }

    fn remarks(&mut self, tree: &GameTree, id: NodeId) {
        let notes = tree.notes(id);
        let mut commands: Vec<_> = tree.clock(id).map(clock_command).into_iter().collect();
        for (name, circles) in [("[%csl ", true), ("[%cal ", false)] {
            let mut list = String::new();
            for shape in notes.shapes.iter().filter(|shape| shape.is_circle() == circles) {
                list += if list.is_empty() { name } else { "," };
                list.push(shape.brush.letter());
                list += &if circles { shape.to.to_string() } else { format!("{}{}", shape.from, shape.to) };
            }
            if !list.is_empty() {
                commands.push(list + "]");
            }
        }
        if !notes.commands.is_empty() {
            let mut others = String::new();
            comment::join(&mut others, &notes.commands);
            commands.push(others);
        }
        self.comment(&commands, &notes.comment);
    }

    fn comment(&mut self, commands: &[String], text: &str) {
        let mut words = String::new();
        comment::append(&mut words, text);
        let mut opening = "{ ";
        for word in commands.iter().map(String::as_str).chain(words.split_ascii_whitespace()) {
            self.word(&format!("{opening}{word}"));
            opening = "";
        }
        if opening.is_empty() {
            self.word("}");
            self.needs_number = true;
        }
    }
}

fn clock_command(time: Millis) -> String {
    let seconds = time / 1000;
    let text = format!("[%clk {}:{:02}:{:02}.{:03}", seconds / 3600, seconds / 60 % 60, seconds % 60, time % 1000);
    format!("{}]", text.trim_end_matches('0').trim_end_matches('.'))
}
