"""Words that no dictionary has, but that a known word yields by a prefix, suffix or compounding.

Any string can be cut somewhere, so the limits here ask that the parts be too long and too common
to fit by chance. They are estimates, not measurements.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import islice

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.affixes import Affixes, read_affixes
from site_builder.old_english.dictionaries.inventory import DERIVED_PRIOR
from site_builder.old_english.linking.links import Link
from site_builder.old_english.morphology.grammar import grammar
from site_builder.old_english.morphology.lexeme import Lexeme
from site_builder.old_english.morphology.sounds import unmarked
from wordtafl.guessing.respelling import ODDS_PER_COST, PLAIN_COST

MIN_OCCURRENCES = 3
"""How common a word must be before it counts as part of another. One or two may be misreadings."""
MIN_STEM_OCCURRENCES = 1
"""Less is asked before -lic, -līce and -nes, which are unmistakable and join almost any stem."""
SHORTEST_FIRST = 3
"""The letters of a stem or a first element. Two begin too many unrelated words."""
SHORTEST_LAST = 4
"""The letters of what follows a prefix or a first element. Three may be an ending: -ode, -ena."""
SHORTEST_AFTER_GE = 3
"""Ge- is the commonest prefix by far, and needs less to back it."""
SHORTEST_COMPOUND = 8
"""A shorter spelling is more often an odd form of one word than two words."""
UNMISTAKABLE = 6
"""From this many letters a form may gain or lose ge- though the corpora never use its word."""


class Deriver:
    """Takes spellings apart into words that the corpora use."""

    def __init__(self, links: Callable[[str], list[Link]], totals: Mapping[Lexeme, float]) -> None:
        self._links, self._totals = links, totals

    def derive(self, keys: Iterable[str], known: Iterable[Lexeme]) -> list[Lexeme]:
        """New lexemes that would explain these keys."""
        known = list(known)
        taken = {(unmarked(lexeme.headword), lexeme.pos) for lexeme in known}
        # `corrections.tsv` has made these into other words.
        entries = (entry.split() for lexeme in known for entry in lexeme.sources)
        taken |= {(unmarked(entry[1]), entry[2]) for entry in entries if entry[0] == "derived"}
        derived = []
        for key in keys:
            candidates = [*self._prefixed(key), *self._suffixed(key)]
            for word in candidates or islice(self._compounds(key), 1):
                if (name := (unmarked(word.headword), word.pos)) not in taken:
                    taken.add(name)
                    derived.append(word)
        return derived

    def rebuilt(self, entries: Iterable[str], known: Iterable[Lexeme]) -> list[Lexeme]:
        """The derived words among a register's entries that no spelling calls for any longer."""
        known = list(known)
        lacking = {entry for entry in entries if entry.startswith("derived ")}
        lacking -= {entry for lexeme in known for entry in lexeme.sources}
        totals = {x: self._totals.get(x, 0) + MIN_OCCURRENCES for x in known}
        lenient = Deriver(self._links, totals)
        found = {}
        for key in sorted(unmarked(entry.split()[1]) for entry in lacking):
            for word in (
                *lenient._prefixed(key),
                *lenient._suffixed(key),
                *lenient._compounds(key),
            ):
                if word.sources[0] in lacking:
                    found[word.sources[0]] = word
        return list(found.values())

    def _best(self, key: str, fits: Callable[[Link], bool], floor: float) -> Link | None:
        """The commonest word that a part can be, spelt plainly."""
        found = [link for link in self._links(key) if link.cost <= PLAIN_COST and fits(link)]
        found = [link for link in found if self._totals.get(link.lexeme, 0) >= floor]
        # The forms of wesan are so common and so various that they would end many a spelling.
        found = [link for link in found if not link.lexeme.proper and link.lexeme.base != "wesan"]
        return max(found, key=self._weight, default=None)

    def _weight(self, link: Link) -> float:
        return self._totals.get(link.lexeme, 0) / float(ODDS_PER_COST**link.cost)

    def _prefixed(self, key: str) -> Iterator[Lexeme]:
        for prefix, kinds in ((rule.form, rule.to) for rule in _affixes().prefix):
            rest = key.removeprefix(unmarked(prefix))
            if rest != key and len(rest) >= (
                SHORTEST_AFTER_GE if prefix == "ge" else SHORTEST_LAST
            ):
                floor = 0 if prefix == "ge" and len(rest) >= UNMISTAKABLE else MIN_OCCURRENCES
                link = self._best(rest, _of(kinds), floor)
                if link and not (prefix == "ge" and link.lexeme.prefix):
                    yield _joined(prefix, link.lexeme)
        if len(key) >= UNMISTAKABLE and (link := self._best("ge" + key, _has_ge, 0)):
            yield _derived(link.lexeme, headword=link.lexeme.base, prefix="", simplex=link.lexeme)

    def _suffixed(self, key: str) -> Iterator[Lexeme]:
        for rule in _affixes().suffix:
            match = re.fullmatch(f"(.{{{SHORTEST_FIRST},}}?){rule.spelt}", key)
            if match and (link := self._best(match[1], _is_stem, MIN_STEM_OCCURRENCES)):
                headword = link.form.pattern.lower() + rule.form
                word = Lexeme(
                    headword, rule.makes, [], rule.declension, rule.gender, prefix=_prefix_of(link)
                )
                yield _derived(word, definition=f"({link.lexeme.headword} + -{rule.form})")

    def _compounds(self, key: str) -> Iterator[Lexeme]:
        if len(key) < SHORTEST_COMPOUND:
            return
        for cut in range(SHORTEST_FIRST, len(key) - SHORTEST_LAST + 1):
            first = self._best(key[:cut], _is_first_element, MIN_OCCURRENCES)
            last = first and self._best(key[cut:], _is_last_element, MIN_OCCURRENCES)
            if first and last and len(last.lexeme.headword) >= SHORTEST_LAST:
                yield _joined(first.form.pattern.lower(), last.lexeme)


@cache
def _affixes() -> Affixes:
    return read_affixes(LEXICONS / "ang" / "tables")


def _of(kinds: tuple[str, ...]) -> Callable[[Link], bool]:
    return lambda link: link.lexeme.pos in kinds


def _has_ge(link: Link) -> bool:
    return link.lexeme.prefix == "ge"


def _is_stem(link: Link) -> bool:
    bare = ("nom sg", "strong masc nom sg", "past part")
    grammar().check("a rule", bare)
    return link.lexeme.pos != "pronoun" and any(parse in bare for parse in link.form.parses)


def _is_first_element(link: Link) -> bool:
    """A bare noun or adjective, or a genitive, as in dōmesdæg."""
    genitive = link.lexeme.pos == "noun" and "gen sg" in link.form.parses
    return link.lexeme.pos in ("noun", "adjective") and (genitive or _is_stem(link))


def _is_last_element(link: Link) -> bool:
    if link.lexeme.headword == "ende":  # far more often a participle's ending
        return False
    return link.lexeme.pos == "noun" or link.lexeme.headword in ("full", "ful", "lēas", "fæst")


def _prefix_of(link: Link) -> str:
    return "ge" if link.form.pattern.startswith("ge" + link.lexeme.base[:1]) else link.lexeme.prefix


def _joined(first: str, last: Lexeme) -> Lexeme:
    return _derived(
        last,
        headword=first + last.headword,
        prefix=first + last.prefix,
        variants=[first + variant for variant in last.variants],
        simplex=last if first == "ge" else None,
        definition=f"({first} + {last.headword}) {last.definition}",
    )


def _derived(model: Lexeme, **changes: object) -> Lexeme:
    word = replace(
        model,
        listed=set(),
        parsed=[],
        variants=[],
        also_normal=[],
        prior=DERIVED_PRIOR,
        familiar=False,
        in_prose=False,
        doubted=False,
        gloss_only=False,
        dotted="",
    )
    vars(word).update(changes)
    word.sources = [f"derived {word.headword} {word.pos}"]
    return word
