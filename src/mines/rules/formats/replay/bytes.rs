//! The fields of a binary replay. Numbers are big-endian.

use super::ReplayError;
use crate::mines::rules::{Layout, Size};

/// What is left of a file. Reading past its end gives `CutShort`.
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8], ReplayError> {
        self.0.split_off(..count).ok_or(ReplayError::CutShort)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReplayError> {
        self.take(N)?.try_into().map_err(|_| ReplayError::CutShort)
    }

    pub fn u8(&mut self) -> Result<u8, ReplayError> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16, ReplayError> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16, ReplayError> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32, ReplayError> {
        self.array().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub fn skip_past(&mut self, end: u8) -> Result<(), ReplayError> {
        while self.u8()? != end {}
        Ok(())
    }

    /// `count` mines of two bytes each, which `place` turns into `x` and `y`.
    pub fn mines(
        &mut self,
        size: Size,
        count: u16,
        place: impl Fn([u8; 2]) -> (usize, usize),
    ) -> Result<Layout, ReplayError> {
        let mut mines = Vec::new();
        for _ in 0..count {
            let (x, y) = place(self.array()?);
            mines.push(size.cell(x, y).ok_or(ReplayError::Damaged)?);
        }
        Layout::new(size, &mines).map_err(|_| ReplayError::Damaged)
    }
}
