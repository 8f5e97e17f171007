//! Numbers of layouts, which on a large board are far beyond an `f64`.

use std::ops::{AddAssign, Mul};

const RADIX: f64 = f64::from_bits((1023 + 256) << 52);

/// A whole number, `digits × 2^(256 × scale)`, to an `f64`'s precision. Weights are only added and multiplied, and
/// never underflow, so a weight is zero exactly when it counts nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weight {
    digits: f64,
    scale: i32,
}

impl Weight {
    pub const ZERO: Self = Self { digits: 0.0, scale: 0 };
    pub const ONE: Self = Self { digits: 1.0, scale: 0 };

    /// The ways to choose `chosen` of `cells`, which must be no fewer.
    pub fn binomial(cells: usize, chosen: usize) -> Self {
        (0..chosen.min(cells - chosen)).fold(Self::ONE, |ways, done| ways * ((cells - done) as f64 / (done + 1) as f64))
    }

    pub fn is_zero(self) -> bool {
        self.digits == 0.0
    }

    /// `self / whole`, which may round to 0 or infinity.
    pub fn over(self, whole: Self) -> f64 {
        self.digits / whole.digits * RADIX.powi(self.scale - whole.scale)
    }

    #[inline]
    fn normal(mut digits: f64, mut scale: i32) -> Self {
        // Sums are not normalised, so a product of two can need this twice.
        while digits >= RADIX {
            digits /= RADIX;
            scale += 1;
        }
        if scale == 0 || digits >= 1.0 {
            Self { digits, scale }
        } else if digits == 0.0 {
            Self::ZERO
        } else {
            Self { digits: digits * RADIX, scale: scale - 1 }
        }
    }
}

impl AddAssign for Weight {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        match self.scale - other.scale {
            0 => self.digits += other.digits,
            1 => self.digits += other.digits / RADIX,
            -1 => *self = Self { digits: other.digits + self.digits / RADIX, ..other },
            ..-1 => *self = other,
            2.. => {}
        }
    }
}

impl Mul for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::normal(self.digits * other.digits, self.scale + other.scale)
    }
}

impl Mul<f64> for Weight {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::normal(self.digits * factor, self.scale)
    }
}
