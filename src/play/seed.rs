//! Seeds as people type them.

/// Any whole number, wrapped into 64 bits. Its low 32 bits are the course's seed.
pub fn parse_seed(text: &str) -> Option<u64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if digits.is_empty() {
        return None;
    }
    let mut seed: u64 = 0;
    for digit in digits.chars() {
        seed = seed.wrapping_mul(10).wrapping_add(digit.to_digit(10)?.into());
    }
    Some(if text.starts_with('-') { seed.wrapping_neg() } else { seed })
}
