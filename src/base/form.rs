//! Reading what is typed into a form.

use std::ops::RangeInclusive;

/// A field that does not hold a whole number in this range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OutOfRange(pub RangeInclusive<u32>);

pub fn whole_number(text: &str, range: RangeInclusive<u32>) -> Result<u32, OutOfRange> {
    text.trim().parse().ok().filter(|number| range.contains(number)).ok_or(OutOfRange(range))
}
