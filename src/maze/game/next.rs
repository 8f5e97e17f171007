//! The maze that follows a finished one. Each has the seed 0.

use crate::maze::rules::level::Level;
use crate::maze::rules::setup::Setup;
use crate::maze::rules::spec::Spec;

/// Another of the same kind. A maze that is one of a kind leads to Medium.
pub fn another(setup: &Setup) -> Spec {
    match setup {
        Setup::Generated(spec) => Spec { seed: 0, ..spec.clone() },
        Setup::Classic | Setup::Daily(_) | Setup::Imported(_) => Level::Medium.spec(setup.shape(), 0),
    }
}

/// The next level, with the same grid and extras. Huge is no step from Expert, so it is never offered.
pub fn step_up(setup: &Setup) -> Option<Spec> {
    let Setup::Generated(spec) = setup else { return None };
    let harder = match Level::of(spec)? {
        Level::Easy => Level::Medium,
        Level::Medium => Level::Hard,
        Level::Hard => Level::Expert,
        Level::Expert | Level::Huge => return None,
    };
    let Spec { grid, algorithm, .. } = harder.designed(setup.shape(), spec.grid.design().clone(), 0);
    Some(Spec { grid, algorithm, ..another(setup) })
}
