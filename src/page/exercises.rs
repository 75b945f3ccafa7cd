//! An exercise as a link holds it. A word's letters are left out where they are just its answer's
//! characters, and then its scramble is one text.

use serde_json::{Value, json};

use crate::construct::sheet::Exercise;
use crate::error::{Result, fault};
use crate::words::Term;

fn characters(text: &str) -> Value {
    text.chars().map(String::from).collect()
}

fn spellings(exercise: &mut Value) -> impl Iterator<Item = &mut Value> {
    let words = exercise.get_mut("spellings").and_then(Value::as_array_mut);
    words.into_iter().flatten().filter(|word| word.is_object())
}

pub fn shortened(exercise: &Exercise, terms: &[Term]) -> Value {
    let mut exercise = json!(exercise.for_screen());
    for (word, term) in spellings(&mut exercise).zip(terms) {
        if word["letters"] != characters(&term.answer) {
            continue;
        }
        word["letters"].take();
        if let Some(letters) = word["scramble"].as_array() {
            word["scramble"] = letters.iter().filter_map(Value::as_str).collect::<String>().into();
        }
    }
    exercise
}

pub fn lengthened<'a>(
    mut exercise: Value,
    answers: impl Iterator<Item = &'a str>,
) -> Result<Exercise> {
    for (word, answer) in spellings(&mut exercise).zip(answers) {
        if word["letters"].is_null() {
            word["letters"] = characters(answer);
        }
        if let Some(scramble) = word["scramble"].as_str() {
            word["scramble"] = characters(scramble);
        }
    }
    serde_json::from_value(exercise)
        .map_err(|_| fault!(Malformed, "the link's exercise is damaged"))
}
