//! The dialogs that print diagram sheets and annotated games, and download a position's picture.

mod game;
mod picture;
mod props;
mod sheets;
mod style;
mod words;

pub use self::game::PrintGame;
pub use self::picture::Picture;
pub use self::sheets::Sheets;
