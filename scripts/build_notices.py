"""Writes NOTICES.txt from the data and the crates that the binary and the studio are built with.

Usage: python3 scripts/build_notices.py [--check]

With --check it writes nothing, and fails if the file is out of date.
"""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "NOTICES.txt"
# Each manifest, with the platforms that it is released for.
BUILDS = {
    "Cargo.toml": ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"],
    "web/engine/Cargo.toml": ["wasm32-unknown-unknown"],
}
LICENCE_FILE = re.compile(r"(licen[cs]e|unlicense|copying|copyright|notice)", re.IGNORECASE)
# Folders of a crate whose files are not built into anything.
UNUSED_FOLDERS = {"tests", "test", "examples", "benches", "fuzz"}
# Where a crate offers the MIT licence among others, the files of the others are left out.
ALTERNATIVES = re.compile(r"apache|zlib|0bsd|unlicense|lgpl", re.IGNORECASE)
# The studio's dependencies that only run while it is made.
NPM_TOOLS = {"@gfx/zopfli", "esbuild", "subset-font"}
RULE = "=" * 79

NAUGHTY_WORDS = """\
List of Dirty, Naughty, Obscene, and Otherwise Bad Words
Copyright 2012-2020 Shutterstock, Inc.
https://github.com/LDNOOBW/List-of-Dirty-Naughty-Obscene-and-Otherwise-Bad-Words

Licensed under the Creative Commons Attribution 4.0 International licence, without warranties:
https://creativecommons.org/licenses/by/4.0/

Changes: its languages were merged, phrases were run together, and long entries were left out."""


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    licence: str
    authors: tuple[str, ...]
    folder: Path


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--quiet"]
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout


def crates_of(manifest: str, platforms: list[str]) -> set[Crate]:
    """The crates whose code is in a build. Macros and build scripts only run while it is made."""
    flags = ["--edges=normal,no-proc-macro", "--prefix=none", f"--manifest-path={manifest}"]
    tree = cargo("tree", *flags, *(f"--target={platform}" for platform in platforms))
    used = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--manifest-path={manifest}"))
    return {
        Crate(
            package["name"],
            package["version"],
            package["license"],
            tuple(package["authors"]),
            Path(package["manifest_path"]).parent,
        )
        for package in metadata["packages"]
        if package["source"] and (package["name"], f"v{package['version']}") in used
    }


def npm_packages() -> set[Crate]:
    """The packages whose code or fonts are in the studio, described as if they were crates."""
    manifest = json.loads((ROOT / "web" / "package.json").read_text(encoding="utf-8"))
    packages = set()
    for name in manifest["dependencies"].keys() - NPM_TOOLS:
        folder = ROOT / "web" / "node_modules" / name
        package = json.loads((folder / "package.json").read_text(encoding="utf-8"))
        packages.add(Crate(name, package["version"], package["license"], (), folder))
    return packages


def tidy(text: str) -> str:
    lines = [line.rstrip() for line in text.replace("\f", "").splitlines()]
    return "\n".join(lines).strip("\n")


def mit_licence(holders: str) -> str:
    ours = (ROOT / "LICENSE").read_text(encoding="utf-8")
    return tidy(f"MIT License\n\nCopyright (c) {holders}\n\n{ours[ours.index('Permission') :]}")


def offers_mit(crate: Crate) -> bool:
    return "MIT" in re.split(r"[\s/()]+", crate.licence)


def notices_of(crate: Crate) -> list[str]:
    """The texts of a crate's licence files, and of those of any fonts or tables in it."""
    paths = [
        path
        for path in sorted(crate.folder.rglob("*"))
        if path.is_file()
        and LICENCE_FILE.match(path.name)
        and path.suffix != ".rs"
        and not UNUSED_FOLDERS & set(path.relative_to(crate.folder).parts)
    ]
    if offers_mit(crate):
        paths = [path for path in paths if not ALTERNATIVES.search(path.name)]
    texts = [tidy(path.read_text(encoding="utf-8", errors="replace")) for path in paths]
    if offers_mit(crate) and not any("hereby granted" in text for text in texts):
        names = [re.sub(r"\s*<.*", "", author) for author in crate.authors]
        texts.insert(0, mit_licence(", ".join(names) or f"the authors of {crate.name}"))
    if not texts:
        sys.exit(f"{crate.name} is under {crate.licence}, and its package has no licence file")
    return texts


def section(heading: str, text: str) -> str:
    return f"{RULE}\n{heading}\n{RULE}\n\n{tidy(text)}\n"


def copyright_of(data_folder: str) -> str:
    return (ROOT / "data" / data_folder / "COPYRIGHT").read_text(encoding="utf-8")


def all_notices() -> str:
    crates = npm_packages().union(*(crates_of(*build) for build in BUILDS.items()))
    users: dict[str, list[str]] = {}
    spellings: dict[str, str] = {}
    for crate in sorted(crates, key=lambda crate: (crate.name, crate.version)):
        for text in notices_of(crate):
            # Many crates have one text, wrapped in different ways.
            text = spellings.setdefault(" ".join(text.split()), text)
            users.setdefault(text, []).append(f"{crate.name} {crate.version} ({crate.licence})")
    sections = [
        section("blanks", (ROOT / "LICENSE").read_text(encoding="utf-8")),
        section("The dictionary: SCOWL", copyright_of("words")),
        section("The pictures: Fluent Emoji", copyright_of("pictures")),
        section("The typeface of the early style: Andika", copyright_of("fonts")),
        section("Some of the rude words that are kept out of games", NAUGHTY_WORDS),
        section("The Rust standard library", mit_licence("The Rust Project Contributors")),
        *(section("\n".join(names), text) for text, names in users.items()),
    ]
    return "\n".join(sections)


def main() -> None:
    notices = all_notices()
    if "--check" not in sys.argv:
        TARGET.write_text(notices, encoding="utf-8", newline="\n")
    elif TARGET.read_text(encoding="utf-8") != notices:
        sys.exit("NOTICES.txt is out of date; run python3 scripts/build_notices.py")


if __name__ == "__main__":
    main()
