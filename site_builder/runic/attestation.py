"""Which keys the inscriptions have, in which spellings, and where."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from site_builder.corpora.rundata import Inscription, is_intact, unstung
from site_builder.lexicons.counting import Sighting, count_forms
from site_builder.lexicons.draft import AttestedForm, Quotation
from site_builder.runic.labels import LabelledSense
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.lexicon.entries import Status

_CONTEXT_WORDS = 4


class Carving(NamedTuple):
    """One intact word of an inscription."""

    inscription: Inscription
    position: int
    part: str = ""
    """The key that is meant, where the inscription has it joined to another."""

    @property
    def spelling(self) -> str:
        return self.part or self.inscription.words[self.position]

    @property
    def context(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        words, here = self.inscription.words, self.position
        return words[max(0, here - _CONTEXT_WORDS) : here], words[here + 1 :][:_CONTEXT_WORDS]


Carvings = dict[str, list[Carving]]


def carvings_by_key(inscriptions: Iterable[Inscription], language: Language) -> Carvings:
    """Every intact word, under its reduction to the sixteen runes."""
    carvings = defaultdict(list)
    for inscription in inscriptions:
        for position, word in enumerate(inscription.words):
            if is_intact(word):
                carvings[fold(unstung(word), language)].append(Carving(inscription, position))
    return dict(carvings)


def with_e_as_ar(
    carvings: Carvings, found_as: Mapping[str, LabelledSense], language: Language
) -> Carvings:
    """Credit a stung e to ᛅ as well, where the key with that rune is `found_as` the same form."""
    credited = {key: list(found) for key, found in carvings.items()}
    for key in found_as:
        for carving in (c for c in carvings[key] if "e" in c.spelling):
            other = fold(unstung(carving.spelling, e="a"), language)
            if other in found_as and found_as[key] == found_as[other]:
                credited[other].append(carving)
    return credited


def attested_forms(
    carvings: Carvings, words: Collection[str], played: Collection[str]
) -> dict[str, AttestedForm]:
    """The `words`, and the other keys as names, unless `played` as a word that they also spell."""
    statuses: dict[str, Status] = {
        key: "word" if key in words else "name"
        for key in carvings
        if key in words or key not in played
    }
    found = (Sighting(k, c.spelling, c.inscription.text) for k in statuses for c in carvings[k])
    return count_forms(found, statuses)


def quotation(key: str, carvings: Iterable[Carving]) -> Quotation:
    """The best preserved context: where it can be, a Swedish one that spells just the key."""

    def merit(carving: Carving) -> tuple[bool, bool, bool, int]:
        before, after = carving.context
        intact = sum(map(is_intact, before + after))
        return not carving.part, carving.inscription.swedish, carving.spelling == key, intact

    best = max(carvings, key=merit)
    before, after = map(" ".join, best.context)
    word = best.inscription.words[best.position]
    stone = best.inscription
    line = stone.lines[best.position] if stone.lines else 1
    return Quotation(before, word, after, stone.text.title, stone.signum, line)
