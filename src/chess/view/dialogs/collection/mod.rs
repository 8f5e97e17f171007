//! Collections: their page, their dialogs, and the bar beside a game that is in one.

mod actions;
mod add;
mod address;
mod bar;
mod bin;
mod find;
mod handover;
mod menus;
mod new;
mod page;
mod props;
mod row_menu;
mod rows;
mod run;
mod style;
mod words;

pub use self::add::AddToCollection;
pub use self::bar::CollectionBar;
pub use self::bin::Bin;
pub use self::find::FindPosition;
pub use self::new::{KeepFile, NewCollection};
pub use self::page::CollectionPage;
pub use self::props::{BarProps, CloseProps, PageProps};
