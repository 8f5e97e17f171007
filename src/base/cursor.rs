//! The keyboard cursor inside a grid.

const PAGE_ROWS: usize = 10;

/// Where `key` takes a cursor at (column, row) in a grid of (columns, rows), or `None` if it is not a cursor key.
pub fn step(key: &str, (column, row): (usize, usize), (columns, rows): (usize, usize)) -> Option<(usize, usize)> {
    let (column, row) = match key {
        "ArrowLeft" => (column.saturating_sub(1), row),
        "ArrowRight" => (column + 1, row),
        "ArrowUp" => (column, row.saturating_sub(1)),
        "ArrowDown" => (column, row + 1),
        "Home" => (0, row),
        "End" => (columns, row),
        "PageUp" => (column, row.saturating_sub(PAGE_ROWS)),
        "PageDown" => (column, row + PAGE_ROWS),
        _ => return None,
    };
    Some((column.min(columns.saturating_sub(1)), row.min(rows.saturating_sub(1))))
}
