#!/usr/bin/env python3
"""Time `blanks grid` on a file with a theme a line, beside `blanks fill` on the same grids."""

import argparse
import re
import statistics
import tempfile
from pathlib import Path

from common import BLANKS, run, words_in


def refill_seconds(rows: list[str], theme: list[str], words: Path) -> float:
    """The time to fill a pattern that is already known."""
    blanked = re.sub("[A-Z]+", lambda m: m[0] if m[0] in theme else "." * len(m[0]), " ".join(rows))
    with tempfile.NamedTemporaryFile("w") as grid:
        print(*blanked.split(), sep="\n", file=grid, flush=True)
        return run([BLANKS, "fill", grid.name, "--words", words], 10).seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("themes", type=Path, help="entries in capitals, with spaces between")
    parser.add_argument("words", type=Path, help="a list of WORD;SCORE lines")
    parser.add_argument("--size", default="15")
    parser.add_argument("--limit", type=float, default=10, help="seconds for each run")
    parser.add_argument("--seeds", type=int, default=3, help="runs for each theme")
    args = parser.parse_args()
    times, ratios, shapes = [], [], []
    for theme in map(str.split, args.themes.read_text().splitlines()):
        for seed in range(args.seeds):
            flags = ["--words", str(args.words), "--size", args.size, "--seed", str(seed)]
            result = run([BLANKS, "grid", *theme, *flags], args.limit)
            times.append(result.seconds if result.code == 0 else args.limit)
            if result.code != 0:
                continue
            rows, blocks = result.out.split(), [c == "#" for c in "".join(result.out.split())]
            entries = words_in(rows)
            if blocks != blocks[::-1] or not set(theme) <= set(entries):
                raise SystemExit(f"{theme}: the grid is not symmetric, or lacks an entry")
            shapes.append((len(entries), sum(blocks), sum(len(word) == 3 for word in entries)))
            ratios.append(result.seconds / refill_seconds(rows, theme, args.words))
    print(f"{len(shapes)} of {len(times)} runs within {args.limit:g} s")
    print(f"median {statistics.median(times):.3f} s, slowest {max(times):.2f} s")
    print(f"{statistics.median(ratios):.1f}x the time to fill the same pattern")
    means = [round(statistics.mean(column), 1) for column in zip(*shapes, strict=True)]
    print("mean words, blocks and threes:", *means)


if __name__ == "__main__":
    main()
