//! The app's words, in the chosen language. The texts are in `locales/`; see `docs/languages.md`.

pub mod codes;
mod language;
mod message;
pub mod messages;
pub mod pattern;

#[cfg(feature = "page")]
pub mod intl;
#[cfg(feature = "page")]
pub mod load;
#[cfg(feature = "page")]
mod texts;

pub use self::language::Language;
pub use self::message::Message;
#[cfg(feature = "page")]
pub use self::texts::language;

/// A message in the language in use: `t!(undo)` is a `&'static str`, and `t!(maze_found_key, number = 1, total)` a
/// `String`. A fact with no value is the variable of that name.
#[cfg(feature = "page")]
macro_rules! t {
    ($name:ident) => {
        $crate::i18n::messages::$name.text()
    };
    ($name:ident, $($fact:ident $(= $value:expr)?),+ $(,)?) => {
        $crate::i18n::messages::$name::MESSAGE
            .filled(&$crate::i18n::messages::$name { $($fact: &$crate::i18n::t!(@value $fact $($value)?)),+ }.facts())
    };
    (@value $fact:ident) => {
        $fact
    };
    (@value $fact:ident $value:expr) => {
        $value
    };
}

#[cfg(feature = "page")]
pub(crate) use t;
