"""From a key to its guesses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from math import log
from typing import cast

from wordtafl.guessing.analyses import Analyser, Reconstruction
from wordtafl.guessing.derivation import COMMON_COINAGE, Coiner
from wordtafl.guessing.guesses import Guess
from wordtafl.guessing.respelling import ODDS_PER_COST, PLAIN_COST, budget
from wordtafl.guessing.tables import Tables
from wordtafl.guessing.words import UNMET
from wordtafl.lexicon.lexicon import Lexicon

SHORTEST_KEY = 3
LONGEST_KEY = 32
MOST_GUESSES = 5
NEAR = 3
"""Most spellings lie within this cost, and the search beyond it takes several times as long."""
OUTWEIGHING = 2.0
"""What a common word's likelier forms weigh. No search is made where even those would lose."""
LEAST_WEIGHT = 0.01
"""What the guess at a shortest key must weigh. Almost any short string lies near some word."""
LIKENESS_PER_LETTER = 6
"""How many times rarer each further letter makes a chance likeness, and so the bar lower."""
RIVAL = 0.02
"""How likely a reading must be, against the likeliest."""
RIVAL_FORM = 0.1
"""The same for a further form of one word."""
SELDOM = (2, 10)
"""Below each of these occurrences, a listed word's rivals may cost a unit more."""
_KEYS_KEPT = 50_000


class Guesser:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._guesses = lru_cache(_KEYS_KEPT)(self._guessed)
        self._further = lru_cache(_KEYS_KEPT)(self._unlisted)

    def guesses(self, key: str) -> tuple[Guess, ...]:
        """The credible readings of a key that has no lemma, likeliest first."""
        return self._guesses(key)

    def further(self, key: str) -> tuple[Guess, ...]:
        """The regular readings of a listed key that the lexicon leaves out."""
        return self._further(key)

    @cached_property
    def _tables(self) -> Tables:
        return cast(Tables, self._lexicon.annex("guessing"))

    @cached_property
    def _analyser(self) -> Analyser:
        return Analyser(self._tables, self._lexicon)

    @cached_property
    def _deriver(self) -> Coiner:
        return Coiner(self._tables, self._analyser, self._lexicon.language.grammar.cited)

    def _can_try(self, key: str) -> bool:
        return SHORTEST_KEY <= len(key) <= LONGEST_KEY and key.isalpha() and bool(self._tables)

    def _guessed(self, key: str) -> tuple[Guess, ...]:
        if not self._can_try(key):
            return ()
        found = self._analyser.analyses(key, NEAR)
        if all(analysis.cost > PLAIN_COST for analysis in found):
            found = found + self._deriver.analyses(key, _reach(key, found, COMMON_COINAGE))
        if (most := _reach(key, found, OUTWEIGHING)) > NEAR:
            found = found + self._analyser.analyses(key, most)
        least = _least_weight(key)
        return _ranked(a for a in found if a.cost <= PLAIN_COST or a.weight >= least)

    def _unlisted(self, key: str) -> tuple[Guess, ...]:
        entry = self._lexicon.entry(key)
        if not entry or not self._can_try(key):
            return ()
        lemmas = [m for r in entry.readings if (m := self._lexicon.lemma(r.lemma))]
        if lemmas and lemmas[0].level == "core" and entry.readings[0].normal:
            return ()
        # Only beside a rare word does a common one in an odder spelling stand a chance.
        occurrences = max((lemma.occurrences for lemma in lemmas), default=0)
        most = PLAIN_COST + sum(occurrences < bound for bound in SELDOM)
        listed = {(r.lemma, parse) for r in entry.readings for parse in r.parses or ("",)}
        return _ranked(
            analysis
            for analysis in self._analyser.analyses(key, most)
            if analysis.cost <= PLAIN_COST or analysis.weight >= RIVAL * (occurrences + UNMET)
            if all((analysis.word.id, p) not in listed for p in analysis.cell.parses or ("",))
        )


def _least_weight(key: str) -> float:
    return LEAST_WEIGHT / float(LIKENESS_PER_LETTER ** (len(key) - SHORTEST_KEY))


def _reach(key: str, found: Iterable[Reconstruction], weight: float) -> int:
    """The cost up to which something of this weight would be credible, and beat what is found."""
    best = max([_least_weight(key) / 10, *(analysis.weight for analysis in found)])
    return min(round(log(weight / best, ODDS_PER_COST)), budget(key))


def _ranked(analyses: Iterable[Reconstruction]) -> tuple[Guess, ...]:
    by_word = defaultdict(list)
    for analysis in sorted(analyses, key=lambda analysis: -analysis.weight):
        by_word[analysis.word.id].append(analysis)
    guesses = sorted(map(_guess, by_word.values()), key=lambda guess: -guess.weight)
    return tuple(g for g in guesses[:MOST_GUESSES] if g.weight >= RIVAL * guesses[0].weight)


def _guess(analyses: Sequence[Reconstruction]) -> Guess:
    """From one word's, likeliest first."""
    word, form, _, cost, rules, _ = best = analyses[0]
    weights: dict[tuple[str, ...], float] = {}
    for analysis in analyses:
        if analysis.weight >= RIVAL_FORM * best.weight:
            weights.setdefault(analysis.cell.parses, analysis.weight)
    parses = tuple(dict.fromkeys(parse for cell in weights for parse in cell))
    return Guess(
        lemma=word.id,
        headword=word.headword,
        pos=word.pos,
        gloss=word.gloss,
        parses=parses,
        genders=word.genders,
        cost=cost,
        weight=sum(weights.values()),
        parts=word.parts,
        form=form.lower(),
        rules=rules,
    )


@lru_cache(maxsize=4)
def guesser_of(lexicon: Lexicon) -> Guesser:
    return Guesser(lexicon)
