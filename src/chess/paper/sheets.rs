//! Diagram sheets: pages of questions, and then of their answers.

use serde::{Deserialize, Serialize};

use super::answers::{self, Answer};
use super::diagram::definitions;
use super::picks::{MOST_DIAGRAMS, Source};
use super::questions::{Layout, Place};
use super::score::Spelling;
use crate::base::sheet::{Page, Paper, SUBTITLE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PerPage {
    One = 1,
    Four = 4,
    Six = 6,
    Twelve = 12,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Four, Self::Six, Self::Twelve];

    /// The layout that suits so many diagrams.
    pub fn suiting(count: usize) -> Self {
        [Self::One, Self::Four].into_iter().find(|&per_page| count <= per_page as usize).unwrap_or(Self::Six)
    }

    /// The columns, the size of the text, and the side of a QR code.
    fn measures(self) -> (u32, u32, u32) {
        match self {
            Self::One => (1, 56, 440),
            Self::Four => (2, 42, 260),
            Self::Six => (2, 34, 240),
            Self::Twelve => (3, 28, 190),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetWords {
    /// The accessible names of a page of questions and of one of answers, with a `GAP` for its first number.
    pub question_page: String,
    pub answer_page: String,
    pub answer_key: String,
    pub name: String,
    pub date: String,
    /// That White is to move, and that Black is.
    pub turns: [String; 2],
}

impl SheetWords {
    pub const GAP: &str = "{}";
}

/// What did not fit on the paper.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Omissions {
    /// The numbers of the diagrams whose code has only the main line.
    pub plain_codes: Vec<usize>,
    /// The numbers of those that have no code, because even that is too long.
    pub codes: Vec<usize>,
    /// How many of a game's diagrams are left out.
    pub figures: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheets {
    pub sources: Vec<Source>,
    pub first_number: usize,
    pub title: String,
    pub per_page: PerPage,
    pub paper: Paper,
    /// Whether pages with the answers follow. A position without a line has none.
    pub answers: bool,
    /// The address of the chess page, if the diagrams are to have QR codes.
    pub address: Option<String>,
    pub spelling: Spelling,
    pub words: SheetWords,
}

impl Sheets {
    /// An SVG for each page.
    pub fn pages(&self, progress: &mut dyn FnMut(u8)) -> (Vec<String>, Omissions) {
        let (columns, text_size, code_side) = self.per_page.measures();
        let slots = self.paper.slots(columns, self.per_page as u32 / columns);
        let layout = Layout::new(slots[0], text_size, if self.address.is_some() { code_side } else { 0 });
        let total: usize = self.sources.iter().map(Source::len).sum();
        let (mut pages, mut answers, mut omissions) = (Vec::new(), Vec::new(), Omissions::default());
        for (index, problem) in self.sources.iter().flat_map(Source::problems).take(MOST_DIAGRAMS).enumerate() {
            progress((index * 100 / total) as u8);
            let (number, slot) = (self.first_number + index, slots[index % slots.len()]);
            if index.is_multiple_of(slots.len()) {
                let mut page = self.page(&self.words.question_page, number);
                page.name_and_date(&self.words.name, &self.words.date, SUBTITLE);
                page.draw(&definitions(None, pages.len()));
                pages.push(page);
            }
            let place = Place { page: index / slots.len(), slot, number };
            let page = &mut pages[place.page];
            layout.draw(page, place, &problem, &self.words.turns[problem.tree.start().turn().index()]);
            match self.address.as_ref().map(|address| layout.code_for(&problem.tree, address)) {
                Some(Some((code, is_whole))) => {
                    layout.draw_code(page, slot, &code);
                    omissions.plain_codes.extend((!is_whole).then_some(number));
                }
                Some(None) => omissions.codes.push(number),
                None => {}
            }
            if self.answers && problem.tree.move_count() > 0 {
                answers.push(Answer {
                    number,
                    moves: answers::moves(&problem.tree, self.spelling),
                    name: problem.name,
                });
            }
        }
        let answers = answers::pages(&answers, self.paper, &|number| {
            let mut page = self.page(&self.words.answer_page, number);
            page.subtitle(&self.words.answer_key);
            page
        });
        (pages.into_iter().map(Page::finish).chain(answers).collect(), omissions)
    }

    fn page(&self, name: &str, first_number: usize) -> Page {
        Page::new(self.paper, &name.replace(SheetWords::GAP, &first_number.to_string()), &self.title)
    }
}
