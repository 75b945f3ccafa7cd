#!/usr/bin/env python3
"""Time `blanks find` beside grep and ripgrep on the same words. Needs hyperfine and rg."""

import json
import os
import random
import shlex
import statistics
import string
import subprocess
import tempfile
from pathlib import Path

from common import BLANKS, median_seconds, peak_megabytes, run

PATTERNS = {
    "c?t": "c.t",
    "?a??e": ".a..e",
    "s??r??t??": "s..r..t..",
    "???????": ".......",
    "@#@#@#": "[aeiou][^aeiou][aeiou][^aeiou][aeiou][^aeiou]",
    "[a-f]??[!st]": "[a-f]..[^st]",
    "un*able": "un.*able",
    "*ing": ".*ing",
    "*q*z*": ".*q.*z.*",
}


def medians(commands: list[list[str]], report: Path) -> list[float]:
    # Through a pipe, because grep stops at the first match when it writes to /dev/null.
    flags = ["-N", "--output=pipe", "--warmup=20", "--runs=200", f"--export-json={report}"]
    subprocess.run(
        ["hyperfine", *flags, *map(shlex.join, commands)],
        env=os.environ | {"LC_ALL": "C"},
        capture_output=True,
        check=True,
    )
    return [result["median"] for result in json.loads(report.read_text())["results"]]


def main(folder: Path) -> None:
    words = folder / "words"
    words.write_text(run([BLANKS, "find", "*"]).out)
    ratios = []
    for pattern, regex in PATTERNS.items():
        commands = [[BLANKS, "find", pattern]]
        commands += [[tool, "-x", regex, str(words)] for tool in ("grep", "rg")]
        if len({run(command).out for command in commands}) != 1:
            raise SystemExit(f"the results for {pattern} differ")
        ours, grep, rg = medians(commands, folder / "report.json")
        ratios.append(min(grep, rg) / ours)
        times = f"{ours * 1e3:5.2f} ms, grep {grep * 1e3:5.2f}, rg {rg * 1e3:5.2f}"
        print(f"{pattern:14} {times}: {ratios[-1]:4.1f}x")
    print(f"geometric mean {statistics.geometric_mean(ratios):.1f}x")
    print(f"peak memory, listing every word: {peak_megabytes([BLANKS, 'find', '*']):.1f} MB")

    chance = random.Random(1)
    for count in (200_000, 2_000_000):
        spell = (chance.choices(string.ascii_letters, k=4 + n % 12) for n in range(count))
        words.write_text("".join(f"{''.join(word)};{chance.randrange(100)}\n" for word in spell))
        seconds = median_seconds([BLANKS, "find", "a???", "--count", "--words", words])
        print(f"{count} unsorted lines load in {seconds * 1e3:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
