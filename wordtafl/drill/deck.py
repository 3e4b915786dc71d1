"""A deck, which only ever grows by merging.

A change is a small deck of its own. Merging gives the same result in any order and however often,
so two tabs, a backup and two lemmas that became one are all the same case, and none loses a review.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple
from zlib import adler32, crc32

from wordtafl.drill.memory import Day, Grade, Memory, Now, Review, remember
from wordtafl.formats.skill_ids import SKILL_MARK
from wordtafl.vocabulary.word_lists import WordList

Wish = Literal["", "starred", "kept", "removed"]
Encounter = Literal["", "found", "missed"]


class Hinted(NamedTuple):
    """The latest hint at a word, in play or on a drill board."""

    rank: int = 0
    """Above that of the hint before it, whatever the clock did, so the latest wins a merge."""
    review: int = 0
    """The review that it calls for, as `Card.next_review` names it."""
    day: Day = 0


class Sentence(NamedTuple):
    """Where the learner met a word."""

    time: int
    """Of two sentences for one word, the later stands."""
    pieces: tuple[str, ...]
    """Plain stretches, in turn with the forms of the word."""
    source: str
    sense: str = ""
    """What the word means there, if its gloss does not say."""


class Card(NamedTuple):
    """All that has happened to one lemma, or to one skill, such as a cell of a paradigm."""

    met: Encounter = ""
    """Whether it came up in play."""
    choice: Wish = ""
    chosen_at: int = 0
    """When the learner last starred, removed or reinstated it. The latest choice stands."""
    reviews: tuple[Review, ...] = ()
    memory: Memory | None = None
    """What the reviews come to, kept since replaying a large deck takes seconds."""
    star: int = 0
    """The review that its star calls for. A removed word keeps this."""
    hint: Hinted = Hinted()
    undone: tuple[Review, ...] = ()
    """Reviews taken back, kept so that no merge brings them in again."""
    sentence: Sentence | None = None

    @property
    def next_review(self) -> int:
        """A name for it, which holds if the clock is wrong or a merge brings older reviews."""
        return self.reviews[-1].time + 1 if self.reviews else 1

    @property
    def is_called(self) -> bool:
        """Whether a star or a hint awaits a review."""
        return self.next_review in (self.star, self.hint.review)

    def due(self, today: Day) -> Day | None:
        """When to review it, which is today at the earliest. Nothing for a new word."""
        return self.memory and (today if self.is_called else max(self.memory.due, today))

    def is_due(self, today: Day) -> bool:
        return self.due(today) == today

    def is_tried(self, today: Day) -> bool:
        return self.memory is not None and self.memory.day >= today

    def known_spans(self) -> list[tuple[Day, Day]]:
        """Those of its memory. One begun on the day of a hint waits for a later day's recall."""
        spans = list(self.memory.known) if self.memory else []
        for at, (first, end) in enumerate(spans):
            if self.hint.review and first == self.hint.day:
                recalls = (r.day for r in self.reviews if r.grade == Grade.UNAIDED)
                spans[at] = (next((day for day in recalls if first < day < end), end), end)
        return spans

    def is_known(self, day: Day) -> bool:
        return any(first <= day < end for first, end in self.known_spans())

    def has_faded(self, today: Day) -> bool:
        """Whether it was known at its last review, and time alone has undone that."""
        return any(self.is_known(r.day) for r in self.reviews[-1:]) and not self.is_known(today)

    def merged(self, other: "Card") -> "Card":
        chosen_at, choice, star = max((c.chosen_at, c.choice, c.star) for c in (self, other))
        undone = tuple(sorted({*self.undone, *other.undone}))
        reviews = tuple(sorted({*self.reviews, *other.reviews}.difference(undone)))
        begun = [card for card in (self, other) if reviews[: len(card.reviews)] == card.reviews]
        start = max(begun, key=lambda card: len(card.reviews), default=Card())
        memory = remember(start.memory, reviews[len(start.reviews) :])
        met, hint = max(self.met, other.met), max(self.hint, other.hint)
        sentence = max(filter(None, (self.sentence, other.sentence)), default=None)
        return Card(met, choice, chosen_at, reviews, memory, star, hint, undone, sentence)


class Listing(NamedTuple):
    """A starter deck or an instructor's list, as the learner last took it up or put it down."""

    time: int
    words: WordList
    """Without lemmas, once it is put down."""
    assigned: bool = False
    """Whether it came from an instructor."""


class LessonName(NamedTuple):
    """What a mark is for. It is stored as `COURSE/UNIT`, or `COURSE/UNIT/PART`."""

    course: str
    unit: str = ""
    part: str = ""
    """A step of the unit, or one item of a step."""

    @classmethod
    def read(cls, name: str) -> "LessonName":
        return cls(*name.split("/", 2))

    def __str__(self) -> str:
        return "/".join(filter(None, self))


class LessonMark(NamedTuple):
    """How far the learner has come in a unit of a course."""

    time: int = 0
    step: str = ""
    """Where they last were. Of two, the later stands."""
    finished: Day = 0
    """The day on which they first came to its end, if they have."""

    def merged(self, other: "LessonMark") -> "LessonMark":
        finished = min(filter(None, (self.finished, other.finished)), default=0)
        return max(self, other)._replace(finished=finished)


@dataclass
class Deck:
    """What a learner has done in one language: cards by id, and lists and lessons by name."""

    cards: dict[str, Card] = field(default_factory=dict)
    lists: dict[str, Listing] = field(default_factory=dict)
    lessons: dict[str, LessonMark] = field(default_factory=dict)
    dailies: set[Day] = field(default_factory=set)
    """The dates whose board of the day was played."""

    def absorb(self, other: "Deck") -> None:
        for lemma, card in other.cards.items():
            self._take(lemma, card)
        for name, listing in other.lists.items():
            self.lists[name] = max(listing, self.lists.get(name, listing), key=_recency)
        for name, mark in other.lessons.items():
            self.lessons[name] = mark.merged(self.lessons.get(name, mark))
        self.dailies |= other.dailies

    def redirected(self, redirects: Mapping[str, str]) -> "Deck":
        """The deck under today's ids. An id that the lexicon does not know stays as it is."""
        deck = Deck(lessons=dict(self.lessons), dailies=set(self.dailies))
        for name, card in self.cards.items():
            lemma, mark, rest = name.partition(SKILL_MARK)
            deck._take(redirects.get(lemma, lemma) + mark + rest, card)
        for name, listing in self.lists.items():
            words = listing.words
            if not redirects.keys().isdisjoint(words.lemmas):
                lemmas = list(dict.fromkeys(redirects.get(m, m) for m in words.lemmas))
                glosses = {redirects.get(m, m): gloss for m, gloss in words.glosses.items()}
                words = WordList(words.title, lemmas, glosses)
            deck.lists[name] = listing._replace(words=words)
        return deck

    def members(self) -> dict[str, Card]:
        """The words being learnt: met, hinted at, starred, reviewed or listed, and not removed."""
        listed = {m: _UNTOUCHED for listing in self.lists.values() for m in listing.words.lemmas}
        return {
            lemma: card
            for lemma, card in (listed | self.cards).items()
            if card.choice != "removed"
            and SKILL_MARK not in lemma
            and (card.reviews or card.met or card.hint.review or card.choice or lemma in listed)
        }

    def skills(self) -> dict[str, Card]:
        """The cards that are not words, once they have been reviewed."""
        return {name: c for name, c in self.cards.items() if SKILL_MARK in name and c.reviews}

    def mark(self, name: LessonName) -> LessonMark:
        return self.lessons.get(str(name), LessonMark())

    def finished_lessons(self) -> dict[LessonName, Day]:
        """When each unit was finished."""
        days = {LessonName.read(name): mark.finished for name, mark in self.lessons.items()}
        return {name: day for name, day in days.items() if day and not name.part}

    def glosses(self) -> dict[str, str]:
        """The instructors' own glosses. Of two for one word, that of the later list."""
        lists = sorted(self.lists.values(), key=lambda listing: listing.time)
        return {m: gloss for listing in lists for m, gloss in listing.words.glosses.items()}

    def beyond(self, older: "Deck") -> "Deck":
        """The change that makes an older deck into this one."""
        cards = {m: card for m, card in self.cards.items() if card != older.cards.get(m)}
        lists = {n: listing for n, listing in self.lists.items() if listing != older.lists.get(n)}
        lessons = {n: mark for n, mark in self.lessons.items() if mark != older.lessons.get(n)}
        return Deck(cards, lists, lessons, self.dailies - older.dailies)

    def reviews(self) -> set[tuple[str, Review]]:
        return {(lemma, review) for lemma, card in self.cards.items() for review in card.reviews}

    def _take(self, lemma: str, card: Card) -> None:
        held = self.cards.get(lemma)
        self.cards[lemma] = card if held is None or held == card else held.merged(card)


_UNTOUCHED = Card()


def merged(decks: Iterable[Deck]) -> Deck:
    whole = Deck()
    for deck in decks:
        whole.absorb(deck)
    return whole


def reviewed(grades: Mapping[str, Grade], now: Now) -> Deck:
    """The change that records a review of each lemma or skill."""
    reviews = {lemma: (Review(now.time, now.day, int(grade)),) for lemma, grade in grades.items()}
    return Deck({m: Card(reviews=one, memory=remember(None, one)) for m, one in reviews.items()})


def taken_back(change: Deck) -> Deck:
    """The change that undoes the reviews of another."""
    return Deck({lemma: Card(undone=card.reviews) for lemma, card in change.cards.items()})


def name_of(words: WordList) -> str:
    """A name that follows from the contents, so a link opened twice adds one list."""
    contents = repr((words.title, list(words.lemmas), sorted(words.glosses.items())))
    return f"{crc32(contents.encode()):08x}{adler32(contents.encode()):08x}"


def _recency(listing: Listing) -> tuple[object, ...]:
    words = listing.words
    return listing.time, words.lemmas, words.title, sorted(words.glosses.items()), listing.assigned
