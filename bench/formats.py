#!/usr/bin/env python3
"""Show how reading time and memory grow with a puzzle's size, beside puzpy for .puz."""

import tempfile
import timeit
from functools import partial
from pathlib import Path

import puz
from common import BLANKS, median_seconds, peak_megabytes


def clue_file(side: int) -> str:
    """A square of 4x4 patches of the letter A, with a clue for every run."""
    rows = [chr(96 + row // 26) * (row >= 26) + chr(97 + row % 26) for row in range(side)]
    lines: list[str] = []
    for line in (line for line in range(side) if line % 5 < 4):
        for start in range(0, side - 1, 5):
            word = "a" * min(4, side - start)
            lines.append(f"{word} {rows[line]}{start} a A clue of a usual length, {len(lines)}")
            lines.append(f"{word} {rows[start]}{line} d A clue of a usual length, {len(lines)}")
    return "\n".join(lines)


def main(folder: Path) -> None:
    for side in (15, 47, 150):
        source = folder / f"{side}.txt"
        source.write_text(clue_file(side))
        cells = []
        for ending in ("puz", "ipuz", "jpz", "xd"):
            path = source.with_suffix(f".{ending}")
            median_seconds([BLANKS, "convert", source, path], runs=1)
            command: list[str | Path] = [BLANKS, "info", path]
            seconds = median_seconds(command, runs=15)
            cells.append(f"{ending} {seconds * 1e3:.1f} ms {peak_megabytes(command):.0f} MB")
        peer = min(timeit.repeat(partial(puz.read, str(source.with_suffix(".puz"))), number=1))
        print(f"{side}x{side}: {', '.join(cells)}; puzpy, once loaded, {peer * 1e3:.1f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
