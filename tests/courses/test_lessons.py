"""A learner's way through a course, its boards and its questions."""

from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.courses.built_in import built_in_course
from site_builder.lexicons.stored import load_lexicon, load_stored
from wordtafl.board.board import Board
from wordtafl.course.boards import deal_round, dice_with, word_round
from wordtafl.course.questions import offers_for
from wordtafl.course.records import Example, ExampleWord, UnitWord
from wordtafl.course.way import UnitOutline, completed, listed, moved, outcome_of, way_through
from wordtafl.drill.clocks import DAY
from wordtafl.drill.clues import MOST_CLUES, guess
from wordtafl.drill.deck import Deck, Listing, merged, reviewed
from wordtafl.drill.formats import read_stored, write_stored
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.overview import overview_of
from wordtafl.drill.progress import forecast
from wordtafl.drill.study import Study
from wordtafl.game.referee import Referee
from wordtafl.vocabulary.word_lists import WordList

NOON = 20_800 * DAY + DAY // 2
UNITS = ["one", "two", "three", "four"]
STEPS = ["notes", "words", "board", "sentences", "end"]
WORDS = [
    UnitWord("staeinn-n", "stæinn", "noun", "rock", "stain"),
    UnitWord("run-n", "rūn", "noun", "rune", "run"),
    UnitWord("i-prep", "ī", "preposition", "in", "i"),
]


@cache
def dice_of(lang):
    return load_stored(lang).dice(16)


def outline(unit="one", sentences=1):
    return UnitOutline("runes", unit, STEPS, [w.lemma for w in WORDS], {"sentences": sentences})


class Learner:
    """Each change goes through the stored format, a second after the last."""

    def __init__(self):
        self.deck, self.now = Deck(), Now(NOON)

    @property
    def study(self):
        return Study(self.deck, load_lexicon("runic"), self.now.day)

    @property
    def way(self):
        return way_through("runes", UNITS, self.study)

    def keep(self, change):
        self.deck = merged([self.deck, read_stored(write_stored(change))])
        self.wait(1000)

    def wait(self, milliseconds):
        self.now = Now(self.now.time + milliseconds)

    def move(self, unit, place):
        self.keep(moved(outline(unit), place, self.deck, self.now))

    def complete(self, unit, step="end"):
        self.keep(completed(outline(unit), step, self.study, self.now))

    def review(self, name, grade=Grade.UNAIDED):
        self.keep(reviewed({name: grade}, self.now))

    def list_words(self):
        self.keep(listed("runes", "Runes", WORDS, self.study))

    def round(self, afresh=False):
        dice = dice_of("runic")
        dealt, change = word_round(outline(), WORDS, dice, self.study, self.now, afresh=afresh)
        self.keep(change)
        return dealt

    def grades(self, afresh=False):
        return {c.lemma.id: c.grade for b in self.round(afresh).boards for c in b.clues if c.grade}


@pytest.fixture
def learner():
    return Learner()


def test_the_next_unit_is_the_one_in_hand_or_the_one_after_the_latest_finished(learner):
    assert learner.way.unit == "one"
    learner.move("three", "words-4")
    assert (learner.way.unit, learner.way.units[2]) == ("three", ("three", "begun", "words-4"))
    learner.complete("three")
    assert learner.way.unit == "four"
    learner.complete("four")
    assert learner.way.unit == "one"
    learner.complete("one")
    learner.complete("two")
    assert learner.way.unit == ""


def test_going_through_a_unit_again_loses_neither_its_finish_nor_the_way(learner):
    learner.complete("one")
    learner.complete("three")
    learner.move("one", "board")
    learner.complete("one", "board")
    learner.complete("one")
    assert (learner.way.unit, learner.way.units[0].state) == ("four", "finished")


def test_a_place_is_kept_though_the_clock_has_gone_back(learner):
    learner.move("two", "words")
    learner.wait(-30 * DAY)
    learner.move("two", "board")
    learner.move("one", "board")
    assert (learner.way.unit, learner.way.units[1].place) == ("one", "board")


def test_a_unit_is_finished_by_its_exercises_and_not_by_reaching_its_end(learner):
    learner.move("one", "end")
    learner.complete("one", "sentences")
    outcome = outcome_of(outline(), learner.study)
    assert (outcome.standing.state, outcome.left) == ("begun", ["board"])
    learner.complete("one", "board")
    assert learner.way.units[0].state == "finished"


def test_a_step_is_done_only_once_each_of_its_items_is_answered_in_any_order(learner):
    three = outline(sentences=3)
    learner.complete("one", "board")
    for item, unanswered in (2, [0, 1]), (2, [0, 1]), (0, [1]):
        learner.keep(completed(three, "sentences", learner.study, learner.now, item))
        assert outcome_of(three, learner.study).unanswered == {"sentences": unanswered}
    assert learner.deck.finished_lessons() == {}
    learner.keep(completed(three, "sentences", learner.study, learner.now, 1))
    assert learner.deck.finished_lessons() == {("runes", "one", ""): learner.now.day}


def test_a_board_teaches_the_words_that_were_passed_over(learner):
    learner.review("i-prep")
    assert learner.round().boards[0].new == ["run-n", "staeinn-n"]
    learner.review("run-n")
    assert not learner.round().boards[0].new
    assert learner.round(afresh=True).boards[0].new == ["staeinn-n"]
    learner.complete("one", "words")
    assert not learner.round().boards[0].new


def test_steps_done_on_two_devices_add_up():
    phone, laptop = Learner(), Learner()
    phone.complete("one", "board")
    laptop.complete("one", "sentences")
    phone.keep(laptop.deck)
    assert outcome_of(outline(), phone.study).left == []


def test_only_reviews_not_yet_tried_today_come_before_the_next_unit(learner):
    learner.keep(Deck(lists={"verbs": Listing(1, WordList("Verbs", ["saetia-v"]))}))
    for name in ("run-n", "letter:f-read", "sasi-pron:masc-acc-sg", "gone-n", "gone-n:acc-sg"):
        learner.review(name, Grade.MISSED)
    assert learner.way.reviews == 0
    learner.wait(DAY)
    assert learner.way.reviews == 3
    learner.review("run-n", Grade.MISSED)
    overview = overview_of(learner.study, 0, "")
    assert learner.way.reviews == overview.owed == 2
    assert (overview.due, overview.cells, overview.letters, overview.tomorrow) == (1, 1, 1, 0)
    assert overview.untried == (0, 0, 1, 1)
    assert forecast(learner.study)[0] == 3
    assert overview_of(learner.study, 0, "verbs").owed == 0


def test_a_word_has_faded_if_time_and_not_a_miss_has_made_it_unknown(learner):
    for word in WORDS:
        learner.review(word.lemma)
    learner.wait(DAY)
    learner.review("run-n", Grade.MISSED)
    assert learner.study.faded == 0
    learner.wait(30 * DAY)
    learner.review("i-prep")
    overview = overview_of(learner.study, 0, "")
    assert (overview.known, overview.faded) == (1, 1)


def test_only_practised_words_enter_the_drill_and_keep_the_courses_gloss(learner):
    learner.round()
    learner.complete("one")
    learner.list_words()
    assert (learner.study.cards, learner.deck.lists) == ({}, {})
    learner.review("staeinn-n")
    learner.list_words()
    assert [(m.id, m.gloss) for m in learner.study.lemmas.values()] == [("staeinn-n", "rock")]


def test_an_instructors_gloss_outranks_the_courses_and_a_list_put_down_stays_down(learner):
    week = WordList("Week 1", ["staeinn-n"], {"staeinn-n": "boulder"})
    learner.keep(learner.study.assign(week, learner.now.time))
    learner.review("staeinn-n")
    learner.list_words()
    assert learner.study.lemmas["staeinn-n"].gloss == "boulder"
    learner.keep(learner.study.set_list("course:runes", Listing(NOON, WordList("Runes", []))))
    learner.list_words()
    assert not learner.deck.lists["course:runes"].words.lemmas


def test_a_board_comes_back_with_its_answers_and_hints(learner):
    learner.review("i-prep")
    [first] = learner.round().boards
    learner.review("run-n", Grade.MISSED)
    learner.keep(learner.study.call_up(["staeinn-n"]))
    [again] = learner.round().boards
    assert again.faces == first.faces
    assert [(c.key, c.grade, c.hinted) for c in again.clues] == [
        ("i", None, False),
        ("run", Grade.MISSED, False),
        ("stain", None, True),
    ]


@pytest.mark.parametrize(("wait", "afresh"), [(0, True), (DAY, False), (-DAY, False)])
def test_a_finished_round_gives_way_when_asked_or_on_another_day(learner, wait, afresh):
    learner.round()
    for word in WORDS:
        learner.review(word.lemma)
    assert len(learner.grades()) == 3
    learner.wait(wait)
    assert learner.grades(afresh) == {}
    learner.review("run-n")
    assert learner.grades() == {"run-n": Grade.UNAIDED}


@pytest.mark.parametrize("lang", ["ang", "runic"])
def test_every_word_of_every_unit_is_on_a_board_and_can_be_entered(lang):
    lexicon, taught = load_lexicon(lang), ""
    referee = Referee(lexicon)
    for seed, unit in enumerate(built_in_course(lang).units):
        taught += unit.letters
        boards, cards = deal_round(unit.words, dice_with(taught, dice_of(lang)), lexicon, seed)
        clued = [clue.lemma.id for board in boards for clue in board.clues]
        assert (sorted(clued), cards) == (sorted(word.lemma for word in unit.words), []), unit.id
        for faces, clues, _ in boards:
            assert len(clues) <= MOST_CLUES
            assert not taught or {*faces} <= {*taught}, unit.id
            for at, clue in enumerate(clues):
                assert "".join(faces[cell] for cell in clue.path) == clue.key
                after, _ = guess(clue.key, Board(faces), clues, referee)
                assert after[at].grade == Grade.UNAIDED, clue


KEYS = st.text("stainurk", max_size=18) | st.just("two words")
OWN_WORDS = st.lists(st.tuples(KEYS, st.sampled_from(["", *"abcdefgh"])), max_size=12)


@settings(max_examples=30, deadline=None, derandomize=True)
@given(OWN_WORDS, st.integers(0, 99))
def test_any_words_are_each_asked_once_and_no_board_is_ambiguous(pairs, seed):
    words = [UnitWord(f"w{at}", key, "noun", gloss, key) for at, (key, gloss) in enumerate(pairs)]
    boards, cards = deal_round(words, dice_of("runic"), load_lexicon("runic"), seed)
    asked = [each.lemma.id for each in [*cards, *(c for board in boards for c in board.clues)]]
    assert sorted(asked) == sorted(word.lemma for word in words if word.gloss)
    assert all(not 0 < len(card.key) <= 16 or " " in card.key for card in cards)
    for _, clues, _ in boards:
        assert len({c.key for c in clues}) == len({c.lemma.gloss for c in clues}) == len(clues)


def sentence(text, translation, parses=""):
    labelled = zip(text.split(), (parses or "-" * 9), strict=False)
    words = [ExampleWord(" ", word, word, word, word, parse) for word, parse in labelled]
    return Example(words, ".", translation)


@pytest.mark.parametrize(
    "other",
    [
        sentence("ċild siehþ wīf", "The child sees the woman.", "n-a"),
        sentence("þæt wīf siehþ þæt ċild", "That woman sees a child."),
        sentence("frōwe siehþ bearn", "The woman (a lady) sees the child!"),
        sentence("hund slǣpþ", ""),
    ],
)
def test_a_translation_that_could_be_right_is_never_offered_as_wrong(other):
    asked = sentence("wīf siehþ ċild", "The woman sees the child.", "n-a")
    assert offers_for(asked, [asked, other]) == []


@pytest.mark.parametrize("lang", ["ang", "runic"])
def test_every_sentence_has_one_right_translation_among_three(lang):
    met, places = [], set()
    for unit in built_in_course(lang).units:
        met += unit.sentences
        for each in unit.sentences:
            offers = offers_for(each, met)
            assert len({offer.sentence.translation for offer in offers}) == 3
            assert [offer.sentence for offer in offers if offer.right] == [each]
            places.add([offer.right for offer in offers].index(True))
    assert places == {0, 1, 2}
