"""A player's words, as typed from paper or saved in a file."""

import re
from collections.abc import Iterator
from itertools import islice

from wordtafl.errors import InputError
from wordtafl.game.tally import MAX_WORDS_ENTERED

MAX_LIST_BYTES = 1_000_000

_ENTRY = re.compile(r"[^\s,;|/᛫᛬᛭·]+")
_DECORATION = "\"'“”‘’„«»*`•–—-_.:!?()[]0123456789\u200b"
_NOT_WORDS = re.compile(r"\s*(#|```\w*\s*$|sep=.\s*$)|.*:[\s,;]*$")


def read_found_words(text: str, subject: str) -> list[str]:
    """Words between spaces, commas or lines, less numbering, comments and headings (`Round 1:`)."""
    if len(text) > MAX_LIST_BYTES:
        raise InputError(f"{subject} is longer than {MAX_LIST_BYTES:,} characters.")
    words = list(islice(_words(text), MAX_WORDS_ENTERED + 1))
    if len(words) > MAX_WORDS_ENTERED:
        raise InputError(f"{subject} has more than {MAX_WORDS_ENTERED:,} words.")
    return words


def _words(text: str) -> Iterator[str]:
    for line in text.splitlines():
        for entry in () if _NOT_WORDS.match(line) else _ENTRY.findall(line.partition("#")[0]):
            # On paper, `stan+as+um` is the customary short way to write stan, stanas, stanum.
            stem, *endings = (part.strip(_DECORATION) for part in entry.split("+"))
            yield from filter(None, [stem, *(stem + ending for ending in endings if ending)])
