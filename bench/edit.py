#!/usr/bin/env python3
"""Time `blanks edit` in an 80x24 pseudo-terminal, with a list and with ten times its words.

Usage: edit.py LIST. Linux only.
"""

import os
import select
import statistics
import sys
import tempfile
import time
from pathlib import Path

from common import BLANKS, median_seconds, run, tenfold
from screen import cpu_seconds, started

THEME = ["SPRINGCHICKEN", "SUMMERSQUASH", "WINTERSPORTS", "AUTUMNEQUINOX"]
# Every frame ends by hiding the cursor.
FRAME_END = b"\x1b[?25l"


def settle(terminal: int, quiet: float) -> None:
    while select.select([terminal], [], [], quiet)[0]:
        os.read(terminal, 1 << 16)


def timed(terminal: int, keys: bytes, *texts: bytes) -> list[float]:
    """The times from some keys until each text has come."""
    start, seen, times = time.perf_counter(), b"", []
    os.write(terminal, keys)
    for text in texts:
        while text not in seen:
            if not select.select([terminal], [], [], 20)[0]:
                raise SystemExit(f"{text!r} never came")
            seen += os.read(terminal, 1 << 16)
        times.append(time.perf_counter() - start)
    return times


def report(name: str, times: list[float], peer: float) -> None:
    median, high = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"  {name}: {median * 1e3:.1f} ms, 95% within {high * 1e3:.1f} ms;", end=" ")
    print(f"{median / peer:.2f}x a whole `blanks fill`")


def measure(words: Path, folder: Path) -> None:
    full = run([BLANKS, "grid", *THEME, "--words", words]).out
    rows = full.split()
    blanked = ["".join(c if c == "#" else "." for c in row) for row in rows]
    sparse = [a if any(t in a for t in THEME) else b for a, b in zip(rows, blanked, strict=True)]
    (folder / "full").write_text(full)
    (folder / "sparse").write_text("\n".join(sparse))
    peer = median_seconds([BLANKS, "fill", folder / "sparse", "--words", words])

    command = [BLANKS, "edit", str(folder / "sparse"), "--words", str(words)]
    with started(command, b"fit") as (terminal, pid, _):
        keys, lists = [], []
        for _ in range(40):
            # Each key comes while the words of the last state are being confirmed.
            for key in (b"e", b"\x15", b"\t"):
                settle(terminal, 0.005)
                drawn, listed = timed(terminal, key, FRAME_END, b"fit")
                keys.append(drawn)
                lists.append(listed)
        report("a key, until it is drawn", keys, peer)
        report("a key, until its list is", lists, peer)
        settle(terminal, 1)
        before = cpu_seconds(pid)
        time.sleep(2)
        print(f"  idle: {(cpu_seconds(pid) - before) * 500:.2f} ms of CPU a second")

    command = [BLANKS, "edit", str(folder / "full"), "--words", str(words)]
    with started(command, b"fit") as (terminal, _, _):
        bans = []
        for _ in range(30):
            os.write(terminal, b"\x1b[6~\x1b[6~")
            settle(terminal, 0.1)
            bans += timed(terminal, b"\x18", b"banned")
            os.write(terminal, b"\x15")
        report("a ban with its refill", bans, peer)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for words in (Path(sys.argv[1]), tenfold(Path(sys.argv[1]), Path(scratch) / "larger")):
            print(f"{len(words.read_text().splitlines())} words")
            measure(words, Path(scratch))


if __name__ == "__main__":
    main()
