"""What stands around each occurrence of a key: its phrase, its clause and the next word."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from sys import intern
from typing import NamedTuple

from site_builder.old_english.context.roles import ANY, Concord, agreement
from site_builder.old_english.context.sentences import KeyedSentence, RunningWord

SAMPLE = 150
"""A key is judged by about so many occurrences at most, spread evenly over the corpora.

More would tell little, and the commonest words would teach all the lessons.
"""
PAUSE = "."
_GENITIVE = agreement("gen")


class Neighbour(NamedTuple):
    """What a key is taken to be when it stands beside another word."""

    label: str
    """A very common key itself, else its kind of word."""
    agreement: Concord = 0
    """The cases, numbers and genders that it can have."""
    modifies: bool = False
    """Whether it can stand between a noun and the preposition that governs it."""
    possesses: bool = False
    """Whether it is a noun or a pronoun in the genitive, with which its noun does not agree."""
    opens: str = ""
    """The kind of clause that it opens."""
    coordinates: bool = False
    verb: str = ""
    """Its kind, if it is a finite verb or takes an infinitive as one does."""
    number: str = ""
    """That of a finite verb."""
    takes_participle: bool = False
    nominative: bool = False
    subject: int = 0
    """Which `[[subject]]` it is, if any."""


NAME = Neighbour("name")
NAME_IN_GENITIVE = Neighbour("noun gen", _GENITIVE, modifies=True, possesses=True)
_NOTHING = Neighbour(PAUSE)


class Cues(NamedTuple):
    """The surroundings of one occurrence."""

    governor: str
    """The word before it and its modifiers: tō in tō þǣre hālgan stōwe."""
    after: str
    clause: str
    """The last conjunction or finite verb."""
    rival: str
    """Whether another nominative stands before or after its phrase, and with what kind of verb."""
    modifier: str
    """The word before it, if that can be a modifier."""
    left: Concord
    """What its modifiers allow."""
    right: Concord
    """What the next word allows, if this one modifies it."""
    subject: int
    number: str
    """That of the finite verb of its clause, if one is seen."""
    auxiliary: bool
    """Whether its clause has a verb that takes a participle."""
    lengths: tuple[bool, ...]
    corpus: str


class _Side(NamedTuple):
    """What a clause has on one side of a word."""

    start: str = PAUSE
    verb: Neighbour = _NOTHING
    nominative: bool = False
    subject: int = 0
    auxiliary: bool = False


_EMPTY = _Side()


def cues_by_key(
    sentences: Sequence[KeyedSentence], neighbours: Mapping[str, Neighbour]
) -> dict[str, list[Cues]]:
    """A sample of the occurrences of each key that `neighbours` has."""
    totals = Counter(word.key for _, words in sentences for word in words if word.counted)
    seen: Counter[str] = Counter()
    found = defaultdict(list)
    for corpus, words in sentences:
        row = [neighbours.get(word.key) or _unknown(word.key) for word in words]
        _settle_articles(row)
        behind, ahead = list(_behind(row)), list(_ahead(row, words))[::-1]
        for place, (key, counted, pause, lengths) in enumerate(words):
            if not counted or key not in neighbours:
                continue
            seen[key] += SAMPLE
            if seen[key] % totals[key] >= SAMPLE:
                continue
            after = _NOTHING if pause or place + 1 == len(row) else row[place + 1]
            start, left = _phrase(row, words, place)
            right = after.agreement if after.agreement and not after.possesses else ANY
            before, rest = behind[start], ahead[place]
            verb = before.verb if before.verb.verb else rest.verb
            rival = "<" if before.nominative else ">" if rest.nominative else ""
            found[key].append(
                Cues(
                    _governor(row, words, start),
                    after.label,
                    before.start,
                    intern(rival + verb.verb),
                    row[place - 1].label if start < place else "",
                    left,
                    right,
                    behind[place].subject or after.subject,
                    verb.number,
                    before.auxiliary or rest.auxiliary,
                    lengths,
                    corpus,
                )
            )
    return found


def _unknown(key: str) -> Neighbour:
    return NAME_IN_GENITIVE if key.endswith("es") else NAME


def _settle_articles(row: list[Neighbour]) -> None:
    """Þā and þæt are articles before a word that agrees with them, and else open a clause."""
    for place, (word, after) in enumerate(pairwise([*row, _NOTHING])):
        if word.opens and word.modifies:
            is_article = word.agreement & after.agreement and not after.opens
            row[place] = word._replace(opens="") if is_article else word._replace(modifies=False)


def _behind(row: Sequence[Neighbour]) -> Iterator[_Side]:
    """Before each word, what its clause has had. A subject holds good past and, a verb does not."""
    side, last_verb = _EMPTY, ""
    for word in row:
        yield side
        start, verb, nominative, subject, auxiliary = side
        if word.opens:
            side, last_verb = _Side(word.opens), ""
        elif word.coordinates and last_verb:
            side = _Side("&" + last_verb, _NOTHING, nominative, subject, auxiliary)
        elif word.verb:
            side = _Side(word.verb, word, nominative, subject, word.takes_participle)
            last_verb = word.verb
        elif word.nominative or word.subject:
            side = _Side(start, verb, True, word.subject, auxiliary)
        elif word.takes_participle:
            side = _Side(start, verb, nominative, subject, True)


def _ahead(row: Sequence[Neighbour], words: Sequence[RunningWord]) -> Iterator[_Side]:
    """From the last word to the first, what is to come before a pause or a conjunction."""
    side = _EMPTY
    for word, token in zip(reversed(row), reversed(words), strict=True):
        if token.pause:
            side = _EMPTY
        yield side
        if word.opens or word.coordinates:
            side = _EMPTY
        elif word.verb or word.takes_participle:
            side = _Side(PAUSE, word, side.nominative, 0, word.takes_participle)
        elif word.nominative or word.subject:
            side = _Side(PAUSE, side.verb, True, 0, side.auxiliary)


def _phrase(
    row: Sequence[Neighbour], words: Sequence[RunningWord], place: int
) -> tuple[int, Concord]:
    """Where a word's modifiers begin, and what they allow."""
    allowed, possessed, start = ANY, False, place
    while start and not words[start - 1].pause and (word := row[start - 1]).modifies:
        if word.possesses:
            possessed = True
        elif not (possessed and word.agreement & _GENITIVE):  # þæs cyninges sunu
            if not allowed & word.agreement:
                break
            allowed &= word.agreement
        start -= 1
    return start, allowed


def _governor(row: Sequence[Neighbour], words: Sequence[RunningWord], start: int) -> str:
    if not start or words[start - 1].pause:
        return PAUSE
    if row[start - 1].coordinates and start > 1 and row[start - 2].agreement:
        return f"{row[start - 2].label} &"
    return row[start - 1].label
