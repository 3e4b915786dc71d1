"""The words and stems that a lexicon knows, among which a compound's members are sought."""

import re
from collections import defaultdict
from collections.abc import Iterable
from enum import IntEnum

from site_builder.sounds.table import WordShapes

SHORTEST_STEM = 3
_FINAL_DOUBLE = re.compile(r"(.)\1$", re.MULTILINE)


class Acquaintance(IntEnum):
    """How well part of a word is known."""

    NONE = 0
    STEM = 1
    WORD = 2


class Stock:
    """Headwords with their parts of speech."""

    def __init__(self, shapes: WordShapes, words: Iterable[tuple[str, str]]) -> None:
        self._shapes = shapes
        self._kinds: dict[str, set[str]] = defaultdict(set)
        listed = [*words, *((member, "noun") for member in shapes.members)]
        # Levelled as one text, which is many times quicker than word by word.
        keys = self._levelled("\n".join(word for word, _ in listed))
        for key, (_, pos) in zip(keys.split("\n"), listed, strict=False):
            self._kinds[key].add(pos)
        cited = re.compile(f"(?:{'|'.join(shapes.cited)})$", re.MULTILINE)
        stems = _FINAL_DOUBLE.sub(r"\1", cited.sub("", keys)).split("\n")
        self._stems = {stem for stem in stems if len(stem) >= SHORTEST_STEM}

    def kinds(self, word: str) -> set[str]:
        """The parts of speech under which it is a headword."""
        return self._kinds.get(self._levelled(word), set())

    def knows(self, text: str, endings: tuple[str, ...]) -> Acquaintance:
        """Whether it is a word, or else a stem that may have one of these endings."""
        key = self._levelled(text)
        if key in self._kinds:
            return Acquaintance.WORD
        stems = (_single(key[: -len(end)]) for end in endings if key.endswith(end))
        return Acquaintance(key in self._stems or not self._stems.isdisjoint(stems))

    def _levelled(self, text: str) -> str:
        for spelling, plain in self._shapes.alike.items():
            text = text.replace(spelling, plain)
        return _FINAL_DOUBLE.sub(r"\1", text) if "\n" in text else _single(text)


def _single(stem: str) -> str:
    """A final double consonant is often single in a compound: mann, mancynn."""
    return stem[:-1] if stem[-1:] == stem[-2:-1] else stem
