//! The pages, in tenths of a millimetre: a cover, the mazes, and then their answers.

use super::slot::{Cautions, Entry, is_better_turned};
use super::{Book, Range, Wording};
use crate::base::lettering::{Font, escaped};
use crate::base::sheet::{Area, MARGIN, Page, SUBTITLE, room_for};
use crate::maze::rules::geometry::Point;
use crate::maze::rules::picture::pen::Pen;
use crate::maze::rules::picture::{Picture, symbols};
use crate::maze::rules::worksheet::{Maze, TooFew, Worksheets};

impl Worksheets {
    /// An SVG for each page, in English: the mazes, then their answers.
    pub fn pages(&self, progress: &mut dyn FnMut(u8)) -> Result<Vec<String>, TooFew> {
        Book::from(self.clone()).pages(&Wording::default(), "", progress).map(|(pages, _)| pages)
    }
}

impl Book {
    /// An SVG for each page. `address` is the maze page's, for the codes.
    pub fn pages(
        &self,
        wording: &Wording,
        address: &str,
        progress: &mut dyn FnMut(u8),
    ) -> Result<(Vec<String>, Cautions), TooFew> {
        let Worksheets { per_page, paper, line, answers, .. } = self.sheets;
        let (mazes, mut cautions) = (self.mazes(progress)?, Cautions::default());
        let columns = if per_page > 2 { 2 } else { 1 };
        let slots = paper.slots(columns, u32::from(per_page) / columns);
        let groups = mazes.chunks(slots.len());
        let total = groups.len() * (1 + usize::from(answers));
        let mut pages: Vec<String> = self.range.iter().map(|range| self.cover(range, wording)).collect();
        for (index, group) in groups.clone().cycle().take(total).enumerate() {
            progress((50 + index * 50 / total) as u8);
            let (first, solved) = (index % groups.len() * slots.len() + 1, index >= groups.len());
            let caption = |number: usize| {
                if solved { &wording.answer } else { &wording.maze }.replace(Wording::GAP, &number.to_string())
            };
            let mut page = self.headed_page(&wording.page.replace(Wording::GAP, &caption(first)), solved, wording);
            for ((number, &slot), Maze { puzzle, spec }) in (first..).zip(&slots).zip(group) {
                let link = spec.as_ref().filter(|_| self.has_codes && !solved).map(|spec| spec.params().link(address));
                let (picture, has_keys) = (Picture::new(puzzle, solved), !puzzle.keys.is_empty());
                let (is_turned, caption) = (is_better_turned(&puzzle.grid, slot), caption(number));
                Entry { picture, has_keys, is_turned, caption, link, line }.draw(&mut page, slot, &mut cautions);
            }
            if self.range.is_some() {
                page.number(index + 1);
            }
            pages.push(page.finish());
        }
        Ok((pages, cautions))
    }

    fn headed_page(&self, name: &str, solved: bool, wording: &Wording) -> Page {
        let Worksheets { paper, title, spec, given, .. } = &self.sheets;
        let mut page = Page::new(*paper, name, title);
        if solved {
            page.subtitle(&wording.answer_key);
            return page;
        }
        page.name_and_date(&wording.name, &wording.date, SUBTITLE);
        if spec.keys > 0 && given.is_none() {
            page.draw(&legend(SUBTITLE + 55, wording));
        }
        page
    }

    fn cover(&self, range: &Range, wording: &Wording) -> String {
        let Worksheets { paper, title, .. } = &self.sheets;
        let (mut page, height) = (Page::blank(*paper, &wording.cover), paper.size().1);
        let words: Vec<_> = title.split_whitespace().map(str::to_owned).collect();
        let lines_at = |size: u32| (size, Font::bold(size).wrap(&words, paper.measure()));
        let fitting = [190, 140, 100].into_iter().map(lines_at).find(|(size, lines)| size * lines.len() as u32 <= 420);
        let ((size, lines), mut baseline) = (fitting.unwrap_or_else(|| lines_at(60)), MARGIN + 120);
        for line in lines {
            baseline += size * 5 / 4;
            page.heading(&line, size, baseline);
        }
        page.centred(&wording.contents, baseline + 130, r#" font-size="60""#);
        if let Ok(puzzle) = self.cover_maze(range).generate(&mut |_| {}) {
            let top = baseline + 200;
            let slot = Area { x: MARGIN, y: top, width: paper.measure(), height: height - top - 480 };
            let picture = Picture::new(&puzzle, true);
            let entry =
                Entry { picture, has_keys: false, is_turned: false, caption: String::new(), link: None, line: 120 };
            entry.draw(&mut page, slot, &mut Cautions::default());
        }
        page.name_and_date(&wording.name, &wording.date, height - 280);
        page.finish()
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
