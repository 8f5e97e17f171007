//! Any drawing in lines: box drawing, underscores, dashes with no posts, and cells of any height.
//!
//! Whatever the signs, upright walls keep to evenly spaced columns and level ones to evenly spaced lines. Those are
//! found from where the strokes are, and the drawing is written again with a post wherever they meet.

use super::error::ReadError;
use super::scan::Line;
use super::signs::Sign;
use super::size::square_grid;

/// Whether it has posts and walls by turns already. Then it is read as it is, so that a flaw in that is reported.
pub fn is_plain(lines: &[Line]) -> bool {
    let is_foreign = |sign: &Sign| matches!(sign, Sign::Low | Sign::Joint { .. });
    let levels: Vec<_> = (0..lines.len()).filter(|&index| lines[index].has_posts()).collect();
    let is_tall = levels.len() > 1 && levels.windows(2).all(|pair| pair[1] - pair[0] > 2);
    let is_mostly_foreign = lines.iter().filter(|line| line.signs.iter().any(is_foreign)).count() > levels.len();
    !levels.is_empty() && !is_tall && !is_mostly_foreign
}

pub fn redraw<'a>(lines: &[Line<'a>]) -> Result<Vec<Line<'a>>, ReadError> {
    let has_lows = lines.iter().any(|line| line.signs.contains(&Sign::Low));
    let is_level = |line: &Line| match has_lows {
        true => line.signs.contains(&Sign::Low),
        false => line.has_posts() || line.signs.iter().any(|sign| matches!(sign, Sign::Dash | Sign::Joint { .. })),
    };
    let levels = lattice((0..lines.len()).filter(|&index| is_level(&lines[index])).collect());
    let posts = lattice(upright_columns(lines));
    square_grid(posts.len().saturating_sub(1), levels.len().saturating_sub(1))?;
    // With no room between the posts, each sign becomes a post and the wall on its right.
    let pen = Pen { stretch: if posts[1] - posts[0] == 1 { 2 } else { 1 }, posts, has_lows };
    let mut redrawn = vec![pen.walls(&lines[levels[0]])];
    for pair in levels.windows(2) {
        // An underscore is at the foot of the last line of its row.
        let row = &lines[pair[0] + 1..pair[1] + usize::from(has_lows)];
        redrawn.extend([pen.row(&lines[pair[0]], row), pen.walls(&lines[pair[1]])]);
    }
    // Whatever follows the last wall is a row that lacks its own.
    let last = levels[levels.len() - 1];
    redrawn.extend(lines.get(last + 1).map(|_| pen.row(&lines[last], &lines[last + 1..])));
    Ok(redrawn)
}

fn upright_columns(lines: &[Line]) -> Vec<usize> {
    let mut is_upright = vec![false; lines.iter().map(|line| line.signs.len()).max().unwrap_or(0)];
    for (number, line) in lines.iter().enumerate() {
        for (column, sign) in line.signs.iter().enumerate() {
            // Below the top wall, a post's sign may mark a route.
            is_upright[column] |= matches!(sign, Sign::Bar | Sign::Joint { .. }) || number == 0 && *sign == Sign::Post;
        }
    }
    (0..is_upright.len()).filter(|&column| is_upright[column]).collect()
}

/// Evenly spaced from the first place to the last. Strays that would halve every cell are left for the reader to report.
fn lattice(places: Vec<usize>) -> Vec<usize> {
    let (Some(&first), Some(&last)) = (places.first(), places.last()) else { return places };
    let mut gaps: Vec<_> = places.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.sort_unstable();
    let divisor = gaps.iter().fold(0, |a, &b| greatest_divisor(a, b));
    let pitch = if divisor > 1 { divisor } else { gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or(1) };
    (first..=last).step_by(pitch).collect()
}

fn greatest_divisor(mut a: usize, mut b: usize) -> usize {
    while b > 0 {
        (a, b) = (b, a % b);
    }
    a
}

struct Pen {
    /// The columns of the text that have posts.
    posts: Vec<usize>,
    stretch: usize,
    has_lows: bool,
}

impl Pen {
    /// Makes each span a wall if any stroke lies along it.
    fn walls<'a>(&self, line: &Line<'a>) -> Line<'a> {
        let mut signs = vec![Sign::Space; self.posts[0] * self.stretch];
        for pair in self.posts.windows(2) {
            let between = pair[0] + 1..pair[1];
            let is_wall = match line.sign(pair[0]) {
                Sign::Joint { right, .. } if between.is_empty() => right,
                sign if between.is_empty() => sign == Sign::Dash,
                _ => between.clone().any(|column| matches!(line.sign(column), Sign::Dash | Sign::Low)),
            };
            // Among underscores, a letter belongs to the row above.
            let open = |column| if self.has_lows { Sign::Space } else { line.sign(column) };
            signs.push(Sign::Post);
            signs.extend(between.map(|column| if is_wall { Sign::Dash } else { open(column) }));
            signs.extend((self.stretch == 2).then_some(if is_wall { Sign::Dash } else { Sign::Space }));
        }
        signs.push(Sign::Post);
        line.with_signs(signs, self.stretch)
    }

    /// All the lines of a row as one. With none, the arms that hang from the line above are its walls.
    fn row<'a>(&self, above: &Line<'a>, lines: &[Line<'a>]) -> Line<'a> {
        let Some(fullest) =
            lines.iter().rev().max_by_key(|line| line.signs.iter().filter(|&&sign| sign != Sign::Space).count())
        else {
            let hanging = |sign: &Sign| match sign {
                Sign::Bar | Sign::Joint { down: true, .. } => [Sign::Bar, Sign::Space],
                _ => [Sign::Space; 2],
            };
            let signs = above.signs.iter().flat_map(|sign| hanging(sign).into_iter().take(self.stretch));
            return above.with_signs(signs.collect(), self.stretch);
        };
        let mut signs = Vec::new();
        for line in lines {
            signs.resize(signs.len().max(line.signs.len() * self.stretch), Sign::Space);
            for (sign, &drawn) in signs.iter_mut().step_by(self.stretch).zip(&line.signs) {
                if matches!(sign, Sign::Space | Sign::Dot | Sign::Post) && !matches!(drawn, Sign::Space | Sign::Low) {
                    *sign = drawn;
                }
            }
        }
        fullest.with_signs(signs, self.stretch)
    }
}
