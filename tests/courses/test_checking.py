"""The checks of a course, each shown a lesson with the fault that it is there to find."""

import pytest

from site_builder.courses.checking import faults_of
from site_builder.courses.course_file import read_course
from wordtafl.errors import InputError

LESSON = """
title = "A lesson"
lang = "ang"

[[unit]]
title = "Who has what"
words = ["se-det = the", "cyning-n", "stan-n", "hieran-v", "sċip"]
forms = ["noun nom/acc sg", "se-det nom/acc sg", "verb pres 3 sg"]
paradigms = ["se-det: nom/acc sg"]

[[unit.sentence]]
text = "Sē cyning hīerþ þone stān."
translation = "The king hears the stone."
labels = '''se-det masc nom sg; cyning-n nom sg; hieran-v pres 3 sg = hears;
    se-det masc acc sg; stan-n acc sg'''
"""
RUNES = """
title = "A lesson"
lang = "runic"

[[unit]]
title = "Five runes"
letters = "stain"
words = ["staeinn-n"]

[[unit.sentence]]
text = "stain"
translation = "a stone"
labels = "staeinn-n nom sg"
"""


@pytest.fixture
def saved(tmp_path):
    def save(text, *changes):
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        (tmp_path / "course.toml").write_text(text, "utf-8")
        return tmp_path / "course.toml"

    return save


def test_a_sound_lesson_has_no_fault_and_its_words_have_the_courses_glosses(saved):
    assert faults_of(saved(LESSON)) == []
    [unit] = read_course(saved(LESSON)).units
    glosses = [word.gloss for word in unit.sentences[0].words]
    assert glosses == ["the", "king", "hears", "the", "stone"]
    assert (unit.id, unit.words[-1].lemma, unit.sentences[0].after) == (
        "who-has-what",
        "scip-n",
        ".",
    )


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ([("hīerþ", "hēreþ")], "hēreþ: It is outside the norm, ws."),
        ([("þone stān", "þone stan")], "stan: The card of stan-n has stān for that."),
        ([("stan-n acc sg", "stan-n dat sg")], "stān: As stan-n it can only be:"),
        ([("stan-n acc sg", "stan-n nom sg")], "stān: The glosser reads it as stan-n acc sg."),
        ([("stan-n acc sg", "!stan-n acc sg")], "stān: The glosser agrees"),
        ([("stan-n acc sg", "scip-n acc sg")], "stān: It is no form of scip-n."),
        ([("stan-n acc sg", "name")], "stān: The glosser reads it as stan-n, and not as a name."),
        ([('"stan-n", ', "")], "sentence[1]: stān: stan-n has not been taught yet."),
        ([('"sċip"', '"stan-n"')], "words[5]: stan-n has been taught already."),
        ([(', "verb pres 3 sg"', "")], "hīerþ: No unit so far has the pres 3 sg of hieran-v"),
        ([('"se-det: nom/acc sg"', '"se-det: dat pl"')], "paradigms[1]: No unit so far"),
        ([('"se-det: nom/acc sg"', '"se-det: past"')], "has no cell that is “past”."),
        (
            [('3 sg"]', 'sg"]'), ('["se-det: nom/acc sg"]', '["hieran-v: pres subj sg"]')],
            "No unit so far has the pres subj sg of hieran-v",
        ),
        ([("; stan-n acc sg", "")], "sentence[1]: It has 5 words, but 4 labels."),
        ([('"sċip"', '"scyppp"')], "unit[1].words[5]: The lexicon has no word “scyppp”."),
        ([('"sċip"', '"ǣr"')], "“ǣr” is several words."),
        ([("paradigms =", 'text = "lost"\nparadigms =')], "no checked text “lost”."),
    ],
)
def test_each_fault_is_named_by_its_unit_and_key(saved, changes, fault):
    [found] = faults_of(saved(LESSON, *changes))
    assert "course.toml: unit[1]." in found
    assert fault in found


def test_a_sentence_may_write_eth_where_the_card_has_thorn(saved):
    assert faults_of(saved(LESSON, ("hīerþ þone", "hīerð ðone"))) == []


def test_a_word_needs_its_runes_taught_first(saved):
    assert faults_of(saved(RUNES)) == []
    faults = faults_of(saved(RUNES, ('letters = "stain"', 'letters = "stai"')))
    assert [fault.rpartition(" has ")[2] for fault in faults] == ["letters not yet taught: n."] * 2


def test_two_units_cannot_share_their_progress(saved):
    with pytest.raises(InputError, match="more than one unit has the name “who-has-what”"):
        read_course(saved(LESSON + '[[unit]]\ntitle = "Who has what?"'))


@pytest.mark.parametrize(
    ("heading", "fault"),
    [
        ('id = "week/1"\ntitle = "A"', r"unit\[1\].id: .* not “week/1”"),
        (f'id = "{"a" * 101}"\ntitle = "A"', r"unit\[1\].id: .* at most 100"),
        ('title = "ᚠᚢ"', r"unit\[1\]: needs an id"),
    ],
)
def test_a_name_that_progress_could_not_be_stored_under_is_refused(saved, heading, fault):
    with pytest.raises(InputError, match=fault):
        read_course(saved(LESSON, ('title = "Who has what"', heading)))
