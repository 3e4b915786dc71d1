"""The sounds of the letters in one element of a word."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from site_builder.sounds.table import CLASS, SoundsFile


class _Reading(NamedTuple):
    """A rule, for one of its spellings."""

    letters: str
    sound: str
    before: re.Pattern[str] | None
    onwards: re.Pattern[str]


class UnreadableError(ValueError):
    """A letter that no rule gives a sound."""


class LetterSounds:
    """Reads from left to right, each time by the first rule that fits."""

    def __init__(self, table: SoundsFile) -> None:
        def expanded(pattern: str) -> str:
            return CLASS.sub(lambda name: f"(?:{table.classes[name[1]]})", pattern)

        self._readings: dict[str, list[_Reading]] = defaultdict(list)
        for rule in table.rule:
            before = re.compile(f"(?:{expanded(rule.before)})$") if rule.before else None
            for letters, sound in zip_longest(rule.letters, rule.sounds, fillvalue=""):
                onwards = re.compile(f"{re.escape(letters)}(?:{expanded(rule.after)})")
                self._readings[letters[0]].append(_Reading(letters, sound, before, onwards))
        self.of = cache(self._sounds)

    def _sounds(self, element: str) -> str:
        """The element begins with its mark of stress, which the sounds lack."""
        return "".join(reading.sound for reading in self._read(element))

    def _read(self, element: str) -> Iterator[_Reading]:
        place = 1
        while place < len(element):
            for reading in self._readings.get(element[place], ()):
                if reading.onwards.match(element, place) and (
                    not reading.before or reading.before.search(element, 0, place)
                ):
                    break
            else:
                raise UnreadableError(element[place])
            yield reading
            place += len(reading.letters)
