//! What the position editor holds, and what each of its controls does.

use super::game::BoardInput;
use super::rules::{FenError, Piece, Position, Role, Setup, Side, Square, Squares, Wing};

#[derive(Clone, Debug, PartialEq)]
pub struct EditorState {
    /// It may be illegal.
    pub setup: Setup,
    /// What a pick puts on a square. Picking a square that holds it already clears the square.
    pub piece: Piece,
    /// The FEN as it is being typed, until another control is used.
    typed: Option<String>,
    /// Whether the player asked for Chess960. Otherwise it is only for castling rights that need it.
    wants_960: bool,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Board(BoardInput),
    ChoosePiece(Piece),
    Turn(Side),
    /// The file on which a pawn can be taken en passant.
    EnPassant(Option<u8>),
    Castling(Side, Wing, bool),
    Chess960(bool),
    Fen(String),
    Clear,
    Reset,
}

impl EditorState {
    pub fn new(position: &Position) -> Self {
        let setup = Setup { quiet_plies: 0, move_number: 1, ..position.setup() };
        let setup = Setup { chess960: needs_960(&setup), ..setup };
        Self { setup, piece: Role::Pawn.of(Side::White), typed: None, wants_960: false }
    }

    pub fn apply(&mut self, edit: Edit) {
        let setup = &mut self.setup;
        match edit {
            Edit::Board(BoardInput::Pick(square)) => {
                setup.board.set(square, Some(self.piece).filter(|&piece| setup.board.piece_at(square) != Some(piece)));
            }
            Edit::Board(BoardInput::Drop { from, to }) if to != Some(from) => {
                let piece = setup.board.piece_at(from);
                setup.board.set(from, None);
                if let (Some(to), Some(_)) = (to, piece) {
                    setup.board.set(to, piece);
                }
            }
            Edit::Board(BoardInput::Draw(shape)) => setup.board.set(shape.to, None),
            Edit::Board(BoardInput::Lift(_) | BoardInput::Drop { .. }) => return,
            Edit::ChoosePiece(piece) => {
                self.piece = piece;
                return;
            }
            Edit::Turn(side) => (setup.turn, setup.en_passant) = (side, None),
            Edit::EnPassant(file) => setup.en_passant = file.map(|file| Square::new(file, setup.turn.rank(5))),
            Edit::Castling(side, wing, is_allowed) => self.set_castling(side, wing, is_allowed),
            Edit::Chess960(is_960) => (setup.chess960, self.wants_960) = (is_960, is_960),
            Edit::Fen(text) => return self.type_fen(text),
            Edit::Clear => *setup = Setup::empty(),
            Edit::Reset => *setup = Position::start().setup(),
        }
        self.drop_lost_rights();
        self.typed = None;
    }

    pub fn fen(&self) -> String {
        self.typed.clone().unwrap_or_else(|| self.setup.fen())
    }

    pub fn position(&self) -> Result<Position, FenError> {
        self.typed.as_deref().map(Setup::from_fen).transpose()?;
        self.setup.validate().map_err(FenError::Illegal)
    }

    /// Whether `side` has the right to castle on this wing. `None` if its king and rooks allow no such right.
    pub fn castling(&self, side: Side, wing: Wing) -> Option<bool> {
        let rooks = self.rooks(side, wing);
        (!rooks.is_empty()).then(|| !(self.setup.castling & rooks).is_empty())
    }

    /// The rooks with which `side` could have the right to castle on this wing.
    fn rooks(&self, side: Side, wing: Wing) -> Squares {
        let setup = &self.setup;
        let king = (setup.board.pieces(Role::King.of(side)) & Squares::rank(side.rank(0))).first();
        let castling = king.map_or(Squares::NONE, |king| wing.squares(king) & setup.board.pieces(Role::Rook.of(side)));
        if setup.chess960 { castling } else { Setup { castling, ..*setup }.classical_castling() }
    }

    fn set_castling(&mut self, side: Side, wing: Wing, is_allowed: bool) {
        let rooks = self.rooks(side, wing);
        self.setup.castling = self.setup.castling & !rooks;
        let outermost = if wing == Wing::King { rooks.highest() } else { rooks.first() };
        if let Some(rook) = outermost.filter(|_| is_allowed) {
            self.setup.castling = self.setup.castling | rook.alone();
        }
    }

    fn drop_lost_rights(&mut self) {
        let rooks_of = |side| self.rooks(side, Wing::King) | self.rooks(side, Wing::Queen);
        self.setup.castling = self.setup.castling & (rooks_of(Side::White) | rooks_of(Side::Black));
    }

    /// The board stays as it was while the text cannot be read.
    fn type_fen(&mut self, text: String) {
        if let Ok(setup) = Setup::from_fen(&text) {
            self.setup = Setup { chess960: self.wants_960 && self.setup.chess960 || needs_960(&setup), ..setup };
        }
        self.typed = Some(text);
    }
}

fn needs_960(setup: &Setup) -> bool {
    setup.castling != setup.classical_castling()
}
