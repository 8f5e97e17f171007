//! A set of mazes laid out on pages, in tenths of a millimetre, and its link.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::geometry::Point;
use super::level::Level;
use super::picture::pen::Pen;
use super::picture::{Picture, svg, symbols};
use super::puzzle::Puzzle;
use super::setup::Setup;
use super::spec::Spec;
pub use super::wording::Wording;
use crate::base::link::{Allowed, BadParam, Params};
use crate::base::random::Random;
use crate::base::sheet::{MARGIN, Page, SUBTITLE, TITLE_SIZE, escaped, room_for};
pub use crate::base::sheet::{MAX_TITLE, PAPERS, Paper};

/// The parameter that makes a link one to worksheets, not to a game.
pub const COUNT_PARAM: &str = "print";
pub const MAX_COUNT: usize = 100;
/// With more cells than this, a corridor on a whole page is too narrow for a pencil.
pub const MAX_CELLS: usize = 10_000;
pub const USUAL_TITLE: &str = "Mazes";
pub const PER_PAGE: [(&str, u8); 4] = [("1", 1), ("2", 2), ("4", 4), ("6", 6)];
/// Each thickness in millimetres, and in hundredths of one.
pub const LINES: [(&str, u8); 5] = [("0.25", 25), ("0.5", 50), ("0.75", 75), ("1", 100), ("1.5", 150)];

const CAPTION: u32 = 50;

/// Mazes of this kind are so small that only this many different ones were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TooFew(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worksheets {
    /// The first maze. The seeds of the others are drawn from its seed.
    pub spec: Spec,
    /// A maze that no seed gives, printed alone in place of the set. No link holds it.
    pub given: Option<Rc<Setup>>,
    pub count: usize,
    pub per_page: u8,
    pub paper: Paper,
    /// The thickness of the walls, in hundredths of a millimetre.
    pub line: u8,
    pub title: String,
    /// Whether pages with the solutions follow.
    pub answers: bool,
}

impl Worksheets {
    /// One sheet with this maze, or with the largest level that can be printed.
    pub fn of(spec: Spec) -> Self {
        let spec = if spec.grid.cells() > MAX_CELLS { Level::Expert.spec(spec.grid.shape(), spec.seed) } else { spec };
        Self {
            spec: spec.on_paper(),
            given: None,
            count: 1,
            per_page: 1,
            paper: Paper::A4,
            line: 50,
            title: USUAL_TITLE.to_owned(),
            answers: true,
        }
    }

    pub fn from_params(params: &Params, spare_seed: u64) -> Result<Self, BadParam> {
        let spec = Spec::from_params(params, spare_seed)?;
        if spec.grid.cells() > MAX_CELLS {
            let rows = (0..spec.grid.height()).take_while(|&row| spec.grid.row_start(row + 1) <= MAX_CELLS).count();
            return Err(BadParam { name: "h", allowed: Allowed::Range(2..=rows as u64) });
        }
        let usual = Self::of(spec);
        let title = params.get("title").unwrap_or(&usual.title).chars().filter(|letter| !letter.is_control());
        Ok(Self {
            count: params.number(COUNT_PARAM, 1..=MAX_COUNT as u64)?.map_or(usual.count, |count| count as usize),
            per_page: params.choice("per", &PER_PAGE)?.unwrap_or(usual.per_page),
            paper: params.choice("paper", &PAPERS)?.unwrap_or(usual.paper),
            line: params.choice("line", &LINES)?.unwrap_or(usual.line),
            title: title.take(MAX_TITLE).collect(),
            answers: params.number("answers", 0..=1)?.map_or(usual.answers, |answers| answers == 1),
            spec: usual.spec,
            given: None,
        })
    }

    pub fn params(&self) -> Params {
        let line = LINES.iter().find(|(_, line)| *line == self.line).map_or("", |(name, _)| name);
        let layout = self.spec.params().with(COUNT_PARAM, self.count).with("per", usize::from(self.per_page));
        let look = layout.with("paper", self.paper.name()).with("line", line);
        look.with("answers", usize::from(self.answers)).with("title", &self.title)
    }

    /// Whether this maze is one of the set. It goes by the seeds, and so makes no maze.
    pub fn holds(&self, setup: &Setup) -> bool {
        if let Some(given) = &self.given {
            return **given == *setup;
        }
        let Some(spec) = setup.spec().map(Spec::on_paper) else { return false };
        let seed = spec.seed;
        Spec { seed: self.spec.seed, ..spec } == self.spec && self.seeds().take(self.count).any(|each| each == seed)
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        let mut random = Random::new(self.spec.seed);
        std::iter::successors(Some(self.spec.seed), move |_| Some(random.next_u64()))
    }

    /// The mazes, no two with the same walls.
    pub fn puzzles(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<Puzzle>, TooFew> {
        const REPEATS_ALLOWED: usize = 5000;
        if let Some(setup) = &self.given {
            return setup.build(&mut |_| {}).map(|puzzle| vec![puzzle]).map_err(|_| TooFew(0));
        }
        let mut puzzles: Vec<Puzzle> = Vec::new();
        for seed in self.seeds().take(self.count + REPEATS_ALLOWED) {
            let puzzle = Spec { seed, ..self.spec.clone() }.generate(&mut |_| {}).ok();
            puzzles.extend(puzzle.filter(|new| puzzles.iter().all(|old| old.passages() != new.passages())));
            if puzzles.len() == self.count {
                return Ok(puzzles);
            }
            progress((puzzles.len() * 50 / self.count) as u8);
        }
        Err(TooFew(puzzles.len()))
    }

    /// An SVG for each page: the mazes, then their answers.
    pub fn pages(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<String>, TooFew> {
        self.pages_in(&Wording::default(), progress)
    }

    /// Like `pages`, in these words.
    pub fn pages_in(&self, wording: &Wording, progress: &mut dyn FnMut(u8)) -> Result<Vec<String>, TooFew> {
        let puzzles = self.puzzles(progress)?;
        let sheets = puzzles.chunks(self.per_page.into());
        let total = sheets.len() * (1 + usize::from(self.answers));
        let page = |(index, sheet)| {
            progress((50 + index * 50 / total) as u8);
            self.page(sheet, index % sheets.len() * usize::from(self.per_page) + 1, index >= sheets.len(), wording)
        };
        Ok(sheets.clone().cycle().take(total).enumerate().map(page).collect())
    }

    fn page(&self, puzzles: &[Puzzle], first_number: usize, solved: bool, wording: &Wording) -> String {
        let caption = |number: usize| {
            if solved { &wording.answer } else { &wording.maze }.replace(Wording::GAP, &number.to_string())
        };
        let mut page = self.headed_page(&wording.page.replace(Wording::GAP, &caption(first_number)), solved, wording);
        let columns = if self.per_page > 2 { 2 } else { 1 };
        let slots = self.paper.slots(columns, u32::from(self.per_page) / columns);
        for ((number, slot), puzzle) in (first_number..).zip(slots).zip(puzzles) {
            let mut picture = Picture::new(puzzle, solved);
            let (size, room) = (picture.size(), (slot.width, slot.height - CAPTION));
            let cell = (room.0 as f64 / size.x).min(room.1 as f64 / size.y);
            // However thick the line, the corridors stay wider than the walls.
            picture.thickness = (f64::from(self.line) / 10.0 / cell).min(0.4);
            let (wide, high) = ((size.x * cell) as u32, (size.y * cell) as u32);
            let x = slot.x + room.0.saturating_sub(wide) / 2;
            let y = slot.y + CAPTION + room.1.saturating_sub(high) / 2;
            let (middle, baseline, text) = (x + wide / 2, y - 10, escaped(&caption(number)));
            page.draw(&format!(r#"<text x="{middle}" y="{baseline}" text-anchor="middle">{text}</text>"#));
            page.draw(&svg::element(&picture, &format!(r#"x="{x}" y="{y}" width="{wide}" height="{high}""#), ""));
        }
        page.finish()
    }

    fn headed_page(&self, name: &str, solved: bool, wording: &Wording) -> Page {
        // Letters outside the Latin and similar alphabets are about twice as wide.
        let tenths_of_ems: u32 = self.title.chars().map(|letter| if letter < '\u{1100}' { 7 } else { 11 }).sum();
        let size = (self.paper.measure() * 10 / tenths_of_ems.max(1)).min(TITLE_SIZE);
        let mut page = Page::new(self.paper, name, &self.title, size);
        if solved {
            page.subtitle(&wording.answer_key);
            return page;
        }
        page.name_and_date(&wording.name, &wording.date);
        if self.spec.keys > 0 && self.given.is_none() {
            page.draw(&legend(SUBTITLE + 55, wording));
        }
        page
    }
}

/// The signs for a key and a door, each with its meaning, on one line.
fn legend(baseline: u32, wording: &Wording) -> String {
    let signs = [
        (MARGIN, symbols::key(Point::default()), &wording.key),
        (MARGIN + 55 + room_for(&wording.key, 32).max(125), symbols::door(Point::default()), &wording.door),
    ];
    let entry = |(left, sign, meaning): (u32, Vec<Point>, &String)| {
        let meaning = escaped(meaning);
        let mut pen = Pen::new(usize::MAX);
        pen.draw(&sign);
        let (path, x, y, text) = (pen.paths().concat(), left + 22, baseline - 12, left + 55);
        format!(
            r##"<path class="legend" transform="translate({x} {y}) scale(.7)" fill="none" stroke="#000" stroke-width="5" d="{path}"/><text x="{text}" y="{baseline}" font-size="32">{meaning}</text>"##
        )
    };
    signs.map(entry).concat()
}
