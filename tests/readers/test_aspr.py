"""The ASPR reader, on made-up pages in the layout of the electronic text."""

import pytest

from site_builder.corpora.aspr import read_aspr, read_poem
from wordtafl.errors import InputError


def page(verse, title="The Heron", rest=""):
    return f"""<HTML><BODY><A HREF="index.htm">Index</A><h1>{title}</h1>
    <dl compact><dt></dt><dd>\n{verse} <br>\n</dd></dl>{rest}</BODY></HTML>"""


@pytest.fixture
def poem(tmp_path):
    def read(*args, **keywords):
        (tmp_path / "poem.htm").write_text(page(*args, **keywords), encoding="utf-8")
        return read_poem(tmp_path / "poem.htm")

    return read


def words(document):
    return [(t.text, t.markup) for passage in document.passages for t in passage.tokens]


READINGS = {
    "entities and the caesura": ("&thorn;&aelig;t &#160; &nbsp; hus,", "þæt hus"),
    "emendations of either tag": ("<b>se</b> <strong>hragra.</strong>", "se hragra"),
    "an emendation inside a word": ("fi<b>s</b>cas", "fiscas"),
    "italic æ is a hooked e, not Latin": ("d<em>&aelig;</em>g", "dæg"),
    "a word divided between lines of prose": ("on mere- <br>\nstreame", "on merestreame"),
    "a dash does not join words": ("fleah-- <br>\nheah", "fleah heah"),
}


@pytest.mark.parametrize(("verse", "text"), READINGS.values(), ids=READINGS)
def test_plain_words(poem, verse, text):
    assert words(poem(verse)) == [(word, "plain") for word in text.split()]


@pytest.mark.parametrize("tag", ["em", "i"])
def test_italics_are_latin_even_across_lines(poem, tag):
    read = poem(f"sang <{tag}>lux <br>\n<b>in</b></{tag}> hlude")
    assert [markup for _, markup in words(read)] == ["plain", "foreign", "foreign", "plain"]


def test_figures_are_numbers_with_their_endings(poem):
    read = poem("<em>XX</em>tigra CC <em>V</em> Ic Mid")
    assert [markup for _, markup in words(read)] == ["number"] * 3 + ["plain"] * 2


def test_a_word_that_touches_a_gap_is_damaged(poem):
    assert words(poem("fis... ...ra ...... hal")) == [
        ("fis…", "damaged"),
        ("…ra", "damaged"),
        ("…", "damaged"),
        ("hal", "plain"),
    ]


def test_runes_are_not_words(poem):
    assert words(poem("&#5817; ond")) == [("ᚹ", "sign"), ("ond", "plain")]


def test_an_editors_notes_are_not_verse(poem):
    notes = "<h2>Notes</h2><dl><dd><strong>1</strong>. MS <em>hgrara</em>.</dd></dl>"
    assert words(poem("hragra", rest=notes)) == [("hragra", "plain")]


def test_lines_are_counted_from_the_last_printed_number(poem):
    read = poem("an <br>\ntwa <br>\n</dd><dt>15</dt><dd>\nþreo <br>\nfeower")
    assert [passage.number for passage in read.passages] == ["1", "2", "15", "16"]


def test_a_line_that_is_wholly_lost_keeps_its_number(poem):
    read = poem("an <br>\n&nbsp;&nbsp; <br>\nþreo")
    assert [passage.number for passage in read.passages] == ["1", "3"]


@pytest.mark.parametrize(
    ("heading", "identifier", "cited_as"),
    [
        ("The Wanderer", "wanderer", "The Wanderer "),
        ("Riddle 19", "rid19", "Riddle 19, line "),
        ("The Paris Psalter: Psalm 51", "ps51", "The Paris Psalter: Psalm 51, line "),
        ("The Mologium", "menologium", "The Menologium "),
    ],
)
def test_titles_are_corrected_and_ids_short(poem, heading, identifier, cited_as):
    read = poem("hus", heading)
    assert (read.text.id, read.cited_as) == (identifier, cited_as)


def test_a_page_held_twice_counts_once_but_two_pages_may_not_share_a_title(tmp_path):
    folder = tmp_path / "html" / "birds"
    folder.mkdir(parents=True)
    (folder / "a.htm").write_text(page("hragra"))
    (folder / "b.html").write_text(page("hragra"))
    (folder / "c.html").write_text(page("gos", "The Goose"))
    assert [poem.text.id for poem in read_aspr(tmp_path)] == ["heron", "goose"]
    (folder / "d.html").write_text(page("swan", "The Goose"))
    with pytest.raises(InputError, match=r"d\.html has the title of a different page"):
        read_aspr(tmp_path)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1"])
def test_a_page_saved_with_its_letters_written_out_reads_the_same(tmp_path, encoding):
    (tmp_path / "a.htm").write_text(page("þæt hus"), encoding=encoding, newline="\r\n")
    assert words(read_poem(tmp_path / "a.htm")) == [("þæt", "plain"), ("hus", "plain")]


@pytest.mark.parametrize(
    ("contents", "cause"),
    [("", "cut short"), (page("hus")[:-30], "cut short"), ("<html></html>", "not an ASPR page")],
    ids=["empty", "truncated", "no verse"],
)
def test_a_bad_page_is_named_with_the_cause(tmp_path, contents, cause):
    (tmp_path / "bad.htm").write_text(contents)
    with pytest.raises(InputError, match=rf"bad\.htm is {cause}"):
        read_poem(tmp_path / "bad.htm")
