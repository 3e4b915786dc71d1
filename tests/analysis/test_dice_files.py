import pytest

from site_builder.analysis.dice_sets import load_dice, read_dice
from site_builder.files.resources import load_language
from site_builder.lexicons.stored import load_stored, render_dice
from wordtafl.errors import InputError

DIE = ["a", "e", "þ", "s", "t", "n"]


def read(tmp_path, text, language=None, encoding="utf-8"):
    (path := tmp_path / "dice.txt").write_bytes(text.encode(encoding))
    return read_dice(path, language and load_language(language))


@pytest.mark.parametrize(
    "line",
    [
        "a e þ s t n",
        "aeþstn",
        "AEÞSTN",
        "Aeþstn",
        "a,e,þ,s,t,n,,",
        '"a";"e";"þ";"s";"t";"n"',
        "a\te\tþ\ts\tt\tn\r",
        "\xa0a e þ s t n  # a comment\n",
        "12. aeþstn",
        "Die 3: a e þ s t n",
    ],
)
def test_a_die_is_read_however_it_is_typed(tmp_path, line):
    assert read(tmp_path, f"{line}\n" * 16).dice == [DIE] * 16


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("heading", ["My dice\n\n", "face 1,face 2\n", "Our class’s own set\n,,\n"])
def test_a_heading_is_passed_over_in_any_encoding(tmp_path, heading, encoding):
    assert read(tmp_path, heading + "aeþstn\n" * 16, encoding=encoding).dice == [DIE] * 16


@pytest.mark.parametrize("line", ["An.ThQuEI", "an . th qu e i", "[an].[th]qei", "AN,.,TH,Q,E,I"])
def test_faces_of_several_letters_and_blocked_ones(tmp_path, line):
    assert read(tmp_path, line).dice == [["an", ".", "th", "qu", "e", "i"]]


def test_faces_are_folded_for_the_language(tmp_path):
    assert read(tmp_path, "ð ƿ ā K", "ang").dice == [["þ", "w", "a", "c"]]
    assert read(tmp_path, "ᛦᚱᛆRr", "runic").dice == [["R", "r", "a", "R", "r"]]


@pytest.mark.parametrize("code", ["ang", "runic"])
def test_dice_with_just_a_languages_letters_are_taken_to_be_of_it(tmp_path, code):
    stored = load_stored(code)
    for text in (plain := render_dice(stored.dice()), stored.language.show(plain)):
        chosen = read(tmp_path, text)
        assert (chosen.language.code, chosen.dice) == (code, stored.dice())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has no dice"),
        ("abcdef\n" * 17, "this set has 17"),
        ("abcde\n" + "abcdef\n" * 15, "line 1 .* has 5 faces, and most have 6"),
        ("abcdef\n" * 15 + "abc4ef\n", "Line 16 .*“4” is not a letter"),
        ("AAEEGN ELRTTY AOOTTW\n", "Line 1 .*1 to 4 letters"),
        ("a" * 5000, "1 to 20 faces"),
        ("a\n" * 5000, "over 200 lines"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, text)


def test_an_unknown_name_is_answered_with_the_known_ones():
    with pytest.raises(InputError, match="ang, runic, old, new"):
        load_dice("neww")


def test_dice_with_letters_that_the_language_lacks_are_refused():
    with pytest.raises(InputError, match="new do not suit Younger Futhark"):
        load_dice("new", load_language("runic"))
