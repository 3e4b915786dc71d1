"""The rules that tell words from names, Latin and numerals, on a few made-up tokens."""

from collections import Counter
from itertools import chain

import pytest

from site_builder.corpora.tokens import CorpusPassage, Document, Text, Token
from site_builder.files.resources import load_language
from site_builder.old_english.corpus.clues import occurrences
from site_builder.old_english.corpus.exclusions import NAME, read_exceptions, verdicts
from site_builder.old_english.corpus.known_names import KnownNames
from site_builder.old_english.corpus.listed_words import Listed
from wordtafl.errors import InputError

ANG = load_language("ang")
LISTED = Listed(frozenset({"wulf", "in", "mid", "dic", "land", "weder"}), frozenset({"denisc"}))
KNOWN = KnownNames([], ANG)


def document(corpus, line):
    """Words as `text`, `text/markup` or, at the end of a sentence, `text.`."""
    tokens = []
    for word in line.split():
        text, _, markup = word.rstrip(".").partition("/")
        tokens.append(Token(text, markup or "plain", "." * word.endswith(".")))
    return Document(Text(corpus, corpus, ""), "", [CorpusPassage("1", tokens)])


def counted(prose="", verse="", exceptions=None):
    """By key, its status and how many of its occurrences count."""
    documents = [document("echoe", prose), document("aspr", verse)]
    tally = Counter(chain.from_iterable(occurrences(documents, ANG, LISTED, KNOWN)))
    return {
        key: (verdict.status, sum(tally[key, clue] for clue in verdict.clues))
        for key, verdict in verdicts(tally, LISTED, exceptions or {}, ANG).items()
    }


def test_a_capital_inside_a_sentence_of_verse_marks_a_name_wherever_else_it_stands():
    assert counted(verse="Osric com. þa Osric rad")["osric"] == ("name", 2)


def test_a_capital_that_opens_a_sentence_marks_nothing():
    assert counted(verse="he rad. Sona com")["sona"] == ("word", 1)


def test_a_scribes_capital_marks_nothing():
    assert counted(prose="he com Sona")["sona"] == ("word", 1)


def test_a_name_that_the_verse_cannot_capitalise_is_known_from_the_prose():
    assert counted("æþelmund/person", "þa æþelmund and æþelmund")["æþelmund"] == ("name", 3)


def test_a_name_that_is_also_a_common_word_stays_and_counts_only_as_the_word():
    assert counted(verse="Wulf com. se wulf and Wulf and Wulf")["wulf"] == ("word", 1)


def test_an_untagged_case_of_a_known_name_is_a_name():
    assert counted("osric/person osrices")["osrices"] == ("name", 1)


def test_a_case_of_a_common_word_is_not_taken_for_that_of_a_name():
    assert counted("wederas/people wedere")["wedere"] == ("word", 1)


def test_a_common_noun_in_a_longer_place_name_is_a_word():
    found = counted("dena/people land/place and land")
    assert (found["dena"], found["land"]) == (("name", 1), ("word", 2))


def test_an_adjective_from_a_name_is_a_word_only_if_a_dictionary_has_it():
    found = counted("deniscum/people and tyriscum/people")
    assert (found["deniscum"], found["tyriscum"]) == (("word", 1), ("name", 1))


def test_latin_that_is_tagged_elsewhere_is_latin_here():
    assert counted("lux/foreign he sang lux")["lux"] == ("foreign", 2)


def test_an_old_english_word_between_latin_words_is_not_counted():
    prose = "lux/foreign in/foreign caelo/foreign he com in hus and in tun lux in caelo"
    assert counted(prose)["in"] == ("word", 2)


def test_latin_has_no_thorn_or_wynn():
    assert counted("cwiþ/foreign he cwiþ")["cwiþ"] == ("word", 1)


def test_figures_are_nothing_but_number_words_and_their_lookalikes_stay():
    found = counted("xii/number xiiii ærest/number mid dic scs", "XXtigra/number")
    assert {key for key, (status, _) in found.items() if status} == {"ærest", "mid", "dic"}


def test_the_table_has_the_last_word():
    assert counted("wulf", exceptions={"wulf": NAME})["wulf"] == ("name", 1)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("osric\tperson\ta king", "one of the verdicts"),
        ("osric\tname", "needs a reason"),
        ("quic\tword\talive", "on no die"),
        ("oþer\tname\ta man\nOðer\tword\tsecond", "two different verdicts"),
    ],
)
def test_a_bad_exception_is_named(tmp_path, rows, cause):
    (tmp_path / "exceptions.tsv").write_text(f"key\tverdict\treason\n{rows}\n", encoding="utf-8")
    with pytest.raises(InputError, match=rf"exceptions\.tsv, “.+” .*{cause}"):
        read_exceptions(tmp_path, ANG)
