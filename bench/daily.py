#!/usr/bin/env python3
"""Print the figures of a span of dailies: their least and most over any 60 days in a row."""

import argparse
import json
import statistics
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from common import BLANKS, run

WINDOW = 60
CLUE_DAYS = 30


@dataclass
class Entry:
    answer: str
    clue: str
    is_phrase: bool
    was_seen: bool = False


@dataclass
class Day:
    theme: str
    blocks: int
    entries: list[Entry]
    seconds: float


def make(size: str, day: date, path: Path) -> Day:
    made = run([BLANKS, "new", size, "--date", str(day), "-o", path, "--force"])
    if made.code != 0:
        raise SystemExit(f"there is no puzzle for {day}")
    info = json.loads(run([BLANKS, "info", path, "--json"]).out)
    rows = ["".join(row) for row in info["solution"]]
    entries = []
    for way, lines in (("across", rows), ("down", list(map("".join, zip(*rows, strict=True))))):
        runs = [
            ((at, start) if way == "across" else (start, at), line[start:].split("#")[0])
            for at, line in enumerate(lines)
            for start in range(len(line))
            if start == 0 or line[start - 1] == "#"
        ]
        answers = [answer for _, answer in sorted(runs) if len(answer) > 1]
        for answer, clue in zip(answers, info[way], strict=True):
            is_phrase = not clue.get("enumeration", "0").isdigit()
            entries.append(Entry(answer, clue["clue"], is_phrase))
    return Day(info["title"].rpartition(": ")[0], "".join(rows).count("#"), entries, made.seconds)


def every(days: Sequence[Day], least: int = 0) -> list[Entry]:
    return [entry for day in days for entry in day.entries if len(entry.answer) >= least]


def share(test: Callable[[Entry], bool], least: int = 0) -> Callable[[Sequence[Day]], float]:
    return lambda days: 100 * statistics.mean([test(entry) for entry in every(days, least)] or [0])


def most_uses(least: int) -> Callable[[Sequence[Day]], float]:
    return lambda days: max(Counter(e.answer for e in every(days, least)).values(), default=0)


FIGURES: dict[str, Callable[[Sequence[Day]], float]] = {
    "Days with a theme, %": lambda days: 100 * statistics.mean(bool(d.theme) for d in days),
    "Most words": lambda days: max(len(day.entries) for day in days),
    "Most blocks": lambda days: max(day.blocks for day in days),
    "Mean blocks": lambda days: statistics.mean(day.blocks for day in days),
    "Mean length": lambda days: statistics.mean(len(entry.answer) for entry in every(days)),
    "Three-letter entries, %": share(lambda entry: len(entry.answer) == 3),
    "Entries of 8 or more letters": lambda days: len(every(days, 8)) / len(days),
    "Phrases among those, %": share(lambda entry: entry.is_phrase, 8),
    "Clues seen in the 30 days before, %": share(lambda entry: entry.was_seen),
    "Most uses of one answer": most_uses(0),
    "Most uses of one of 9 or more letters": most_uses(9),
    "Puns, %": share(lambda entry: entry.clue.endswith("?")),
    "Fill-in-the-blanks, %": share(lambda entry: "__" in entry.clue),
    "Median time, ms": lambda days: 1e3 * statistics.median(day.seconds for day in days),
    "Longest time, ms": lambda days: 1e3 * max(day.seconds for day in days),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", type=date.fromisoformat)
    parser.add_argument("last", type=date.fromisoformat)
    parser.add_argument("--size", default="full")
    args = parser.parse_args()
    dates = [args.first + timedelta(n) for n in range((args.last - args.first).days + 1)]
    with tempfile.TemporaryDirectory() as scratch:
        days = [make(args.size, day, Path(scratch) / "day.ipuz") for day in dates]
    for at, day in enumerate(days):
        seen = {entry.clue for entry in every(days[max(at - CLUE_DAYS, 0) : at])}
        for entry in day.entries:
            entry.was_seen = entry.clue in seen
    windows = [days[at : at + WINDOW] for at in range(max(len(days) - WINDOW, 0) + 1)]
    print(f"{'':40}{'least':>8}{'most':>8}")
    for name, figure in FIGURES.items():
        values = [figure(window) for window in windows]
        print(f"{name:40}{min(values):8.2f}{max(values):8.2f}")
    last: dict[str, int] = {}
    gaps = []
    for at, day in enumerate(days):
        gaps += [at - last[day.theme]] if day.theme and day.theme in last else []
        last[day.theme] = at
    print(f"Fewest days between a theme's uses: {min(gaps, default='none is used twice')}")


if __name__ == "__main__":
    main()
