"""The library of a built site, as the pages find it."""

import gzip
import json
import re
from functools import cache
from pathlib import Path

import pytest

from site_builder.files.resources import language_codes
from site_builder.library.records import FOLDER

pytestmark = pytest.mark.usefixtures("corpora")
SAVED_IDS = Path(__file__).with_name("ids.txt")


def loaded(path):
    return json.loads(gzip.decompress(path.read_bytes()))


@pytest.fixture(scope="module")
def data(site):
    return next(site.glob("release-*/data"))


@pytest.fixture(scope="module")
def listings(site):
    indexes = {lang: loaded(site / FOLDER / lang / "index.bin") for lang in language_codes()}
    return {
        lang: {text["id"]: text for shelf in index["shelves"] for text in shelf["texts"]}
        for lang, index in indexes.items()
    }


@pytest.fixture(scope="module")
def text_of(site, listings):
    file = cache(loaded)
    return lambda lang, text: file(site / FOLDER / lang / listings[lang][text]["file"])[text]


def words(text):
    """Each word's text and first meaning."""
    passage = text["passage"]
    return [
        (w[1], passage["meanings"][w[2][0]]) for line in passage["lines"] for w in line["words"]
    ]


def test_the_ids_that_links_name_stay(listings):
    assert set(SAVED_IDS.read_text("utf-8").split()) <= listings["ang"].keys()


def test_the_set_texts_and_forty_stones_are_checked_translated_and_never_guessed(listings, text_of):
    for lang, count in (("ang", 12 + 9), ("runic", 40)):
        checked = [i for i, text in listings[lang].items() if text["standing"] == "checked"]
        assert len(checked) == count
        for text in (text_of(lang, i) for i in checked):
            assert text["about"] and "model-written" in text["translator"]
            assert text["translation"][-1]["last"] == text["passage"]["lines"][-1]["number"]
            assert not any(meaning["guessed"] for _, meaning in words(text))


def test_a_whole_poem_has_the_labels_of_its_checked_opening(text_of):
    opening, whole = text_of("ang", "beowulf-1-114"), text_of("ang", "beowulf")
    assert opening["passage"]["lines"][-1]["number"] == 114
    assert words(opening) == words(whole)[: len(words(opening))]
    assert whole["standing"] == "by rule"


def test_the_set_texts_go_from_sweets_sentences_to_elegy(listings):
    order = list(listings["ang"])
    assert order.index("sweet-sentences") < order.index("sweet-edmund") < order.index("wanderer")
    grade = {text: listing["difficulty"] for text, listing in listings["ang"].items()}
    assert grade["sweet-sentences"] == 1 and grade["ch2"] < grade["beowulf"] <= grade["ruin"]


def test_latin_and_runes_in_a_text_are_not_taken_for_words(text_of):
    assert {meaning["kind"] for _, meaning in words(text_of("ang", "ch8"))[:12]} == {"foreign"}
    assert words(text_of("ang", "rune-poem"))[0][1]["headword"] == "feoh"


@pytest.mark.parametrize(
    ("place", "signum"),
    [("Jelling", "DR 42"), ("Rök", "Ög 136"), ("Gripsholm", "Sö 179"), ("Karlevi", "Öl 1")],
)
def test_a_famous_stone_is_listed_with_its_place(listings, place, signum):
    assert place in listings["runic"][signum]["title"]


def test_every_inscription_is_set_in_runes_word_for_word(listings, text_of):
    assert len(listings["runic"]) > 3600
    assert {"IM", "DR", "N", "UA"} <= {signum.split()[0] for signum in listings["runic"]}
    for text in (text_of("runic", signum) for signum in listings["runic"]):
        stone, lines = text["stone"], text["passage"]["lines"]
        for line, runes, normalised in zip(lines, stone["runes"], stone["normalised"], strict=True):
            assert [len(word[1]) for word in line["words"]] == [len(word) for word in runes]
            assert len(normalised) == len(runes)
            assert re.fullmatch("[ᚠ-ᛪ…-]*", "".join(runes))


def test_a_stung_rune_stays_stung_and_its_word_is_normalised(text_of):
    stone = text_of("runic", "Öl 26")["stone"]
    assert dict(zip(stone["runes"][0], stone["normalised"][0], strict=True))["ᛋᛏᛂᛁᚾ"] == "stæin"


def test_words_that_were_carved_as_one_are_explained_apart(text_of):
    meaning = dict(words(text_of("runic", "Sö 179")))["þinsat"]
    assert [part["lemma"] for part in meaning["parts"]] == ["sasi-pron", "at-prep"]


@pytest.mark.parametrize("lang", language_codes())
def test_a_quotation_links_to_a_line_that_has_its_word(data, text_of, lang):
    records = [record for path in data.glob(f"{lang}/forms/*") for record in loaded(path).values()]
    quotations = [record["quotation"] for record in records if "quotation" in record]
    assert all(q["text"] or "ECHOE" in q["citation"] for q in quotations)

    @cache
    def lines(text):
        return {line["number"]: line["words"] for line in text_of(lang, text)["passage"]["lines"]}

    def bare(text):
        return text.lower().translate(str.maketrans("ęǫᛇ", "eoᚠ", "[]"))

    for quotation in filter(lambda quotation: quotation["text"], quotations):
        line = lines(quotation["text"])[quotation["line"]]
        assert bare(quotation["word"]) in bare("".join(w[0] + w[1] for w in line)), quotation


def test_no_file_is_too_large_for_a_phone_and_short_texts_share_one(site):
    files = list(site.glob(f"{FOLDER}/*/*"))
    assert max(file.stat().st_size for file in files) < 400_000
    assert len(files) < 400


def test_a_whole_text_says_that_its_opening_is_checked(text_of):
    assert "checked word by word, as “Beowulf 1–114”" in text_of("ang", "beowulf")["about"]
