//! Minefields, their generators, solvers and file formats.

mod advice;
mod chance;
mod formats;
mod generate;
mod layout;
mod position;
mod size;
mod solve;
mod spec;
mod three_bv;
mod zini;

pub use advice::{Hint, Proof, Reason, Step, Verdict};
pub use chance::{Chance, Odds, Unsolved};
pub use formats::{ImportError, Imported, Unit, import, import_file, layout_link, mbf, pasted, replay};
pub use generate::{Grade, GradeNotFound, NotFound, generate, generate_graded, generate_quickly, random_layout};
pub use layout::{Layout, LayoutError};
pub use position::Position;
pub use size::{Cell, Size};
pub(crate) use solve::{SimpleSteps, example, simple_steps};
pub use solve::{hint, odds, prove, verdict};
pub use spec::{First, Mode, Spec, SpecError};
pub use three_bv::ThreeBv;
pub use zini::zini;
