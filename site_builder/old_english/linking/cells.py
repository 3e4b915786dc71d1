"""How common each cell of a paradigm is in general. The figures are estimates."""

from functools import cache
from math import fsum, prod

from site_builder.old_english.linking.links import is_marked_for
from site_builder.old_english.linking.mixtures import normalised
from site_builder.old_english.morphology.grammar import grammar
from wordtafl.language.grammar import terms_of

# The share of a lemma's occurrences that falls to each cell. Homilies and verse narrate and
# exhort: the third person outweighs the others, the singular the plural, and the dative, which
# most prepositions take, the other cases.
_NOUN = {
    "nom sg": 0.2,
    "acc sg": 0.17,
    "gen sg": 0.1,
    "dat sg": 0.22,
    "nom pl": 0.07,
    "acc pl": 0.08,
    "gen pl": 0.07,
    "dat pl": 0.09,
}
_VERB = {
    "inf": 0.14,
    "infl inf": 0.01,
    "pres part": 0.025,
    "past part": 0.08,
    "pres 1 sg": 0.02,
    "pres 2 sg": 0.015,
    "pres 3 sg": 0.13,
    "pres pl": 0.09,
    "past 1 sg": 0.02,
    "past 2 sg": 0.008,
    "past 3 sg": 0.19,
    "past pl": 0.08,
    "pres subj sg": 0.04,
    "pres subj pl": 0.015,
    "past subj sg": 0.02,
    "past subj pl": 0.005,
    "imp sg": 0.015,
    "imp pl": 0.01,
    "past part strong masc nom pl": 0.02,
}
_ADJECTIVE = {"strong masc nom sg": 0.15, "strong masc nom pl": 0.05, "superl": 0.008}
_ADVERB = {"comp": 0.04, "superl": 0.015}
_GENDERED = {"masc": 1.6, "neut": 0.8, "fem": 0.7, "pl": 0.6, "inst": 0.1}
STRONG_CELL = 0.022
"""Any other strong cell of an adjective. The twenty of them share about half its occurrences."""
WEAK_CELL = 0.014
"""Rarer than a strong one, since it needs a demonstrative or a possessive before it."""
COMPARED_CELL = 0.002
"""A declined comparative or superlative. Most adjectives are seldom compared."""
RARE_CELL = 0.0008
"""A cell that only a table gives, or one of a participle's thirty, which must not rival a tense."""
PRONOUN_CELL = 0.06
"""A cell of a pronoun, determiner or numeral: an even share of about sixteen."""
UNINFLECTED = 0.9
"""A form without a parse is nearly all of its word, and leaves a little for any degrees."""
IRREGULAR_SUPERLATIVE = 0.06
"""The share of mǣst or betst. A superlative stays irregular only by being much used."""
DECLINED_IRREGULAR = 5
"""How many times commoner its declined forms are than a regular one's: mǣste, betstan."""


@cache
def share(pos: str, parses: tuple[str, ...]) -> float:
    """Roughly what part of a lemma's occurrences fall to a form with these parses."""
    return fsum(_cell_share(pos, parse) for parse in parses) if parses else UNINFLECTED


def _cell_share(pos: str, parse: str) -> float:
    if pos == "noun":
        return _NOUN.get(parse, RARE_CELL)
    if pos == "verb":
        return _VERB.get(parse, RARE_CELL)
    if pos == "adverb":
        return _ADVERB.get(parse, RARE_CELL)
    if parse in _ADJECTIVE:
        return _ADJECTIVE[parse]
    if is_marked_for(parse, "degree"):
        return COMPARED_CELL
    if is_marked_for(parse, "declension"):
        return STRONG_CELL if grammar().has(parse, "strong") else WEAK_CELL
    return PRONOUN_CELL


@cache
def parse_parts(pos: str, parses: tuple[str, ...]) -> list[tuple[str, float]]:
    """Each parse of a form, with its part of the form's occurrences."""
    weights = [_cell_share(pos, parse) * _by_gender(parse) for parse in parses]
    return list(zip(parses, normalised(weights), strict=True)) or [("", 1.0)]


def _by_gender(parse: str) -> float:
    """What tells apart the cells of one form of an adjective or a pronoun."""
    terms = terms_of(parse)
    if not (is_marked_for(parse, "gender") or "weak" in terms):
        return 1
    return prod(_GENDERED.get(term, 1) for term in terms)
