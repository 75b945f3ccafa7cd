//! Equations on one line, as `1/2`, `3²` and `√49`. Each reader gives `None` for an equation that
//! has no faithful form of that kind, such as a matrix.

mod linear;
pub mod mathml;
pub mod office_math;
pub mod old_field;
