"""Which reading of a spelling is likeliest, in corpora that carry no parses.

A reading's weight is how common its lemma is, times the share of the lemma's occurrences that its
cells usually have, divided by about five for each unit that the spelling costs. How common a lemma
is depends in turn on the readings, so the two are estimated by turns.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import fsum
from typing import NamedTuple

from site_builder.lexicons.draft import AttestedForm
from site_builder.old_english.linking.links import Link
from site_builder.old_english.morphology.lexeme import Lexeme

ODDS_PER_COST = 5
ODD_COST = 3
"""A text is irregular by the share of its words that cost this much or more."""
POETIC_IN_PROSE = 0.05
"""How much less likely a word of verse is to stand in a homily."""
FAMILIAR_PRIOR = 1.0
"""The occurrences to expect of a word because Wiktionary has it or West Saxon prose uses it."""
ROUNDS = 6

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
IRREGULAR_SUPERLATIVE = 0.06
"""The share of mǣst or betst. A superlative stays irregular only by being much used."""


@cache
def share(pos: str, parses: tuple[str, ...]) -> float:
    """Roughly what part of a lemma's occurrences fall to a form with these parses."""
    return fsum(_cell_share(pos, parse) for parse in parses) if parses else 0.9


def _cell_share(pos: str, parse: str) -> float:
    if pos == "noun":
        return _NOUN[parse]
    if pos == "verb":
        return _VERB.get(parse, 0.0008)
    if pos == "adverb":
        return 0.015 if parse == "superl" else 0.04
    if parse.startswith(("comp ", "superl ")):
        return 0.002
    if parse.startswith(("strong", "weak", "superl")):
        return _ADJECTIVE.get(parse, 0.022 if parse.startswith("strong") else 0.014)
    return 0.06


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
            others = (self.support[lexeme] - occurrences * part * part) / (1 - min(chance, 0.6))
        else:
            others = self.totals[lexeme] - min(occurrences, 1) * part
        return (lexeme.prior + FAMILIAR_PRIOR * lexeme.familiar + max(others, 0)) * chance


def usage(
    forms: Mapping[str, AttestedForm], links: Mapping[str, Sequence[Link]]
) -> dict[str, Usage]:
    """How each key occurs. A scribe with many odd spellings is trusted less to be regular."""
    words: Counter[str] = Counter()
    odd: Counter[str] = Counter()
    for key, form in forms.items():
        words.update(form.texts)
        if all(link.cost >= ODD_COST for link in links[key]):
            odd.update(form.texts)
    usual = (odd.total() + 1) / (words.total() + 1)
    # A short text says little, and is drawn towards the average.
    oddness = {text: (odd[text] / usual + 100) / (count + 100) for text, count in words.items()}
    usages = {}
    for key, form in forms.items():
        weighted = fsum(oddness[text] * count for text, count in form.texts.items())
        relative = weighted / form.texts.total() if form.texts else 1
        odds = round(ODDS_PER_COST / relative ** (1 / ODD_COST), 2)
        usages[key] = Usage(form.counts.total(), odds, set(form.counts) != {"echoe"})
    return usages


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
