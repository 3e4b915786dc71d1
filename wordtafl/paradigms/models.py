"""Whether a word inflects as a model word does, cell by cell."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

FormTable = Mapping[str, Sequence[str]]
"""From each parse to its forms, the leading one first."""


class Inflexion(NamedTuple):
    """What a cell does to a stem."""

    vowel: str
    """What takes the place of its last vowel, as in a strong verb. Empty to leave it."""
    ending: str


class ModelWord:
    """The inflexions of the word that a class is learnt by."""

    def __init__(self, stem: str, table: FormTable, vowels: str) -> None:
        self._syllable = re.compile(f"(.*?)([{vowels}]+)([^{vowels}]*)")
        self.inflexions = {
            parse: inflexion
            for parse, forms in table.items()
            if (inflexion := self._inflexion(stem, forms[0]))
        }

    def followed_by(self, headword: str, table: FormTable) -> set[str]:
        """The parses in which a word's leading form is what the model would lead one to expect."""
        stem = self._stem(headword, table)
        return {
            parse
            for parse, inflexion in self.inflexions.items()
            if stem and self._inflected(stem, inflexion) in table.get(parse, ())[:1]
        }

    def _inflexion(self, stem: str, form: str) -> Inflexion | None:
        if form.startswith(stem):
            return Inflexion("", form.removeprefix(stem))
        if parts := self._syllable.fullmatch(stem):
            onset, _, coda = map(re.escape, parts.groups())
            if changed := re.fullmatch(f"{onset}(.+?){coda}(.*)", form):
                return Inflexion(changed[1], changed[2])
        return None

    def _inflected(self, stem: str, inflexion: Inflexion) -> str:
        parts = self._syllable.fullmatch(stem) if inflexion.vowel else None
        return (parts[1] + inflexion.vowel + parts[3] if parts else stem) + inflexion.ending

    def _stem(self, headword: str, table: FormTable) -> str:
        """The start of the headword that most cells build on: engel, though most have engl-."""
        stems = Counter(
            form.removesuffix(ending)
            for parse, (vowel, ending) in self.inflexions.items()
            for form in table.get(parse, ())
            if not vowel and form.endswith(ending)
        )
        return max(filter(headword.startswith, stems), key=stems.__getitem__, default="")
