//! Turning picks, drags and typed text into moves, and keeping the selection and the pen.

use super::event::{Event, Overstep, Question};
use super::exercise::{Remark, Verdict};
use super::moves::Action;
use super::state::Chess;
use crate::base::calendar::Moment;
use crate::base::game::{Cause, Interaction, Response};
use crate::chess::rules::{Brush, Move, MoveError, PieceLetters, Role, Shape, Side, Square, Squares};

/// What the player did on a grid of squares, the game's or the editor's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardInput {
    /// A click, a tap or Enter on a square.
    Pick(Square),
    /// A drag has begun.
    Lift(Square),
    /// `to` is `None` off the board.
    Drop { from: Square, to: Option<Square> },
    /// A click or a drag with the right button.
    Draw(Shape),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Board(BoardInput),
    /// A move in UCI, or in SAN with these letters.
    Type(String, PieceLetters),
    Promote(Role),
    /// Ends the selection, or if there is none, puts the pen down.
    Cancel,
    /// Cancels a promotion that is waiting, and otherwise takes back a move.
    TakeBack,
    Pen(Option<Brush>),
    Ask(Question),
    /// This side's clock has been seen to run low.
    LowTime(Side),
    /// The pause before an exercise's reply is over.
    ShowReply,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Selection {
    #[default]
    None,
    /// The piece on this square, or with a pen the start of an arrow.
    Square(Square),
    /// The move is not made, and the clock not pressed, until a piece is chosen.
    Promoting { from: Square, to: Square },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChessInteraction {
    pub selection: Selection,
    /// While there is one, picks and drags draw and do not move.
    pub pen: Option<Brush>,
    /// Whether the last move should be seen to travel. A dragged piece has done so already.
    pub glides: bool,
    /// The move that has just been taken or stepped back, which is seen to travel in reverse.
    pub retreat: Option<Move>,
    /// Whether the board still shows the position before an exercise's reply, so that both moves are seen.
    pub holds_reply: bool,
}

impl Interaction<Chess> for ChessInteraction {
    type Input = Input;

    fn interpret(&mut self, game: &Chess, input: Input, now: Moment) -> Option<Response<Chess>> {
        if game.fallen_flag(now.time).is_some() {
            return Some(Response::Act(Action::Tick));
        }
        self.glides |= std::mem::take(&mut self.holds_reply);
        Some(match input {
            Input::ShowReply => return None,
            Input::Board(BoardInput::Pick(square)) => self.pick(game, square),
            Input::Board(BoardInput::Lift(square)) => {
                self.movable(game).contains(square).then(|| self.select(square))?
            }
            Input::Board(BoardInput::Drop { from, to: Some(to) }) => self.drop_piece(game, from, to)?,
            Input::Board(BoardInput::Draw(shape)) => self.draw(shape),
            Input::Board(BoardInput::Drop { to: None, .. }) | Input::Cancel => {
                if self.selection == Selection::None {
                    self.pen.take()?;
                }
                self.deselect()
            }
            Input::Type(text, letters) => self.attempt(game, game.position().read_move_in(&text, letters), true),
            Input::Promote(role) => {
                let Selection::Promoting { from, to } = self.selection else { return None };
                self.attempt(game, game.position().find_move(from, to, Some(role)), false)
            }
            Input::TakeBack if self.is_promoting() => self.deselect(),
            Input::TakeBack if game.oversteps(Overstep::TakeBack) => {
                Response::Emit(Event::Oversteps(Overstep::TakeBack))
            }
            Input::TakeBack => Response::Act(Action::TakeBack),
            Input::Pen(pen) => {
                (self.pen, self.selection) = (pen, Selection::None);
                Response::Emit(if pen.is_some() { Event::PenTaken } else { Event::Status })
            }
            Input::Ask(question) => Response::Emit(Event::Asked(question, now.time)),
            Input::LowTime(side) => Response::Emit(Event::LowTime(side)),
        })
    }

    fn update(&mut self, cause: Cause, before: &Chess, game: &Chess) {
        if cause != Cause::Played {
            *self = Self { glides: matches!(game.event, Event::Arrived(_)), ..Self::default() };
            return;
        }
        if before.bottom != game.bottom {
            (self.glides, self.retreat) = (false, None);
        }
        if before.event_count == game.event_count {
            return;
        }
        self.holds_reply = matches!(game.event, Event::Exercise(Remark::Played { plies: 2, .. }));
        self.glides = match game.event {
            Event::Moved | Event::Exercise(Remark::Played { verdict: Verdict::Right, .. }) => self.glides,
            Event::Exercise(Remark::Played { .. } | Remark::Solution) => true,
            Event::Exercise(_) | Event::Deleted(_) | Event::Undone => false,
            Event::Stepped => game.tree.parent(game.shown) == Some(before.shown),
            Event::TookBack(_) | Event::Reopened | Event::Ended | Event::DrawOffered | Event::VariationDeleted => false,
            // The same position is on show, so the selection stays.
            _ => return,
        };
        self.retreat = match game.event {
            Event::Exercise(Remark::Wrong(step, _)) => Some(step),
            _ => {
                before.tree.step(before.shown).filter(|_| before.tree.position_before(before.shown) == game.position())
            }
        };
        self.selection = Selection::None;
    }
}

impl ChessInteraction {
    /// The pieces that may be picked up.
    pub fn movable(&self, game: &Chess) -> Squares {
        let position = game.position();
        if self.pen.is_some() || game.obstacle().is_some() {
            Squares::NONE
        } else {
            position.board().side(position.turn())
        }
    }

    /// Those of `movable` that have somewhere to go.
    pub fn inviting(&self, game: &Chess) -> Squares {
        let free = self.movable(game).filter(|&from| !game.position().targets(from).is_empty());
        free.fold(Squares::NONE, |all, from| all | from.alone())
    }

    /// Where the selected piece may be put. Castling is offered on the rook, and where the king lands if that is clear.
    pub fn targets(&self, game: &Chess) -> Squares {
        let (Selection::Square(from), None) = (self.selection, self.pen) else { return Squares::NONE };
        let position = game.position();
        let targets = position.targets(from);
        let landings = targets.map(|to| position.facts(Move { from, to, promotion: None }).landing);
        landings.filter(|&to| position.find_move(from, to, None).is_ok()).fold(targets, |all, to| all | to.alone())
    }

    pub fn is_promoting(&self) -> bool {
        matches!(self.selection, Selection::Promoting { .. })
    }

    pub fn can_take_back(&self, game: &Chess) -> bool {
        self.is_promoting() || game.can_take_back()
    }

    fn pick(&mut self, game: &Chess, square: Square) -> Response<Chess> {
        let position = game.position();
        match (self.selection, self.pen) {
            (Selection::Promoting { .. }, _) => self.deselect(),
            (Selection::Square(from), Some(brush)) => self.draw(Shape { from, to: square, brush }),
            (Selection::None, Some(_)) => self.select(square),
            (Selection::Square(from), None) if from == square => self.deselect(),
            _ if self.movable(game).contains(square) && !self.targets(game).contains(square) => self.select(square),
            (Selection::Square(from), None) => self.attempt(game, position.find_move(from, square, None), true),
            // The rules say why nothing can move from this square.
            (Selection::None, None) => self.attempt(game, position.find_move(square, square, None), true),
        }
    }

    fn drop_piece(&mut self, game: &Chess, from: Square, to: Square) -> Option<Response<Chess>> {
        match self.pen {
            Some(brush) => Some(self.draw(Shape { from, to, brush })),
            None if from != to => Some(self.attempt(game, game.position().find_move(from, to, None), false)),
            None if self.selection == Selection::Square(from) => None,
            // A click whose pointer slipped.
            None => Some(self.pick(game, to)),
        }
    }

    fn select(&mut self, square: Square) -> Response<Chess> {
        // The same wrong move may be taken back again, and must be seen to travel again.
        (self.selection, self.retreat) = (Selection::Square(square), None);
        Response::Emit(if self.pen.is_some() { Event::ShapeBegun(square) } else { Event::Selected(square) })
    }

    fn deselect(&mut self) -> Response<Chess> {
        self.selection = Selection::None;
        Response::Emit(Event::Status)
    }

    fn draw(&mut self, shape: Shape) -> Response<Chess> {
        self.selection = Selection::None;
        Response::Act(Action::Draw(shape))
    }

    fn attempt(&mut self, game: &Chess, wanted: Result<Move, MoveError>, glides: bool) -> Response<Chess> {
        self.selection = Selection::None;
        match (game.obstacle(), wanted) {
            (Some(obstacle), _) => Response::Emit(obstacle),
            (None, Ok(step)) if game.oversteps(Overstep::Move(step)) => {
                Response::Emit(Event::Oversteps(Overstep::Move(step)))
            }
            (None, Ok(step)) => {
                self.glides = glides;
                Response::Act(Action::Play(step))
            }
            (None, Err(MoveError::NeedsPromotion { from, to })) => {
                self.selection = Selection::Promoting { from, to };
                self.glides &= glides;
                Response::Emit(Event::Promoting)
            }
            (None, Err(error)) => Response::Emit(Event::Refused(error)),
        }
    }
}
