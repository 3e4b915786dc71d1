"""The ECHOE reader, on made-up TEI that shows each convention of the edition."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from site_builder.corpora.echoe import read_echoe, read_plaintext, read_version
from site_builder.corpora.tokens import MAX_FILE_BYTES, spelt_out
from wordtafl.errors import InputError

ENTITIES = '<!ENTITY et "&#x204A;"><!ENTITY slongdes "&#xF127;">'


def tei(body, entities=ENTITIES):
    return f"""<!DOCTYPE TEI [{entities}]><TEI xmlns="http://www.tei-c.org/ns/1.0">
    <teiHeader><title type="main">A <hi>Test</hi></title><idno type="echoe">7.2</idno></teiHeader>
    <text xml:lang="ang"><body>{body}</body></text></TEI>"""


def version(body):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "007.02.xml"
        path.write_text(tei(body), encoding="utf-8")
        return read_version(path)


def tokens(sentence):
    passages = version(f'<s xml:id="s7.2.1">{sentence}</s>').passages
    return [token for passage in passages for token in passage.tokens]


READINGS = {
    "a word split across lines is one token": ("<w>cy\n  <lb/>ning</w>", "cyning"),
    "an abbreviation inside a word is expanded": (
        "<w>stanu<choice>\n<am>~</am>\n<ex>m</ex>\n</choice></w>",
        "stanum",
    ),
    "an abbreviation may stand for several words": (
        "<choice><abbr>m</abbr><expan><w>m<ex>in</ex></w> <w><ex>bearn</ex></w></expan></choice>",
        "min bearn",
    ),
    "an error gives way to its correction": (
        "<choice><sic><w>hnud</w></sic><corr><w>hund</w></corr></choice>",
        "hund",
    ),
    "Greek letters give way to Latin": (
        "<w><choice><orig>AMHN</orig><reg>AMEN</reg></choice></w>",
        "AMEN",
    ),
    "letters after a deletion stay": ("<w><del>h</del>lid<del>d</del>e</w>", "lide"),
    "a wholly deleted word leaves nothing": ("<w><del>nu</del></w> <w>ga</w>", "ga"),
    "dittography is not text": ("<w>se</w> <surplus><w>se</w></surplus>", "se"),
    "a restored deletion is text": ("<restore><del><w>eft</w></del></restore>", "eft"),
    "an undone deletion is text": ('<undo target="#u"/><del xml:id="u"><w>eft</w></del>', "eft"),
    "an undone addition is not": ('<w>ful<undo target="#u"/><add xml:id="u">e</add></w>', "ful"),
    "an undone substitution goes back to the first reading": (
        '<w>h<undo target="#u"/><subst xml:id="u"><del>i</del><add>y</add></subst>s</w>',
        "his",
    ),
    "the parts of a word are joined": (
        '<w part="I">ofer</w><del><w part="F">æt</w></del><add><w part="F">mod</w></add><w>is</w>',
        "ofermod is",
    ),
    "a word inside a word is a word of its own": ("<w>ga <w>ut</w></w><w>nu</w>", "ga ut nu"),
    "a running header may interrupt a word": ("<w>ge<fw><w>liber</w></fw>sund</w>", "gesund"),
    "notes and comments are not text": ("<note><w>nota</w></note><w>h<!-- x -->us</w>", "hus"),
    "transposed words take their intended order": (
        '<seg type="transpose"><w ana="pos2">com</w> <w ana="pos1">he</w></seg>',
        "he com",
    ),
    "a point inside a word is not a letter": ("<w>be·foran</w>", "beforan"),
    "declared entities are resolved": ("<w>hu&slongdes;</w> <w>&et;</w>", "hu\uf127 ⁊"),
}


@pytest.mark.parametrize(("markup", "text"), READINGS.values(), ids=READINGS)
def test_the_text_is_the_one_the_editors_print(markup, text):
    assert " ".join(token.text for token in tokens(markup)) == text


@pytest.mark.parametrize(
    ("markup", "expected"),
    [
        ('<quote xml:lang="la"><seg><w>lux</w></seg></quote>', "foreign"),
        ('<w xml:lang="hbo">lama</w>', "foreign"),
        ('<foreign xml:lang="la"><persName><w>petre</w></persName></foreign>', "foreign"),
        ('<quote xml:lang="la"><seg xml:lang="ang"><w>leoht</w></seg></quote>', "plain"),
        ("<persName><w>oswald</w></persName>", "person"),
        ("<placeName><w>cent</w></placeName>", "place"),
        ("<placeName><name><w>dena</w></name></placeName>", "people"),
        ("<num><w>ærest</w></num>", "number"),
        ("<w>st<gap/>n</w>", "damaged"),
        ("<w>st<del><gap/></del>an</w>", "plain"),
        ("<w>&et;</w>", "sign"),
    ],
)
def test_a_token_carries_what_the_edition_says_of_it(markup, expected):
    assert [token.markup for token in tokens(markup)] == [expected]


def test_a_scribes_alternative_is_kept_as_an_aside():
    read = tokens('<w>hund</w> <add type="altern"><w>docga</w></add>')
    assert [(token.text, token.aside) for token in read] == [("hund", False), ("docga", True)]


def test_sentences_have_their_numbers_and_rubrics_none():
    read = version('<head><w>spell</w></head><s xml:id="s7.2.1 "><w>hlyst</w></s>')
    assert [passage.number for passage in read.passages] == ["", "7.2.1"]
    assert read.text[:3] == ("7.2", "echoe", "A Test (ECHOE 7.2)")


def test_signs_and_hooked_e_are_spelt_out():
    assert [spelt_out(text) for text in ("⹒", "dęg", "uid&")] == ["and", "dæg", "uidet"]
    assert spelt_out("\ue337æt") == "Þæt"


@given(
    st.lists(st.text("abcþæƿ", min_size=1), min_size=1),
    st.sampled_from(["\n <lb/>", "<del>x</del>", "<pb/>", "<surplus>y</surplus>"]),
)
def test_no_interruption_changes_a_word(pieces, interruption):
    assert [t.text for t in tokens(f"<w>{interruption.join(pieces)}</w>")] == ["".join(pieces)]


def test_an_external_entity_is_refused_unread(tmp_path):
    (tmp_path / "other.txt").write_text("elsewhere")
    entity = f'<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">'
    (tmp_path / "a.xml").write_text(tei("<w>&other;</w>", entity))
    with pytest.raises(InputError, match=r"a\.xml is not well-formed") as refusal:
        read_version(tmp_path / "a.xml")
    assert "elsewhere" not in str(refusal.value)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        pytest.param("", "not well-formed", id="empty"),
        pytest.param(tei("<w>hus</w>")[:-20], "not well-formed.*line 3", id="truncated"),
        pytest.param("<html/>", "not an ECHOE text", id="other XML"),
        pytest.param(" " * (MAX_FILE_BYTES + 1), "over the limit", id="oversized"),
    ],
)
def test_a_bad_file_is_named_with_the_cause(tmp_path, contents, cause):
    (tmp_path / "bad.xml").write_text(contents)
    with pytest.raises(InputError, match=rf"bad\.xml is {cause}"):
        read_version(tmp_path / "bad.xml")


@pytest.mark.parametrize("reader", [read_echoe, read_plaintext, read_version])
def test_a_missing_file_or_folder_is_named(tmp_path, reader):
    with pytest.raises(InputError, match="absent"):
        reader(tmp_path / "absent")
