"""Which spelling of a lemma to teach, and whether a board can hold it."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordtafl.language.folding import fold
from wordtafl.language.grammar import terms_of
from wordtafl.lexicon.entries import SHORTEST_WORD, Lemma, Reading
from wordtafl.lexicon.lexicon import Lexicon

LONGEST_PLANTED = 9
"""A longer word leaves too few of sixteen dice for four others."""

_MOST_TERMS = 4
"""Longer parses are those of declined participles and superlatives, which would swamp the rest."""


class TaughtForm(NamedTuple):
    key: str
    parse: str = ""


@lru_cache(maxsize=1 << 15)
def dictionary_form(lemma: Lemma, lexicon: Lexicon) -> str:
    """The key that spells a lemma's headword. Empty if the lexicon has no form of it.

    That need not be the folded headword: runic headwords are in the Latin alphabet.
    """
    headword = fold(lemma.headword.replace("-", ""), lexicon.language)
    entry, inflectedness = lexicon.entry(headword), lexicon.language.grammar.inflectedness
    if entry and any(r.lemma == lemma.id and not inflectedness(r.parses) for r in entry.readings):
        return headword
    stand_ins = lexicon.language.stand_ins
    respelt = "".join(stand_ins.get(letter, letter) for letter in headword)

    def unlikeness(form: tuple[str, Reading]) -> tuple[object, ...]:
        key, reading = form
        strange = len(set(key) ^ set(respelt)) + abs(len(key) - len(respelt))
        return not reading.normal, inflectedness(reading.parses), -len(reading.modes), strange, key

    forms = lexicon.forms_of(lemma.id)
    return min(forms, key=unlikeness)[0] if forms else ""


def inflected_form(lemma: Lemma, lexicon: Lexicon, rng: Random) -> TaughtForm:
    """A normalised form that fits a board, with one of its parses. Else the dictionary form.

    Forms that count in most modes go first: they are attested, and right in every textbook.
    """
    forms = [
        (len(reading.modes), TaughtForm(key, parse))
        for key, reading in lexicon.forms_of(lemma.id)
        if reading.normal and fits_a_board(key)
        for parse in reading.parses
        if len(terms_of(parse)) <= _MOST_TERMS
    ]
    if not forms:
        return TaughtForm(dictionary_form(lemma, lexicon))
    most = max(modes for modes, _ in forms)
    return rng.choice([form for modes, form in forms if modes == most])


def fits_a_board(key: str) -> bool:
    return SHORTEST_WORD <= len(key) <= LONGEST_PLANTED
