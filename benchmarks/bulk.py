"""`wordtafl analyze` on one core against a plain trie search. Target: 4.5 times.

Both solve the seeded boards of the `new` dice with ENABLE2K, and are timed by the CPU. The plain
search is timed without its set-up, and the command from start to end.
"""

import json
import os
import subprocess
import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from time import process_time
from typing import Any
from zlib import crc32

from site_builder.analysis.dice_sets import load_dice
from site_builder.analysis.rolling import rolls
from site_builder.corpora.sources import english_list
from site_builder.files.resources import corpora_dir
from wordtafl.board.paths import neighbours

PLAIN_BOARDS = 5000
BULK_BOARDS = (20_000, 200_000)
POINTS = (0, 0, 0, 1, 1, 2, 3, 5, *[11] * 10)

Trie = dict[str, Any]


def plain_trie(words: Iterable[str]) -> Trie:
    """Keyed by faces, with Q for Qu. The key `$` holds the word that ends at a node."""
    trie: Trie = {}
    for word in words:
        node = trie
        for face in word.replace("qu", "Q"):
            node = node.setdefault(face, {})
        if len(word) >= 3:
            node["$"] = word
    return trie


def plain_search(faces: Sequence[str], trie: Trie) -> tuple[int, int]:
    """Recursive, with a dict trie, a bit mask and a neighbour table."""
    found, around = set(), neighbours(4)

    def walk(cell: int, node: Trie, used: int) -> None:
        if "$" in node:
            found.add(node["$"])
        for other in around[cell]:
            if not used >> other & 1 and (child := node.get(faces[other])):
                walk(other, child, used | 1 << other)

    for cell, face in enumerate(faces):
        if face in trie:
            walk(cell, trie[face], 1 << cell)
    return len(found), sum(POINTS[len(word)] for word in found)


def run(*arguments: object) -> tuple[str, float]:
    """A command's output, and the CPU time that it took."""
    before = sum(os.times()[2:4])
    command = [sys.executable, "-m", "site_builder", *map(str, arguments)]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    return output, sum(os.times()[2:4]) - before


def analyze(boards: int, *options: str) -> tuple[str, float]:
    return run("analyze", "--dice", "new", "--jobs", 1, "--json", "--boards", boards, *options)


def main() -> None:
    path = english_list(corpora_dir()) or sys.exit("Run `wordtafl fetch` first.")
    trie = plain_trie(path.read_text(encoding="utf-8").lower().split())
    rolled = islice(rolls(load_dice("new").dice, 0), PLAIN_BOARDS)
    boards = ["".join(faces).replace("qu", "Q") for faces in rolled]
    start = process_time()
    expected = [plain_search(faces, trie) for faces in boards]
    plain = PLAIN_BOARDS / (process_time() - start)
    rows = map(json.loads, analyze(PLAIN_BOARDS, "--per-board")[0].splitlines())
    assert [(row["words"], row["score"]) for row in rows] == expected, "the solvers disagree"
    print(f"plain search {plain:19,.0f} boards/s  checksum {crc32(repr(expected).encode()):08x}")
    for count in BULK_BOARDS:
        output, seconds = analyze(count)
        print(
            f"analyze, {count:7,} boards {count / seconds:8,.0f} boards/s  "
            f"checksum {crc32(output.encode()):08x}  {count / seconds / plain:4.1f} times"
        )


if __name__ == "__main__":
    main()
