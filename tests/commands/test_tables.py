"""Tables as spreadsheets save them, and slips in the tables named by line and column."""

import shutil
from typing import Literal, NamedTuple

import pytest

from site_builder.files.resources import LEXICONS, load_language
from site_builder.files.schemas import Filled, read_rows
from site_builder.lexicons.register import read_register
from site_builder.old_english.dictionaries import rows
from site_builder.old_english.linking.overrides import read_overrides
from site_builder.old_english.morphology.spelling import SpellingRules
from site_builder.runic.checks import check_tables
from site_builder.runic.lemmas import read_lemmas
from site_builder.runic.paradigms import read_classes
from site_builder.runic.spelling import Orthography
from tests.support.checkouts import rewrite
from wordtafl.errors import InputError

HEADER = "word\tclass\tsame as\n"
TABLE = f'# A note\n{HEADER}stān\tnoun\t"so" to say\nþā\tadverb\n'


class WordRow(NamedTuple):
    word: Filled
    class_: Literal["noun", "adverb"]
    same_as: str


def read(tmp_path, data):
    (tmp_path / "t.tsv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return [(p.line, *row) for p, row in read_rows(tmp_path / "t.tsv", WordRow, unique=["word"])]


@pytest.mark.parametrize(
    "saved",
    [
        TABLE,
        TABLE.encode("utf-8-sig"),
        TABLE.replace("\n", "\r\n").encode("utf-16"),
        TABLE.replace("\n", "\r"),
        TABLE.replace("\n", "\t\t\n") + "\t\t\t\n\n",
        TABLE.replace("ā", "a\u0304"),
        TABLE.replace(" ", "\xa0"),
        TABLE.replace(HEADER, HEADER.title()),
        '"#"\n"word"\t"class"\t"same as"\n"stān"\t"noun"\t"""so"" to say"\n"þā"\t"adverb"\t""',
        '#\nclass\tword\tsame as\nnoun\tstān\t"so" to say\nadverb\tþā',
    ],
)
def test_a_table_reads_the_same_however_it_is_saved(tmp_path, saved):
    assert read(tmp_path, saved) == [(3, "stān", "noun", '"so" to say'), (4, "þā", "adverb", "")]


@pytest.mark.parametrize(
    ("saved", "fault"),
    [
        (TABLE.encode("cp1252", "replace"), "t.tsv is in an encoding that has no length marks"),
        (TABLE.replace("\t", ";"), "t.tsv:2: the columns are not separated by tabs"),
        (TABLE.replace("class", "klass"), "t.tsv:2: “klass” is not a column"),
        (TABLE + "sē\tnuon", "t.tsv:5: column class: should be 'noun' or 'adverb', not “nuon”"),
        (TABLE + "\tnoun", "t.tsv:5: column word: must not be empty"),
        (TABLE + "þā\tnoun", "t.tsv:5: column word: “þā” is on line 4 too"),
        (TABLE + "sē\tnoun\t\tstray", "t.tsv:5: “stray” stands beyond the last column"),
        (TABLE + "#NAME?\tnoun", "t.tsv:5: column word: a spreadsheet has computed"),
        (TABLE + 'sē\tnoun\t"two\nlines"', "t.tsv:5: the quotation mark"),
        ("", "the column word is missing"),
    ],
)
def test_a_damaged_table_is_refused_by_line(tmp_path, saved, fault):
    with pytest.raises(InputError, match=fault):
        read(tmp_path, saved)


def spelling(tables):
    return SpellingRules(tables / "spelling.toml")


def runic(tables):
    check_tables(tables, load_language("runic").grammar)


def overrides(tables):
    read_overrides(tables, {id_: id_ for id_ in read_register(tables)})


@pytest.mark.parametrize(
    ("table", "old", "new", "reader", "fault"),
    [
        ("ang/inflections.tsv", "strong 1", "strong 8", rows.read_inflections, "class: unknown"),
        ("ang/inflections.tsv", "pl: snidon", "pl snidon", rows.read_inflections, "column forms"),
        ("ang/inflections.tsv", "\nlīþan", "\nsnīþan", rows.read_inflections, "is on line"),
        ("ang/words.tsv", "\tdeterminer", "\tarticle", rows.read_own_words, "column pos"),
        ("ang/corrections.tsv", "CH drinc 1", "CH syle 1", rows.read_corrections, "corrects this"),
        ("ang/overrides.tsv", "", "", lambda t: read_overrides(t, {}), "first: unknown lemma"),
        ("ang/spelling.toml", "\ncost =", "\ncots =", spelling, "Did you mean “cost”"),
        ("ang/spelling.toml", '"ie|īe"', '"ie|(īe"', spelling, "pattern: is not a regular"),
        ("runic/spelling.toml", "\nbefore", "\nbefor", Orthography, "Did you mean “before”"),
        ("runic/lemmas.tsv", "\na-prep", "\na-n", read_lemmas, "column id: “a-n” is on line"),
        ("runic/lemmas.tsv", "\tfem-o\t", "\tfem-oo\t", runic, "inflection: unknown class"),
        ("runic/labels.tsv", "aeftir-prep", "aftir-prep", runic, "mean “aeftir-prep”"),
        ("runic/lemmas.tsv", "\tnoun\t", "\tnuon\t", read_lemmas, "column pos: should be"),
        ("runic/lemmas.tsv", "\na-prep", "\ná-prep", read_lemmas, "in ASCII letters"),
        ("runic/lemmas.tsv", "\tsȳn\t", "\tsýn\t", runic, "column headword: .*“ý”"),
        ("runic/lemmas.tsv", "dat sg=", "voc sg=", runic, "column irregular: .*“voc”"),
        ("runic/paradigms.toml", '"nom pl"', '"nom plu"', read_classes, "(?<!error,) class"),
        ("ang/inflections.tsv", "past pl:", "past plur:", rows.read_inflections, "term “plur”"),
        ("ang/overrides.tsv", ":pres-3-sg", ":pres-3-sing", overrides, "unknown term “sing”"),
        ("runic/paradigms.toml", "\ncitation", "\ncitaton", read_classes, "mean “citation”"),
    ],
)
def test_a_slip_in_a_real_table_is_named(tmp_path, table, old, new, reader, fault):
    lang, name = table.split("/")
    path = shutil.copytree(LEXICONS / lang / "tables", tmp_path, dirs_exist_ok=True) / name
    rewrite(path, old, new)
    with pytest.raises(InputError, match=f"{name}:.*{fault}"):
        reader(tmp_path)
