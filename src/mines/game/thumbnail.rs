//! The tiles round the last click, as text: rows of `0` to `8`, `H` (hidden), `F` (flag) and `X` (exploded), joined by
//! `/`.

use std::ops::Range;

use super::field::Tile;
use super::state::Minesweeper;

/// The most columns, and the most rows.
pub const SIDE: usize = 9;

pub(super) fn of(game: &Minesweeper) -> String {
    let size = game.field.size();
    let (x, y) = game.history.last().map_or((size.width() / 2, size.height() / 2), |last| size.xy(last.cell));
    let mut text = String::new();
    for row in window(y, size.height()) {
        if !text.is_empty() {
            text.push('/');
        }
        for column in window(x, size.width()) {
            text.push(match if game.is_paused { Tile::Hidden } else { game.field.tile(row * size.width() + column) } {
                Tile::Hidden | Tile::Question => 'H',
                Tile::Flag => 'F',
                Tile::Exploded => 'X',
                Tile::Open(number) => char::from(b'0' + number),
            });
        }
    }
    text
}

/// Centred on `middle` as far as the field's edges allow.
fn window(middle: usize, length: usize) -> Range<usize> {
    let end = (middle + SIDE / 2 + 1).max(SIDE).min(length);
    end.saturating_sub(SIDE)..end
}

/// Each tile of a thumbnail with its column and row. Whatever does not belong in one is skipped.
pub fn tiles(text: &str) -> impl Iterator<Item = (usize, usize, Tile)> {
    text.split('/').take(SIDE).enumerate().flat_map(|(y, row)| {
        row.bytes().take(SIDE).enumerate().filter_map(move |(x, symbol)| {
            let tile = match symbol {
                b'H' => Tile::Hidden,
                b'F' => Tile::Flag,
                b'X' => Tile::Exploded,
                b'0'..=b'8' => Tile::Open(symbol - b'0'),
                _ => return None,
            };
            Some((x, y, tile))
        })
    })
}
