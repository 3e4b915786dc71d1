"""The rules of a language's `syntax.toml`, which weigh a reading by what came before it.

A sentence is read from left to right. A few slots remember words that still matter, such as an
open preposition or the clause's verb. A rule multiplies the odds of a reading that fits its
pattern, if the slots fit theirs.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import log
from typing import Any, NamedTuple

from wordtafl.language.grammar import Grammar, terms_of
from wordtafl.reading.patterns import Patterns, bits_of, split, terms_in

EMPTY = "none"
"""The one term of a slot that holds no word."""
PAUSES = ("stop", "colon", "comma", "gap")
"""Punctuation is read like a word with one of these terms. A gap ends a half-line."""


class Held(NamedTuple):
    """What a slot knows of its word."""

    rules: int
    """The mask of those that it allows."""
    features: int


Slots = tuple[Held, ...]


class Tag(NamedTuple):
    """All that the rules can tell of a reading."""

    rules: int
    features: int
    """A bit for each term of the grammar that it can agree with."""
    leaves: tuple[Held | None, ...]
    """What each slot holds after it. Nothing where the slot stays as it is."""


class Syntax:
    def __init__(self, tables: Mapping[str, Any], grammar: Grammar) -> None:
        self._rules: Sequence[Mapping[str, Any]] = tables.get("rule", ())
        self._slots: Mapping[str, Mapping[str, str]] = tables.get("slot", {})
        self.levelled: Mapping[str, Sequence[str]] = tables.get("levelled", {})
        """For a parse, the others that its ending may stand for."""
        kinds = [(name, p) for name, patterns in tables.get("kinds", {}).items() for p in patterns]
        self._kinds = [name for name, _ in kinds]
        self._kind_patterns = Patterns([pattern for _, pattern in kinds])
        words = [rule["word"] for rule in self._rules]
        held = [rule["when"].get(slot, "") for slot in self._slots for rule in self._rules]
        takes, keeps = (
            [slot[part] for slot in self._slots.values()] for part in ("takes", "keeps")
        )
        self._as_word, self._as_held = Patterns(words), Patterns(held)
        self._taken, self._kept = Patterns(takes), Patterns(keeps)
        self._told_apart = {*terms_in(" ".join(words + held + takes + keeps))}
        self._told_apart.update(grammar.names)
        self._named = {term for _, pattern in kinds for term in terms_in(pattern)}
        self._named |= self._told_apart

        bits = {term: 1 << at for at, term in enumerate(grammar.names)}
        self._categories = {
            name: {term: bits[term] for term in terms} for name, terms in grammar.categories.items()
        }
        places = {name: at for at, name in enumerate(self._slots)}
        compared = {at: r["with"] for at, r in enumerate(self._rules) if r["with"]}
        self._comparing = sum(1 << at for at in compared)
        self._compared = [
            (at, sum(1 << rule for rule, slot in compared.items() if slot == name))
            for name, at in places.items()
            if name in compared.values()
        ]
        self._outside = [
            (places[n], places[s["unless"]]) for n, s in self._slots.items() if s["unless"]
        ]

        self._agreeing = cache(self._by_agreement)
        self._tag_of = cache(self._compile)
        self._tag = cache(self._classify)
        self.start: Slots = tuple(self._held({EMPTY}))
        self.weigh([log(rule["odds"]) for rule in self._rules])

    def weigh(self, weights: Sequence[float]) -> None:
        """Give each rule the logarithm of its odds."""
        self.weights = weights
        self.weight = cache(lambda fired: sum(weights[rule] for rule in bits_of(fired)))

    def tag(self, pos: str, lemma: str = "", parse: str = "", more: tuple[str, ...] = ()) -> Tag:
        return self._tag(pos, lemma if lemma in self._named else "", parse, more)

    def fired(self, memory: Slots, allowed: int, tag: Tag) -> int:
        """The mask of the rules that apply. `allowed` is what all the slots allow."""
        fired = allowed & tag.rules
        if fired & self._comparing:
            for slot, rules in self._compared:
                if fired & rules:
                    fired &= ~rules | self._agreeing(memory[slot].features & tag.features)
        return fired

    def after(self, memory: Slots, tag: Tag) -> Slots:
        held = [new or old for old, new in zip(memory, tag.leaves, strict=True)]
        for slot, other in self._outside:
            if memory[other] is not self.start[other] and held[slot] is not self.start[slot]:
                held[slot] = memory[slot]
        return tuple(held)

    def is_of_kind(self, lemma: str, kind: str) -> bool:
        return kind in self._with_kinds({lemma})

    def _classify(self, pos: str, lemma: str, parse: str, more: tuple[str, ...]) -> Tag:
        terms = self._with_kinds({pos, lemma, *terms_of(parse), *more})
        return self._tag_of(frozenset(terms & self._told_apart))

    def _with_kinds(self, terms: set[str]) -> set[str]:
        known = 0
        while (kinds := self._kind_patterns.matching(terms)) & ~known:
            terms.update(self._kinds[at] for at in bits_of(kinds & ~known))
            known |= kinds
        return terms

    def _compile(self, terms: frozenset[str]) -> Tag:
        leaves: list[Held | None] = [*self.start]
        for slot in bits_of(self._kept.matching(terms)):
            leaves[slot] = None
        held = self._held(terms)
        for slot in bits_of(self._taken.matching(terms)):
            leaves[slot] = held[slot]
        return Tag(self._as_word.matching(terms), self._features(terms), tuple(leaves))

    def _held(self, terms: Collection[str]) -> list[Held]:
        """What each slot would know of a word. Its features are kept only where a rule asks."""
        masks = split(self._as_held.matching(terms), len(self._slots), len(self._rules))
        features, compared = self._features(terms), dict(self._compared)
        return [Held(mask, features if at in compared else 0) for at, mask in enumerate(masks)]

    def _features(self, terms: Collection[str]) -> int:
        """A word that has no term of a category agrees with all of them."""
        return sum(
            sum(bit for term, bit in bits.items() if term in terms) or sum(bits.values())
            for bits in self._categories.values()
        )

    def _by_agreement(self, shared: int) -> int:
        """The rules whose test of agreement two words pass, which share these features."""
        alike = {name for name, bits in self._categories.items() if shared & sum(bits.values())}
        return sum(
            1 << at
            for at, rule in enumerate(self._rules)
            if alike.issuperset(rule["agrees"])
            and not (rule["disagrees"] and alike.issuperset(rule["disagrees"]))
        )
