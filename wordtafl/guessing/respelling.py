"""From a scribe's spelling to the normal forms that it can stand for."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

EDGE = "#"
"""Stands at both ends of a word, so that a rule can speak of them."""
ODDS_PER_COST = 5
"""The scale of the rules' costs: a unit makes a spelling this many times rarer."""
DEAREST = 7
PLAIN_COST = 1
"""Up to this cost a spelling is nearly normal: it has at most one everyday change, as in hiran."""
TWICE_ODD_COST = 1
"""Added where a by-form is not plainly spelt. Two kinds of oddness at once are rarer than either
would suggest."""


class Change(NamedTuple):
    """One substitution that a scribe may make."""

    normal: str
    spelt: str
    after: re.Pattern[str] | None
    before: re.Pattern[str] | None
    parses: re.Pattern[str] | None
    cost: int
    dialect: str
    name: str
    """That of its rule."""

    def suits(self, parses: Sequence[str]) -> bool:
        return not self.parses or any(map(self.parses.search, parses or ("",)))


class Variant(NamedTuple):
    """A rule, with its patterns spelt out. It is plain data, so that it can be packed."""

    name: str
    pairs: Sequence[Sequence[str]]
    """Each has the normal letters, then the scribe's."""
    cost: int
    after: str = ""
    before: str = ""
    parses: str = ""
    dialect: str = ""

    def changes(self) -> list[Change]:
        patterns = self.after, self.before, self.parses
        after, before, parses = (re.compile(text) if text else None for text in patterns)
        return [
            Change(normal, spelt, after, before, parses, self.cost, self.dialect, self.name)
            for normal, spelt in self.pairs
        ]


class Match(NamedTuple):
    """A normal form, as a stress pattern, and the changes that turn it into a spelling."""

    pattern: str
    cost: int
    changes: tuple[Change, ...]

    def cost_from(self, form_cost: int) -> int:
        """Where the form has a cost of its own, as a by-form does."""
        twice_odd = form_cost > 0 and self.cost > PLAIN_COST
        return form_cost + self.cost + TWICE_ODD_COST * twice_odd


_State = tuple[str, int, tuple[tuple[Change, int], ...], Container[str]]
"""The normal letters so far, their cost, each change with the place where it ends in them, and the
letters that can come next."""


def budget(key: str) -> int:
    """The most that a spelling's changes may cost. Short words have too many near neighbours."""
    return 5 if len(key) <= 5 else 6 if len(key) <= 7 else DEAREST


class Respeller:
    """Finds the normal forms that a spelling can stand for, by walking their prefixes."""

    def __init__(
        self,
        changes: Iterable[Change],
        marked: Mapping[str, Iterable[str]],
        following: Callable[[str], Container[str]],
        most: int = DEAREST,
    ) -> None:
        """`marked` has the letters of forms that a key's letter stands for at no cost.

        `following` gives the letters that some form has after a beginning, edges and all.
        """
        self._changes = defaultdict(list)
        for change in changes:
            if change.cost <= most:
                self._changes[change.spelt].append(change)
        self._longest = max(map(len, self._changes), default=0)
        self._marked, self._following, self._most = marked, following, most
        self._walked = ""
        self._states: list[list[_State]] = [[("", 0, (), EDGE)]]

    def matches(self, key: str) -> list[Match]:
        """The cheapest way from each form in reach. Keys asked in sorted order share their work."""
        self._walk(EDGE + key + EDGE)
        best: dict[str, Match] = {}
        for normal, cost, changes, _ in sorted(self._states[-1], key=lambda s: (s[1], len(s[2]))):
            fits = all(not c.before or c.before.match(normal, end) for c, end in changes)
            if fits and cost <= budget(key) and normal not in best:
                best[normal] = Match(normal[1:-1], cost, tuple(change for change, _ in changes))
        return list(best.values())

    def _walk(self, text: str) -> None:
        while not text.startswith(self._walked):
            self._walked = self._walked[:-1]
            self._states.pop()
        while self._walked != text:
            self._walked = text[: len(self._walked) + 1]
            self._states.append(list(self._advance()))

    def _advance(self) -> Iterator[_State]:
        """The states after the last letter walked."""
        text, following = self._walked, self._following
        # A long word may spend its larger budget only further on, which keeps the walk narrow.
        limit = min(budget(text[1:]), self._most)
        for letter in self._marked.get(text[-1], text[-1]):
            for normal, cost, changes, ahead in self._states[-1]:
                if letter in ahead:
                    yield normal + letter, cost, changes, following(normal + letter)
        for length in range(1, min(self._longest, len(text)) + 1):
            states = self._states[-length]
            for change in self._changes.get(text[-length:], ()) if states else ():
                spare, letters = limit - change.cost, change.normal
                first = letters[:1]
                for normal, cost, changes, ahead in states:
                    if cost > spare or (first and first not in ahead):
                        continue
                    if change.after and not change.after.search(normal):
                        continue
                    longer = normal + letters
                    if len(letters) < 2 or letters[-1] in following(longer[:-1]):
                        made = *changes, (change, len(longer))
                        yield longer, cost + change.cost, made, following(longer)
