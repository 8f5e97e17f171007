//! The `Router` component, and what it shows around a game's page.

mod alerts;
mod backup;
mod header;
mod home;
mod language;
mod migration;
mod pages;
mod recent;
mod router;
mod saves;
mod settings;
mod state;

pub use self::router::start;
