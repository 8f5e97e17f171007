//! The keyboard cursor inside a grid.

const PAGE_ROWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorStep {
    Left,
    Right,
    Up,
    Down,
    RowStart,
    RowEnd,
    PageUp,
    PageDown,
}

impl CursorStep {
    /// `key` is as in `KeyboardEvent.key`.
    pub fn of_key(key: &str) -> Option<Self> {
        Some(match key {
            "ArrowLeft" => Self::Left,
            "ArrowRight" => Self::Right,
            "ArrowUp" => Self::Up,
            "ArrowDown" => Self::Down,
            "Home" => Self::RowStart,
            "End" => Self::RowEnd,
            "PageUp" => Self::PageUp,
            "PageDown" => Self::PageDown,
            _ => return None,
        })
    }

    /// Where a cursor at (column, row) goes in a grid of (columns, rows). It stops at the edges.
    pub fn apply(self, (column, row): (usize, usize), (columns, rows): (usize, usize)) -> (usize, usize) {
        let (column, row) = match self {
            Self::Left => (column.saturating_sub(1), row),
            Self::Right => (column + 1, row),
            Self::Up => (column, row.saturating_sub(1)),
            Self::Down => (column, row + 1),
            Self::RowStart => (0, row),
            Self::RowEnd => (columns, row),
            Self::PageUp => (column, row.saturating_sub(PAGE_ROWS)),
            Self::PageDown => (column, row + PAGE_ROWS),
        };
        (column.min(columns.saturating_sub(1)), row.min(rows.saturating_sub(1)))
    }
}
