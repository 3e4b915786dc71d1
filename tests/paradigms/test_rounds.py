"""Rounds, boards and the schedule of cells."""

from random import Random

import pytest

from site_builder.courses.built_in import built_in_course
from site_builder.lexicons.stored import load_lexicon, load_stored
from tests.support.paradigms import LANGUAGES, MONDAY, after, many_words, marker, rounds, tables
from wordtafl.board.solver import trace
from wordtafl.drill.cells.boards import cell_card, deal_cells, guess_cell, plantable
from wordtafl.drill.cells.catalogue import catalogue_of
from wordtafl.drill.cells.schedule import cell_summary, due_cells
from wordtafl.drill.cells.tallies import tallied
from wordtafl.drill.clues import settled
from wordtafl.drill.deck import Card, Deck, merged, reviewed
from wordtafl.drill.due_skills import askable_skills, due_skills
from wordtafl.drill.memory import Grade
from wordtafl.drill.skills import practice_reviews
from wordtafl.drill.study import Study
from wordtafl.errors import InputError
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.paradigms.cells import WordCell
from wordtafl.paradigms.parsing import mark_parse
from wordtafl.paradigms.selection import select

ENDING = "weak-masculines:dat-pl"


def cards_of(steps):
    singles = [step.question.card for step in steps if step.question]
    return singles + [cell.card for step in steps if step.grid for cell in step.grid.asked]


def deck_with(*cards, grade=Grade.UNAIDED):
    return reviewed(dict.fromkeys(cards, grade), MONDAY)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_set_deals_rounds_whose_cells_come_back_for_review(lang):
    for name in tables(lang).sets:
        selection = select(name, load_lexicon(lang))
        for exercise in ("give", "table", "mixed"):
            cards = cards_of(rounds(lang=lang).deal(selection, exercise))
            assert cards, (name, exercise)
        review = rounds(deck_with(*cards), after(30), lang).review()
        assert sorted(cards_of(review)) == sorted(set(cards))
        for question in (step.question for step in review):
            assert tables(lang).cell_of(question.lemma.id, question.parse) == question.card
            assert question.menu or question.parse != tables(lang).cited_cell(question.lemma.id)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_lesson_asks_its_own_cells_with_no_word_that_a_beginner_lacks(lang):
    inflections = tables(lang)
    pronouns = {
        form.key
        for lemma in inflections.irregular
        if inflections.lemma(lemma).pos != "verb"
        for parse in inflections.table(lemma)
        for form in inflections.forms(lemma, parse)
    }
    for text in (text for unit in built_in_course(lang).units for text in unit.paradigms):
        selection = select(text, load_lexicon(lang))
        steps = rounds(lang=lang).deal(selection, "lesson")
        # An infinitive is recognised as a word, and has no question of its own.
        asked = {cell for cell in selection.cells if cell.parse != "inf"}
        assert {inflections.cell_of(*cell) for cell in asked} <= set(cards_of(steps))
        assert len(steps) <= 10
        for question in (step.question for step in steps if step.question):
            assert (question.lemma.id, question.parse) in selection.cells
            words, at = question.phrase[:2] if question.phrase else ([], 0)
            assert {word.key for word in words[:at] + words[at + 1 :]} <= pronouns


@pytest.mark.parametrize("text", ["personal-pronouns", "se-det", "he-pron: nom/acc"])
def test_a_lesson_asks_each_headword_and_each_cell_that_shares_a_form(text):
    selection = select(text, load_lexicon("ang"))
    for seed in range(5):
        cards = cards_of(rounds(seed=seed).deal(selection, "lesson"))
        assert set(cards) == {tables().cell_of(*cell) for cell in selection.cells}


@pytest.mark.parametrize(
    ("lang", "text", "pronouns"),
    [
        ("ang", "wesan-v: pres 1/2/3 sg, pres pl", ["iċ", "þū", "hē", "wē, ġē, hīe"]),
        ("runic", "lata-v: past 3 sg/pl, past 1 sg", ["iak", "hann, hōn", "þæiR"]),
    ],
)
def test_a_lesson_asks_for_a_verb_by_its_pronoun(lang, text, pronouns):
    *questions, table = rounds(lang=lang).deal(select(text, load_lexicon(lang)), "lesson")
    assert [cell.cue.subject.pronoun for cell in table.grid.asked] == pronouns
    for question, _ in questions:
        assert not question.menu and question.cue.subject.rest == question.parse.split()[0]
        assert question.cue.subject.pronoun == question.phrase.words[0].text


def test_no_case_is_named_or_asked_while_only_the_nominative_is_met():
    lesson = rounds().deal(select("he-pron: nom", load_lexicon("ang")), "lesson")
    grid, cards = lesson[-1].grid, [*cards_of(lesson), "se-det:fem-nom-sg", "se-det:nom-pl"]
    assert grid.caption == "" and [cell.cue.sense for cell in grid.asked] == ["it", "she", "they"]
    said = marker("ws").mark(WordCell("he-pron", "fem nom sg"), "hie", grid.met).message
    assert said == "“hīe” is ‘they’."
    reviews = [
        step for n in range(9) for step in rounds(deck_with(*cards), after(30), seed=n).review()
    ]
    asked = set()
    for q in (step.question for step in [*lesson[:-1], *reviews]):
        assert "nom" not in q.cue.terms
        if q.menu:
            asked |= {(q.lemma.id, choice.category) for choice in q.menu.choices}
            truth = mark_parse(q.lemma.id, q.phrase, q.menu, None, marker("ws"), q.met).message
            assert "ative" not in truth and not q.menu.shared
            assert mark_parse(q.lemma.id, q.phrase, q.menu, [q.parse], marker("ws"), q.met).right
    assert asked == {("he-pron", "meaning"), ("se-det", "gender"), ("se-det", "number")}


def test_a_headword_comes_back_to_be_parsed_though_it_is_the_only_cell_met():
    [step] = rounds(deck_with("se-det:masc-nom-sg"), after(30)).review()
    assert len(step.question.menu.parses) > 1


def test_a_set_whose_only_parse_is_one_answer_is_not_parsed():
    steps = rounds().deal(select("comparison", load_lexicon("ang")), "mixed")
    assert steps and not any(step.question.menu for step in steps)


def test_an_ending_comes_back_on_other_words_and_on_the_learner_s_own():
    def words(deck):
        return {rounds(deck, after(9), seed=n).review()[0].question.lemma.id for n in range(20)}

    assert len(words(deck_with(ENDING))) > 3
    own = ["guma-n", "cempa-n", "steorra-n"]
    deck = merged([deck_with(ENDING), Deck(dict.fromkeys([*own, "stan-n"], Card("found")))])
    assert words(deck) == set(own)


def study_of(deck, now=MONDAY):
    return Study(deck, load_lexicon("ang"), now.day)


def test_only_a_first_answer_is_a_review_and_a_missed_cell_is_soon_due():
    answers = [(ENDING, True), ("se-det:dat-pl", False), ("se-det:gen-pl", True)]
    grades = tallied(answers, {"se-det:gen-pl": 1}).firsts
    deck = merged([practice_reviews(grades, Deck(), MONDAY), deck_with("letter:f-read")])
    assert [*due_cells(study_of(deck))] == ["se-det:dat-pl"]
    assert sorted(due_cells(study_of(deck, after(30)))) == ["se-det:dat-pl", ENDING]
    assert tallied(answers, {}, copied=True).firsts == {}


def test_a_missed_cell_returns_twice_at_most():
    misses, returns = {}, []
    for _ in range(4):
        misses, _, again = tallied([(ENDING, False)], misses)
        returns.append(again)
    assert returns == [[ENDING], [ENDING], [], []]


def test_before_a_cell_is_due_only_a_miss_counts():
    deck, right, wrong = deck_with(ENDING), {ENDING: Grade.UNAIDED}, {ENDING: Grade.MISSED}
    assert practice_reviews(right, deck, MONDAY) == Deck()
    assert practice_reviews(wrong, deck, MONDAY) == reviewed(wrong, MONDAY)
    assert practice_reviews(right, deck, after(30)) == reviewed(right, after(30))


def test_a_skill_that_this_release_lacks_is_never_due():
    deck = deck_with(ENDING, "gone-n:dat-pl", "se-det:abl", "letter:f-read")
    study = study_of(deck, after(30))
    assert [*map(list, due_skills(study))] == [[ENDING], []]
    assert [*askable_skills(study)] == [ENDING]
    assert catalogue_of(study).due == 1


def test_progress_shows_each_begun_paradigm_and_passes_over_unknown_ones():
    missed = deck_with("se-det:dat-pl", grade=Grade.MISSED)
    deck = merged([deck_with(ENDING, "gone:dat-pl", "se-det:abl"), missed])
    study = study_of(deck)
    met = [
        (paradigm.title, [(c.form, c.state) for c in paradigm.cells if c.state != "new"])
        for paradigm in cell_summary(study)
    ]
    assert met == [("sē", [("þǣm", "due")]), ("Weak masculines", [("namum", "known")])]
    assert catalogue_of(study).suggested.name == "se"
    assert len(rounds(deck, after(30)).review()) == 2


def test_a_deck_without_cells_needs_no_annex():
    lexicon = Lexicon.from_words(["stone"])
    lexicon.annex = None
    assert cell_summary(Study(Deck(), lexicon, MONDAY.day)) == []


def board_of(name, lang="ang", seed=0):
    cells = select(name, load_lexicon(lang)).cells
    return deal_cells(cells, tables(lang), load_stored(lang).dice(), Random(seed))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_board_holds_its_clues_and_each_form_answers_its_own(lang):
    for name in [*tables(lang).sets, *many_words(lang)[-20:]]:
        if not plantable(select(name, load_lexicon(lang)).cells, tables(lang)):
            assert name not in tables(lang).sets
            continue
        board, dealt = board_of(name, lang)
        clues = dealt
        for clue in dealt:
            assert "".join(board.faces[die] for die in clue.path) == clue.key
            assert trace(board, clue.key)
            clues = guess_cell(clue.key, board, clues, marker("attested", lang)).clues
        grades = settled(dealt, clues, cell_card(tables(lang)))
        assert grades and set(grades.values()) == {Grade.UNAIDED}
        assert [clue.answer for clue in clues] == [clue.key for clue in dealt]


def test_a_board_says_what_a_stray_form_is_and_credits_a_form_once():
    board, clues = board_of("nama-n")
    said = guess_cell("nama", board, clues, marker("ws")).message
    assert said == "“nama” is the nominative singular. It answers no clue."
    found = guess_cell("namum", board, clues, marker("ws")).clues
    assert settled(clues, found, cell_card(tables())) == {ENDING: Grade.UNAIDED}
    assert guess_cell("namum", board, found, marker("ws")).clues == found
    with pytest.raises(InputError, match="100 letters at most"):
        guess_cell("namum" + " " * 100, board, clues, marker("ws"))
