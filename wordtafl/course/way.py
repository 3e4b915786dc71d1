"""A learner's way through a course: where they are, and the one thing to do next.

A unit's mark is under `COURSE/UNIT`, and says where they last were. Each of its steps has a mark
of its own under `COURSE/UNIT/STEP`, as has each item of a step that must be answered, so that
what is done on two devices adds up.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from wordtafl.course.records import UnitWord
from wordtafl.drill.deck import Deck, LessonMark, LessonName, Listing
from wordtafl.drill.memory import Now
from wordtafl.drill.overview import reviews_owed
from wordtafl.drill.study import Study
from wordtafl.vocabulary.word_lists import WordList

StepName = Literal["notes", "letters", "words", "board", "forms", "sentences", "end"]
UnitState = Literal["new", "begun", "finished"]

EXERCISES: tuple[StepName, ...] = ("letters", "board", "forms", "sentences")
"""The steps that finish a unit. Whoever can do them need not read the others."""


class UnitStanding(NamedTuple):
    id: str
    state: UnitState
    place: str
    """Where the learner last was, as the page wrote it."""


class CourseWay(NamedTuple):
    units: list[UnitStanding]
    reviews: int
    """How many words, cells and letters to review before going on."""
    unit: str
    """The id of the one to do after those. Empty when all are finished."""


class UnitOutcome(NamedTuple):
    """What a learner has done in a unit, over all their visits."""

    standing: UnitStanding
    done: list[StepName]
    left: list[StepName]
    """The exercises that are not done."""
    unanswered: dict[str, list[int]]
    """For each of those, the items that it still lacks, counting from 0."""
    practised: int
    """How many of its words will come back for review."""


class UnitOutline(NamedTuple):
    """As much of a unit as its progress depends on."""

    course: str
    unit: str
    steps: list[StepName]
    lemmas: list[str]
    items: dict[str, int]
    """By step, how many it has that must each be answered. Any other is done as a whole."""

    def name(self, part: str = "") -> LessonName:
        return LessonName(self.course, self.unit, part)

    def item_names(self, step: StepName) -> list[LessonName]:
        return [self.name(f"{step}-{at + 1}") for at in range(self.items.get(step, 0))]


def way_through(course: str, units: Sequence[str], study: Study) -> CourseWay:
    standings = [_standing(LessonName(course, unit), study.deck) for unit in units]
    return CourseWay(standings, reviews_owed(study), _next_unit(course, standings, study.deck))


def outcome_of(outline: UnitOutline, study: Study) -> UnitOutcome:
    deck = study.deck
    done = [step for step in outline.steps if deck.mark(outline.name(step)).finished]
    left = [step for step in outline.steps if step in EXERCISES and step not in done]
    unanswered: dict[str, list[int]] = {
        step: [at for at, n in enumerate(outline.item_names(step)) if not deck.mark(n).finished]
        for step in left
    }
    practised = len(_practised(outline.lemmas, study))
    return UnitOutcome(_standing(outline.name(), deck), done, left, unanswered, practised)


def moved(outline: UnitOutline, place: str, deck: Deck, now: Now) -> Deck:
    """The change that puts the learner at a place in a unit, and so makes it the one in hand."""
    held = deck.mark(outline.name())
    if held.step == place and held.time == _latest(deck):
        return Deck()
    return Deck(lessons={str(outline.name()): restamped(held, deck, now)._replace(step=place)})


def completed(outline: UnitOutline, step: StepName, study: Study, now: Now, item: int = 0) -> Deck:
    """The change that records a step as done, or an item of one that has several.

    The step is done with the last of its items, and the unit with its last exercise or its end.
    """
    outcome = outcome_of(outline, study)
    names = outline.item_names(step)[item : item + 1]
    if {*outcome.unanswered.get(step, ())} <= {item}:
        names.append(outline.name(step))
        if step == "end" or outcome.left == [step]:
            names += [outline.name(), outline.name("end")]
    return Deck(
        lessons={
            str(name): restamped(mark, study.deck, now)._replace(finished=now.day)
            for name in names
            if not (mark := study.deck.mark(name)).finished
        }
    )


def listed(course: str, title: str, words: Sequence[UnitWord], study: Study) -> Deck:
    """The change that keeps a course's glosses for those of its words that have been practised.

    No other word is listed, so a unit that was opened and left adds nothing to the drill. The
    list is dated before any other, whose glosses therefore stand, and stays down once put down.
    """
    name = f"course:{course}"
    held = study.deck.lists.get(name, Listing(0, WordList(title, [])))
    if held.time and not held.words.lemmas:
        return Deck()
    practised = _practised((word.lemma for word in words), study)
    lemmas = list(dict.fromkeys([*held.words.lemmas, *practised]))
    own = {word.lemma: word.gloss for word in words if word.gloss and word.lemma in practised}
    longer = WordList(title, lemmas, {**held.words.glosses, **own})
    is_new = lemmas and longer != held.words
    return Deck(lists={name: Listing(held.time + 1, longer)} if is_new else {})


def restamped(mark: LessonMark, deck: Deck, now: Now) -> LessonMark:
    """A mark made the latest of all, even if the clock has gone back."""
    return mark._replace(time=max(now.time, _latest(deck) + 1))


def _latest(deck: Deck) -> int:
    return max((mark.time for mark in deck.lessons.values()), default=0)


def _standing(name: LessonName, deck: Deck) -> UnitStanding:
    mark = deck.mark(name)
    state: UnitState = "finished" if mark.finished else "begun" if mark.step else "new"
    return UnitStanding(name.unit, state, mark.step)


def _next_unit(course: str, units: Sequence[UnitStanding], deck: Deck) -> str:
    """The first unfinished one from where the learner last made headway, and then any passed over.

    To go through a finished unit again is no headway, so that counts from its first ending.
    """

    def headway(at: int) -> int:
        name = LessonName(course, units[at].id)
        return deck.mark(name._replace(part="end")).time or deck.mark(name).time

    latest = max(range(len(units)), key=headway, default=0)
    onward = [*units[latest:], *units[:latest]]
    return next((unit.id for unit in onward if unit.state != "finished"), "")


def _practised(lemmas: Iterable[str], study: Study) -> list[str]:
    return [m for m in dict.fromkeys(lemmas) if m in study.cards and study.cards[m].reviews]
