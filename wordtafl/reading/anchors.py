"""Finding a word again, after its text has been edited or is cut into words another way.

A word that might be either of two is not found: a correction must never land on the wrong one.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from itertools import accumulate, takewhile
from operator import eq
from typing import NamedTuple

from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.language.pasting import cleaned
from wordtafl.reading.passages import Passage, sentences_of, words_of

_WIDE, _NEAR = 6, 2
"""In words on either side."""
_EDGE = "\n"
_LONGEST_KEPT = 100
_LONGEST_COMPARED = 1500
"""In words."""
_MOST_PAIRS = 40_000
"""Of like words in two stretches. Comparing them takes a time that grows faster than this."""
_SURE_RUN = 3
_SLIGHT_CHANGE = 2


class Anchor(NamedTuple):
    """A word by its neighbours, all as they were printed."""

    before: str
    word: str
    after: str
    nth: int = 0
    of: int = 1
    """Which it is, of how many with just these neighbours."""
    distinct: bool = False
    """Whether its nearest neighbours were enough to tell it from every other."""


class Wording:
    """The words of a passage by their places, without regard to case, marks or punctuation."""

    def __init__(self, passage: Passage, language: Language) -> None:
        self.key = cache(lambda word: fold(cleaned(word, language), language).replace(" ", ""))
        self.words = ["".join(word.text.split())[:_LONGEST_KEPT] for word in words_of(passage)]
        self.keys = [*map(self.key, self.words)]
        self.places: dict[str, list[int]] = defaultdict(list)
        for at, key in enumerate(self.keys):
            self.places[key].append(at)
        self.starts = [0, *accumulate(map(len, sentences_of(passage)))]
        # Neighbours are compared as a run of letters, which does not depend on word division.
        self._letters = f"{_EDGE}{''.join(self.keys)}{_EDGE}"
        self._offsets = [*accumulate(map(len, self.keys), initial=len(_EDGE))]

    def anchor(self, at: int) -> Anchor:
        before, after = self.words[max(0, at - _WIDE) : at], self.words[at + 1 : at + 1 + _WIDE]
        anchor = Anchor(" ".join(before), self.words[at], " ".join(after))
        twins, distinct = self._matches(anchor, _WIDE), len(self._matches(anchor, _NEAR)) == 1
        return anchor._replace(nth=twins.index(at), of=len(twins), distinct=distinct)

    def find(self, anchor: Anchor) -> int | None:
        if twins := self._matches(anchor, _WIDE):
            return twins[anchor.nth] if anchor.nth < len(twins) == anchor.of else None
        near = self._matches(anchor, _NEAR) if anchor.distinct else []
        return near[0] if len(near) == 1 else None

    def sentences(self) -> list[tuple[str, ...]]:
        return [tuple(self.keys[a:b]) for a, b in zip(self.starts, self.starts[1:], strict=False)]

    def _matches(self, anchor: Anchor, reach: int) -> list[int]:
        before, after = anchor.before.split()[-reach:], anchor.after.split()[:reach]
        left = _EDGE * (len(before) < reach) + "".join(map(self.key, before))
        right = "".join(map(self.key, after)) + _EDGE * (len(after) < reach)
        return [
            at
            for at in self.places.get(self.key(anchor.word), ())
            if self._letters.endswith(left, 0, self._offsets[at])
            and self._letters.startswith(right, self._offsets[at + 1])
        ]


def followed(places: Collection[int], old: Wording, new: Wording) -> dict[int, int]:
    """Where words have gone in an edit, for those that are surely still there."""
    if old.keys == new.keys:
        return {at: at for at in places}
    moves: dict[int, int] = {}
    taken: set[int] = set()
    for start, to, size in _common_runs(places, old, new):
        for step in range(size):
            if start + step not in moves and to + step not in taken:
                moves[start + step] = to + step
                taken.add(to + step)
    return {at: moves[at] for at in places if at in moves}


def _common_runs(
    places: Collection[int], old: Wording, new: Wording
) -> Iterator[tuple[int, int, int]]:
    """The surest first. Whole sentences go before words, since neighbours often begin alike."""
    ours, theirs = old.sentences(), new.sentences()
    had, has = Counter(ours), Counter(theirs)
    starts = dict(zip(theirs, new.starts, strict=False))
    for sentence, start in zip(ours, old.starts, strict=False):
        if had[sentence] == has[sentence] == 1:
            yield start, starts[sentence], len(sentence)
    for change, a, b, c, d in SequenceMatcher(None, ours, theirs).get_opcodes():
        start, end, to, stop = old.starts[a], old.starts[b], new.starts[c], new.starts[d]
        if change == "equal":
            yield start, to, end - start
        elif not _are_comparable(old.keys[start:end], new.keys[to:stop]):
            found = ((at, new.find(old.anchor(at))) for at in places if start <= at < end)
            yield from ((at, place, 1) for at, place in found if place is not None)
        elif any(start <= at < end for at in places):
            runs = _sure_runs(old.keys[start:end], new.keys[to:stop])
            yield from ((start + at, to + place, size) for at, place, size in runs)


def _are_comparable(old: Sequence[str], new: Sequence[str]) -> bool:
    counts = Counter(new)
    pairs = sum(counts[key] for key in old)
    return max(len(old), len(new)) <= _LONGEST_COMPARED and pairs <= _MOST_PAIRS


def _sure_runs(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[int, int, int]]:
    """A word or two that a rewritten sentence shares with the old one are there by chance."""
    matcher = SequenceMatcher(None, old, new, autojunk=False)
    steps = matcher.get_opcodes()
    mostly_kept = 2 * sum(run.size for run in matcher.get_matching_blocks()) >= len(old)
    for at, (change, start, end, to, _) in enumerate(steps):
        beside = [*steps[max(0, at - 1) : at], *steps[at + 1 : at + 2]]
        slight = all(min(b - a, d - c) <= _SLIGHT_CHANGE for _, a, b, c, d in beside)
        only = all(old.count(key) == new.count(key) for key in old[start:end][:_SURE_RUN])
        if change == "equal" and (end - start >= _SURE_RUN or (slight and only and mostly_kept)):
            run = old[start:end]
            head = _overlap(run, _added(steps[at - 1], old, new)) if at else 0
            last = at + 1 == len(steps)
            tail = 0 if last else _overlap(run[::-1], _added(steps[at + 1], old, new)[::-1])
            yield start + head, to + head, end - start - head - tail


def _added(
    step: tuple[str, int, int, int, int], old: Sequence[str], new: Sequence[str]
) -> list[str]:
    """The words that a step only puts in or only takes out."""
    change, start, end, to, stop = step
    return [] if change == "replace" else [*old[start:end], *new[to:stop]]


def _overlap(run: Sequence[str], added: Sequence[str]) -> int:
    """From `to the king and to the queen`, either `to the` may have gone with the king."""
    return sum(takewhile(bool, map(eq, run, added)))
