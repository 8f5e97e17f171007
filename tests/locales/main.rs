//! The texts in `locales/`: how the build compiles them, and how the code uses them.

// The build script's own modules, which the tests use only in part.
#[allow(dead_code)]
#[path = "../../build/locales.rs"]
mod locales;
#[path = "../../build/pattern.rs"]
mod pattern;

mod compiling;
mod usage;

use caselle::i18n::codes;
