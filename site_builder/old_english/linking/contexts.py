"""How well each reading of a key suits each of its occurrences."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import mul

from site_builder.old_english.context.cues import Cues, cues_by_key
from site_builder.old_english.context.odds import Odds
from site_builder.old_english.context.roles import Role, role
from site_builder.old_english.context.rules import ContextRules
from site_builder.old_english.context.sentences import KeyedSentence, vowel_lengths
from site_builder.old_english.linking.links import Link, by_lexeme
from site_builder.old_english.linking.mixtures import Fit, mixed, normalised, shared_out
from site_builder.old_english.linking.neighbours import guesses, neighbours
from site_builder.old_english.linking.ranking import Estimate
from site_builder.old_english.morphology.lexeme import Lexeme

SURE = 0.85
"""An occurrence is an example of a role if its form and its agreement make that so likely."""
NEGLIGIBLE = 0.01
"""A parse with less of a key's occurrences is no rival to an example."""
VERSE = 0.2
"""About the part of the corpora that is verse."""
REGISTER_PRIOR = 4
"""A word is judged as if it had so many more occurrences, spread over verse and prose as usual."""


class Contexts:
    """A sample of each key's occurrences, and what the sure ones among them teach."""

    def __init__(
        self,
        sentences: Sequence[KeyedSentence],
        rules: ContextRules,
        links: Mapping[str, Sequence[Link]],
        rough: Estimate,
    ) -> None:
        """`rough` is an estimate that knows no context."""
        self._rules, self._links, self._rough = rules, links, rough
        self.cues = cues_by_key(sentences, neighbours(links, rough, rules))
        self._odds = Odds(rules, {})
        examples = defaultdict(list)
        for key in self.cues:
            for each, cues in self._examples(key):
                examples[each].append(cues)
        self._odds = Odds(rules, examples)

    def weights(self, key: str) -> list[float]:
        """What each occurrence counts for in the order of readings."""
        return [self._rules.weights.get(c.corpus, 1.0) for c in self.cues[key]]

    def in_prose(self, key: str, weighed: Estimate) -> dict[Lexeme, float]:
        """The shares of a key that has several lexemes, with each occurrence so weighted."""
        shares = weighed.shares[key]
        fits = [weighed.fits[key][lexeme] for lexeme in shares]
        parts = list(shares.values())
        plain, weighted = shared_out(parts, fits), shared_out(parts, fits, self.weights(key))
        tilted = [p and p * w / q for p, w, q in zip(parts, weighted, plain, strict=True)]
        return dict(zip(shares, normalised(tilted), strict=True))

    def of_parses(self, key: str, parses: Iterable[tuple[Link, str, float]]) -> Iterator[Fit]:
        cues = self.cues[key]
        marked = any(c.lengths for c in cues)
        by_role: dict[Role, Fit] = {}
        for link, parse, _ in parses:
            if (each := role(link.lexeme, parse)) not in by_role:
                by_role[each] = self._odds.of_role(each, cues)
            agrees = self._odds.of_parse(each.part, parse, link.lexeme.genders, cues)
            fit = map(mul, by_role[each], agrees)
            yield list(map(mul, fit, self._of_lengths(link, cues)) if marked else fit)

    def of_lexemes(self) -> dict[str, dict[Lexeme, Fit]]:
        """For each key that has several lexemes, the fit of each."""
        in_verse = {key: self._in_verse(key) for key in self.cues}
        verse: defaultdict[Lexeme, float] = defaultdict(float)
        for key, part in in_verse.items():
            for lexeme, share in self._rough.shares[key].items():
                verse[lexeme] += part * share * self._rough.usage[key].occurrences
        return {
            key: {
                lexeme: self._of_lexeme(key, found, self._verse_rate(key, part, lexeme, verse))
                for lexeme, found in by_lexeme(self._links[key]).items()
            }
            for key, part in in_verse.items()
            if len(by_lexeme(self._links[key])) > 1
        }

    def _in_verse(self, key: str) -> float:
        return sum(c.corpus in self._rules.verse for c in self.cues[key]) / len(self.cues[key])

    def _verse_rate(
        self, key: str, part: float, lexeme: Lexeme, verse: Mapping[Lexeme, float]
    ) -> float:
        """The part of a lexeme's other spellings that is in verse."""
        here = self._rough.share(key, lexeme) * self._rough.usage[key].occurrences
        elsewhere = self._rough.totals[lexeme] - here
        return (verse[lexeme] - part * here + REGISTER_PRIOR * VERSE) / (elsewhere + REGISTER_PRIOR)

    def _of_lexeme(self, key: str, links: Sequence[Link], verse_rate: float) -> Fit:
        parts = self._rough.usage[key].parts(links)
        fit = mixed([part for *_, part in parts], list(self.of_parses(key, parts)))
        in_verse, in_prose = verse_rate / VERSE, (1 - verse_rate) / (1 - VERSE)
        registers = (
            in_verse if c.corpus in self._rules.verse else in_prose for c in self.cues[key]
        )
        return array("d", map(mul, fit, registers))

    def _of_lengths(self, link: Link, cues: Sequence[Cues]) -> Iterator[float]:
        """Only the first long vowel is compared, since editors differ over endings: -lic, -līc."""
        own = _first_long(vowel_lengths(link.form.pattern))
        wrong = self._rules.wrong_length
        return (wrong if c.lengths and _first_long(c.lengths) != own else 1.0 for c in cues)

    def _examples(self, key: str) -> Iterator[tuple[Role, Cues]]:
        """The occurrences in prose whose role is sure."""
        cues = self.cues[key]
        rivals = [g for g in guesses(key, self._links[key], self._rough) if g.share >= NEGLIGIBLE]
        roles = [guess.role for guess in rivals]
        if len(set(roles)) == 1:
            yield from ((roles[0], c) for c in cues if c.corpus not in self._rules.verse)
            return
        for c, *row in zip(cues, *self.of_parses(key, rivals), strict=True):
            if rivals and c.corpus not in self._rules.verse:
                chances: defaultdict[Role, float] = defaultdict(float)
                total = 0.0
                for each, guess, fit in zip(roles, rivals, row, strict=True):
                    chances[each] += guess.share * fit
                    total += guess.share * fit
                yield from ((each, c) for each, chance in chances.items() if chance >= SURE * total)


def _first_long(lengths: Sequence[bool]) -> int:
    return lengths.index(True) if True in lengths else -1
