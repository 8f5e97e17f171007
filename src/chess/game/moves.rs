//! The actions that change a game of chess. `play.rs` and `review.rs` carry out the longer ones.

use super::clock::Clock;
use super::event::Event;
use super::review::Jump;
use super::state::Chess;
use super::tag::Tag;
use crate::base::calendar::Moment;
use crate::base::game::Game;
use crate::base::stopwatch::Millis;
use crate::chess::rules::{Ending, Move, Outcome, Shape, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// From the position on show.
    Play(Move),
    TakeBack,
    Flip,

    Claim,
    /// In a game by link. At one board, the players simply agree.
    OfferDraw,
    AgreeDraw,
    Resign(Side),

    Pause,
    Resume,
    GiveTime(Side),
    /// A flag may have fallen.
    Tick,

    Go(Jump),
    PromoteVariation,
    DeleteVariation,
    /// In a study: the move on show, and all that follows it.
    DeleteFromHere,
    /// Lets a game in progress take variations.
    Study,
    /// Of a study.
    SetResult(Option<Outcome>),
    /// The latest edit.
    Undo,
    Comment(String),
    /// Judges the move with one of the glyphs 1 to 6, or with 0 for none.
    Judge(u8),
    /// Draws a shape, or rubs it out.
    Draw(Shape),
    ClearShapes,

    /// In an exercise: shows the piece, and then the move.
    Hint,
    ShowSolution,

    Tags(Vec<(Tag, String)>),
    /// A link to the game is being handed over.
    Share,
    /// This link, from `Chess::outgoing`, has been shown to the player.
    Sent(String),
    /// The game is no longer played by link.
    OneBoard,
}

impl Chess {
    /// If a flag has fallen, that ends the game, whatever the action.
    pub(super) fn perform(&mut self, action: Action, moment: Moment) -> Option<()> {
        let now = moment.time;
        if let Some(side) = self.fallen_flag(now) {
            return self.declare(Ending::timeout(self.latest(), side), now);
        }
        match action {
            Action::Play(step) => {
                let event = self.obstacle().unwrap_or_else(|| self.play(step, moment));
                self.emit(event);
            }
            Action::TakeBack => self.take_back(now)?,
            Action::Flip => self.bottom = !self.bottom,
            Action::Claim => self.declare(self.claim()?, now)?,
            Action::OfferDraw | Action::AgreeDraw if !self.may_agree_draw() => return None,
            Action::OfferDraw if self.offer().is_some() => return None,
            Action::OfferDraw => {
                self.offer = Some(self.own_side?);
                self.shown = self.tree.end();
                self.emit(Event::DrawOffered);
            }
            Action::AgreeDraw if self.is_by_link() && !self.is_offered_draw() => return None,
            Action::AgreeDraw => self.declare(Ending::Agreement, now)?,
            Action::Resign(side) if self.own_side == Some(!side) => return None,
            Action::Resign(side) => self.declare(Ending::resignation(self.latest(), side), now)?,
            Action::Pause => {
                self.live_clock_mut().filter(|clock| clock.is_running())?.stop(now);
                self.emit(Event::Status);
            }
            Action::Resume => {
                self.live_clock_mut().filter(|clock| !clock.is_running())?.start(now);
                self.leave_seat();
                self.emit(Event::Status);
            }
            Action::GiveTime(side) => {
                self.live_clock_mut()?.give_time(side);
                self.emit(Event::GaveTime(side));
            }
            Action::Tick | Action::Hint | Action::ShowSolution => return None,
            Action::Go(jump) => self.go(jump)?,
            Action::PromoteVariation => self.promote_variation()?,
            Action::DeleteVariation => self.delete_variation()?,
            Action::DeleteFromHere => self.delete_from_here()?,
            Action::Study if self.is_study || self.is_by_link() => return None,
            Action::Study => {
                self.make_study();
                self.emit(Event::Status);
            }
            Action::SetResult(result) => self.set_result(result)?,
            Action::Undo => self.undo()?,
            Action::Comment(text) => self.notes_mut().comment = text,
            Action::Judge(glyph) => self.judge(glyph)?,
            Action::Draw(shape) => self.draw(shape),
            Action::ClearShapes if self.notes().shapes.is_empty() => return None,
            Action::ClearShapes => {
                self.notes_mut().shapes.clear();
                self.emit(Event::RubbedOut);
            }
            Action::Tags(tags) => {
                for (tag, value) in tags {
                    if self.tag(tag).unwrap_or_default() != value {
                        self.edit().tags_mut().set(tag.name(), &value);
                    }
                }
            }
            Action::Share if self.is_by_link() || self.is_in_review() => return None,
            Action::Share => {
                self.take_seat(!self.latest().turn());
                self.emit(Event::Status);
            }
            Action::Sent(link) if link == *self.exchanged => return None,
            Action::Sent(link) => self.exchanged = link.into(),
            Action::OneBoard => {
                self.leave_seat()?;
                self.emit(Event::Status);
            }
        }
        // A move made elsewhere cannot be timed. The clock waits for the game to come back to one board.
        if let (Some(clock), Some(_)) = (&mut self.clock, self.own_side) {
            clock.stop(now);
        }
        Some(())
    }

    /// The side whose time has run out in a game that has not ended yet.
    pub(super) fn fallen_flag(&self, now: Millis) -> Option<Side> {
        self.clock.as_ref().filter(|_| !self.is_over())?.fallen(now)
    }

    /// `None` once the game is over.
    pub(super) fn live_clock_mut(&mut self) -> Option<&mut Clock> {
        self.clock.as_mut().filter(|_| self.tree.result.is_none())
    }
}
