//! Making moves, taking them back, and ending the game.

use super::{Action, Chess, Hand, News};
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Ending, Move, MoveError, NodeId, Shape, Square, Squares};

impl Chess {
    /// The pieces that may be picked up.
    pub fn movable(&self) -> Squares {
        let position = self.position();
        if self.pen.is_some() || self.obstacle().is_some() {
            Squares::NONE
        } else {
            position.board().side(position.turn())
        }
    }

    /// Where the piece in hand may be put. Castling is offered on the rook, and where the king lands if that is clear.
    pub fn targets(&self) -> Squares {
        let (Hand::Holding(from), None) = (self.hand, self.pen) else { return Squares::NONE };
        let position = self.position();
        let targets = position.targets(from);
        let landings = targets.map(|to| position.facts(Move { from, to, promotion: None }).landing);
        landings.filter(|&to| position.find_move(from, to, None).is_ok()).fold(targets, |all, to| all | to.alone())
    }

    /// The draw that may be claimed now.
    pub fn claim(&self) -> Option<Ending> {
        self.tree.claim(self.tree.end()).filter(|_| !self.is_over())
    }

    pub fn can_take_back(&self) -> bool {
        if matches!(self.hand, Hand::Promoting { .. }) {
            true
        } else if self.tree.nesting(self.shown) > 0 {
            self.tree.next(self.shown).is_none()
        } else {
            // Reopening a game that was played here must not cost the analysis made since.
            let is_settled = self.is_over() && !self.study && self.has_variations();
            self.is_at_end() && !is_settled && (self.tree.move_count() > 0 || self.declared().is_some())
        }
    }

    fn has_variations(&self) -> bool {
        self.tree.move_count() > self.tree.ply(self.tree.end())
    }

    /// Whether the last move itself ended the game.
    pub fn has_ended_on_board(&self) -> bool {
        self.ending.is_some() && self.declared().is_none()
    }

    /// The ending, if it came from the players or the clock and so cannot be seen in the moves.
    pub fn declared(&self) -> Option<Ending> {
        use Ending::{Agreement, FiftyMoves, Resignation, Threefold, Timeout};
        self.ending
            .filter(|ending| matches!(ending, Threefold | FiftyMoves | Agreement | Resignation { .. } | Timeout { .. }))
    }

    /// Why no move can be made from the position on show.
    fn obstacle(&self) -> Option<News> {
        if !self.is_at_end() {
            return (!self.is_in_review()).then_some(News::NotLatest);
        }
        let is_closed = self.is_over() && (!self.study || !self.position().has_moves());
        is_closed.then_some(News::AlreadyOver)
    }

    pub(super) fn pick(&mut self, square: Square, action: &Action) {
        let position = *self.position();
        match (self.hand, self.pen) {
            (Hand::Promoting { .. }, _) => self.put_down(),
            (Hand::Holding(from), Some(brush)) => self.draw(Shape { from, to: square, brush }),
            (Hand::Empty, Some(_)) => self.hold(square),
            (Hand::Holding(from), None) if from == square => self.put_down(),
            _ if self.movable().contains(square) && !self.targets().contains(square) => self.hold(square),
            (Hand::Holding(from), None) => self.attempt(position.find_move(from, square, None), action),
            (Hand::Empty, None) => self.attempt(position.find_move(square, square, None), action),
        }
    }

    pub(super) fn lift(&mut self, square: Square) -> Option<()> {
        self.movable().contains(square).then(|| self.hold(square))
    }

    pub(super) fn drop_piece(&mut self, from: Square, to: Square, action: &Action) -> Option<()> {
        if let Some(brush) = self.pen {
            self.draw(Shape { from, to, brush });
        } else if from != to {
            self.attempt(self.position().find_move(from, to, None), action);
            self.glides = false;
        } else if self.hand == Hand::Holding(from) {
            return None;
        } else {
            // A click whose pointer slipped.
            self.pick(to, action);
        }
        Some(())
    }

    pub(super) fn cancel(&mut self) -> Option<()> {
        if self.hand == Hand::Empty {
            self.pen.take()?;
        }
        self.put_down();
        Some(())
    }

    fn hold(&mut self, square: Square) {
        self.hand = Hand::Holding(square);
        self.tell(News::Selected(square));
    }

    fn put_down(&mut self) {
        self.hand = Hand::Empty;
        self.tell(News::Standing);
    }

    pub(super) fn attempt(&mut self, wish: Result<Move, MoveError>, action: &Action) {
        self.hand = Hand::Empty;
        let news = self.obstacle().unwrap_or_else(|| match wish {
            Ok(step) => self.make(step, action),
            Err(MoveError::NeedsPromotion { from, to }) => {
                self.hand = Hand::Promoting { from, to };
                News::Promoting
            }
            Err(error) => News::Refused(error),
        });
        self.tell(news);
    }

    fn make(&mut self, step: Move, &Action { now, today: (year, month, day), .. }: &Action) -> News {
        let (from, extends_game) = (self.shown, self.is_at_end());
        let id = match self.edit().play(from, step) {
            Ok(id) => id,
            Err(error) => return News::Limit(error),
        };
        self.show(id);
        self.glides = true;
        if extends_game {
            let mover = self.tree.position(from).turn();
            self.offer.take_if(|side| *side != mover);
            if from == NodeId::ROOT {
                // Until the first move, either player may take either side.
                self.seat = self.seat.and(Some(mover));
            }
            if from == NodeId::ROOT && self.tree.tags().get("Date").is_none() {
                self.edit().tags_mut().set("Date", &format!("{year}.{month:02}.{day:02}"));
            }
            let left = self.live_clock().map(|clock| clock.press(now));
            self.edit().set_clock(id, left);
            self.main_line_changed();
            self.stop_clock_if_over(now);
        }
        News::Moved
    }

    pub(super) fn take_back(&mut self, now: Millis) -> Option<()> {
        if !self.can_take_back() {
            return None;
        } else if matches!(self.hand, Hand::Promoting { .. }) {
            self.put_down();
        } else if self.tree.nesting(self.shown) > 0 {
            self.remove(self.shown);
        } else if let Some(ending) = self.declared().filter(|_| !self.has_variations()) {
            self.offer = None;
            self.reopen();
            if let (Ending::Timeout { .. }, Some(clock)) = (ending, &mut self.clock) {
                clock.reset_turn();
            }
            self.show(self.tree.end());
            self.tell(News::Reopened);
        } else {
            // A result that the move did not bring about stands, as an imported game's does.
            let declared = self.declared();
            if self.has_ended_on_board() {
                self.reopen();
            }
            self.offer = None;
            self.remove(self.tree.end());
            self.clock.iter_mut().for_each(|clock| clock.take_back(now));
            self.find_ending();
            self.ending = self.ending.or(declared);
            self.stop_clock_if_over(now);
        }
        Some(())
    }

    fn remove(&mut self, id: NodeId) {
        self.tell(News::TookBack(self.tree.san(id)));
        let parent = self.edit().delete(id);
        self.show(parent);
    }

    pub(super) fn reopen(&mut self) {
        self.ending = None;
        self.edit().result = None;
        self.edit().tags_mut().set("Termination", "");
    }

    pub(super) fn declare(&mut self, ending: Ending, now: Millis) -> Option<()> {
        if self.is_over() {
            return None;
        }
        self.ending = Some(ending);
        self.edit().result = Some(ending.outcome());
        if matches!(ending, Ending::Timeout { .. }) {
            self.edit().tags_mut().set("Termination", "time forfeit");
        }
        self.stop_clock_if_over(now);
        self.show(self.tree.end());
        self.tell(News::Ended);
        Some(())
    }

    fn stop_clock_if_over(&mut self, now: Millis) {
        if let (Some(clock), Some(_)) = (&mut self.clock, self.tree.result) {
            clock.stop(now);
        }
    }

    /// Looks for an ending that needs no claim. A result that came with the game is believed over it.
    pub(super) fn find_ending(&mut self) {
        let found = self.tree.ending(self.tree.end());
        if let (Some(ending), None) = (found, self.tree.result) {
            self.edit().result = Some(ending.outcome());
        }
        self.ending = found.filter(|ending| Some(ending.outcome()) == self.tree.result);
    }

    /// An ending on the board now decides the game. Otherwise any result stands, as in a chess database.
    pub(super) fn main_line_changed(&mut self) {
        let found = self.tree.ending(self.tree.end());
        if let Some(ending) = found {
            self.edit().result = Some(ending.outcome());
        }
        self.ending = found.or(self.declared());
    }
}
