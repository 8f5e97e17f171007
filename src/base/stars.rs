//! A lesson's stars as milestones. A star's is ten times its lesson's number, plus its own.

pub const MOST: u32 = 3;

/// From the first star to the last.
pub fn milestones(lesson: u32) -> impl Iterator<Item = u32> {
    (1..=MOST).map(move |star| 10 * lesson + star)
}

pub fn earned(reached: &[u32], lesson: u32) -> u32 {
    milestones(lesson).filter(|milestone| reached.contains(milestone)).count() as u32
}
