//! What each cell is, in a maze that fills a figure or is woven.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    /// No part of the maze.
    Outside,
    /// Floor that joins two islands of a figure.
    Bridge,
    /// A square in which one straight passage lies over another. No one stops on it, and no two touch.
    Crossing {
        /// Whether the upper passage runs up and down.
        is_upright: bool,
    },
}

impl Tile {
    #[inline]
    pub fn is_crossing(self) -> bool {
        matches!(self, Self::Crossing { .. })
    }

    /// The two sides that a crossing's upper passage joins, a bit each.
    pub fn upper_sides(self) -> Option<u8> {
        match self {
            Self::Crossing { is_upright: true } => Some(0b0101),
            Self::Crossing { is_upright: false } => Some(0b1010),
            Self::Floor | Self::Outside | Self::Bridge => None,
        }
    }
}

/// A byte for each cell, so that a million come from the worker in one copy. With none, all are floor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Tiles(#[serde(with = "serde_bytes")] Vec<u8>);

impl Tiles {
    pub fn all_floor(cells: usize) -> Self {
        Self(vec![0; cells])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    #[inline]
    pub fn get(&self, cell: usize) -> Tile {
        match self.0.get(cell) {
            None | Some(0) => Tile::Floor,
            Some(1) => Tile::Outside,
            Some(2) => Tile::Bridge,
            Some(&byte) => Tile::Crossing { is_upright: byte == 4 },
        }
    }

    #[inline]
    pub fn set(&mut self, cell: usize, tile: Tile) {
        self.0[cell] = match tile {
            Tile::Floor => 0,
            Tile::Outside => 1,
            Tile::Bridge => 2,
            Tile::Crossing { is_upright } => 3 + u8::from(is_upright),
        };
    }
}
