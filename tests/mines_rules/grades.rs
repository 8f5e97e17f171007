use caselle::base::job::Job;
use caselle::mines::jobs::{MinesAnswer, MinesJob};
use caselle::mines::rules::{Cell, First, Grade, GradeNotFound, Layout, Mode, Size, Spec, generate_graded, mbf};

use crate::generation::{needs_no_guess, no_guess};

fn make(spec: &Spec, grade: Grade, start: Cell) -> Result<Layout, GradeNotFound> {
    generate_graded(spec, grade, start, &mut |_| {})
}

/// A player who reasons from the open numbers. The layout is asked only for the number in a cell that is opened.
struct Player<'a> {
    layout: &'a Layout,
    size: Size,
    numbers: Vec<Option<u8>>,
    flags: Vec<bool>,
}

impl<'a> Player<'a> {
    fn new(layout: &'a Layout, start: Cell) -> Self {
        let size = layout.size();
        let mut player = Self { layout, size, numbers: vec![None; size.cells()], flags: vec![false; size.cells()] };
        player.mark(&[start], 0, 0);
        player
    }

    fn is_unknown(&self, cell: Cell) -> bool {
        self.numbers[cell].is_none() && !self.flags[cell]
    }

    /// An open cell's unknown neighbours, if it has any, and the mines among them.
    fn clue(&self, cell: Cell) -> Option<(Vec<Cell>, isize)> {
        let number = self.numbers[cell]?;
        let cells: Vec<Cell> = self.size.neighbours(cell).filter(|&other| self.is_unknown(other)).collect();
        let flags = self.size.neighbours(cell).filter(|&other| self.flags[other]).count();
        (!cells.is_empty()).then_some((cells, isize::from(number) - flags as isize))
    }

    /// Opens or flags cells that hold from `least` to `most` mines, if that settles them.
    fn mark(&mut self, cells: &[Cell], least: isize, most: isize) -> bool {
        for &cell in cells {
            if most == 0 {
                self.numbers[cell] = Some(self.layout.number(cell).expect("opened a mine"));
            }
            self.flags[cell] = least == cells.len() as isize;
        }
        cells.iter().any(|&cell| !self.is_unknown(cell))
    }

    fn one_clue(&mut self, cell: Cell) -> bool {
        self.clue(cell).is_some_and(|(cells, mines)| self.mark(&cells, mines, mines))
    }

    fn two_clues(&mut self, cell: Cell) -> bool {
        let Some((cells, mines)) = self.clue(cell) else { return false };
        let size = self.size;
        cells.iter().flat_map(|&near| size.neighbours(near)).any(|other| {
            let Some((theirs, their_mines)) = self.clue(other) else { return false };
            let (shared, own): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|cell| theirs.contains(cell));
            let least = (mines - own.len() as isize).max(their_mines - (theirs.len() - shared.len()) as isize).max(0);
            let most = mines.min(their_mines).min(shared.len() as isize);
            self.mark(&shared, least, most) || self.mark(&own, mines - most, mines - least)
        })
    }

    /// Applies a rule until it sticks, and gives the safe cells and the mines that are still unknown.
    fn play(&mut self, rule: fn(&mut Self, Cell) -> bool) -> [usize; 2] {
        while (0..self.size.cells()).filter(|&cell| rule(self, cell)).count() > 0 {}
        let mines = self.layout.mine_count() - self.flags.iter().filter(|&&flag| flag).count();
        [(0..self.size.cells()).filter(|&cell| self.is_unknown(cell)).count() - mines, mines]
    }
}

/// `None` if the board needs a guess, or lies between two grades.
fn grade_of(layout: &Layout, start: Cell) -> Option<Grade> {
    let mut player = Player::new(layout, start);
    for (grade, rule) in [(Grade::Basic, Player::one_clue as fn(&mut _, _) -> _), (Grade::Patterns, Player::two_clues)]
    {
        match player.play(rule) {
            [0, _] => return Some(grade),
            [_, 0] => return None,
            _ => {}
        }
    }
    needs_no_guess(layout, start).then_some(Grade::Deep)
}

fn assert_made(spec: &Spec, grade: Grade, start: Cell) {
    let layout = make(spec, grade, start).unwrap_or_else(|_| panic!("no {grade:?} board for {spec:?} from {start}"));
    assert_eq!((layout.size(), layout.mine_count()), (spec.size, spec.mines));
    assert!(spec.first == First::Safe || layout.number(start) == Some(0));
    assert_eq!(grade_of(&layout, start), Some(grade), "{spec:?} from {start}");
}

fn assert_every_grade(boards: &[(usize, usize, usize, usize)]) {
    for &(width, height, mines, count) in boards {
        for (grade, seed) in Grade::ALL.into_iter().flat_map(|grade| (0..count).map(move |seed| (grade, seed))) {
            assert_made(&no_guess(width, height, mines, seed as u64), grade, seed * 7919 % (width * height));
        }
    }
}

#[test]
fn the_named_levels_have_every_grade() {
    assert_every_grade(&[(9, 9, 10, 81), (16, 16, 40, 30), (20, 20, 50, 15), (30, 16, 99, 20)]);
}

#[test]
fn large_dense_sparse_and_narrow_boards_have_every_grade() {
    assert_every_grade(&[(100, 100, 2000, 1), (30, 16, 150, 2), (30, 30, 12, 1), (4, 40, 30, 2)]);
}

#[test]
fn a_refusal_offers_a_spec_that_works() {
    let refused = [
        (2, 2, 1, Grade::Basic, false),
        (3, 3, 8, Grade::Patterns, false),
        (5, 5, 1, Grade::Deep, true),
        (9, 9, 70, Grade::Deep, true),
    ];
    for (width, height, mines, grade, keeps_size) in refused {
        let spec = no_guess(width, height, mines, 5);
        let offer = make(&spec, grade, 0).unwrap_err().offer.unwrap();
        assert_eq!((offer.check(), offer.seed, offer.mode), (Ok(offer), 5, Mode::NoGuess));
        assert_eq!(offer.size == spec.size, keeps_size, "{offer:?}");
        (0..offer.size.cells())
            .step_by(1 + offer.size.cells() / 10)
            .for_each(|start| assert_made(&offer, grade, start));
    }
}

#[test]
fn the_job_makes_the_board_and_reports_its_progress() {
    let (spec, grade) = (no_guess(30, 16, 170, 1), Grade::Deep);
    let mut reports = Vec::new();
    let answer = MinesJob::GenerateGraded { spec, grade, start: 0 }.run(&mut |percent| reports.push(percent));
    assert_eq!(answer, MinesAnswer::Graded(Ok(make(&spec, grade, 0).unwrap())));
    assert!(reports.is_sorted() && matches!(reports.last(), Some(75..=100)));
}

/// Shared links depend on these. Each digest covers boards that are sampled, repaired and given a hard corner.
#[test]
fn seeds_give_the_same_graded_boards_for_good() {
    let boards = [(9, 9, 10, 40), (30, 16, 99, 0), (30, 16, 160, 255), (60, 60, 720, 1830), (30, 30, 8, 0)];
    let found = Grade::ALL.map(|grade| {
        let hex = boards.map(|(width, height, mines, start)| {
            mbf::write_hex(&make(&no_guess(width, height, mines, 42), grade, start).unwrap())
        });
        sha1_smol::Sha1::from(hex.concat()).digest().to_string()
    });
    let pinned = [
        "61ff98d00779b3430c9e7d61e64b397ce8a7e9a4",
        "d0308d33d533e00cc598e5d21c8e9b7a6a4ade1f",
        "05fe534782c6fe4c24000e8de4052758a32c13ac",
    ];
    assert_eq!(found, pinned);
}
