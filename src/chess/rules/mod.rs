//! The rules of chess and its notations.
//!
//! ```
//! use caselle::chess::rules::Position;
//!
//! let start = Position::start();
//! let step = start.read_move("g1f3").unwrap();
//! assert_eq!(start.san(step), "Nf3");
//! assert_eq!(start.after(step).fen(), "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
//! ```

mod attacks;
mod board;
mod branch;
mod castling;
mod dead;
mod ending;
mod fen;
mod legal;
mod letters;
mod moves;
mod notation;
mod notes;
mod outcome;
mod packed;
pub mod pgn;
mod piece;
mod position;
mod refusal;
mod setup;
mod square;
mod start;
mod tags;
mod tree;
mod walk;
mod wing;
mod written;

pub use board::Board;
pub use castling::CastlingError;
pub use ending::Ending;
pub use fen::FenError;
pub use letters::{PieceLetters, figurines};
pub use moves::{Move, MoveFacts};
pub use notes::{Brush, Notes, Shape, nag_symbol};
pub use outcome::Outcome;
pub use packed::scan::PackedGame;
pub use piece::{Piece, Role, Side};
pub use position::Position;
pub use refusal::MoveError;
pub use setup::{PositionError, Setup};
pub use square::{Square, Squares};
pub use tags::Tags;
pub use tree::{GameTree, MOST_NESTING, MOST_PLIES, NodeId, TreeError};
pub use walk::{Visit, Walk};
pub use wing::Wing;
