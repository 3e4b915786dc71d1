"""The real corpora, read once: totals, agreement, verdicts and quotations."""

import json
import unicodedata
from functools import partial

import pytest

from site_builder.corpora.tokens import CorpusPassage, Document, Token, spelt_out
from site_builder.dice.graphotactics import Letters
from site_builder.files.resources import LEXICONS, load_language
from site_builder.lexicons.stored import load_stored
from site_builder.old_english.corpus.agreement import Difference, agreement
from site_builder.old_english.corpus.attestation import attestation_of
from site_builder.old_english.corpus.exclusions import read_exceptions
from site_builder.old_english.corpus.quotations import quotations_of, shared_by
from wordtafl.language.folding import fold, strangers

ANG = load_language("ang")
TABLES = LEXICONS / "ang" / "tables"


@pytest.fixture(scope="module")
def attested(corpus, corpora):
    return attestation_of(corpus, ANG, corpora)


@pytest.fixture(scope="module")
def all_quoted(corpus):
    return quotations_of(corpus, ANG, partial(shared_by, load_stored("ang")))


@pytest.fixture(scope="module")
def quoted(all_quoted):
    return {key: quotation for key, quotation in all_quoted.items() if " " not in key}


def test_extra_missing_and_different_words_all_count_against_agreement(tmp_path):
    (tmp_path / "plaintext").mkdir()
    (tmp_path / "plaintext" / "1.txt").write_text("rubric\n1.1: se wer and wif\n1.2: ga\n")
    read = [CorpusPassage("1.1", [Token(text) for text in ("Se", "ƿer", "⁊", "cild", "eac")])]
    result = agreement([Document(None, "", read)], tmp_path, ANG)
    assert str(result) == "50.00% (3 of 6 tokens)"
    assert result.differences == [
        Difference("1.1", ["cild", "eac"], ["wif"]),
        Difference("1.2", [], ["ga"]),
    ]


def test_the_reader_agrees_with_the_editors_plain_text(attested):
    figure = attested.figures["ECHOE reader's agreement with the editors' plain text"]
    assert float(figure.partition("%")[0]) >= 99.9


def test_every_text_is_read_once(attested):
    corpora = [text.corpus for text in attested.texts]
    assert (corpora.count("echoe"), corpora.count("aspr")) == (337, 348 - 3)
    assert len({text.id for text in attested.texts}) == len(attested.texts)
    assert not any(set(text.id) & set(", :") for text in attested.texts)


def test_the_poems_have_the_lines_of_the_edition(corpus):
    last = {document.text.id: document.passages[-1].number for document in corpus.documents}
    assert [last[poem] for poem in ("beowulf", "maldon", "wanderer")] == ["3182", "325", "115"]


def test_the_totals_are_near_the_size_of_the_corpora(attested):
    words = [form for form in attested.forms.values() if form.status == "word"]
    assert 50_000 < len(words) < 54_000
    assert 490_000 < sum(form.counts["echoe"] for form in words) < 500_000
    assert 168_000 < sum(form.counts["aspr"] for form in words) < 176_000


def test_the_dice_see_23_letters_and_no_sign_for_and(attested):
    assert set("".join(attested.running_words)) == set(ANG.alphabet)
    assert attested.running_words["and"] < 5_000
    assert "dominus" not in attested.running_words


def test_the_letters_of_the_dice_are_those_of_echoe_alone(attested):
    committed = json.loads((LEXICONS / "ang" / "letters.json").read_text(encoding="utf-8"))
    assert Letters.count(attested.running_words, ANG.alphabet).counts == committed["counts"]
    assert "horshwælum" in attested.forms.keys() - attested.running_words.keys()


def test_the_hooks_of_the_textbooks_are_plain_vowels(attested):
    assert attested.forms["here"].counts["smith"] > 5 < attested.forms["menn"].counts["sweet"]
    assert attested.forms["ond"].counts["smith"] > 100


KINDS = {
    "words that are also names": ("word", "god wulf engel scyld dene heorot wedera"),
    "words that look like Latin or figures": ("word", "mid lic ic nam cum mare sum est mild ecce"),
    "common nouns in name tags": ("word", "neorxnawang neorxnewange paradise land byrig"),
    "number words": ("word", "ærest twelf þridda"),
    "words that look like cases of names": ("word", "eaforas wedere rodan mannas"),
    "adjectives from names": ("word", "englisc cristen iudeiscan ebreisc"),
    "names": ("name", "beowulf hroþgar petrus crist maria satan hierusalem"),
    "inflected names and peoples": ("name", "cristes beowulfes iudeas scyldinga hygelace"),
    "names without a telling capital": ("name", "ælfred æþelstan æþelredes wulfgar þeodric welund"),
    "titles with a capital": ("word", "drihten hælend alysend scieppend gecyþnys ledenum æsc"),
    "names of the printed prose": ("name", "ohthere othere hinguar bartholomeus drusiana"),
    "Latin that Thorpe leaves unmarked": ("foreign", "contremescunt codice throni magnificat"),
    "English that looks like it": ("word", "fiftegum mancessa bepæht"),
    "Latin": ("foreign", "deus dominus sanctus sancte amen sunt pater rex gaudia perenne"),
    "figures and fragments": (None, "xii iii xxxtiges xuna scs qxxs dflum cwæ himid"),
}


@pytest.mark.parametrize(("status", "keys"), KINDS.values(), ids=KINDS)
def test_each_kind_of_form_has_its_status(attested, status, keys):
    found = {key: getattr(attested.forms.get(key), "status", None) for key in keys.split()}
    assert found == dict.fromkeys(keys.split(), status)


def test_a_name_may_return_as_a_common_word_unless_the_table_bars_it(attested):
    assert {"hengestes", "dic"} <= attested.homographs
    assert not {"crist", "sancte", "beowulf"} & attested.homographs


def test_every_exception_is_for_a_form_that_occurs(corpus):
    occurring = {key for found in corpus.occurrences for key, _ in set(found)}
    assert read_exceptions(TABLES, ANG).keys() <= occurring


def test_spellings_are_fit_to_show_and_add_up(attested):
    assert attested.forms["þæt"].spellings.keys() == {"þæt", "ðæt"}
    assert "kyning" in attested.forms["cyning"].spellings
    for key, form in attested.forms.items():
        assert form.counts.total() == form.spellings.total() == form.texts.total() > 0
        assert form.status != "word" or not strangers(key, ANG)
        for spelling in form.spellings:
            assert spelling.islower() and unicodedata.is_normalized("NFC", spelling)
            assert spelling.replace("ð", "þ").replace("k", "c") == key


def test_every_word_and_nothing_else_has_a_short_quotation(attested, quoted):
    assert quoted.keys() == {key for key, form in attested.forms.items() if form.status == "word"}
    for key, (before, word, after, *_) in quoted.items():
        assert fold(spelt_out(word), ANG) == key
        assert len(before + word + after) < 200
    shown = "".join(q.before + q.word + q.after + q.citation for q in quoted.values())
    assert not any(unicodedata.category(c) == "Co" for c in set(shown))


def test_a_word_is_quoted_as_a_word_and_not_as_a_name(quoted):
    assert [quoted[key].word for key in ("scyld", "heorot", "wedera")] == [
        "scyld",
        "heorot",
        "wedera",
    ]


def test_a_quotation_cites_its_line_or_sentence(quoted):
    assert quoted["meodosetla"].citation == "Beowulf 5"
    assert quoted["moþfretene"].citation.startswith("ECHOE 162.30.")
    assert quoted["horshwælum"].citation.endswith("(Lauderdale MS), ed. Smith, 104.17")


def test_a_quotation_from_sweet_says_that_it_is_normalised(quoted):
    from_sweet = [found.citation for found in quoted.values() if "Sweet" in found.citation]
    assert from_sweet and all("normalised" in citation for citation in from_sweet)


def test_god_is_quoted_as_god_and_good_as_good(all_quoted):
    assert all_quoted["god god-n2"].word == "God"
    assert all_quoted["godan god-adj"].word == "gōdan"
    assert not {"god god-adj", "geong gangan-v", "heht hyht-n"} & all_quoted.keys()


def test_names_have_their_forms_and_lead_where_they_are_commoner(attested):
    found = {key: (names[0].form, names[0].first) for key, names in attested.names.items()}
    assert [found[key] for key in ("geatum", "heorot", "hroþgares", "ælfred", "wulf", "æsc")] == [
        ("Ġēatas", True),
        ("Heorot", True),
        ("Hrōþgār", True),
        ("Ælfred", True),
        ("Wulf", False),
        ("Æsċ", False),
    ]
    assert not {"god", "drihten", "hælend", "fæder", "halgan"} & found.keys()
