#!/usr/bin/env python3
"""Time the full screen in an 80x24 pseudo-terminal, beside bsdgames' hangman.

Usage: screen.py PUZZLE, where the puzzle is a 21x21. Linux only.
"""

import fcntl
import json
import os
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from common import BLANKS


def wait_for(terminal: int, text: bytes) -> None:
    seen = b""
    while text not in seen:
        if not select.select([terminal], [], [], 5)[0]:
            raise SystemExit(f"{text!r} never came")
        seen += os.read(terminal, 1 << 16)


@contextmanager
def started(
    command: list[str], last_text: bytes, saves: str = ""
) -> Iterator[tuple[int, int, float]]:
    """A running program's terminal, process id and time to its first screen."""
    terminal, inner = os.openpty()
    fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"TERM": "xterm", "BLANKS_HOME": saves or home}
        start = time.perf_counter()
        child = subprocess.Popen(
            command, stdin=inner, stdout=inner, env=env, start_new_session=True
        )
        try:
            wait_for(terminal, last_text)
            yield terminal, child.pid, time.perf_counter() - start
        finally:
            child.kill()
            child.wait()
            os.close(terminal)
            os.close(inner)


def first_screen(command: list[str], last_text: bytes) -> float:
    times = []
    for _ in range(60):
        with started(command, last_text) as (_, _, seconds):
            times.append(seconds)
    return statistics.median(times)


def cpu_seconds(pid: int) -> float:
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return sum(int((task / "schedstat").read_text().split()[0]) for task in tasks) / 1e9


def library(puzzle: str, count: int) -> None:
    """Time the home screen on copies of a puzzle, each with its own title and its own save."""
    with tempfile.TemporaryDirectory() as scratch:
        folder, saves = Path(scratch) / "puzzles", str(Path(scratch) / "home")
        folder.mkdir()
        subprocess.run([BLANKS, "convert", puzzle, folder / "0.ipuz"], check=True)
        content = json.loads((folder / "0.ipuz").read_text())
        for number in range(count):
            path = folder / f"{number}.ipuz"
            path.write_text(json.dumps(content | {"title": f"Copy {number}"}))
            with started([BLANKS, str(path)], b"quit", saves) as (terminal, pid, _):
                os.write(terminal, b"a\x11")
                os.waitid(os.P_PID, pid, os.WEXITED | os.WNOWAIT)
        for when in ("first", "again"):
            with started([BLANKS, str(folder)], b"quit", saves) as (terminal, _, first):
                start = time.perf_counter()
                wait_for(terminal, b"puzzles")
                whole = first + time.perf_counter() - start
            print(f"{count} files and saves, {when}: {first * 1e3:.0f} ms; all in {whole:.1f} s")


def main(puzzle: str) -> None:
    crossword = [BLANKS, "crossword", puzzle]
    peer = first_screen(["/usr/games/hangman"], b"Guess:")
    print(f"bsdgames hangman: {peer * 1e3:.1f} ms")
    for command in ([BLANKS, "hangman"], crossword):
        seconds = first_screen(command, b"quit")
        print(f"{command[1]}: {seconds * 1e3:.1f} ms, {seconds / peer:.1f}x the peer's time")

    with started(crossword, b"quit") as (terminal, pid, _):
        times = []
        for key in b"ab\t" * 100:
            while select.select([terminal], [], [], 0.02)[0]:
                os.read(terminal, 1 << 16)
            start = time.perf_counter()
            os.write(terminal, bytes([key]))
            # Each frame ends by hiding the cursor.
            wait_for(terminal, b"\x1b[?25l")
            times.append(time.perf_counter() - start)
        slow = statistics.quantiles(times, n=20)[-1]
        print(f"a key: median {statistics.median(times) * 1e3:.2f} ms, 95% in {slow * 1e3:.2f} ms")
        time.sleep(1)
        before = cpu_seconds(pid)
        time.sleep(5)
        print(f"idle: {(cpu_seconds(pid) - before) / 5 * 1e3:.2f} ms of CPU a second")
    library(puzzle, 3000)


if __name__ == "__main__":
    main(sys.argv[1])
