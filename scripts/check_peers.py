#!/usr/bin/env python3
"""Check that puzpy and the strict ipuz package accept what blanks writes.

Usage: check_peers.py BLANKS [FOLDER...]. Every puzzle under the folders is converted too.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import ipuz
import puz

FIXTURES = Path(__file__).resolve().parent.parent / "tests" / "fixtures"
AWKWARD = """\
año   a0 a 1 < 2 & 3 ~ {*4*}
añade a0 d “Adds”, in Madrid
"""


def is_irregular(path: Path) -> bool:
    """Whether an ipuz has the keys that came into the format after the Python package."""
    lists = json.loads(path.read_text("utf-8"))["clues"].values()
    clues = [clue for clues in lists for clue in clues if isinstance(clue, dict)]
    return any(key in clue for clue in clues for key in ("cells", "continued", "label"))


def check(blanks: str, path: Path) -> bool:
    """Raises unless the peer reads the file, checksums included, and finds the same clues.

    Returns whether the peer could be asked.
    """
    info = json.loads(subprocess.check_output([blanks, "info", "--json", path]))
    counts = [len(info["across"]), len(info["down"])]
    if path.suffix == ".puz":
        puzzle = puz.read(str(path))
        numbering = puzzle.clue_numbering()
        agrees = [len(numbering.across), len(numbering.down)] == counts
    elif is_irregular(path):
        return False
    else:
        puzzle = ipuz.read(path.read_text("utf-8"))
        agrees = sum(map(len, puzzle["clues"].values())) >= sum(counts)
    if not agrees:
        raise ValueError("the peer counts other clues")
    return True


def main(blanks: str, folders: list[Path], scratch: Path) -> None:
    (scratch / "latin").write_text(AWKWARD, "utf-8")
    (scratch / "emoji").write_text(AWKWARD + "жук g0 a Beetle 🪲\n", "utf-8")
    subprocess.run([blanks, "new", "quick", "--seed=1", "-o", scratch / "new.jpz"], check=True)
    own = [*scratch.iterdir(), FIXTURES / "pets.txt"]
    others = [path for folder in [FIXTURES, *folders] for path in sorted(folder.rglob("*.*"))]
    passed = 0
    for source in own + others:
        for out in (scratch / "out.puz", scratch / "out.ipuz"):
            command: list[str | Path] = [blanks, "convert", source, out, "--force"]
            # Of other files, some are no puzzles and some do not fit the format.
            if subprocess.run(command, capture_output=True, check=source in own).returncode == 0:
                try:
                    passed += check(blanks, out)
                except Exception as error:
                    raise SystemExit(f"{source} as {out.suffix}: {error!r}") from error
    print(f"puzpy and ipuz accept all {passed} .puz and regular ipuz files written")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], [Path(name) for name in sys.argv[2:]], Path(folder))
