"""Rebuilds data/rude/naughty-words.txt from the npm package `naughty-words`.

Usage: python3 scripts/build_naughty_words.py
"""

import json
import subprocess
import tarfile
import tempfile
import unicodedata
from pathlib import Path

PACKAGE = "naughty-words@1.2.0"
TARGET = Path(__file__).resolve().parent.parent / "data" / "rude" / "naughty-words.txt"
# The package's other JSON files, and its list of Klingon.
SKIPPED = {"bower", "package", "package-lock", "tlh"}
# Chance never spells a longer word.
MAX_LETTERS = 10


def letters_of(entry: str) -> str | None:
    """An entry as a grid would spell it, unless it has digits or symbols."""
    word = unicodedata.normalize("NFC", entry.lower())
    word = "".join(letter for letter in word if letter not in " -'’")
    is_word = all(unicodedata.category(letter)[0] in "LM" for letter in word)
    return word if is_word and 0 < len(word) <= MAX_LETTERS else None


def entries_of(archive: Path) -> list[str]:
    entries: list[str] = []
    with tarfile.open(archive) as package:
        for member in package:
            path = Path(member.name)
            content = package.extractfile(member)
            if content and path.suffix == ".json" and path.stem not in SKIPPED:
                entries += json.load(content)
    return entries


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", PACKAGE], cwd=folder, check=True)
        entries = entries_of(next(Path(folder).glob("*.tgz")))
    words = {word for entry in entries if (word := letters_of(entry))}
    TARGET.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8")


if __name__ == "__main__":
    main()
