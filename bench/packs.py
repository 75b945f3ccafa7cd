#!/usr/bin/env python3
"""Measure a pack of 20 words and a book of 20 such lists, which are drawn from the clue bank."""

import random
import re
import tempfile
from pathlib import Path

from common import BLANKS, ROOT, Command, median_seconds

LISTS = 20
WORDS = 20


def write_lists(folder: Path) -> list[Path]:
    bank = "".join(path.read_text() for path in sorted((ROOT / "data" / "clues").iterdir()))
    terms = re.findall(r"^([a-z]{4,10})\|([^|\n]+)", bank, re.MULTILINE)
    paths = [folder / f"week{number}.tsv" for number in range(LISTS)]
    for seed, path in enumerate(paths):
        drawn = random.Random(seed).sample(terms, WORDS)
        path.write_text("word\tclue\n" + "".join(f"{word}\t{clue}\n" for word, clue in drawn))
    return paths


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        lists = write_lists(Path(scratch))
        output: Command = ["-o", Path(scratch) / "out.pdf", "--force", "--partial"]
        one_sheet = median_seconds([BLANKS, "make", lists[0], *output])
        jobs: dict[str, Command] = {
            "a pack": [lists[0], "--pack"],
            "a pack at three levels": [lists[0], "--pack", "--level", "all"],
            "a book of crosswords": lists,
            "a book of word searches": [*lists, "--kind", "search"],
            "a book of packs": [*lists, "--pack"],
        }
        for name, arguments in jobs.items():
            seconds = median_seconds([BLANKS, "make", *arguments, *output], runs=3)
            print(f"{name}: {seconds:.2f} s, {seconds / one_sheet:.1f}x one crossword", flush=True)


if __name__ == "__main__":
    main()
