//! What a game of chess holds, and what can be asked of it.

use std::cell::OnceCell;
use std::rc::Rc;

use super::clock::{Clock, TimeControl};
use super::event::Event;
use super::exercise::Exercise;
use super::tag::Tag;
use crate::chess::rules::pgn::Reading;
use crate::chess::rules::{Ending, GameTree, NodeId, PieceLetters, Position, Side};

/// The one tag that a new game writes for itself.
const TIME_CONTROL: &str = "TimeControl";

#[derive(Clone, Debug)]
pub struct Chess {
    /// The node whose position is on the board.
    pub shown: NodeId,
    /// The reason for the tree's result. An imported result may have none.
    pub ending: Option<Ending>,
    /// Whether it was imported, or its main line rearranged: a game to work on, not one that was played here.
    pub is_study: bool,
    pub clock: Option<Clock>,
    /// The side at the bottom of a board that does not turn.
    pub bottom: Side,
    /// In a game by link, the side that is played here.
    pub own_side: Option<Side>,
    /// Whether the game by link has never had a move, so that whoever makes the first takes that side.
    pub is_seat_open: bool,
    /// The latest event.
    pub event: Event,
    /// How many events there have been, so that the same one twice counts as two.
    pub event_count: u32,
    /// The moves, variations, notes and tags. Change it only through `edit`.
    pub(super) tree: Rc<GameTree>,
    /// `tree` as it is saved. Packing replays every move, and most actions leave the tree alone.
    pub(super) packed: Rc<OnceCell<String>>,
    /// Who has offered a draw by link. The other side's next move declines it.
    pub(super) offer: Option<Side>,
    /// The link that was last sent or received, without its id. What has changed since then is an edit made here.
    pub(super) exchanged: Rc<str>,
    /// Whether the player gave a start that would otherwise pass for an untouched board.
    pub(super) is_set_up: bool,
    /// Whether it is a copy of a game that is kept elsewhere, and has not been edited.
    pub(super) is_copy: bool,
    /// Whether a study's result was reached on this board, and so goes when its cause does.
    pub(super) is_played_out: bool,
    /// Whether the main line is a collection's or a solution, which is protected like a record even without a result.
    pub(super) is_fixed: bool,
    pub(super) history: History,
    /// It stays when it is done, for its score.
    pub(super) exercise: Option<Rc<Exercise>>,
}

/// What `undo.rs` goes back through.
#[derive(Clone, Debug, Default)]
pub(super) struct History {
    /// The game before each edit, the latest last.
    pub states: Vec<Rc<Chess>>,
    /// Whether the latest edit was typing in the comment on show. Typing on is then part of that edit.
    pub is_typing: bool,
}

impl Chess {
    pub fn new(start: Position, control: Option<TimeControl>) -> Self {
        Self::continuing(GameTree::new(start), control)
    }

    /// A game to play on from the tree's last move.
    pub fn continuing(mut tree: GameTree, control: Option<TimeControl>) -> Self {
        if let Some(tag) = control.and_then(TimeControl::tag) {
            tree.tags_mut().set(TIME_CONTROL, &tag);
        }
        let shown = tree.end();
        let mut game = Self {
            clock: control.map(|control| Clock::new(control, tree.position(shown).turn())),
            tree: Rc::new(tree),
            packed: Rc::default(),
            shown,
            ending: None,
            is_study: false,
            bottom: Side::White,
            own_side: None,
            is_seat_open: false,
            offer: None,
            exchanged: Rc::default(),
            is_set_up: false,
            is_copy: false,
            is_played_out: false,
            is_fixed: false,
            history: History::default(),
            exercise: None,
            event: Event::Status,
            event_count: 0,
        };
        game.find_ending();
        game
    }

    /// A bare position is a game to play; anything with moves is one to study.
    pub fn imported(tree: GameTree) -> Self {
        let (is_study, bottom) = (tree.move_count() > 0 || tree.result.is_some(), tree.orientation());
        Self { is_study, bottom: bottom.unwrap_or(Side::White), ..Self::continuing(tree, None) }.set_up()
    }

    /// A study of a game that is kept elsewhere, at its start. Until it is edited, leaving it loses nothing.
    pub fn untouched_copy(tree: GameTree) -> Self {
        let side = tree.orientation().unwrap_or(tree.start().turn());
        Self { is_study: true, is_copy: true, shown: NodeId::ROOT, bottom: side, ..Self::imported(tree) }.fixed()
    }

    /// Protects the main line, if there is one.
    #[must_use]
    pub fn fixed(self) -> Self {
        Self { is_fixed: self.is_study && self.tree.move_count() > 0, ..self }
    }

    /// Like `imported`, and it says so if the piece letters were not English.
    pub fn read(Reading { letters, tree, .. }: Reading) -> Self {
        let game = Self::imported(tree);
        if letters == PieceLetters::English { game } else { Self { event: Event::ReadAs(letters), ..game } }
    }

    /// Like `read`, for a game of which some has become a comment.
    pub fn read_up_to_fault(Reading { letters, tree, .. }: Reading) -> Self {
        Self { event: Event::ReadUpToFault(letters), ..Self::imported(tree) }
    }

    /// Marks the start as the player's own, from a FEN or the editor.
    #[must_use]
    pub fn set_up(self) -> Self {
        Self { is_set_up: self.is_set_up || self.is_untouched(), ..self }
    }

    #[must_use]
    pub fn named(mut self, names: [&str; 2]) -> Self {
        for (side, name) in Side::BOTH.into_iter().zip(names) {
            self.edit().tags_mut().set(Tag::of_player(side).name(), name);
        }
        self
    }

    /// The same start and clock with the colours swapped. Each player keeps their end of the board and their time.
    #[must_use]
    pub fn rematch(&self) -> Self {
        let control = self.clock.as_ref().map(|clock| clock.control().swapped());
        let names = [Side::Black, Side::White].map(|side| self.name(side).unwrap_or_default());
        let own_side = self.own_side.map(|side| !side);
        Self { bottom: !self.bottom, own_side, ..Self::new(*self.tree.start(), control).named(names) }
    }

    pub fn tree(&self) -> &GameTree {
        &self.tree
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

    /// Whether it is a standard or Chess960 start, with at most a clock.
    pub(super) fn is_untouched(&self) -> bool {
        let (tree, start) = (&self.tree, *self.tree.start());
        tree.move_count() == 0
            && !(self.is_set_up || self.is_in_review() || self.is_by_link())
            && tree.notes(NodeId::ROOT).is_empty()
            && tree.tags().iter().all(|(name, _)| name == TIME_CONTROL && self.clock.is_some())
            && (start == Position::start() || start.chess960_number().and_then(Position::chess960) == Some(start))
    }

    pub fn is_over(&self) -> bool {
        self.tree.result.is_some()
    }

    /// Whether its result came with it. Then only an edit that says so changes the main line or the result.
    pub fn is_recorded(&self) -> bool {
        self.is_study && self.is_over() && !self.is_played_out
    }

    /// Whether a different move starts a variation.
    pub fn is_in_review(&self) -> bool {
        self.is_study || self.is_over()
    }

    pub fn name(&self, side: Side) -> Option<&str> {
        self.tag(Tag::of_player(side))
    }

    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.tree.tags().get(tag.name())
    }

    pub fn is_by_link(&self) -> bool {
        self.own_side.is_some()
    }

    pub fn offer(&self) -> Option<Side> {
        self.offer.filter(|_| self.is_by_link() && self.may_agree_draw())
    }

    /// Whether the other player of a game by link has offered a draw.
    pub fn is_offered_draw(&self) -> bool {
        self.offer().is_some_and(|side| Some(side) != self.own_side)
    }

    /// Whether the last thing done here is something that the other player of a game by link has to be sent.
    pub fn awaits_sending(&self) -> bool {
        self.is_by_link() && self.is_at_end() && matches!(self.event, Event::Moved | Event::Ended | Event::DrawOffered)
    }

    pub(super) fn edit(&mut self) -> &mut GameTree {
        (self.packed, self.is_copy) = (Rc::default(), false);
        Rc::make_mut(&mut self.tree)
    }
}
