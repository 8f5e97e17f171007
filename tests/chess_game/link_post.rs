//! Two players at random, whose links cross, repeat, arrive late and are opened by their sender.

use std::collections::BTreeMap;

use caselle::base::random::Random;
use caselle::chess::game::{Action, Arrival, Chess, Jump};
use caselle::chess::rules::{Brush, Shape, Side, Square};

use crate::device::{Device, cross};

const SEEDS: u64 = 400;
const STEPS: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    Kept,
    Deleted,
    /// It was on a move that was taken back, and whether it returns depends on which link is opened next.
    TakenBack,
}

struct Note {
    author: usize,
    ply: usize,
    fate: Fate,
}

struct Post {
    random: Random,
    devices: [Device; 2],
    /// Every link so far, with its sender.
    links: Vec<(usize, String)>,
    /// Each line and arrow that was ever written. No two are alike.
    notes: BTreeMap<String, Note>,
    /// Whether a player has taken something back, or both have ended the game.
    may_depart: bool,
    enders: [bool; 2],
    /// How many offers each player has been made, less those declined.
    unanswered: [i32; 2],
}

fn name(shape: &Shape) -> String {
    format!("{}{}", shape.from, shape.to)
}

fn notes_in(game: &Chess) -> Vec<String> {
    let tree = game.tree();
    let notes = (0..).map_while(|index| tree.id(index)).map(|id| tree.notes(id));
    notes.flat_map(|notes| notes.comment.lines().map(String::from).chain(notes.shapes.iter().map(name))).collect()
}

fn moves_in(game: &Chess) -> Vec<String> {
    game.tree().main_line().map(|id| game.tree().san(id)).collect()
}

impl Post {
    fn step(&mut self, takes_back: bool) {
        let player = self.random.index(2);
        let (device, side) = (&mut self.devices[player], Side::BOTH[player]);
        let was_over = device.act(Action::Go(Jump::Last)).game.is_over();
        match self.random.below(100) {
            0..18 if device.game.latest().turn() == side && !was_over => {
                let moves: Vec<_> = device.game.latest().legal_moves().into_iter().collect();
                self.unanswered[player] -= i32::from(device.game.is_offered_draw());
                device.act(Action::Play(moves[self.random.index(moves.len())]));
            }
            18..40 => self.annotate(player),
            40..43 if device.game.offer().is_none() => {
                device.act(Action::OfferDraw);
                self.unanswered[1 - player] += 1;
            }
            43..45 => drop(device.act(Action::AgreeDraw)),
            45 => drop(device.act(Action::Resign(side))),
            46..49 if takes_back => {
                let ply = moves_in(&device.game).len();
                if moves_in(&device.act(Action::TakeBack).game).len() < ply {
                    self.notes.values_mut().filter(|note| note.ply == ply).for_each(|note| note.fate = Fate::TakenBack);
                }
                self.may_depart = true;
            }
            49..53 => drop(device.reload()),
            53..73 => self.links.push((player, device.send())),
            73..90 if let Some((_, link)) = self.links.iter().rfind(|link| link.0 != player) => {
                return self.deliver(player, &link.clone());
            }
            90.. if !self.links.is_empty() => {
                let link = self.links[self.random.index(self.links.len())].1.clone();
                return self.deliver(player, &link);
            }
            _ => {}
        }
        self.enders[player] |= !was_over && self.devices[player].game.is_over();
        self.may_depart |= self.enders == [true; 2];
    }

    /// Adds, edits or deletes a line or an arrow, on one of the last three positions.
    fn annotate(&mut self, author: usize) {
        let (device, number) = (&mut self.devices[author], self.notes.len());
        for _ in 0..self.random.below(3) {
            device.act(Action::Go(Jump::Previous));
        }
        let (notes, ply) = (device.game.notes().clone(), device.game.tree().ply(device.game.shown));
        let (adds, removes) = [(true, false), (true, false), (true, true), (false, true)][self.random.index(4)];
        let (added, removed);
        if self.random.coin() {
            let mut lines: Vec<_> = notes.comment.lines().map(String::from).collect();
            let place = self.random.index(lines.len() + 1);
            removed = (removes && place < lines.len()).then(|| lines.remove(place));
            added = adds.then(|| format!("Line {number}."));
            lines.splice(place..place, added.clone());
            device.act(Action::Comment(lines.join("\n")));
        } else {
            let old = notes.shapes.get(self.random.index(notes.shapes.len())).filter(|_| removes);
            let (from, to) = (Square::from(number as u8 % 64), Square::from(number as u8 / 64));
            let new = adds.then_some(Shape { from, to, brush: Brush::Green });
            for &shape in old.into_iter().chain(&new) {
                device.act(Action::Draw(shape));
            }
            (added, removed) = (new.as_ref().map(name), old.map(name));
        }
        self.notes.extend(added.map(|text| (text, Note { author, ply, fate: Fate::Kept })));
        if let Some(note) = removed.and_then(|text| self.notes.get_mut(&text)).filter(|note| note.fate == Fate::Kept) {
            note.fate = Fate::Deleted;
        }
    }

    fn deliver(&mut self, player: usize, link: &str) {
        let device = &mut self.devices[player];
        let (before, sent) = (device.games(), Device::opening(link));
        let arrival = device.open(link);
        let after = device.games();
        assert!(
            after.iter().all(|game| game.own_side == Some(Side::BOTH[player]) && game.bottom == Side::BOTH[player])
        );
        assert_eq!(after.len(), before.len() + usize::from(arrival == Arrival::Departs));
        assert!(arrival != Arrival::Departs || self.may_depart);
        assert!(moves_in(&device.game).starts_with(&moves_in(&sent.game)), "the link's moves are on show");
        let is_due = self.unanswered[player] > 0 || after.len() > 1;
        assert!(is_due || !device.game.is_offered_draw(), "a declined offer is back");
        for old in &before {
            let result = old.tree().result;
            let keeps = |new: &Chess| {
                moves_in(new).starts_with(&moves_in(old)) && (result.is_none() || new.tree().result == result)
            };
            assert!(after.iter().any(keeps), "a move or a result is lost");
        }
        let state = |device: &Device| (device.game.tree().clone(), device.game.offer(), device.games().len());
        let once = state(device);
        device.open(link);
        assert_eq!(state(device), once, "a repeated link changes something");
        self.check_notes();
    }

    fn check_notes(&self) {
        let held = self.devices.each_ref().map(|device| device.games().iter().map(notes_in).collect::<Vec<_>>());
        for (text, note) in &self.notes {
            let count = |notes: &Vec<String>| notes.iter().filter(|&other| other == text).count();
            assert!(held.iter().flatten().all(|notes| count(notes) <= 1), "{text} is doubled");
            assert!(
                note.fate != Fate::Kept || held[note.author].iter().any(|notes| count(notes) == 1),
                "{text} is lost"
            );
        }
    }

    /// White sends a link, and Black answers it.
    fn round(&mut self) -> [Arrival; 2] {
        let [white, black] = &mut self.devices;
        [black.open(&white.send()), white.open(&black.send())]
    }

    /// A last exchange, and whether it leaves them with the same game.
    fn settle(&mut self) -> bool {
        let id = self.devices[0].id.clone();
        let mut arrivals = if self.may_depart || self.random.coin() { self.round() } else { cross(&mut self.devices) };
        // The answer went to another of White's copies, whose notes Black has yet to be sent.
        if self.devices[0].id != id {
            arrivals = self.round();
        }
        self.check_notes();
        let [white, black] = self.devices.each_ref().map(|device| &device.game);
        if white.tree() != black.tree() || white.ending != black.ending {
            let tells =
                |arrival| matches!(arrival, Arrival::Departs | Arrival::Older | Arrival::Crosses | Arrival::TakesBack);
            assert!(self.may_depart && arrivals.into_iter().any(tells), "they differ after {arrivals:?}");
            return false;
        }
        assert_eq!(white.offer().is_some(), black.offer().is_some());
        if self.devices.iter().all(|device| device.games().len() == 1) {
            let held = notes_in(white);
            for (text, note) in self.notes.iter().filter(|(_, note)| note.fate != Fate::TakenBack) {
                assert_eq!(held.contains(text), note.fate == Fate::Kept, "{text}");
            }
        }
        true
    }
}

/// Whether the players end with the same game.
fn play(seed: u64) -> bool {
    let (random, devices, notes) = (Random::new(seed), Device::pair(), BTreeMap::new());
    let mut post =
        Post { random, devices, links: Vec::new(), notes, may_depart: false, enders: [false; 2], unanswered: [0; 2] };
    for _ in 0..STEPS {
        post.step(seed % 2 == 1);
    }
    post.settle()
}

#[test]
fn whatever_the_post_does_no_seat_changes_and_nothing_is_lost_or_doubled() {
    let agrees = |&seed: &u64| std::panic::catch_unwind(|| play(seed)).unwrap_or_else(|_| panic!("seed {seed}"));
    let same = (0..SEEDS).filter(agrees).count() as u64;
    assert!(same > SEEDS * 9 / 10, "only {same} end in the same game");
}
