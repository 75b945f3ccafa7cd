"""Prints the text that links are compressed against: their keys, and the clues' commonest words.

Usage: python3 scripts/build_link_phrases.py

Its output became `data/link-phrases.txt`. That file is part of version 2 of links and must never
change, although the clue bank does. So this is only for making the phrases of a later version.
"""

import re
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# A pupil fetches half this many. Twice the phrases would make a link only 3% shorter.
MAX_BYTES = 16_000
MAX_WORDS_IN_PHRASE = 3
# Deflate spends about as much on a match as on this many letters.
MATCH_COST = 3
BETWEEN_CLUES = '","'

KEYS = (
    '{"game":{"hangman":["Hangman: ",[["",null],["","instructions":"","misses":,"snowman":true,'
    '"no_reveal":true,"word_bank":true,"style":"worksheet","style":"newspaper",'
    '{"game":{"sheet":["search","fill-in","given":[,"circled":[,"runs":[[0,null,null,null,'
    '"author":"blanks","explanation":"The theme is , in other senses: Mini Midi Quick '
    'Full crossword for 2027-"counts":[[]]}},[]]},"lang":"en"}'
    '"]}},["^","^","^","","","",""]]},"tied":true,"lang":"en"}'
    '{"game":{"sheet":["crossword",{"plain":{"title":"","width":15,"grid":"########","clues":["'
)


def count_phrases() -> Counter[str]:
    """How often each run of words is in the clues, with the space or the quotes before it."""
    counts: Counter[str] = Counter()
    for path in sorted((ROOT / "data" / "clues").glob("*.txt")):
        for line in path.read_text(encoding="utf-8").splitlines():
            for clue in line.split("|")[1:]:
                text = BETWEEN_CLUES + clue.replace('"', '\\"')
                words = re.findall(r"^\S+| \S+", text)
                for length in range(1, MAX_WORDS_IN_PHRASE + 1):
                    for start in range(len(words) - length + 1):
                        counts["".join(words[start : start + length])] += 1
    return counts


def saving(phrase: str, count: int) -> float:
    """The letters that a phrase saves, for each that it takes up."""
    # The words of a phrase of several could be matched one by one.
    gain = MATCH_COST if " " in phrase[1:] else len(phrase) - MATCH_COST
    return count * gain / len(phrase)


def main() -> None:
    counts = count_phrases()
    text = KEYS
    # The best come last, since a near match is cheaper than a far one.
    for phrase in sorted(counts, key=lambda phrase: (-saving(phrase, counts[phrase]), phrase)):
        if phrase.isascii() and phrase not in text:
            text = phrase + text
        if len(text) >= MAX_BYTES:
            break
    print(text)


if __name__ == "__main__":
    main()
