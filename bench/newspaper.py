#!/usr/bin/env python3
"""Measure `blanks make --kind newspaper` on lists of personal words, and check each grid."""

import statistics
import tempfile
from pathlib import Path

from common import BLANKS, run, words_in

# Model-written, as for a birthday, a wedding and a retirement.
LISTS = [
    (
        "jessica michael chicago pepper hiking lasagna teacher paris guitar sushi yankees emma "
        "noah coffee beatles camping purple sudoku maine volvo"
    ),
    (
        "grandpa fishing walter tractor kansas navy baseball chili buick dorothy tomatoes banjo "
        "checkers rover army pancakes barn july florida whistle"
    ),
    (
        "wedding olivia james venice proposal tango bouquet dublin champagne honeymoon rings luna "
        "tennis picnic autumn vows cake library curry kayak"
    ),
    (
        "retirement golf office spreadsheet meeting coffee stapler london budget deadline pension "
        "garden cruise brenda payroll tea monday audit laptop party"
    ),
]
JOBS = [
    (15, []),
    (20, []),
    (15, ["--max-size", "15x15"]),
    (20, ["--max-size", "15x15"]),
    (15, ["--lattice"]),
    (15, ["--lattice", "--max-size", "13x13"]),
]


def measure(words: list[str], flags: list[str], path: Path) -> tuple[int, int, float]:
    """The grid's side, how many of the words it has, and the time."""
    path.write_text("".join(f"{word}\tClue {at}\n" for at, word in enumerate(words)))
    result = run([BLANKS, "make", path, "--kind", "newspaper", "--partial", *flags])
    rows = result.out.split("\n\n")[0].replace(" ", "").replace(".", "#").split()
    blocks = [cell == "#" for cell in "".join(rows)]
    if result.code != 0 or blocks != blocks[::-1]:
        raise SystemExit(f"{words}: there is no symmetric grid")
    return len(rows), sum(word.upper() in words_in(rows) for word in words), result.seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "list.tsv"
        for count, flags in JOBS:
            results = [measure(words.split()[:count], flags, path) for words in LISTS]
            sides, placed, seconds = zip(*results, strict=True)
            times = f"median {statistics.median(seconds):.1f} s, slowest {max(seconds):.1f} s"
            print(f"{count} words {' '.join(flags)}: sides {sides}, placed {placed}, {times}")


if __name__ == "__main__":
    main()
