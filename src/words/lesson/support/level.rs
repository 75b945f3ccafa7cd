//! The degrees of support.

/// The fewest records that can show a pattern which might be chance in fewer.
pub const MIN_PATTERN: usize = 3;
/// The fewest words, on average, in definitions such as "a small pet".
pub const MIN_DEFINITION_WORDS: f32 = 3.0;

/// How far a list bears out a cut, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Support {
    Sure,
    /// It may be right, but only the list's owner can say.
    Doubtful,
    /// It is worth offering only if no reading can be trusted.
    Unlikely,
    None,
}
