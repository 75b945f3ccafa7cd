//! The integers that bitboards are made of. The narrower they are, the more go in one register.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

pub trait Lane:
    Copy
    + Default
    + PartialEq
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const ONE: Self;
    /// 1 if its end bits repeat the edge lines of the bands beside it. Without that, a grid must
    /// fit in one band.
    const GUARD: usize;
    /// The lines of the grid that it covers.
    const BAND: usize = 8 * size_of::<Self>() - 2 * Self::GUARD;
}

impl Lane for u16 {
    const ONE: Self = 1;
    const GUARD: usize = 0;
}

impl Lane for u32 {
    const ONE: Self = 1;
    const GUARD: usize = 0;
}

impl Lane for u64 {
    const ONE: Self = 1;
    const GUARD: usize = 1;
}
