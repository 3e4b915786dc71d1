"""A drill board: dealing it with its clues, and crediting what the learner finds."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from wordtafl.board.board import Board
from wordtafl.board.dice import Dice
from wordtafl.board.paths import Path
from wordtafl.board.planting import plant
from wordtafl.board.solver import trace
from wordtafl.drill.deck import Sentence
from wordtafl.drill.memory import Grade
from wordtafl.errors import quoted
from wordtafl.game.referee import Referee, Verdict
from wordtafl.game.remarks import remark
from wordtafl.game.tally import tally
from wordtafl.language.aliases import meanings
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, SHORTEST_WORD, Lemma, Reading
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.teaching import TaughtForm, dictionary_form, fits_a_board, inflected_form

MOST_CLUES = 7
"""As many as a phone shows beside a board."""
_CANDIDATES = 24


class Clue(NamedTuple):
    """A planted word, and how the learner has fared with it."""

    lemma: Lemma
    key: str
    path: Path
    parse: str = ""
    """If given, only this form will do."""
    hinted: bool = False
    grade: Grade | None = None
    answer: str = ""
    """The spelling by which it was found."""
    sentence: Sentence | None = None

    def helped(self) -> "Clue":
        """After a hint: first the die that it starts on, then the word, which is a miss."""
        return self.given_up() if self.hinted else self._replace(hinted=self.grade is None)

    def found(self, key: str) -> "Clue":
        return self._replace(grade=Grade.HINTED if self.hinted else Grade.UNAIDED, answer=key)

    def given_up(self) -> "Clue":
        return self._replace(grade=self.grade or Grade.MISSED)

    def reopened(self) -> "Clue":
        """Once its miss is undone. The answer has been seen, so it can only be found with help."""
        return self._replace(grade=None, hinted=True)


class ClueAnswer(NamedTuple):
    """What came of an entry."""

    clues: Sequence[Clue]
    message: str


def deal_drill(
    queue: Iterable[Lemma],
    lexicon: Lexicon,
    dice: Dice,
    rng: Random,
    *,
    parses: bool = False,
) -> tuple[Board, list[Clue]]:
    """A board with the first word of the queue that fits one, and as many more as will go."""
    fitting = (m for m in queue if fits_a_board(dictionary_form(m, lexicon)))
    candidates = islice(_distinct_forms(fitting, lexicon, rng if parses else None), _CANDIDATES)
    by_key = {form.key: (lemma, form.parse) for lemma, form in candidates}
    board, paths = plant(list(by_key), dice, rng, MOST_CLUES)
    clues = [Clue(by_key[key][0], key, path, by_key[key][1]) for key, path in paths.items()]
    return board, sorted(clues, key=lambda clue: (len(clue.key), clue.lemma.gloss))


def _distinct_forms(
    queue: Iterable[Lemma], lexicon: Lexicon, inflect: Random | None
) -> Iterator[tuple[Lemma, TaughtForm]]:
    """A form for each word, unless it shares a spelling or a clue with an earlier one.

    With both god and gōd on a board, entering g-o-d would not show which the learner knew.
    """
    taken: set[str] = set()
    readable: set[str] = set()
    glosses: set[str] = set()
    for lemma in queue:
        key = dictionary_form(lemma, lexicon)
        form = inflected_form(lemma, lexicon, inflect) if inflect else TaughtForm(key)
        entry = lexicon.entry(form.key)
        homographs = {reading.lemma for reading in entry.readings} if entry else set()
        if lemma.id not in readable and taken.isdisjoint(homographs) and lemma.gloss not in glosses:
            taken.add(lemma.id)
            readable |= homographs
            glosses.add(lemma.gloss)
            yield lemma, form


def guess(typed: str, board: Board, clues: Sequence[Clue], referee: Referee) -> ClueAnswer:
    """Credit an entry to the one clue that it answers, in any spelling that the board holds.

    A reading of the clued lemma is enough, however unlikely beside another lemma's. The planted
    spelling always is, since a saved board may have one that the lexicon has since dropped.
    """
    language, text = referee.language, typed.strip()[:MAX_WORD_LETTERS]

    def begins_a_word(letters: str) -> bool:
        return referee.lexicon.has_prefix(letters) or any(c.key.startswith(letters) for c in clues)

    verdicts = [*map(referee.judge, meanings(text, language, begins_a_word))]
    matches = [
        (verdict, index, readings)
        for verdict in verdicts
        for index, clue in enumerate(clues)
        if (readings := _readings_as(clue, verdict, referee))
        if verdict.accepted or (verdict.reason == "too-short" and len(clue.key) < SHORTEST_WORD)
    ]
    spent = {clue.answer or clue.key for clue in clues if clue.grade}
    answers = [
        (verdict.key != clues[index].key, index, verdict.key)
        for verdict, index, readings in matches
        if not clues[index].grade and _fits(clues[index], readings) and trace(board, verdict.key)
        if verdict.key not in spent
    ]
    keys = {verdict.key for verdict in verdicts}
    answers += [(False, at, c.key) for at, c in enumerate(clues) if not c.grade and c.key in keys]
    if answers:
        _, index, key = min(answers)
        clue = clues[index].found(key)
        message = f"Yes: {language.cite(key)}, ‘{clue.lemma.gloss}’."
        readings = _readings_as(clue, referee.judge(key), referee)
        if key != clue.key and all(reading.slip for reading in readings):
            message += f" That spelling is a slip: learn {language.cite(clue.key)}."
        return ClueAnswer([*clues[:index], clue, *clues[index + 1 :]], message)
    for verdict, index, readings in matches:
        word, clue = language.cite(verdict.key), clues[index]
        if clue.grade:
            return ClueAnswer(clues, f"The clue ‘{clue.lemma.gloss}’ is already answered.")
        if not _fits(clue, readings):
            return ClueAnswer(clues, f"{word} is the right word, but not the form asked for.")
        if not clue.parse and not _is_planted_form(clue, readings, referee):
            said = "is a form of the right word. The board has the form that it is listed under."
            return ClueAnswer(clues, f"{word} {said}")
        return ClueAnswer(clues, f"{word} is the right word, but the board spells it another way.")
    has_short_words = any(len(clue.key) < SHORTEST_WORD for clue in clues)
    if has_short_words and referee.look_up(text).reason == "too-short":
        return ClueAnswer(clues, f"{quoted(text)} answers no clue.")
    return ClueAnswer(clues, _off_the_clues(typed, board, referee))


def _word_card(clue: Clue) -> str:
    return clue.lemma.id


def settled(
    before: Iterable[Clue], after: Iterable[Clue], card_of: Callable[[Clue], str] = _word_card
) -> dict[str, Grade]:
    """By the id of its card, the grade of each clue that a move has just settled."""
    pairs = zip(before, after, strict=True)
    return {card_of(new): new.grade for old, new in pairs if new.grade and not old.grade}


def reopened(
    clues: Iterable[Clue], cards: Collection[str], card_of: Callable[[Clue], str] = _word_card
) -> list[Clue]:
    """The clues once the reviews of these cards are taken back."""
    return [clue.reopened() if card_of(clue) in cards else clue for clue in clues]


def _readings_as(clue: Clue, verdict: Verdict, referee: Referee) -> list[Reading]:
    lemma = referee.lexicon.redirects.get(clue.lemma.id, clue.lemma.id)
    return [reading for reading in verdict.readings if reading.lemma == lemma]


def _fits(clue: Clue, readings: Iterable[Reading]) -> bool:
    return not clue.parse or any(clue.parse in reading.parses for reading in readings)


def _is_planted_form(clue: Clue, readings: Iterable[Reading], referee: Referee) -> bool:
    planted = _readings_as(clue, referee.judge(clue.key), referee)
    parses = {parse for reading in planted for parse in reading.parses}
    return not parses or any(parses.intersection(reading.parses) for reading in readings)


def _off_the_clues(typed: str, board: Board, referee: Referee) -> str:
    [play] = tally(referee, board, [typed])
    if play.message:
        return play.message
    lemma = referee.lexicon.lemma(play.verdict.reading.lemma) if play.verdict.reading else None
    meaning = f", ‘{lemma.gloss}’," if lemma and lemma.gloss else ""
    said = f"{referee.language.cite(play.verdict.word)}{meaning} is a word, but answers no clue."
    return f"{said} {remark(play.verdict, referee)}".rstrip()
