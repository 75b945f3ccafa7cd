#!/usr/bin/env python3
"""Time `blanks fill --count` beside Orca on a folder of grids, and check it against counts.tsv."""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

from common import BLANKS, Run, run

# A search must take this many seconds for its gain from a second thread to be counted.
LONG = 0.5


def ours(grid: Path, words: Path, *flags: str) -> Run:
    return run([BLANKS, "fill", grid, "--words", words, "--max-shared", "99", "--count", *flags])


def counted(grid: Path, words: Path, threads: int, expected: str) -> float:
    """The median of three times."""
    results = [ours(grid, words, "--threads", str(threads)) for _ in range(3)]
    if any(result.out.strip() != expected for result in results):
        raise SystemExit(f"{grid}: the count is not {expected}")
    return statistics.median(result.seconds for result in results)


def theirs(grid: Path, words: Path, peer: str) -> float:
    rows = grid.read_text().split()
    # The peer leaves a report in its folder.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "grid").write_text("\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""]))
        flags = ["-j1", "--disallow-shared-substring", "0"]
        result = run([peer, "fill", "grid", words.resolve(), *flags], folder=folder)
    if result.code != 0:
        raise SystemExit(f"{grid}: the peer failed")
    return result.seconds


def compare(folder: Path, words: Path, peer: str) -> None:
    ratios, gains, times = [], [], []
    for line in (folder / "counts.tsv").read_text().splitlines()[1:]:
        name, expected = line.split("\t")[:2]
        one, two = (counted(folder / name, words, threads, expected) for threads in (1, 2))
        other = theirs(folder / name, words, peer)
        ratios.append(other / one)
        times.append(one)
        gains += [one / two] if one > LONG else []
        print(f"{name:14} {one:5.2f} s, two threads {one / two:.2f}x | peer {other:5.2f} s", end="")
        print(f" | {ratios[-1]:.1f}x", flush=True)
    print(f"speed {statistics.geometric_mean(ratios):.1f}x the peer's, at least {min(ratios):.1f}x")
    print(f"time {statistics.geometric_mean(times):.2f} s (geometric mean)")
    print(f"two threads {statistics.geometric_mean(gains):.2f}x on the {len(gains)} longer grids")


def balance(grid: Path, words: Path, count: int) -> None:
    """The largest share of the work in one part, beyond what every part repeats."""

    def part(index: int) -> Run:
        return ours(grid, words, "--threads=1", f"--part={index + 1}/{count}")

    whole, parts = ours(grid, words, "--threads=1"), [part(index) for index in range(count)]
    if sum(int(result.out) for result in parts) != int(whole.out):
        raise SystemExit("the parts do not add up")
    ranked = sorted(range(count), key=lambda index: parts[index].seconds)
    # The slowest of so many runs is partly chance, so the slowest few are timed again.
    largest = max(statistics.median(part(at).seconds for _ in range(5)) for at in ranked[-20:])
    least = parts[ranked[0]].seconds
    print(f"whole {whole.seconds:.2f} s; parts from {least:.3f} s to {largest:.3f} s")
    print(f"the largest has {(largest - least) / whole.seconds:.2%} of the work")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grids", type=Path, help="a folder, or with --parts one grid")
    parser.add_argument("words", type=Path, help="a list of WORD;SCORE lines")
    parser.add_argument("--peer", default="orca", help="the peer's program")
    parser.add_argument("--parts", type=int, help="measure the balance of so many parts instead")
    args = parser.parse_args()
    if args.parts:
        balance(args.grids, args.words, args.parts)
    elif peer := shutil.which(args.peer):
        compare(args.grids, args.words, str(Path(peer).resolve()))
    else:
        raise SystemExit("build rainjacket/orca-solver for this CPU, and name it with --peer")


if __name__ == "__main__":
    main()
