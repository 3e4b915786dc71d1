"""The Rundata reader. The transliterations here are invented."""

import pytest

from site_builder.corpora.rundata import (
    MAX_BYTES,
    Inscription,
    first_reading,
    is_intact,
    read_rundata,
    unstung,
)
from wordtafl.errors import InputError


@pytest.fixture(scope="module")
def inscriptions(corpora):
    return {inscription.signum: inscription for inscription in read_rundata(corpora / "rundata")}


@pytest.fixture
def folder(corpora, tmp_path):
    """The real workbook, and room for another text."""
    (tmp_path / "RUNDATA.xls").symlink_to(corpora / "rundata" / "RUNDATA.xls")
    return tmp_path


@pytest.fixture
def lines(corpora):
    return (corpora / "rundata" / "RUNTEXTX.txt").read_text(encoding="utf-8-sig").splitlines()


@pytest.mark.parametrize(
    ("transliteration", "words"),
    [
        ("§A ulfr baþ §B hakua", "ulfr baþ hakua"),
        ("§P ulfr baþ §Q ulf raþ §R ul fraþ", "ulfr baþ"),
        ("§AP ulfr §AQ ulf §B hakua", "ulfr hakua"),
        ("§PA ulfr §PB baþ §QA ulf §QB raþ", "ulfr baþ"),
        ("§A ulfr §P baþ §Q raþ §B hakua", "ulfr baþ hakua"),
        ("§P §A ulfr §B baþ §Q §A baþ §B ulfr", "ulfr baþ"),
        ("ulfr/ulfR baþ", "ulfr baþ"),
        ("ulfr {HIC iacet} baþ", "ulfr ... baþ"),
    ],
)
def test_every_side_is_read_and_no_runes_are_read_twice(transliteration, words):
    assert list(first_reading(transliteration)) == words.split()


@pytest.mark.parametrize("word", ["st-in", "...tain", "sta...", "°", "s?n", "HariwulfR", "iamc"])
def test_a_damaged_word_or_one_in_another_script_is_not_intact(word):
    assert not is_intact(word)


def test_stung_runes_lose_their_dots():
    assert is_intact("pegydR")
    assert unstung("pegydR") == "bikutR"
    assert unstung("eftiR", e="a") == "aftiR"


def test_the_link_spells_the_signum_in_ascii():
    text = Inscription("Ög Fv1965;54", "By", ()).text
    assert text.title == "Ög Fv1965;54, By"
    assert text.link == "https://rundata.info/inscription/og-fv1965-54/"


def test_only_swedish_inscriptions_of_the_viking_age_are_read(inscriptions):
    assert len(inscriptions) == 2963
    assert inscriptions["Öl 1"].place == "Karlevi"
    assert not {"U 15", "DR 42", "L 1323"} & inscriptions.keys()  # medieval, Danish, a pointer


def test_flags_and_markers_are_not_words(inscriptions):
    words = {word for inscription in inscriptions.values() for word in inscription.words}
    assert not [word for word in words if set(word) & set("§$†={}/")]


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"RUNTEXTX\.txt cannot be read"):
        read_rundata(tmp_path)


def test_text_in_another_encoding_is_refused(tmp_path):
    (tmp_path / "RUNTEXTX.txt").write_bytes("Öl 1 kuþ".encode("latin-1"))
    with pytest.raises(InputError, match="not UTF-8"):
        read_rundata(tmp_path)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "RUNTEXTX.txt").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="too large"):
        read_rundata(tmp_path)


@pytest.mark.parametrize("kept", [0, 7, 600, 1_000_000])
def test_a_truncated_workbook_is_refused(corpora, tmp_path, kept):
    (tmp_path / "RUNTEXTX.txt").write_text("U 1 ulfr")
    (tmp_path / "RUNDATA.xls").write_bytes((corpora / "rundata/RUNDATA.xls").read_bytes()[:kept])
    with pytest.raises(InputError, match=r"RUNDATA\.xls is damaged"):
        read_rundata(tmp_path)


def test_text_and_workbook_must_have_as_many_inscriptions(folder, lines):
    (folder / "RUNTEXTX.txt").write_text("\n".join(lines[:-1]), encoding="utf-8")
    with pytest.raises(InputError, match=r"11,670 inscriptions, but .* 11,671"):
        read_rundata(folder)


def test_text_and_workbook_must_agree_in_order(folder, lines):
    lines[5], lines[6] = lines[6], lines[5]
    (folder / "RUNTEXTX.txt").write_text("\n".join(lines), encoding="utf-8")
    with pytest.raises(InputError, match=r"Line 6 of .* should be “Öl 2"):
        read_rundata(folder)
