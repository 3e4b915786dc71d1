"""A learner's way through a course: where they are, and the one thing to do next.

A unit's mark is under `COURSE/UNIT`, and says where they last were. Each of its steps has a mark
of its own under `COURSE/UNIT/STEP`, so that steps done on two devices add up.
"""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from wordtafl.course.records import UnitWord
from wordtafl.drill.cells.schedule import due_cells
from wordtafl.drill.deck import Deck, LessonMark, Listing
from wordtafl.drill.letters.skills import due_letters
from wordtafl.drill.memory import Now
from wordtafl.drill.study import Study
from wordtafl.vocabulary.word_lists import WordList

StepName = Literal["notes", "letters", "words", "board", "forms", "sentences", "end"]
UnitState = Literal["new", "begun", "finished"]

EXERCISES: tuple[StepName, ...] = ("letters", "board", "forms", "sentences")
"""The steps that finish a unit. Whoever can do them need not read the others."""

_UNMARKED = LessonMark(0, "")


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
    practised: int
    """How many of its words will come back for review."""


class UnitOutline(NamedTuple):
    """As much of a unit as its progress depends on."""

    course: str
    unit: str
    steps: list[StepName]
    lemmas: list[str]

    def name(self, step: StepName | None = None) -> str:
        return "/".join(filter(None, (self.course, self.unit, step)))


def way_through(course: str, units: Sequence[str], study: Study) -> CourseWay:
    standings = [_standing(course, unit, study.deck) for unit in units]
    return CourseWay(standings, _reviews(study), _next_unit(course, standings, study.deck))


def outcome_of(outline: UnitOutline, study: Study) -> UnitOutcome:
    done = [step for step in outline.steps if _mark(outline.name(step), study.deck).finished]
    left = [step for step in outline.steps if step in EXERCISES and step not in done]
    standing = _standing(outline.course, outline.unit, study.deck)
    return UnitOutcome(standing, done, left, len(_practised(outline.lemmas, study)))


def moved(outline: UnitOutline, place: str, deck: Deck, now: Now) -> Deck:
    """The change that puts the learner at a place in a unit, and so makes it the one in hand."""
    held = _mark(outline.name(), deck)
    if held.step == place and held.time == _latest(deck):
        return Deck()
    return Deck(lessons={outline.name(): restamped(held, deck, now)._replace(step=place)})


def completed(outline: UnitOutline, step: StepName, study: Study, now: Now) -> Deck:
    """The change that records a step as done. With the end, or the last exercise, the unit is."""
    left = outcome_of(outline, study).left
    names = [outline.name(step)]
    if step == "end" or left == [step]:
        names += [outline.name(), outline.name("end")]
    marks = {name: _mark(name, study.deck) for name in names}
    return Deck(
        lessons={
            name: restamped(mark, study.deck, now)._replace(finished=now.day)
            for name, mark in marks.items()
            if not mark.finished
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


def _mark(name: str, deck: Deck) -> LessonMark:
    return deck.lessons.get(name, _UNMARKED)


def _standing(course: str, unit: str, deck: Deck) -> UnitStanding:
    mark = _mark(f"{course}/{unit}", deck)
    state: UnitState = "finished" if mark.finished else "begun" if mark.step else "new"
    return UnitStanding(unit, state, mark.step)


def _next_unit(course: str, units: Sequence[UnitStanding], deck: Deck) -> str:
    """The first unfinished one from where the learner last made headway, and then any passed over.

    To go through a finished unit again is no headway, so that counts from its first ending.
    """

    def headway(at: int) -> int:
        name = f"{course}/{units[at].id}"
        return deck.lessons.get(f"{name}/end", _mark(name, deck)).time

    latest = max(range(len(units)), key=headway, default=0)
    onward = [*units[latest:], *units[:latest]]
    return next((unit.id for unit in onward if unit.state != "finished"), "")


def _reviews(study: Study) -> int:
    """What has been tried today waits for tomorrow, or one stubborn word would bar the way."""
    deck, today = study.deck, study.today
    cards = [
        *study.askable.values(),
        *(deck.cards[cell] for cell in due_cells(deck, today)),
        *(skill.card(deck) for skill in due_letters(deck, study.lexicon.language, today)),
    ]
    return sum(bool(c.memory and c.memory.day < today and c.due(today) == today) for c in cards)


def _practised(lemmas: Iterable[str], study: Study) -> list[str]:
    return [m for m in dict.fromkeys(lemmas) if m in study.cards and study.cards[m].reviews]
