//! What the games share below the store and the views.

mod helpers;
mod keys;
mod month;
mod time;
mod viewport;
