//! Whether a picture's description may stand in for the picture.

use crate::text::one_line;

/// What programs and search engines put in the descriptions that they write, in lower case.
const AUTOMATIC_PHRASES: [&str; 34] = [
    "automatically generated",
    "description generated",
    "ai-generated",
    "a picture containing",
    "image result for",
    "see the source image",
    "related image",
    "may be an image of",
    "no photo description",
    "automatisch generiert",
    "ki-generiert",
    "bildergebnis für",
    "générée automatiquement",
    "généré par l",
    "résultat de recherche d",
    "generada automáticamente",
    "generado por ia",
    "resultado de imagen",
    "generata automaticamente",
    "generato dall",
    "gerada automaticamente",
    "gerado por ia",
    "resultado de imagem",
    "automatisch gegenereerd",
    "ai gegenereerd",
    "wygenerowany automatycznie",
    "автоматически созданное",
    "искусственным интеллектом",
    "自动生成",
    "自動生成",
    "自動產生",
    "自動的に生成",
    "자동 생성",
    "ai 生成",
];
/// What programs call a picture, before its number.
const AUTOMATIC_NAMES: &str = "picture,image,img,graphic,graphics,photo,figure,shape,screenshot,\
    untitled,download,logo,icon,clipart,bild,grafik,imagen,immagine,imagem,afbeelding,obraz,resim,\
    рисунок,изображение,图片,圖片,図,画像,그림";
const FILE_ENDINGS: [&str; 13] = [
    ".png", ".jpg", ".jpeg", ".jfif", ".gif", ".bmp", ".svg", ".webp", ".tif", ".wmf", ".emf",
    ".heic", ".avif",
];
/// A longer description is no clue, and a longer row is no word. Comparing them would be slow.
const MAX_ROW_BYTES: usize = 2000;
const MAX_ROW_LINES: usize = 64;
const MAX_DESCRIPTION_BYTES: usize = 1000;
/// A text shorter than this is in many words by chance, so it counts only as a word of its own.
const MIN_PART_BYTES: usize = 3;

/// The description on one line, if a person wrote it and it gives none of `others` away.
pub fn usable(description: &str, others: &[&str]) -> Option<String> {
    let lines = || others.iter().flat_map(|other| other.lines());
    if description.len() > MAX_DESCRIPTION_BYTES
        || others.iter().map(|other| other.len()).sum::<usize>() > MAX_ROW_BYTES
        || lines().count() > MAX_ROW_LINES
    {
        return None;
    }
    let line = one_line(description);
    let lower = line.to_lowercase();
    // In every language, Office puts an empty line before its note that it wrote the description.
    let is_automatic = description.trim().contains("\n\n") || is_automatic(&lower);
    let gives_away = lines().any(|text| holds(&lower, text));
    (!is_automatic && !gives_away).then_some(line)
}

fn is_automatic(lower: &str) -> bool {
    let name = lower.trim_matches(|c: char| !c.is_alphabetic());
    let is_code = !lower.contains(' ') && lower.contains(|c: char| c == '_' || c.is_ascii_digit());
    name.is_empty()
        || is_code && lower.is_ascii()
        || AUTOMATIC_NAMES.split(',').any(|automatic| automatic == name)
        || AUTOMATIC_PHRASES.iter().any(|phrase| lower.contains(phrase))
        || FILE_ENDINGS.iter().any(|ending| lower.contains(ending))
        || lower.contains("://")
        || lower.contains(":\\")
}

fn holds(lower: &str, other: &str) -> bool {
    let other = one_line(other).to_lowercase();
    // The number and the stop in `1. cat` are no part of the word.
    let other = match other.trim_matches(|c: char| !c.is_alphabetic()) {
        "" => other.trim_matches(|c: char| !c.is_alphanumeric()),
        word => word,
    };
    if other.len() < MIN_PART_BYTES {
        return !other.is_empty()
            && lower.split(|c: char| !c.is_alphanumeric()).any(|word| word == other);
    }
    lower.contains(other) || other.contains(lower)
}
