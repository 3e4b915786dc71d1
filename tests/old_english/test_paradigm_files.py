"""What a linguist who edits a file of paradigms is told."""

from configparser import Error

import pytest

from tests.support.paradigm_files import read_paradigms

GENERATED = {"nom sg": ["sunu"], "acc sg": ["sunu"], "gen sg": ["suna"]}


def check(folder, lines):
    (folder / "nouns.txt").write_text(f"# A u-stem\n[sunu noun m]\n{lines}", encoding="utf-8")
    [paradigm] = read_paradigms(folder)
    paradigm.check(GENERATED)


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ("gen sg: sunes", "gen sg: expected sunes, but got suna"),
        ("gen sg: suna sunes", "gen sg: expected suna sunes, but got suna"),
        ("", "gen sg: expected nothing, but got suna"),
        ("gen sg, dat sg: suna", "dat sg: expected suna, but got nothing"),
        ("acc/gen sg: suna", "acc sg: the cell is given twice"),
        ("gen sg: ?\ndat sg: suna", "dat sg: expected suna, but got nothing"),
    ],
)
def test_a_failure_names_the_file_the_word_and_the_cell(lines, fault, tmp_path):
    with pytest.raises(pytest.fail.Exception) as failure:
        check(tmp_path, f"nom/acc sg: sunu\n{lines}")
    assert str(failure.value) == f"nouns.txt, [sunu noun m], {fault}"


def test_a_line_without_a_colon_is_named(tmp_path):
    with pytest.raises(Error, match=r"nouns\.txt'\s+\[line +3\]"):
        check(tmp_path, "nom sg sunu")
