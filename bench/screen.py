#!/usr/bin/env python3
"""Time the full screen in an 80x24 pseudo-terminal, beside bsdgames' hangman.

Usage: screen.py PUZZLE, where the puzzle is a 21x21. Linux only.
"""

import fcntl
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
def started(command: list[str], last_text: bytes) -> Iterator[tuple[int, int, float]]:
    """A running program's terminal, process id and time to its first screen."""
    terminal, inner = os.openpty()
    fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
    with tempfile.TemporaryDirectory() as home:
        env = os.environ | {"TERM": "xterm", "BLANKS_HOME": home}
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


if __name__ == "__main__":
    main(sys.argv[1])
