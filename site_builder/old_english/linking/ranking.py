"""Which reading of a spelling is likeliest, in corpora that carry no parses.

A reading's weight is how common its lemma is, times the share of the lemma's occurrences that its
cells usually have, divided by about five for each unit that the spelling costs. How common a lemma
is depends in turn on the readings, so the two are estimated by turns.

With no parsed text to count in, every weight here is an estimate and none is a measurement.
`evaluation/held_out.py` measures them only together.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import fsum
from typing import NamedTuple

from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.linking.links import Link, is_marked_for
from site_builder.old_english.morphology.grammar import grammar
from site_builder.old_english.morphology.lexeme import Lexeme

ODDS_PER_COST = 5
"""The scale of the costs in `spelling.toml`: a unit makes a spelling this many times rarer."""
ODD_COST = 3
"""From this cost a spelling is odd: it needs a rare change, or several common ones."""
AVERAGE_WORDS = 100
"""Each text is judged as if it had so many more words of average oddness.

Otherwise one odd word would make the scribe of a two-line poem the wildest of all.
"""
ODDS_DECIMALS = 2
"""Powers may differ between platforms in their last bit, and the lexicon must not."""
POETIC_IN_PROSE = 0.05
"""How much less likely a word of verse is to stand in a homily."""
FAMILIAR_PRIOR = 1.0
"""The occurrences to expect of a word because Wiktionary has it or West Saxon prose uses it."""
MOST_IN_ONE_SPELLING = 0.6
"""The greatest share that one spelling is taken to have, where a lemma is judged by its others.

Scaling up from the rest would otherwise have no bound as that share nears the whole.
"""
ROUNDS = 6
"""A round carries evidence one step along a chain of homographs, and such chains are short.

The number is fixed, with no test for convergence, so that the result is repeatable.
"""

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


class Usage(NamedTuple):
    """How a spelling occurs."""

    occurrences: int = 0
    odds: float = ODDS_PER_COST
    """What a unit of cost divides a reading's chance by. Irregular scribes lower it."""
    in_verse: bool = True

    def chance(self, link: Link) -> float:
        """The chance that an occurrence of a lemma is this form in this spelling."""
        register = POETIC_IN_PROSE if link.lexeme.poetic and not self.in_verse else 1
        irregular = link.form.parses == ("superl",) and "comp" in link.lexeme.given
        part = IRREGULAR_SUPERLATIVE if irregular else share(link.lexeme.pos, link.form.parses)
        return register * part / self.odds**link.cost


@dataclass(frozen=True)
class Estimate:
    """Whose the occurrences are."""

    usage: Mapping[str, Usage]
    shares: dict[str, dict[Lexeme, float]]
    """The part of each key's occurrences that goes to each lexeme."""
    totals: defaultdict[Lexeme, float]
    support: defaultdict[Lexeme, float]
    """Like `totals`, but with shares squared, so that doubtful readings vouch for little."""

    def share(self, key: str, lexeme: Lexeme) -> float:
        """The part of a key's occurrences that is put down to a lexeme."""
        return self.shares.get(key, {}).get(lexeme, 0.0)

    def expected(self, key: str, lexeme: Lexeme, chance: float) -> float:
        """How often a lexeme should have a spelling, leaving aside that it does.

        A word that inflects is judged by its other spellings, or a rare homograph would feed on
        a common one. A word that does not has no others, and is judged by its other occurrences.
        """
        occurrences, part = self.usage[key].occurrences, self.share(key, lexeme)
        if lexeme.pos in ("noun", "verb", "adjective"):
            elsewhere = self.support[lexeme] - occurrences * part * part
            others = elsewhere / (1 - min(chance, MOST_IN_ONE_SPELLING))
        else:
            others = self.totals[lexeme] - min(occurrences, 1) * part
        return (lexeme.prior + FAMILIAR_PRIOR * lexeme.familiar + max(others, 0)) * chance


def usage(
    forms: Mapping[str, AttestedForm], links: Mapping[str, Sequence[Link]]
) -> dict[str, Usage]:
    """How each key occurs. A scribe with many odd spellings is trusted less to be regular."""
    oddness = _oddness(forms, links)
    usages = {}
    for key, form in forms.items():
        weighted = fsum(oddness[text] * count for text, count in form.texts.items())
        relative = weighted / form.texts.total() if form.texts else 1
        # Where odd spellings are twice as common, a cost of `ODD_COST` divides by half as much.
        odds = round(ODDS_PER_COST / relative ** (1 / ODD_COST), ODDS_DECIMALS)
        usages[key] = Usage(form.counts.total(), odds, set(form.counts) != {"echoe"})
    return usages


def _oddness(
    forms: Mapping[str, AttestedForm], links: Mapping[str, Sequence[Link]]
) -> dict[str, float]:
    """By text, its share of odd or unexplained spellings, as a multiple of the usual share."""
    words: Counter[str] = Counter()
    odd: Counter[str] = Counter()
    for key, form in forms.items():
        words.update(form.texts)
        if all(link.cost >= ODD_COST for link in links[key]):
            odd.update(form.texts)
    usual = (odd.total() + 1) / (words.total() + 1)
    return {
        text: (odd[text] / usual + AVERAGE_WORDS) / (count + AVERAGE_WORDS)
        for text, count in words.items()
    }


def estimate(links: Mapping[str, Sequence[Link]], usages: Mapping[str, Usage]) -> Estimate:
    """Share out each key's occurrences among the lexemes that it is linked to."""
    chances = {key: _by_lexeme(found, usages[key]) for key, found in links.items() if found}
    shares = {key: dict.fromkeys(found, float(len(found) == 1)) for key, found in chances.items()}
    ambiguous = [key for key, found in chances.items() if len(found) > 1]
    for _ in range(ROUNDS):
        so_far = _summed(shares, usages)
        for key in ambiguous:
            weights = {x: so_far.expected(key, x, chance) for x, chance in chances[key].items()}
            total = fsum(weights.values())
            shares[key] = {lexeme: weight / total for lexeme, weight in weights.items()}
    return _summed(shares, usages)


def _by_lexeme(links: Sequence[Link], used: Usage) -> dict[Lexeme, float]:
    chances: defaultdict[Lexeme, float] = defaultdict(float)
    for link in links:
        chances[link.lexeme] += used.chance(link)
    return chances


def _summed(shares: dict[str, dict[Lexeme, float]], usages: Mapping[str, Usage]) -> Estimate:
    summed = Estimate(usages, shares, defaultdict(float), defaultdict(float))
    for key, parts in shares.items():
        for lexeme, part in parts.items():
            summed.totals[lexeme] += usages[key].occurrences * part
            summed.support[lexeme] += usages[key].occurrences * part * part
    return summed
