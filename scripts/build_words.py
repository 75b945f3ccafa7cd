#!/usr/bin/env python3
"""Rebuild data/words/ from Debian's `scowl` package.

Each word goes, folded to a-z, into the file of the commonest level that lists it.
"""

import re
import shutil
import unicodedata
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICES = Path("/usr/share/doc/scowl/copyright")
OUT = Path(__file__).resolve().parent.parent / "data" / "words"
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
SPELLINGS = ("english", "american", "british", "british_z", "variant_1", "british_variant_1")
# Past this level the names are ones that few solvers would know.
LAST_NAME_LEVEL = 60


def fold(word: str) -> str:
    """The word in lower case without its accents."""
    parts = unicodedata.normalize("NFD", word.lower())
    return "".join(c for c in parts if not unicodedata.combining(c))


def words_at(level: int) -> set[str]:
    """The words that SCOWL adds at one level, less possessives and contractions."""
    kinds = ["words", "upper", "proper-names"] if level <= LAST_NAME_LEVEL else ["words"]
    paths = [SCOWL / f"{spelling}-{kind}.{level}" for spelling in SPELLINGS for kind in kinds]
    words = (fold(w) for p in paths if p.exists() for w in p.read_text("utf-8").split())
    return {word for word in words if re.fullmatch("[a-z]+", word)}


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing: install Debian's scowl package")
    seen: set[str] = set()
    for level in LEVELS:
        new = sorted(words_at(level) - seen)
        seen.update(new)
        (OUT / f"level-{level}.txt").write_text("".join(f"{word}\n" for word in new))
    shutil.copyfile(NOTICES, OUT / "COPYRIGHT")
    print(f"{len(seen)} words")


if __name__ == "__main__":
    main()
