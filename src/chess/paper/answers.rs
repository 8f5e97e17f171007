//! The answers of diagram sheets, in two columns that run on from page to page.

use super::caption::caption;
use super::score::Spelling;
use crate::base::lettering::Font;
use crate::base::sheet::{Area, Page, Paper};
use crate::chess::rules::{GameTree, Visit};

/// A longer answer ends in an ellipsis.
const MOST_PLIES: usize = 500;
const SIZE: u32 = 34;
const LEADING: u32 = 48;
/// Above each answer but the first of a column.
const SPACE: u32 = 22;
const INDENT: u32 = 40;

pub struct Answer {
    pub number: usize,
    pub name: String,
    pub moves: Vec<String>,
}

/// The main line, and in brackets each variation that begins with `!` or `!!`.
pub fn moves(tree: &GameTree, spelling: Spelling) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    // `hidden` counts the open variations that are left out.
    let (mut previous, mut hidden, mut follows) = (None, 0, false);
    for visit in tree.walk() {
        let opens = previous.replace(visit) == Some(Visit::Open);
        match visit {
            Visit::Open => {}
            Visit::Close if hidden > 0 => hidden -= 1,
            Visit::Close => {
                words.last_mut().into_iter().for_each(|last| last.push(')'));
                follows = false;
            }
            Visit::Move(id) if hidden > 0 || opens && !tree.notes(id).nags.iter().any(|nag| matches!(nag, 1 | 3)) => {
                hidden += usize::from(opens);
            }
            Visit::Move(_) if words.len() == MOST_PLIES => {
                words.push("…".to_owned());
                break;
            }
            Visit::Move(id) => {
                words.push([if opens { "(" } else { "" }, &spelling.write(tree, id, follows && !opens)].concat());
                follows = true;
            }
        }
    }
    words
}

/// The pages so far, and where the next line goes.
struct Flow<'a> {
    /// Gives a page whose first answer has this number.
    new_page: &'a dyn Fn(usize) -> Page,
    columns: Vec<Area>,
    pages: Vec<Page>,
    /// How many columns have been begun, and how much of the last is used.
    begun: usize,
    used: u32,
}

impl Flow<'_> {
    /// Draws a line at the start of its baseline, in a column that has room for `lines` of them.
    fn line(&mut self, number: usize, lines: u32, draw: impl FnOnce((u32, u32)) -> String) {
        if self.begun == 0 || self.used + lines * LEADING > self.columns[0].height {
            if self.begun.is_multiple_of(self.columns.len()) {
                self.pages.push((self.new_page)(number));
            }
            (self.begun, self.used) = (self.begun + 1, 0);
        }
        let column = self.columns[(self.begun - 1) % self.columns.len()];
        if let Some(page) = self.pages.last_mut() {
            page.draw(&draw((column.x, column.y + self.used + SIZE)));
        }
        self.used += LEADING;
    }
}

pub fn pages(answers: &[Answer], paper: Paper, new_page: &dyn Fn(usize) -> Page) -> Vec<String> {
    let mut flow = Flow { new_page, columns: paper.slots(2, 1), pages: Vec::new(), begun: 0, used: 0 };
    let (width, font) = (flow.columns[0].width, Font::plain(SIZE));
    for &Answer { number, ref name, ref moves } in answers {
        // A caption stays with the first line of its answer.
        flow.line(number, 2, |start| caption(number, name, SIZE, start, width));
        for line in font.wrap(moves, width - INDENT) {
            flow.line(number, 1, |(x, y)| font.line(&line, (x + INDENT, y), width - INDENT));
        }
        flow.used += SPACE;
    }
    flow.pages.into_iter().map(Page::finish).collect()
}
