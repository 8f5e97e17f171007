//! Boards that need no guess: drawn at random while that is cheap, and otherwise repaired and then mixed.

use super::logic::{Checkpoints, Logic, Replayer, Site};
use super::uniform::{draw, layout_with, minable_cells};
use crate::base::random::Random;
use crate::mines::rules::{Cell, Layout, Spec};

/// How many stuck clues are compared to find a small repair.
const CLUES_COMPARED: usize = 6;
const MOVES_PER_MINE: usize = 30;
/// On a smaller board, a move changes too much of the solve for replaying to pay. This changes no board.
const REPLAYED_CELLS: usize = 1500;

/// The reasoning that a board is made for.
pub trait Rules {
    /// Goes on from where `logic` stands, and tells whether that clears the board.
    fn resume(&mut self, logic: &mut Logic) -> bool;

    /// The same, after unknown cells have been flipped.
    fn resume_repaired(&mut self, logic: &mut Logic) -> bool {
        self.resume(logic)
    }

    fn solve(&mut self, logic: &mut Logic) -> bool {
        logic.begin();
        self.resume(logic)
    }

    /// Whether the board is one of those wanted.
    fn accepts(&mut self, logic: &mut Logic) -> bool {
        self.solve(logic)
    }
}

/// The rules of a board with no grade.
pub struct Ungraded;

impl Rules for Ungraded {
    fn resume(&mut self, logic: &mut Logic) -> bool {
        logic.resume()
    }
}

pub struct Builder<R> {
    rules: R,
    spec: Spec,
    logic: Logic,
    random: Random,
    /// Where a mine may lie.
    sites: Vec<Site>,
}

impl<R: Rules> Builder<R> {
    pub fn new(spec: &Spec, start: Cell, rules: R) -> Self {
        // A lone number is almost never enough to go on, so the first click opens an area wherever there is room.
        let opening = spec.mines + spec.size.neighbours(start).count() < spec.size.cells();
        let logic = Logic::new(spec.size, start);
        let sites = minable_cells(spec.size, start, opening).into_iter().map(|cell| logic.site(cell)).collect();
        Self { rules, spec: *spec, logic, random: Random::new(spec.seed), sites }
    }

    pub fn layout(&self) -> Layout {
        let cells = 0..self.spec.size.cells();
        let mines: Vec<Cell> = cells.filter(|&cell| self.logic.is_mine(self.logic.site(cell))).collect();
        layout_with(self.spec.size, &mines)
    }

    /// Lets mines lie only in these cells. It is for a board with none laid yet.
    pub fn confine(&mut self, cells: impl Iterator<Item = Cell>) {
        self.sites = cells.map(|cell| self.logic.site(cell)).collect();
    }

    pub fn steps(&self) -> u64 {
        self.logic.steps
    }

    fn is_solvable(&mut self) -> bool {
        self.rules.solve(&mut self.logic)
    }

    pub fn is_accepted(&mut self) -> bool {
        self.rules.accepts(&mut self.logic)
    }

    /// Rejection sampling, which makes every solvable board equally likely. It leaves its last board laid.
    pub fn sample(&mut self, steps: u64) -> bool {
        while self.logic.steps < steps {
            for index in 0..self.logic.mine_count {
                self.logic.flip(self.sites[index]);
            }
            for &site in draw(&mut self.sites, self.spec.mines, &mut self.random) {
                self.logic.flip(site);
            }
            if self.is_accepted() {
                return true;
            }
        }
        false
    }

    /// Changes the board wherever the solver sticks. The mine count may drift a little, and is put right at the end.
    pub fn repair(&mut self, steps: u64, progress: &mut dyn FnMut(u8)) -> bool {
        let first = self.logic.steps;
        let mut go_on = |logic: &Logic| {
            progress((50 * (logic.steps - first) / steps).min(50) as u8);
            logic.steps - first < steps
        };
        let mut solved = self.is_solvable();
        while go_on(&self.logic) {
            if !solved {
                solved =
                    if self.ease_a_clue() { self.rules.resume_repaired(&mut self.logic) } else { self.breach_a_wall() };
            } else if self.logic.mine_count == self.spec.mines {
                return true;
            } else {
                self.correct_count();
            }
        }
        false
    }

    /// Makes a stuck clue's unknown neighbours all safe or all mines, whichever brings the count nearer.
    fn ease_a_clue(&mut self) -> bool {
        let logic = &mut self.logic;
        let lift =
            if logic.mine_count == self.spec.mines { self.random.coin() } else { logic.mine_count > self.spec.mines };
        let mut best: Option<(Site, u8)> = None;
        let mut compared = 0;
        while compared < CLUES_COMPARED && !logic.stuck.is_empty() {
            let index = self.random.index(logic.stuck.len());
            let clue = logic.stuck[index] as Site;
            let wrong = logic.unknown_around(clue, lift);
            if wrong == 0 {
                logic.stuck.swap_remove(index);
                continue;
            }
            compared += 1;
            if best.is_none_or(|(_, fewest)| wrong.count_ones() < fewest.count_ones()) {
                best = Some((clue, wrong));
            }
        }
        let Some((clue, wrong)) = best else { return false };
        for (direction, site) in logic.around(clue).into_iter().enumerate() {
            if wrong >> direction & 1 == 1 {
                logic.flip_unknown(site);
            }
        }
        true
    }

    /// When known mines shut off all the unknown cells, swaps one of those mines with a safe cell behind them.
    fn breach_a_wall(&mut self) -> bool {
        let logic = &self.logic;
        let is_shut_in = |site: Site| logic.is_unknown(site) && !logic.is_mine(site);
        let is_wall =
            |site: Site| !logic.is_unknown(site) && logic.around(site).into_iter().any(|other| logic.is_unknown(other));
        let shut_in: Vec<Site> = self.sites.iter().copied().filter(|&site| is_shut_in(site)).collect();
        let walls: Vec<Site> = self.sites.iter().copied().filter(|&site| is_wall(site)).collect();
        self.logic.steps += self.sites.len() as u64 / 2;
        for sites in [shut_in, walls] {
            if let Some(&site) = sites.get(self.random.index(sites.len())) {
                self.logic.flip(site);
            }
        }
        self.is_solvable()
    }

    /// Lays or lifts one mine at random, if the board stays solvable.
    fn correct_count(&mut self) {
        let site = self.random_site(self.logic.mine_count > self.spec.mines);
        self.logic.flip(site);
        if !self.is_solvable() {
            self.logic.flip(site);
        }
    }

    /// Copies `patch` onto these cells, which are in its reading order, and keeps the count right outside them.
    pub fn plant(&mut self, patch: &Layout, cells: &[Cell]) {
        let planted: Vec<Site> = cells.iter().map(|&cell| self.logic.site(cell)).collect();
        self.random.shuffle(&mut self.sites);
        self.logic.steps += self.sites.len() as u64;
        for (cell, &site) in planted.iter().enumerate() {
            if self.logic.is_mine(site) != patch.is_mine(cell) && self.sites.contains(&site) {
                self.logic.flip(site);
            }
        }
        for &site in &self.sites {
            let count = self.logic.mine_count;
            if count != self.spec.mines
                && self.logic.is_mine(site) == (count > self.spec.mines)
                && !planted.contains(&site)
            {
                self.logic.flip(site);
            }
        }
    }

    fn flip_all(&mut self, sites: [Site; 2]) {
        sites.into_iter().for_each(|site| self.logic.flip(site));
    }

    fn random_site(&mut self, mined: bool) -> Site {
        loop {
            let site = self.sites[self.random.index(self.sites.len())];
            if self.logic.is_mine(site) == mined {
                return site;
            }
        }
    }

    /// Moves random mines to random cells, and undoes each move that `keeps` refuses. A move is as likely as
    /// its reverse, so this tends to the same even spread as sampling, and removes the bias that repair leaves.
    // Out of line and through `dyn`, or the solver is merged into the worker's one huge function and runs slower.
    #[inline(never)]
    pub fn mix(
        &mut self,
        steps: u64,
        keeps: &mut dyn FnMut(&mut Logic, [Site; 2]) -> bool,
        progress: &mut dyn FnMut(u8),
    ) {
        let first = self.logic.steps;
        for _ in 0..MOVES_PER_MINE * self.spec.mines {
            let spent = self.logic.steps - first;
            if spent >= steps || self.spec.mines == self.sites.len() {
                break;
            }
            progress(50 + (50 * spent / steps) as u8);
            let moved = [self.random_site(true), self.random_site(false)];
            self.flip_all(moved);
            if !keeps(&mut self.logic, moved) {
                self.flip_all(moved);
            }
        }
    }
}

impl Builder<Ungraded> {
    pub fn mix_solvable(&mut self, steps: u64, progress: &mut dyn FnMut(u8)) {
        if self.spec.size.cells() >= REPLAYED_CELLS {
            let mut replayer = Replayer::new(&self.logic);
            self.mix(steps, &mut |logic, _| replayer.solve(logic), progress);
        } else {
            let mut checkpoints = Checkpoints::default();
            self.mix(steps, &mut |logic, moved| checkpoints.solve(logic, moved), progress);
        }
    }
}
