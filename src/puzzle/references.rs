//! Clues that mention other entries, as in "See 17- and 23-Across".

use super::{Direction, Puzzle};

impl Puzzle {
    /// The other entries that share this one's answer, or that its clue names.
    pub fn related(&self, entry: usize) -> Vec<usize> {
        let mut related = self.linked(entry);
        let clue = self.entries()[entry]
            .clue
            .as_ref()
            .map(|clue| clue.plain().to_lowercase())
            .unwrap_or_default();
        // Numbers wait for the direction that ends their list.
        let mut numbers: Vec<&str> = Vec::new();
        for word in
            clue.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).take(200)
        {
            let direction = match word {
                "across" => Direction::Across,
                "down" => Direction::Down,
                "and" | "or" => continue,
                _ if word.bytes().all(|byte| byte.is_ascii_digit()) => {
                    numbers.push(word);
                    continue;
                }
                _ => Direction::Other,
            };
            if direction != Direction::Other && !numbers.is_empty() {
                let named = |&id: &usize| {
                    let other = &self.entries()[id];
                    other.direction == direction && numbers.contains(&other.label.as_str())
                };
                related.extend((0..self.entries().len()).filter(named));
            }
            numbers.clear();
        }
        related.retain(|&id| id != entry);
        related
    }
}
