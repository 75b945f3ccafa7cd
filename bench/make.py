#!/usr/bin/env python3
"""Measure `blanks make` on lists of `word<TAB>clue` lines, and on 1,000 words of the clue bank."""

import random
import re
import statistics
import sys
import tempfile
from pathlib import Path

from common import BLANKS, ROOT, peak_megabytes, run, words_in


def measure(path: Path, seeds: int) -> None:
    answers = [line.split("\t")[0].upper() for line in path.read_text().splitlines()]
    figures = []
    for seed in range(seeds):
        result = run([BLANKS, "make", path, "--seed", str(seed)])
        preview = result.out.split("\n\n")[0]
        rows = preview.replace(" ", "").replace(".", "#").split()
        if result.code != 0 or sorted(words_in(rows)) != sorted(answers):
            raise SystemExit(f"{path}, seed {seed}: the grid does not hold exactly the words")
        cells = sum(len(row) - row.count("#") for row in rows)
        figures.append((sum(map(len, answers)) - cells, len(rows) * len(rows[0]), result.seconds))
    crossings, area, seconds = map(statistics.median, zip(*figures, strict=True))
    memory = peak_megabytes([BLANKS, "make", path])
    print(f"{len(answers)} words: {crossings} crossings, area {area}, {seconds:.2f} s", end="")
    print(f", {memory:.0f} MB; crossings by seed {[figure[0] for figure in figures]}", flush=True)


def main() -> None:
    for name in sys.argv[1:]:
        measure(Path(name), 5)
    bank = "".join(path.read_text() for path in sorted((ROOT / "data" / "clues").iterdir()))
    terms = re.findall(r"^([a-z]{4,})\|([^|\n]+)", bank, re.MULTILINE)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "list.tsv"
        path.write_text("".join(f"{w}\t{c}\n" for w, c in random.Random(1).sample(terms, 1000)))
        measure(path, 1)


if __name__ == "__main__":
    main()
