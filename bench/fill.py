#!/usr/bin/env python3
"""Time `blanks fill` beside ingrid_core on a folder of grids, and check every fill."""

import argparse
import shutil
import statistics
import tempfile
from pathlib import Path

from common import BLANKS, Run, peak_megabytes, read_scores, run, tenfold, words_in

MAX_SHARED = 7
SMALL_GRIDS = {
    "5x5": "..... " * 5,
    "9x9": "...#..... " * 2
    + "......... ......### ....#.... ###...... ......... "
    + ".....#... " * 2,
}


def mean_score(grid: Path, fill: str, scores: dict[str, int], max_shared: int) -> float:
    """The mean score of a fill, which is checked against the grid and the list first."""
    given, rows = grid.read_text().upper().split(), fill.upper().split()
    for wanted, got in zip("\n".join(given), "\n".join(rows), strict=True):
        if not (got.isalnum() if wanted == "." else got == wanted):
            raise SystemExit(f"{grid}: the fill does not match the grid")
    pairs = zip(words_in(given), words_in(rows), strict=True)
    chosen = [word for pattern, word in pairs if "." in pattern]
    span = max_shared + 1
    runs = [{word[at : at + span] for at in range(len(word) - max_shared)} for word in chosen]
    if any(word not in scores or words_in(rows).count(word) > 1 for word in chosen):
        raise SystemExit(f"{grid}: a word is repeated or not in the list")
    if sum(map(len, runs)) != len(set().union(*runs)):
        raise SystemExit(f"{grid}: two words share a long run")
    return statistics.mean(scores[word] for word in chosen)


def ours(grid: Path, words: Path, limit: float, seeds: int) -> list[Run]:
    command: list[str | Path] = [BLANKS, "fill", grid, "--words", words, "--seed"]
    return [run([*command, str(seed)], limit) for seed in range(seeds)]


def compare(grids: list[Path], words: Path, peer: str, limit: float, seeds: int) -> None:
    scores = read_scores(words)
    times, ratios, gains, memory, peer_memory = [], [], [], [], []
    for grid in grids:
        results = ours(grid, words, limit, seeds)
        marks = [mean_score(grid, r.out, scores, MAX_SHARED) for r in results if r.code == 0]
        seconds = statistics.median(r.seconds if r.code == 0 else limit for r in results)
        times.append(seconds)
        line = f"{grid.stem:22} {seconds * 1e3:8.1f} ms, {len(marks)}/{seeds} filled"
        if marks:
            memory.append(peak_megabytes([BLANKS, "fill", grid, "--words", words]))
            line += f", score {statistics.mean(marks):.1f}"
        command: list[str | Path] = [peer, "--wordlist", words, "--min-score", "0", grid]
        theirs = run(command, limit)
        if theirs.code == 0:
            # The peer does not limit shared runs unless it is asked to.
            their_mark = mean_score(grid, theirs.out, scores, 99)
            ratios.append(theirs.seconds / seconds)
            gains += [mark - their_mark for mark in marks]
            peer_memory.append(peak_megabytes(command))
            line += f" | peer {theirs.seconds:.2f} s, score {their_mark:.1f} | {ratios[-1]:.0f}x"
        print(line, flush=True)
    filled = sum(seconds < limit for seconds in times)
    print(f"within {limit:g} s: {filled} of {len(grids)}; peer {len(ratios)}")
    print(f"median {statistics.median(times) * 1e3:.1f} ms, slowest {max(times):.2f} s")
    if gains:
        print(f"speed {statistics.geometric_mean(ratios):.0f}x the peer's (geometric mean)")
        print(f"mean score {statistics.mean(gains):+.1f} on the peer's")
        print(f"peak memory {max(memory):.0f} MB; peer {max(peer_memory):.0f} MB")


def scaling(grids: list[Path], words: Path, limit: float, folder: Path) -> None:
    """Median times by grid size, with the list and with nine made-up words for each of its own."""
    sizes: dict[str, list[Path]] = {}
    for name, rows in SMALL_GRIDS.items():
        (folder / name).write_text("\n".join(rows.split()))
        sizes[name] = [folder / name]
    for grid in grids:
        lines = grid.read_text().split()
        sizes.setdefault(f"{len(lines[0])}x{len(lines)}", []).append(grid)
    larger = tenfold(words, folder / "larger")
    for name, paths in sizes.items():
        for label, path in (("the list", words), ("ten times the words", larger)):
            seconds = [result.seconds for grid in paths for result in ours(grid, path, limit, 3)]
            print(f"{name:6} with {label}: {statistics.median(seconds) * 1e3:.1f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grids", type=Path, help="a folder of text grids")
    parser.add_argument("words", type=Path, help="a list of WORD;SCORE lines")
    parser.add_argument("--only", default="*", help="a pattern for the grids' file names")
    parser.add_argument("--peer", default="ingrid_core", help="the peer's program")
    parser.add_argument("--limit", type=float, default=10, help="seconds for each run")
    parser.add_argument("--seeds", type=int, default=5, help="our runs for each grid")
    parser.add_argument("--scaling", action="store_true", help="vary grid and list size instead")
    args = parser.parse_args()
    grids = sorted(args.grids.glob(args.only))
    if args.scaling:
        with tempfile.TemporaryDirectory() as scratch:
            scaling(grids, args.words, args.limit, Path(scratch))
    elif shutil.which(args.peer):
        compare(grids, args.words, args.peer, args.limit, args.seeds)
    else:
        raise SystemExit("install the peer: cargo install ingrid_core --version 2.0.0")


if __name__ == "__main__":
    main()
