"""The drill of runes: what it teaches, asks, marks and schedules."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.files.resources import LEXICONS, language_data, load_language
from site_builder.lexicons.freshness import table_paths
from site_builder.lexicons.primer_file import PRIMER, load_primer, read_primer
from site_builder.lexicons.stored import load_lexicon
from wordtafl.bridge import Desk, letters, practice
from wordtafl.drill.deck import Deck, reviewed
from wordtafl.drill.formats import read_stored, write_stored
from wordtafl.drill.letters.marking import letter_typed, remaining, verdict
from wordtafl.drill.letters.rounds import LetterDealer, LetterQuestion
from wordtafl.drill.letters.skills import due_letters, letter_standings
from wordtafl.drill.memory import Grade, Now
from wordtafl.drill.skills import practice_reviews
from wordtafl.errors import InputError
from wordtafl.lexicon.packing import pack

RUNIC, FACTS = load_language("runic"), load_primer("runic")
DAY = 86_400_000
MONDAY = Now(20_822 * DAY + DAY // 2)


def after(days):
    return Now(MONDAY.time + days * DAY)


def dealer(deck, now=MONDAY, seed=0, other_shapes=False):
    return LetterDealer(deck, RUNIC, FACTS, now.day, Random(seed), other_shapes)


def sit(batches, deck, now=MONDAY, missing=""):
    """Answer a round, missing these letters at the first try. Gives the skills as asked."""
    asked = []
    for batch in batches:
        queue = batch.questions
        while queue:
            question = queue[0]
            is_missed = question.letter in missing and question.skill not in asked
            grade = verdict(question, "" if is_missed else question.letter, RUNIC, FACTS).grade
            asked.append(question.skill)
            deck.absorb(
                practice_reviews({question.skill.id: grade}, deck, Now(now.time + len(asked)))
            )
            queue = remaining(queue, grade, Random(0))
    return asked


def learnt(letters=RUNIC.alphabet):
    deck = Deck()
    sit(dealer(deck).practice(letters), deck)
    return deck


def marked(letter, typed, way="read"):
    question = LetterQuestion(letter, way, "", [])
    return verdict(question, letter_typed(typed, RUNIC), RUNIC, FACTS)


def test_four_rounds_teach_the_futhark_in_its_order():
    deck, taught = Deck(), []
    while batches := dealer(deck).onward():
        taught += ["".join(batch.taught) for batch in batches]
        sit(batches, deck)
    assert taught == ["fuþo", "rkhn", "iast", "bmlR"]
    assert len(deck.skills()) == 32
    assert deck.members() == {}
    assert read_stored(write_stored(deck)) == deck


LETTERS = st.text(RUNIC.alphabet, max_size=16)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(LETTERS, LETTERS, st.integers(0, 999), st.booleans())
def test_no_rune_is_asked_before_it_is_shown_and_every_question_has_one_answer(
    known, named, seed, other_shapes
):
    seen, asked = set(known), []
    for taught, questions in dealer(learnt(known), MONDAY, seed, other_shapes).practice(named):
        assert len(taught) <= 4 and seen.isdisjoint(taught)
        seen |= set(taught)
        for letter, way, cue, choices in questions:
            asked.append((letter, way))
            assert letter in seen and letter in choices and len(set(choices)) == 4
            assert not cue or set(FACTS.letters[letter].rivals).isdisjoint(choices)
            assert set(FACTS.look_alikes(letter, other_shapes=other_shapes)) & set(choices)
    assert sorted(asked) == sorted((c, way) for c in set(named) for way in ("read", "write"))


def test_the_wrong_choices_look_like_the_rune_in_the_shapes_that_are_shown():
    def beside_s(other_shapes):
        [batch] = dealer(learnt(), other_shapes=other_shapes).practice("s")
        return set(batch.questions[0].choices)

    assert beside_s(False) > {"i", "n"}
    assert beside_s(True) > {"i", "R"}


def test_a_rune_that_has_been_asked_by_its_letter_is_also_asked_by_its_sounds():
    def cues(deck):
        rounds = (dealer(deck, seed=seed).practice("k") for seed in range(20))
        return {question.cue for [batch] in rounds for question in batch.questions}

    assert cues(Deck()) == {""}
    assert cues(learnt("k")) == {"", *FACTS.letters["k"].cues}


@pytest.mark.parametrize(
    ("letter", "typed"),
    [("þ", "th"), ("þ", "Th"), ("þ", "Þ"), ("R", "R"), ("R", "z"), ("R", "ʀ"), ("f", " F ")],
)
def test_a_letter_may_be_typed_as_on_the_board(letter, typed):
    assert marked(letter, typed).grade == Grade.UNAIDED


def test_the_two_rs_differ_and_a_wrong_answer_says_which_rune_it_was():
    assert marked("r", "R") == (Grade.MISSED, "No, R is written ᛦ. The answer is ᚱ (r).")
    assert marked("R", "r").message.startswith("No, r is written ᚱ. The answer is ᛦ (R), which")
    assert marked("n", "a", "write").message == "No, that is ᛅ (a). The answer is ᚾ (n)."
    assert marked("n", "g").message.startswith("No, g is written ᚴ.")


def test_a_sound_of_the_rune_is_nearly_its_letter():
    nearly = "Nearly. ᚴ does write g, but its letter is always k."
    assert marked("k", "g") == (Grade.HINTED, nearly)


@pytest.mark.parametrize("typed", ["", " ", "ᚠ", "ᛌ", "fu", "7", "q", "<b>", "f" * 9])
def test_what_is_no_letter_is_refused_and_not_marked(typed):
    with pytest.raises(InputError):
        letter_typed(typed, RUNIC)


def test_a_missed_rune_returns_in_the_round_and_sooner_afterwards():
    deck = Deck()
    asked = sit(dealer(deck).onward(), deck, missing="u")
    assert [skill.letter for skill in asked].count("u") == 4 and len(asked) == 10
    assert due_letters(deck, RUNIC, MONDAY.day) == []
    [batch] = dealer(deck, after(1)).review()
    assert {question.letter for question in batch.questions} == {"u"}


def test_a_round_left_half_way_goes_on_with_what_was_not_asked():
    deck = Deck()
    [first] = dealer(deck).onward()
    sit([first._replace(questions=first.questions[:4])], deck)
    rest, new = dealer(deck).onward()
    assert {question.skill for question in rest.questions} == {(c, "write") for c in "fuþo"}
    assert new.taught == [*"rkhn"]


def test_practice_ahead_of_time_records_only_its_misses():
    deck = learnt("fu")
    before = deck.reviews()
    sit(dealer(deck).practice("fu"), deck, Now(MONDAY.time + 60_000), missing="u")
    assert {name for name, _ in deck.reviews() - before} == {"letter:u-read", "letter:u-write"}


def test_a_rune_is_known_as_a_word_is_so_not_on_the_day_of_a_miss():
    deck = Deck()
    sit(dealer(deck).practice("fu"), deck, missing="u")
    assert letter_standings(deck, RUNIC, MONDAY.day)[:3] == [
        ("f", "known", False, True),
        ("u", "learning", False, True),
        ("þ", "new", False, False),
    ]
    assert letter_standings(deck, RUNIC, after(3).day)[1].is_due
    sit(dealer(deck, after(3)).review(), deck, after(3))
    assert letter_standings(deck, RUNIC, after(3).day)[1] == ("u", "known", False, True)


def test_runes_may_be_named_in_either_shape_and_a_stranger_is_refused():
    assert dealer(Deck()).practice("ᛌ ᛏ ᛏ R")[0].taught == ["s", "t", "R"]
    with pytest.raises(InputError, match="“e” is no letter of the Younger Futhark"):
        dealer(Deck()).practice("fe")


def test_a_language_in_latin_letters_has_no_such_drill():
    english = load_language("ang")
    assert letter_standings(learnt(), english, MONDAY.day) == []
    with pytest.raises(InputError, match="Old English has no letters to drill"):
        LetterDealer(Deck(), english, load_primer("ang"), MONDAY.day, Random(0))


def test_each_rune_has_a_word_of_the_lexicon_and_a_description_of_its_own():
    facts = FACTS.letters.values()
    assert all(load_lexicon("runic").entry(each.word.key) for each in facts)
    assert len({each.looks for each in facts}) == len({(e.other or e).looks for e in facts}) == 16
    assert "".join(each.other.glyph for each in facts if each.other) == "ᚭᚽᚿᛆᛌᛐᛓᛙᛧ"


def test_a_change_to_the_primer_does_not_outdate_the_lexicon():
    assert PRIMER not in [p.name for p in table_paths(LEXICONS / "runic" / "tables", "*.toml")]


def test_a_fault_in_a_primer_is_named_by_its_key(tmp_path):
    text = (LEXICONS / "runic" / "tables" / PRIMER).read_text("utf-8")
    path = tmp_path / PRIMER
    path.write_text(text.replace('"ᚭ"', '"ᚿ"').replace('"þrb"', '"þrx"'), "utf-8")
    with pytest.raises(InputError, match=r"(?s)letter\.o\.other: “ᚿ” should fold.*alike: .*“x”"):
        read_primer(path, RUNIC)


def test_a_review_dated_by_a_fast_clock_holds_back_no_rune_and_no_cell():
    desk = Desk()
    desk.load(pack(load_lexicon("runic"), language_data("runic")))
    desk.lexicon("runic").annex = load_lexicon("runic").annex
    [question, *_] = dealer(Deck()).practice("f")[0].questions
    cell = "sasi-pron:masc-acc-sg"
    ahead = reviewed(dict.fromkeys([question.skill.id, cell], Grade.UNAIDED), after(30))
    learner = desk, "runic", [write_stored(ahead)], MONDAY
    form = practice.TypedForm(cell, "sasi-pron", "masc acc sg", "þina", [])
    answers = (
        letters.answer(*learner, [question], "f"),
        practice.give(*learner, "carved", [form], {}, False, False),
    )
    assert [[*read_stored(a["change"]).cards] for a in answers] == [[question.skill.id], [cell]]
