from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.files.resources import load_language
from wordtafl.board.matching import Matcher
from wordtafl.errors import InputError
from wordtafl.language.definition import WORD_LIST

FACES = st.sampled_from(["a", "b", "c", "ab", "ca", "."])
DICE = st.lists(st.lists(FACES, min_size=1, max_size=3), min_size=1, max_size=5)


def rollable_by_trying_all(faces, dice):
    return any(
        all(face in die for face, die in zip(faces, order, strict=True))
        for order in permutations(dice, len(faces))
    )


def spellable_by_trying_all(word, dice):
    return not word or any(
        spellable_by_trying_all(word[len(face) :], dice[:i] + dice[i + 1 :])
        for i, die in enumerate(dice)
        for face in die
        if word.startswith(face)
    )


@given(DICE, st.data())
def test_matching_agrees_with_trying_every_order_of_the_dice(dice, data):
    shown = st.sampled_from([face for die in dice for face in die])
    for _ in range(5):
        faces = data.draw(st.lists(shown, max_size=len(dice) + 1))
        expected = rollable_by_trying_all(faces, dice)
        assert Matcher(dice).can_roll(faces) == expected
        assert (Matcher(dice).objection(faces, WORD_LIST) == "") == expected


@given(DICE, st.lists(st.text("abc", min_size=1, max_size=6), min_size=8, max_size=8))
def test_spelling_agrees_with_trying_every_face_of_every_die(dice, words):
    for word in words:
        assert Matcher(dice).can_spell(word) == spellable_by_trying_all(word, dice)


def test_earlier_faces_move_to_other_dice_to_make_room():
    assert Matcher(["ad", "ab", "bc", "c"]).can_roll("abcd")


def test_a_face_of_two_letters_is_used_whole():
    matcher = Matcher([["qu"], ["a"], ["t"], ["u"]])
    assert matcher.can_spell("quat")
    assert not matcher.can_spell("qat")


def test_a_blocked_face_can_be_rolled_but_spells_nothing():
    matcher = Matcher([["a"], [".", "b"]])
    assert matcher.can_roll("a.")
    assert not matcher.can_spell("a.")


@pytest.mark.parametrize(
    ("faces", "sentence"),
    [
        ("k", "No die has ᚴ (k)."),
        (".", "No die has a blocked face."),
        ("iRR", "The board needs 2 × ᛦ (R), and only one die has it."),
        ("Rba", "The board needs ᛅ (a), ᛦ (R), ᛒ (b), and only 2 dice have any of them."),
        ("iiiii", "There are 4 dice for 5 faces."),
    ],
)
def test_an_objection_names_the_faces_that_lack_dice(faces, sentence):
    assert Matcher(["Ra", "ab", "i", "i"]).objection(faces, load_language("runic")) == sentence


def test_dice_that_split_a_word_in_too_many_ways_are_refused():
    faces = [word[i:j] for word in ("abcdabc",) for i in range(4) for j in range(i + 1, i + 5)]
    with pytest.raises(InputError, match="ways"):
        Matcher([faces] * 36).can_spell("abcd" * 20 + "x")
