//! The words that people head their columns and lists with.

use crate::text::base_letter;

// All without accents, as `words` gives them.
const ANSWER: &str = "word words answer answers term terms solution entry vocabulary vocab \
    palabra palabras respuesta wort worter antwort losung begriff mot mots reponse parola risposta \
    palavra resposta слово слова ответ λεξη λεξεισ απαντηση";
const CLUE: &str = "clue clues hint hints definition definitions question questions meaning \
    description prompt pista pistas definicion pregunta hinweis frage bedeutung indice \
    definizione domanda dica подсказка вопрос определение описание ορισμοσ ερωτηση στοιχειο υποδειξη";
const TITLE: &str = "week words spelling vocabulary vocab list lesson unit chapter crossword \
    hangman class grade year title puzzle quiz worksheet homework";

fn words(text: &str) -> Vec<String> {
    let folded: String = text.chars().map(base_letter).collect();
    folded.split(|c: char| !c.is_alphanumeric()).filter(|w| !w.is_empty()).map(Into::into).collect()
}

fn is_in(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

fn heads(list: &str, field: &str) -> bool {
    field.len() < 60 && {
        let words = words(field);
        words.len() <= 2 && words.iter().any(|word| is_in(list, word))
    }
}

/// Whether a field could head a column of answers.
pub fn heads_answers(field: &str) -> bool {
    heads(ANSWER, field) && !heads(CLUE, field)
}

/// The columns of the answers and of the clues, if these fields are a header.
pub fn columns<S: AsRef<str>>(fields: &[S]) -> Option<(usize, usize)> {
    let answer = fields.iter().position(|field| heads_answers(field.as_ref()))?;
    let clue = fields.iter().position(|field| heads(CLUE, field.as_ref()))?;
    // "answer, To a question" is a word and its clue.
    let bare = |column: usize| words(fields[column].as_ref()).len() == 1;
    let sentence = words(fields[clue].as_ref()).first().is_some_and(|word| word.len() < 4);
    (bare(clue) || !sentence).then_some((answer, clue))
}

/// Whether a line has the words that titles have.
pub fn sounds_like_title(line: &str) -> bool {
    let words = words(line);
    words.len() > 1 && words.iter().any(|word| is_in(TITLE, word))
}
