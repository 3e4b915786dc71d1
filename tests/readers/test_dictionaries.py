import pytest

from site_builder.corpora.clark_hall import clark_hall_path, parse_article, plain, read_clark_hall
from site_builder.corpora.unimorph import read_unimorph
from site_builder.corpora.wiktionary import read_wiktionary
from wordtafl.errors import InputError

READERS = [read_clark_hall, read_unimorph, read_wiktionary]


def test_roman_numerals_part_the_words_of_an_article():
    article = parse_article("±blorg (ea) I. m. _a made-up thing_, _Æ, CP_. II. = +blerg")
    assert (article.headwords, article.ge) == (("blorg",), "±")
    assert [(s.definition, s.see) for s in article.senses] == [
        ("a made-up thing", ""),
        ("", "+blerg"),
    ]
    assert article.senses[0].grammar == "(ea) m."


def test_abridged_headwords_are_spelt_out():
    assert parse_article("blorg-nes, -ung f. _nonsense_.").headwords == ("blorgnes", "blorgung")
    assert parse_article("bl(e)org m. _nonsense_.").headwords == ("bleorg", "blorg")


def test_a_raised_figure_is_a_strong_class_only_on_the_headword():
    assert parse_article("āblīgan^1 _to invent_.").strong_class == 1
    assert parse_article("blorgere (e^2), blorgre m. _inventor_.").strong_class == 0


def test_markup_is_left_out_of_plain_text():
    assert plain("±blīgan^1 _to invent_, #Xy# 3^12") == "(ge)blīgan¹ to invent, Xy 3¹²"


def test_articles_are_joined_across_lines_between_preface_and_colophon(tmp_path):
    path = tmp_path / "dictionary.txt"
    text = "Preface.\n\n=A=\n\nablorg m. _a\nthing_. [[note]]\n\nCAMBRIDGE: PRINTED BY\n\nerrata\n"
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert [article.text for article in read_clark_hall(path)] == ["ablorg m. _a thing_."]


def test_a_page_has_its_forms_and_a_section_for_each_part_of_speech(tmp_path):
    path = tmp_path / "words.tsv"
    body = "<i>noun</i><br><ol><li>a &amp; b</li></ol><br><i>adj</i><br><ol><li>c</li></ol>"
    path.write_text(f"blorg|blōrgas|blōrg\t{body}\r\n\r\nempty|forms\t\r\n", encoding="utf-8-sig")
    page, empty = read_wiktionary(path)
    assert page == ("blorg", ("blōrg", "blōrgas"), (("noun", ("a & b",)), ("adj", ("c",))))
    assert empty.sections == ()


def test_unimorph_rows_have_their_tags_apart(tmp_path):
    path = tmp_path / "ang"
    path.write_text("blorg\tblōrgas\tN;NOM;PL\n\n", encoding="utf-8")
    assert read_unimorph(path) == [("blorg", "blōrgas", ("N", "NOM", "PL"))]


@pytest.mark.parametrize("read", READERS)
@pytest.mark.parametrize("content", [None, b"", b"\xff\xfe\x00", b"some other file\n"])
def test_a_missing_or_malformed_dictionary_is_named(tmp_path, read, content):
    path = tmp_path / "dictionary"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(InputError, match=path.name):
        read(path)


def test_the_whole_of_clark_hall_is_read(corpora):
    articles = read_clark_hall(clark_hall_path(corpora))
    assert len(articles) > 36_000
    assert articles[-1].headwords[0] == "ȳwan"
