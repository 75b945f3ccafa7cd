"""Rebuilds the drawings in data/pictures from the npm packages of Fluent Emoji.

Usage: python3 scripts/build_pictures.py
"""

import subprocess
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PACKAGES = {
    "colour.txt": "@iconify-json/fluent-emoji-flat@1.2.6",
    "line.txt": "@iconify-json/fluent-emoji-high-contrast@1.2.6",
}


def drawings_of(package: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["npm", "pack", "--silent", package], cwd=folder, check=True)
        with tarfile.open(next(Path(folder).glob("*.tgz"))) as archive:
            archive.extractall(folder, filter="data")
        command = ["cargo", "run", "--release", "--example", "drawings", f"{folder}/package"]
        return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def main() -> None:
    for name, package in PACKAGES.items():
        (ROOT / "data" / "pictures" / name).write_bytes(drawings_of(package))


if __name__ == "__main__":
    main()
