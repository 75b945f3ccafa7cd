//! Seeds as people type them.

/// Any whole number, wrapped into 64 bits. Its low 32 bits are the course's seed.
pub fn parse_seed(text: &str) -> Option<u64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let step =
        |seed: u64, c: char| Some(seed.wrapping_mul(10).wrapping_add(c.to_digit(10)?.into()));
    let seed = digits.chars().try_fold(0, step).filter(|_| !digits.is_empty())?;
    Some(if text.starts_with('-') { seed.wrapping_neg() } else { seed })
}
