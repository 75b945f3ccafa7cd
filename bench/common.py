"""What the benchmarks share. They time the release build: run `cargo build --release` first."""

import os
import random
import statistics
import string
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BLANKS = os.environ.get("BLANKS", str(ROOT / "target" / "dist" / "blanks"))

Command = Sequence[str | Path]


@dataclass
class Run:
    """One whole process. `code` is None if it ran out of time."""

    seconds: float
    code: int | None
    out: str


def run(command: Command, limit: float = 120, folder: str | None = None) -> Run:
    start = time.perf_counter()
    try:
        done = subprocess.run(
            command,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            timeout=limit,
            cwd=folder,
            check=False,
        )
    except subprocess.TimeoutExpired:
        return Run(limit, None, "")
    return Run(time.perf_counter() - start, done.returncode, done.stdout.decode())


def median_seconds(command: Command, runs: int = 5) -> float:
    """The median time of a command that must succeed."""
    results = [run(command) for _ in range(runs)]
    if any(result.code != 0 for result in results):
        raise SystemExit(f"failed: {command}")
    return statistics.median(result.seconds for result in results)


def peak_megabytes(command: Command) -> float:
    """Peak resident memory, by GNU time: a child of Python would be charged Python's own."""
    with tempfile.NamedTemporaryFile("r") as report:
        run(["/usr/bin/time", "-f", "%M", "-o", report.name, *command])
        return int(report.read().split()[-1]) / 1000


def words_in(rows: Sequence[str]) -> list[str]:
    """The runs of two or more cells in a grid whose blocks are `#`."""
    lines = [*rows, *("".join(column) for column in zip(*rows, strict=True))]
    return [word for line in lines for word in line.split("#") if len(word) > 1]


def read_scores(path: Path) -> dict[str, int]:
    fields = [line.upper().split(";") for line in path.read_text().splitlines()]
    return {field[0]: int(field[1]) if len(field) > 1 else 50 for field in fields}


def tenfold(words: Path, path: Path) -> Path:
    """Writes a list with nine made-up words for each of its own, each a letter away from it."""
    chance, scores = random.Random(1), read_scores(words)
    larger = dict(scores)
    while len(larger) < 10 * len(scores):
        for word, score in scores.items():
            at, letter = chance.randrange(len(word)), chance.choice(string.ascii_uppercase)
            larger.setdefault(word[:at] + letter + word[at + 1 :], score)
    path.write_text("".join(f"{w};{s}\n" for w, s in sorted(larger.items())))
    return path
