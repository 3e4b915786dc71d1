"""Stand-off tables: how they apply, how they fail, and the tool that lists them."""

import shutil

import pytest

from site_builder.files.resources import LIBRARY, language_codes
from site_builder.lexicons.stored import load_stored
from site_builder.library.__main__ import draft, main, show
from site_builder.library.catalogue import Cataloguer
from site_builder.library.collection import Collection
from tests.support.checkouts import rewrite
from wordtafl.errors import InputError
from wordtafl.language.folding import fold
from wordtafl.reading.passages import words_of

CONTENTS = """
[[shelf]]
name = "ours"
title = "Ours"

[[text]]
id = "dog"
shelf = "ours"
"""
LABELS = """place	lemma	parse	meaning	normalised	checksum
1:1	se-det	masc nom sg			{}
1:2	hund-n	nom sg	puppy
1:3	?blorian/verb	pres 3 sg	to bark
2:1	name	nom sg	the dog	Wulf	{}
2:2	god-n	nom sg
"""


@pytest.fixture
def folder(tmp_path):
    for kind in ("own", "labels", "translations"):
        (tmp_path / kind).mkdir()
    (tmp_path / "contents.toml").write_text(CONTENTS)
    (tmp_path / "own/dog.txt").write_text("Se hund bloraþ.\n\nWulf gōd!\n", "utf-8")
    (tmp_path / "translations/dog.tsv").write_text("from\ttranslation\n1\tThe puppy barks.\n")
    drafted = [line.split("\t") for line in draft(Collection("ang", None, tmp_path), "dog")]
    sums = [row[5] for row in drafted[1:] if row[5:]]
    (tmp_path / "labels/dog.tsv").write_text(LABELS.format(*sums), "utf-8")
    return tmp_path


def checked(folder):
    return Collection("ang", None, folder).checked("dog").passage


def test_a_label_leads_and_the_other_readings_follow(folder):
    passage = checked(folder)
    _, dog, barks, name, god = words_of(passage)
    first = {word: passage.meanings[word.meanings[0]] for word in (dog, barks, name)}
    assert (first[dog].lemma, dog.parse, dog.here) == ("hund-n", "nom sg", "puppy")
    assert (first[barks].gloss, first[barks].level) == ("to bark", None)
    assert (first[name].kind, first[name].headword) == ("name", "Wulf")
    assert not any(meaning.guessed for meaning in first.values())
    lemmas = [passage.meanings[at].lemma for at in god.meanings]
    assert lemmas[0] == "god-n" and "god-adj" in lemmas[1:] and lemmas.count("god-n") == 1


def test_a_label_follows_a_lemma_that_was_merged(folder):
    old, new = next(iter(load_stored("ang").lexicon.redirects.items()))
    rewrite(folder / "labels/dog.tsv", "hund-n", old)
    passage = checked(folder)
    assert passage.meanings[passage.lines[0].words[1].meanings[0]].lemma == new


def test_a_change_of_punctuation_leaves_a_table_fitting(folder):
    rewrite(folder / "own/dog.txt", "Wulf gōd!", "“Wulf, gōd.”")
    assert checked(folder).lines[1].after == ".”"


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("own/dog.txt", "gōd", "gōda", r"dog.tsv:5: column checksum: the line has changed"),
        ("own/dog.txt", "gōd!", "gōd!\nĒalā!", r"dog.tsv:6: the table ends before the word 3:1"),
        ("own/dog.txt", "Wulf gōd!", "", r"dog.tsv:5: column place: the text has ended"),
        ("labels/dog.tsv", "1:2\thund-n\tnom sg\tpuppy\n", "", r"dog.tsv:3: .*“hund”, is 1:2"),
        ("labels/dog.tsv", "hund-n", "hnud-n", r"dog.tsv:3: .*no lemma “hnud-n”"),
        ("labels/dog.tsv", "pres 3", "fut 3", r"dog.tsv:4: column parse: .*“fut”"),
        ("labels/dog.tsv", "/verb", "/vreb", r"dog.tsv:4: .*not a part of speech"),
        ("labels/dog.tsv", "to bark", "", r"dog.tsv:4: column meaning"),
        ("translations/dog.tsv", "1\t", "3\t", r"dog.tsv:2: .*no line “3”"),
        ("translations/dog.tsv", "1\t", "2\t", r"dog.tsv: .*must start at line 1"),
        ("contents.toml", 'shelf = "ours"', 'shelf = "uors"', r"contents.toml: .*“uors”"),
        ("contents.toml", 'id = "dog"', 'id = "dog"\nwords = 2', r"both opening_of and words"),
    ],
)
def test_a_table_that_does_not_fit_is_refused_by_file_and_line(folder, file, old, new, said):
    rewrite(folder / file, old, new)
    with pytest.raises(InputError, match=said):
        checked(folder)


def test_a_table_is_listed_beside_its_words_even_when_it_does_not_fit(folder):
    rewrite(folder / "own/dog.txt", "hund", "catt")
    listed = list(show(Collection("ang", None, folder), "dog"))
    assert listed[2] == "3\tcatt\t1:2\thund-n\tnom sg\tpuppy"


def test_a_draft_is_a_table_that_fits(folder):
    rows = draft(Collection("ang", None, folder), "dog")
    (folder / "labels/dog.tsv").write_text("\n".join(rows), "utf-8")
    assert len(checked(folder).lines) == 2


def test_the_tool_names_a_text_that_it_lacks(tmp_path):
    with pytest.raises(SystemExit, match=r"no text “wanderer”.*wordtafl fetch"):
        main(["show", "wanderer", "--lang", "ang", "--corpora", str(tmp_path)])


def test_without_the_corpora_their_tables_are_still_held_to_the_lexicon(tmp_path):
    copy = shutil.copytree(LIBRARY / "runic", tmp_path / "runic")
    rewrite(copy / "labels/so-179.tsv", "lata-v", "laata-v")
    with pytest.raises(InputError, match=r"so-179\.tsv:3: "):
        list(Collection("runic", None, copy).volumes())


def test_without_the_corpora_there_are_a_dozen_translated_readings():
    cataloguer = Cataloguer(Collection("ang", None))
    assert list(cataloguer.files())
    catalogue = cataloguer.catalogue()
    (shelf,) = catalogue["shelves"]
    assert not catalogue["whole"] and len(shelf["texts"]) == 12
    assert all(text["standing"] == "checked" and text["translated"] for text in shelf["texts"])


def test_our_own_readings_are_west_saxon_and_have_the_parses_of_their_labels():
    collection = Collection("ang", None)
    lexicon, odd = collection.stored.lexicon, []
    for volume in collection.checked_volumes():
        for word in words_of(volume.passage):
            (label,) = volume.labels[word.start]
            entry = lexicon.entry(fold(word.text, lexicon.language))
            if label.lemma != "name" and not any(
                r.lemma == label.lemma and "ws" in r.modes and label.parse in (r.parses or [""])
                for r in (entry.readings if entry else ())
            ):
                odd.append((volume.edition.id, word.text, label.lemma, label.parse))
    assert odd == []


@pytest.mark.parametrize("lang", language_codes())
def test_no_table_lies_unlisted(lang):
    collection = Collection(lang, None)
    kinds = ("own", "labels", "translations")
    named = {e.file(collection.folder, kind) for e in collection.entries.values() for kind in kinds}
    assert set(collection.folder.glob("*/*")) <= named
