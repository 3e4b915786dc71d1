"""Which reading of a spelling is likeliest, in corpora that carry no parses.

A reading's weight is how common its lemma is, times the share of the lemma's occurrences that its
cells usually have, divided by five for each unit that the spelling costs. How common a lemma is
depends in turn on the readings, so the two are estimated by turns.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from math import fsum

from site_builder.old_english.lexeme import Lexeme
from site_builder.old_english.linking import Link

ODDS_PER_COST = 5
ROUNDS = 8
INDEPENDENT_ROUNDS = 3
"""In the first rounds a spelling is judged only by its lemmas' other spellings."""

_NOUN = {
    **{"nom sg": 0.2, "acc sg": 0.17, "gen sg": 0.1, "dat sg": 0.22},
    **{"nom pl": 0.07, "acc pl": 0.08, "gen pl": 0.07, "dat pl": 0.09},
}
_VERB = {
    **{"inf": 0.14, "infl inf": 0.01, "pres part": 0.025, "past part": 0.08},
    **{"pres 1 sg": 0.02, "pres 2 sg": 0.01, "pres 3 sg": 0.13, "pres pl": 0.09},
    **{"past 1 sg": 0.02, "past 2 sg": 0.008, "past 3 sg": 0.19, "past pl": 0.08},
    **{"pres subj sg": 0.04, "pres subj pl": 0.015, "past subj sg": 0.02, "past subj pl": 0.005},
    **{"imp sg": 0.015, "imp pl": 0.01, "past part strong masc nom pl": 0.02},
}
_ADJECTIVE = {"strong masc nom sg": 0.15, "strong masc nom pl": 0.05, "superl": 0.01}


@cache
def share(pos: str, parses: tuple[str, ...]) -> float:
    """Roughly what part of a lemma's occurrences fall to a form with these parses."""
    return fsum(_cell_share(pos, parse) for parse in parses) if parses else 0.6


def _cell_share(pos: str, parse: str) -> float:
    if pos == "noun":
        return _NOUN[parse]
    if pos == "verb":
        return _VERB.get(parse, 0.0008)
    if pos == "adverb":
        return 0.04
    if parse.startswith(("comp ", "superl ")):
        return 0.002
    if parse.startswith(("strong", "weak")):
        return _ADJECTIVE.get(parse, 0.022 if parse.startswith("strong") else 0.014)
    return 0.06


def likelihood(link: Link) -> float:
    """The chance that an occurrence of the lemma is this form in this spelling."""
    return share(link.lexeme.pos, link.form.parses) / ODDS_PER_COST**link.cost


def estimate(
    links: Mapping[str, Sequence[Link]], counts: Mapping[str, int]
) -> tuple[dict[str, dict[Lexeme, float]], dict[Lexeme, float]]:
    """The part of each key's occurrences that goes to each lexeme, and each lexeme's total."""
    likelihoods = {key: _by_lexeme(found) for key, found in links.items() if found}
    shares = {
        key: dict.fromkeys(found, float(len(found) == 1)) for key, found in likelihoods.items()
    }
    ambiguous = [key for key, found in likelihoods.items() if len(found) > 1]
    for turn in range(ROUNDS):
        totals = _totals(shares, counts)
        for key in ambiguous:
            # An occurrence is no evidence for its own reading.
            own = counts[key] if turn < INDEPENDENT_ROUNDS else min(counts[key], 1)
            weights = {
                lexeme: (lexeme.prior + max(totals[lexeme] - own * shares[key][lexeme], 0)) * chance
                for lexeme, chance in likelihoods[key].items()
            }
            total = fsum(weights.values())
            shares[key] = {lexeme: weight / total for lexeme, weight in weights.items()}
    return shares, _totals(shares, counts)


def _by_lexeme(links: Sequence[Link]) -> dict[Lexeme, float]:
    chances: defaultdict[Lexeme, float] = defaultdict(float)
    for link in links:
        chances[link.lexeme] += likelihood(link)
    return chances


def _totals(
    shares: Mapping[str, Mapping[Lexeme, float]], counts: Mapping[str, int]
) -> defaultdict[Lexeme, float]:
    totals: defaultdict[Lexeme, float] = defaultdict(float)
    for key, parts in shares.items():
        for lexeme, part in parts.items():
            totals[lexeme] += counts[key] * part
    return totals
