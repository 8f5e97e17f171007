//! A game of chess at the board: its state and its reducer.

mod action;
mod merge;
mod play;
mod record;
mod review;

use std::cell::OnceCell;
use std::rc::Rc;

pub use action::{Action, Arrival, Command, News, Place, Question};
pub use record::Record;

use super::clock::{Clock, TimeControl, Timing};
use super::rules::{Brush, Ending, GameTree, NodeId, Position, Side, Square};
use crate::base::game::{Game, Kind, Stage};

/// The PGN tags that hold the players' names.
pub const NAME_TAGS: [&str; 2] = ["White", "Black"];

#[derive(Clone, Debug)]
pub struct Chess {
    tree: Rc<GameTree>,
    /// The tree as it is saved. Packing replays every move, and most actions leave the tree alone.
    packed: Rc<OnceCell<String>>,
    shown: NodeId,
    /// The reason for the tree's result. An imported result may have none.
    ending: Option<Ending>,
    /// Imported, or with its main line rearranged: a text to work on rather than a game played here.
    study: bool,
    clock: Option<Clock>,
    bottom: Side,
    /// In a game by link, the side that is played here.
    seat: Option<Side>,
    /// Who has offered a draw by link. The other side's next move declines it.
    offer: Option<Side>,
    hand: Hand,
    pen: Option<Brush>,
    /// Whether the last move should be seen to travel. A dragged piece has done so already.
    glides: bool,
    news: News,
    beat: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Empty,
    /// The piece on this square, or with a pen the start of an arrow.
    Holding(Square),
    /// The move is not made, and the clock not pressed, until a piece is chosen.
    Promoting {
        from: Square,
        to: Square,
    },
}

impl Chess {
    pub fn new(start: Position, control: Option<TimeControl>) -> Self {
        Self::continuing(GameTree::new(start), control)
    }

    /// A game to play on from the tree's last move.
    pub fn continuing(mut tree: GameTree, control: Option<TimeControl>) -> Self {
        if let Some(TimeControl { seconds: [white, black], bonus, timing }) = control {
            // PGN has no way to write a delay or time odds.
            if white == black && (timing == Timing::Increment || bonus == 0) {
                tree.tags_mut().set("TimeControl", &format!("{white}+{bonus}"));
            }
        }
        let shown = tree.end();
        let mut game = Self {
            clock: control.map(|control| Clock::new(control, tree.position(shown).turn())),
            tree: Rc::new(tree),
            packed: Rc::default(),
            shown,
            ending: None,
            study: false,
            bottom: Side::White,
            seat: None,
            offer: None,
            hand: Hand::Empty,
            pen: None,
            glides: false,
            news: News::Standing,
            beat: 0,
        };
        game.find_ending();
        game
    }

    /// A bare position is a game to play; anything with moves is one to study.
    pub fn imported(tree: GameTree) -> Self {
        Self { study: tree.move_count() > 0 || tree.result.is_some(), ..Self::continuing(tree, None) }
    }

    #[must_use]
    pub fn named(mut self, names: [&str; 2]) -> Self {
        for (tag, name) in NAME_TAGS.into_iter().zip(names) {
            self.edit().tags_mut().set(tag, name);
        }
        self
    }

    /// The same start and terms with the colours swapped. Each player keeps their seat and their time.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let control = self.clock.as_ref().map(|clock| clock.control().swapped());
        let names = [Side::Black, Side::White].map(|side| self.name(side).unwrap_or_default());
        let seat = self.seat.map(|side| !side);
        Self { bottom: !self.bottom, seat, ..Self::new(*self.tree.start(), control).named(names) }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    pub fn shown(&self) -> NodeId {
        self.shown
    }

    /// The position on show.
    pub fn position(&self) -> &Position {
        self.tree.position(self.shown)
    }

    /// The position at the end of the main line.
    pub fn latest(&self) -> &Position {
        self.tree.position(self.tree.end())
    }

    pub fn is_at_end(&self) -> bool {
        self.tree.nesting(self.shown) == 0 && self.tree.next(self.shown).is_none()
    }

    pub fn is_over(&self) -> bool {
        self.tree.result.is_some()
    }

    pub fn is_study(&self) -> bool {
        self.study
    }

    /// Whether a different move starts a variation.
    pub fn is_in_review(&self) -> bool {
        self.study || self.is_over()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_ref()
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.tree.tags().get(NAME_TAGS[side.index()])
    }

    /// The side at the bottom of a board that does not turn.
    pub fn bottom(&self) -> Side {
        self.bottom
    }

    pub fn is_by_link(&self) -> bool {
        self.seat.is_some()
    }

    pub fn seat(&self) -> Option<Side> {
        self.seat
    }

    pub fn offer(&self) -> Option<Side> {
        self.offer.filter(|_| self.is_by_link() && !self.is_over())
    }

    /// Whether the other player of a game by link has offered a draw.
    pub fn is_offered_draw(&self) -> bool {
        self.offer().is_some_and(|side| Some(side) != self.seat)
    }

    /// Whether the last thing done here is something that the other player of a game by link has to be sent.
    pub fn awaits_sending(&self) -> bool {
        self.is_by_link() && self.is_at_end() && matches!(self.news, News::Moved | News::Ended | News::Offered)
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn pen(&self) -> Option<Brush> {
        self.pen
    }

    pub fn glides(&self) -> bool {
        self.glides
    }

    pub fn news(&self) -> &News {
        &self.news
    }

    /// Counts the messages.
    pub fn beat(&self) -> u32 {
        self.beat
    }

    fn edit(&mut self) -> &mut GameTree {
        self.packed = Rc::default();
        Rc::make_mut(&mut self.tree)
    }

    fn tell(&mut self, news: News) {
        self.news = news;
        self.beat = self.beat.wrapping_add(1);
    }

    fn show(&mut self, id: NodeId) {
        (self.shown, self.hand, self.glides) = (id, Hand::Empty, false);
    }

    /// `None` if the command changes nothing.
    fn obey(&mut self, action: &Action) -> Option<()> {
        let now = action.now;
        match action.command {
            Command::Pick(square) => self.pick(square, action),
            Command::Lift(square) => self.lift(square)?,
            Command::Drop { from, to } => self.drop_piece(from, to, action)?,
            Command::Type(ref text) => self.attempt(self.position().read_move(text), action),
            Command::Promote(role) => {
                let Hand::Promoting { from, to } = self.hand else { return None };
                self.attempt(self.position().find_move(from, to, Some(role)), action);
                self.glides = false;
            }
            Command::Cancel => self.cancel()?,
            Command::TakeBack => self.take_back(now)?,
            Command::Flip => (self.bottom, self.glides) = (!self.bottom, false),
            Command::Claim => self.declare(self.claim()?, now)?,
            Command::OfferDraw if self.is_over() || self.offer().is_some() => return None,
            Command::OfferDraw => {
                self.offer = Some(self.seat?);
                self.show(self.tree.end());
                self.tell(News::Offered);
            }
            Command::AgreeDraw if self.is_by_link() && !self.is_offered_draw() => return None,
            Command::Resign(side) if self.seat == Some(!side) => return None,
            Command::AgreeDraw => self.declare(Ending::Agreement, now)?,
            Command::Resign(side) => self.declare(Ending::resignation(self.latest(), side), now)?,
            Command::Pause => {
                self.live_clock().filter(|clock| clock.is_running())?.stop(now);
                self.tell(News::Standing);
            }
            Command::Resume => {
                self.live_clock().filter(|clock| !clock.is_running())?.start(now);
                self.tell(News::Standing);
            }
            Command::GiveTime(side) => {
                self.live_clock()?.give_time(side);
                self.tell(News::GaveTime(side));
            }
            Command::Tick => return None,
            Command::Go(place) => self.go(place)?,
            Command::PromoteVariation => self.promote_variation()?,
            Command::DeleteVariation => self.delete_variation()?,
            Command::Comment(ref text) => text.clone_into(&mut self.notes_mut().comment),
            Command::Judge(glyph) => self.judge(glyph)?,
            Command::Draw(shape) => self.draw(shape),
            Command::ClearShapes => {
                self.notes_mut().shapes.pop()?;
                self.notes_mut().shapes.clear();
                self.tell(News::RubbedOut);
            }
            Command::Pen(pen) => {
                (self.pen, self.hand) = (pen, Hand::Empty);
                self.tell(if pen.is_some() { News::PenTaken } else { News::Standing });
            }
            Command::Tags(ref tags) => tags.iter().for_each(|(tag, value)| self.edit().tags_mut().set(tag, value)),
            Command::Share if self.is_by_link() || self.is_in_review() => return None,
            Command::Share => {
                self.seat = Some(!self.latest().turn());
                self.clock.iter_mut().for_each(|clock| clock.stop(now));
                self.tell(News::Standing);
            }
            Command::Ask(question) => self.tell(News::Asked(question, now)),
        }
        // A game whose clock runs again is being played at this board.
        if self.clock.as_ref().is_some_and(Clock::is_running) {
            (self.seat, self.offer) = (None, None);
        }
        Some(())
    }

    fn live_clock(&mut self) -> Option<&mut Clock> {
        self.clock.as_mut().filter(|_| self.tree.result.is_none())
    }
}

impl Game for Chess {
    const KIND: Kind = Kind::Chess;
    type Action = Action;
    type Record = Record;

    fn reduce(self: Rc<Self>, action: Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        let changed = match next.live_clock().and_then(|clock| clock.fallen(action.now)) {
            Some(side) => next.declare(Ending::timeout(self.latest(), side), action.now),
            None => next.obey(&action),
        };
        changed.map_or(self, |()| Rc::new(next))
    }

    fn record(&self) -> Record {
        self.to_record()
    }

    fn restore(record: Record) -> Option<Self> {
        Self::from_record(record)
    }

    fn stage(&self) -> Stage {
        match (self.tree.move_count(), self.is_over()) {
            (0, _) => Stage::Fresh,
            (_, false) => Stage::Underway,
            (_, true) => Stage::Finished,
        }
    }
}
