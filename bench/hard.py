#!/usr/bin/env python3
"""Time the hard jobs of `blanks fill` and `blanks grid`, beside an earlier build of the program."""

import argparse
import statistics
from pathlib import Path

from common import BLANKS, Command, run


def seconds(program: str, arguments: Command, seeds: int, limit: float) -> list[float]:
    """Each seed's time. One that fails counts as the limit."""
    runs = [run([program, *arguments, "--seed", str(seed)], limit) for seed in range(seeds)]
    return [result.seconds if result.code == 0 else limit for result in runs]


def describe(times: list[float], limit: float) -> str:
    done = sum(time < limit for time in times)
    return f"median {statistics.median(times):.2f} s, slowest {max(times):.2f} s, {done} done"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path, help="a list of WORD;SCORE lines")
    parser.add_argument("grids", type=Path, nargs="*", help="text grids to fill")
    parser.add_argument("--max-words", nargs="*", default=[], help="find themelesses this open")
    parser.add_argument("--earlier", help="the program to compare with")
    parser.add_argument("--limit", type=float, default=10, help="seconds for each run")
    parser.add_argument("--seeds", type=int, default=5, help="runs for each job")
    args = parser.parse_args()
    jobs: dict[str, Command] = {grid.stem: ["fill", grid] for grid in args.grids}
    for most in args.max_words:
        jobs[f"{most} words"] = ["grid", "--max-words", most, "--max-blocks", "34"]
    ratios = []
    for name, job in jobs.items():
        arguments = [*job, "--words", args.words]
        ours = seconds(BLANKS, arguments, args.seeds, args.limit)
        line = f"{name:20} {describe(ours, args.limit)}"
        if args.earlier:
            theirs = seconds(args.earlier, arguments, args.seeds, args.limit)
            ratios.append(statistics.median(theirs) / statistics.median(ours))
            line += f" | earlier {describe(theirs, args.limit)} | {ratios[-1]:.1f}x"
        print(line, flush=True)
    if ratios:
        print(f"speed {statistics.geometric_mean(ratios):.1f}x the earlier one's (geometric mean)")


if __name__ == "__main__":
    main()
