"""A philologist's round: explain a word, edit a table, be warned, and apply the edit."""

import json
import shutil
from pathlib import Path
from random import Random

import pytest

from site_builder.files.resources import CHECKOUT, LEXICONS, language_codes
from site_builder.lexicons.explanation import account_for, explainer_of
from site_builder.lexicons.freshness import pending
from site_builder.lexicons.glosses import gloss_rows
from site_builder.lexicons.stored import load_stored
from site_builder.site.digests import read_tree
from tests.support.checkouts import rewrite

GLOSSES = "ang/tables/glosses/a-f.tsv"
LEMMAS = "runic/tables/lemmas.tsv"


@pytest.fixture
def lexicons(tmp_path):
    """Those of a second checkout, which has no corpora."""
    (tmp_path / "corpora").mkdir()
    for name in ("site_builder", "wordtafl", "corpora/manifests"):
        (tmp_path / name).symlink_to(CHECKOUT / name)
    return shutil.copytree(LEXICONS, tmp_path / "lexicons")


@pytest.fixture
def run(lexicons, wordtafl):
    return lambda *words: wordtafl(*words, cwd=lexicons.parent, env={"WORDTAFL_CORPORA": ""})


def cited(lang, key):
    """Each origin as its topic, its table, the text of its line, and what it says."""
    word = account_for(key, load_stored(lang))
    origins = list(word.origins)
    for lemma in word.lemmas:
        origins += lemma.origins + [origin for _, found in lemma.readings for origin in found]
    for topic, text, place in origins:
        lines = place.path.read_text(encoding="utf-8").split("\n") if place and place.line else []
        row = " ".join(lines[place.line - 1 : place.line + 1]) if lines else ""
        yield topic, place.path.name if place else "", row, text


@pytest.mark.parametrize(
    ("lang", "key", "topic", "table", "row", "text"),
    [
        ("ang", "cyningas", "gloss", "a-f.tsv", "cyning-n\t", "‘king’"),
        ("ang", "cyningas", "form", "inflections.tsv", "", "the rule of its class"),
        ("ang", "menn", "form", "inflections.tsv", "mann man\t", "menn is given"),
        ("ang", "þone", "form", "words.tsv", "sē\t", "masc acc sg"),
        ("ang", "culfre", "entry", "corrections.tsv", "CH culfer 1\t", "headword culfre"),
        ("ang", "gifan", "spelling", "spelling.toml", '[[norm]] name = "i for ie b', "ie beside"),
        ("ang", "waldend", "spelling", "spelling.toml", '[[variant]] name = "a for ea', "ea → a"),
        ("ang", "fahnedon", "spelling", "spelling.toml", "[[variant]]", "→ h"),
        ("ang", "ærnan", "limit", "limits.tsv", "aernan-v\t", "forms: intransitive"),
        ("ang", "geærnan", "limit", "limits.tsv", "aernan-v\t", "of aernan-v: intransitive"),
        ("ang", "abedan", "rank", "overrides.tsv", "abedan\t", "first: abiddan-v"),
        ("ang", "abbatis", "status", "exceptions.tsv", "abbatis\t", "foreign"),
        ("ang", "agof", "status", "exceptions.tsv", "agof\t", "nothing"),
        ("ang", "beowulf", "status", "exceptions.tsv", "", "mark it as a name"),
        ("ang", "xii", "status", "exceptions.tsv", "", "Roman figures"),
        ("ang", "blorf", "status", "words.tsv", "", "not a word of the corpora"),
        ("runic", "stin", "status", "labels.tsv", "stin\t", "staeinn-n acc sg"),
        ("runic", "stin", "spelling", "spelling.toml", '[[rule]] name = "æi"', "æi → i"),
        ("runic", "stin", "form", "paradigms.toml", "[class.masc-a]", "endings"),
        ("runic", "uas", "form", "lemmas.tsv", "vera-v\t", "column parts"),
        ("runic", "RftR", "spelling", "labels.tsv", "RftR\t", "by no rule"),
        ("runic", "ubiR", "status", "labels.tsv", "ubiR\t", "a name"),
    ],
)
def test_a_word_is_traced_to_the_row_that_decides_it(lang, key, topic, table, row, text):
    found = [(r, t) for *kind, r, t in cited(lang, key) if kind == [topic, table]]
    assert any(r.startswith(row) and bool(r) == bool(row) and text in t for r, t in found), found


@pytest.mark.parametrize("lang", language_codes())
def test_published_readings_can_be_retraced(lang):
    stored = load_stored(lang)
    explainer = explainer_of(stored)
    lost = [
        (key, analysis.form)
        for key in Random(0).sample(list(stored.lexicon.keys), 300)
        for analysis in stored.analyses(key)
        if analysis.reading.lemma
        if any("do not give" in origin.text for origin in explainer.reading(key, analysis))
    ]
    assert not lost


def test_explain_folds_its_word_and_needs_no_corpora(run, lexicons):
    explained = run("explain", "--lang", "ang", "Ðēodne", "--json")
    word = json.loads(explained.stdout)
    gloss = word["lemmas"][0]["origins"][-1]
    line = Path(gloss["path"]).read_text(encoding="utf-8").split("\n")[gloss["line"] - 1]
    assert (word["key"], line.split("\t")[0], explained.stderr) == ("þeodne", "theoden-n", "")


@pytest.mark.parametrize("lang", language_codes())
def test_the_committed_lexicon_is_as_new_as_its_tables(lang):
    assert pending(LEXICONS / lang) == ([], [])


def test_only_what_feeds_the_lexicon_counts_as_a_change(lexicons):
    tables = lexicons / "ang/tables"
    for path in (tables / "words.tsv", tables / "spelling.toml"):
        path.write_bytes(b"\xef\xbb\xbf# A note\r\n" + path.read_bytes().replace(b"\n", b"\r\n"))
    rewrite(tables / "decks.toml", "Beowulf", "Bēowulf")
    rewrite(lexicons / "ang/language.toml", 'help = "', 'help = "Well. ')
    (tables / "glosses/~$a-f.tsv").write_bytes(b"\0")
    assert pending(lexicons / "ang") == ([], [])
    rewrite(tables / "spelling.toml", "cost = 1", "cost = 2")
    (tables / "glosses/g-l.tsv").unlink()
    assert pending(lexicons / "ang") == (["tables/spelling.toml"], ["tables/glosses/g-l.tsv"])


@pytest.mark.slow
def test_an_edited_gloss_is_warned_of_until_it_is_applied(run, lexicons):
    rewrite(lexicons / GLOSSES, "cyning-n\tking", "cyning-n\tmonarch")
    warning = run("lookup", "--lang", "ang", "cyning").stderr
    assert f"lexicons/{GLOSSES}" in warning
    assert "`wordtafl lexicons --lang ang --glosses`" in warning
    assert "cyning-n: ‘king’ → ‘monarch’" in run("lexicons", "--glosses").stdout
    after = run("lookup", "--lang", "ang", "cyning")
    assert ("‘monarch’" in after.stdout, after.stderr) == (True, "")


@pytest.mark.slow
def test_an_edit_that_needs_the_corpora_is_left_and_named(run, lexicons):
    rewrite(lexicons / LEMMAS, "\tfem-o\triver", "\tfem-i\tstream")
    applied = run("lexicons", "--glosses", "--lang", "runic")
    assert "a-n: ‘river’ → ‘stream’" in applied.stdout
    for said in (applied.stderr, run("lookup", "--lang", "runic", "stin").stderr):
        assert f"lexicons/{LEMMAS}" in said
        assert "needs the corpora" in said


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("cynning-n\tking", "unknown lemma “cynning-n”. Did you mean “cyning-n”?"),
        ("stan-n\trock", "stan-n has a row at lexicons/ang/tables/glosses/a-f.tsv:3"),
    ],
)
def test_a_faulty_gloss_changes_nothing(run, lexicons, row, cause):
    rewrite(lexicons / GLOSSES, "id\tgloss\n", f"id\tgloss\n{row}\n")
    before = read_tree(lexicons)
    refused = run("lexicons", "--glosses")
    assert (refused.returncode, cause in refused.stderr) == (1, True), refused.stderr
    assert read_tree(lexicons) == before


@pytest.mark.slow
@pytest.mark.parametrize("lang", ["runic", "ang"])
def test_the_corpora_give_the_committed_lexicon_and_what_applying_glosses_does(
    lang, run, lexicons, corpora, tmp_path
):
    """One regeneration serves both: it is made with edited glosses, which are then put back."""
    rewrite(lexicons / LEMMAS, "\tfem-o\triver", "\tfem-o\tstream")
    rewrite(lexicons / LEMMAS, "\tuninflected\ton, in", "\tuninflected\t")
    rewrite(lexicons / GLOSSES, "a-adv\talways, ever\n", "")
    rewrite(lexicons / GLOSSES, "\nbiddan-v\t", "\nbiddan-v\tto beg; ")
    stored = load_stored("ang")
    rows = (lexicons / "ang/shared-glosses.tsv").read_text(encoding="utf-8").splitlines()[1:]
    glosses = {lemma: word.gloss for lemma, word in stored.headwords.items()}
    own = {row.id: row for row in gloss_rows(lexicons / "ang/tables")}
    sharer, simplex = next(p for p in map(str.split, rows) if p[0] not in own and p[1] in own)
    [table] = (
        p for p in (lexicons / GLOSSES).parent.iterdir() if f"\n{simplex}\t" in p.read_text("utf-8")
    )
    rewrite(table, f"\n{simplex}\t", f"\n{simplex}\tsomething; ")
    before = read_tree(lexicons)

    quick = run("lexicons", "--lang", lang, "--glosses", "--out", tmp_path / "quick")
    full = run("lexicons", "--lang", lang, "--corpora", corpora, "--out", tmp_path / "full")
    assert (quick.returncode, full.returncode) == (0, 0), quick.stderr + full.stderr
    assert lang != "ang" or f"{sharer}: ‘{glosses[sharer]}’ → ‘something; " in quick.stdout
    files, wanted = read_tree(tmp_path / "quick"), read_tree(tmp_path / "full")
    assert [name for name in files | wanted if files.get(name) != wanted.get(name)] == []
    assert files[f"{lang}/figures.json"] != before[f"{lang}/figures.json"]
    assert read_tree(lexicons) == before

    shutil.rmtree(lexicons)
    shutil.copytree(LEXICONS, lexicons)
    assert run("lexicons", "--lang", lang, "--glosses", "--out", tmp_path / "full").returncode == 0
    generated = read_tree(tmp_path / "full" / lang)
    committed = {
        p.name: p.read_bytes() for p in (LEXICONS / lang).glob("*.*") if p.suffix != ".toml"
    }
    assert [n for n in generated | committed if generated.get(n) != committed.get(n)] == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"attested"', '"recorded"', "has the mode attested, and its language.toml has not"),
        ("[letters]", "[[letters]]", "letters: should be a table"),
    ],
)
def test_a_language_that_no_longer_fits_its_lexicon_is_refused(run, lexicons, old, new, fault):
    rewrite(lexicons / "runic/language.toml", old, new, count=-1)
    result = run("lookup", "--lang", "runic", "stain")
    assert (result.returncode, result.stdout) == (1, "")
    assert fault in result.stderr and "Traceback" not in result.stderr


def test_glosses_are_not_applied_from_a_table_that_has_lost_its_column(run, lexicons):
    rewrite(lexicons / LEMMAS, "\tgloss\t", "\tglos\t")
    result = run("lexicons", "--glosses")
    assert (result.returncode, "must have the columns id and gloss" in result.stderr) == (1, True)
