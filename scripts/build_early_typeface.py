"""Rebuilds the typeface of the early style from Andika, in Debian's package fonts-sil-andika.

Usage: python3 scripts/build_early_typeface.py [FOLDER_OF_ANDIKA]

It needs the Python packages fonttools and brotli. Andika's licence reserves its name, so the
subsets have another.
"""

import base64
import io
import sys
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
FAMILY = "Blanks Early"
# Latin with its accents, Vietnamese, Cyrillic and punctuation.
ON_PAPER = "20-17F,1A0-1B0,218-21B,300-323,400-45F,490-491,1E80-1E85,1E9E-1EF9,2010-2026"
# A page has only what Western European words need, to stay small.
ON_SCREEN = "20-7E,C0-FF,153,2019"
NAME_IDS = {1: FAMILY, 3: FAMILY, 4: FAMILY, 6: FAMILY.replace(" ", "")}
COPYRIGHT_ID = 0
WEIGHT_ID = 2


def subset_of(path: Path, ranges: str, features: list[str]) -> TTFont:
    font = TTFont(path, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=features)
    options.name_IDs = [COPYRIGHT_ID, WEIGHT_ID, *NAME_IDS]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=subset.parse_unicodes(ranges))
    subsetter.subset(font)
    weight = font["name"].getDebugName(WEIGHT_ID)
    for record in font["name"].names:
        if record.nameID in NAME_IDS:
            ending = "" if record.nameID == 1 else f"-{weight}"
            record.string = NAME_IDS[record.nameID] + ending
    return font


def main() -> None:
    source = Path(sys.argv[1] if len(sys.argv) > 1 else "/usr/share/fonts/truetype/andika")
    for weight in ["Regular", "Bold"]:
        font = subset_of(source / f"Andika-{weight}.ttf", ON_PAPER, ["ccmp", "kern", "mark"])
        font.save(ROOT / "data" / "fonts" / f"early-{weight.lower()}.ttf")
    font = subset_of(source / "Andika-Regular.ttf", ON_SCREEN, [])
    font.flavor = "woff2"
    packed = io.BytesIO()
    font.save(packed)
    text = base64.b64encode(packed.getvalue()).decode()
    (ROOT / "data" / "fonts" / "early-woff2.txt").write_text(text, encoding="ascii")


if __name__ == "__main__":
    main()
