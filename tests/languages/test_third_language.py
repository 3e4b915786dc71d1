"""What the commands make of a new language, and of the slips of whoever adds it."""

import json

import pytest
from fontTools.ttLib import TTFont

from site_builder.files.resources import WEB
from tests.support.checkouts import rewrite
from tests.support.third_language import project_with_tolan, run_in


@pytest.fixture
def project(tmp_path):
    return project_with_tolan(tmp_path)


def refusal(project, *arguments):
    result = run_in(project, *arguments)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def test_it_generates_a_lexicon_that_keeps_hooked_o_apart(project):
    generated = run_in(project, "lexicons")
    assert generated.returncode == 0, generated.stderr
    typed = ["TǪLǪ", "toeloe", "tölö", "tolǫ", "mǭni", "karmoltis"]
    lines = run_in(project, "lookup", "--lang", "qaa", "--json", *typed).stdout.splitlines()
    *words, name = map(json.loads, lines)
    groups = [*["toel-n:voc-sg"] * 3, "tol-n:voc-sg", "moen-n:nom-pl"]
    assert [word["group"] for word in words] == groups
    assert words[0]["spellings"] == {"Tǫlǫ": 1, "tölǫ": 1}
    assert name["reason"] == "name"
    folder = project / "lexicons" / "qaa"
    assert "ǫ" in (folder / "dice-16.txt").read_text(encoding="utf-8").split()
    assert "toell-n\ttoel-n" in (folder / "redirects.tsv").read_text(encoding="utf-8")


def test_a_parse_with_an_undeclared_term_is_refused(project):
    rewrite(project / "site_builder/tolan/__init__.py", "acc/gen", "acc/loc")
    assert "has the term “loc”" in refusal(project, "lexicons")
    assert not (project / "lexicons/qaa/readings.tsv").exists()


def test_a_lemma_that_decks_may_hold_cannot_be_dropped(project):
    rewrite(project / "lexicons/qaa/tables/lemmas.tsv", "kim-n\tkim\tfox\n", "")
    assert "kim-n would vanish" in refusal(project, "lexicons")


def test_a_language_not_yet_generated_says_how_to_generate_it(project):
    assert "wordtafl lexicons --lang qaa" in refusal(project, "lookup", "--lang", "qaa", "kim")


def test_a_faulty_language_stops_only_what_uses_it(tmp_path):
    project = project_with_tolan(tmp_path, "runic")
    rewrite(project / "lexicons/qaa/language.toml", "alphabet", "alphabt")
    other = run_in(project, "lookup", "--lang", "runic", "--yr", "strict", "--json", "runaR")
    assert (json.loads(other.stdout)["accepted"], other.stderr) == (True, "")
    dice = run_in(project, "create", "--dice", "lexicons/runic/dice-16.txt")
    assert (dice.returncode, dice.stderr) == (0, "")
    fault = "letters.alphabt: unknown key. Did you mean “alphabet”?"
    assert fault in refusal(project, "lookup", "--lang", "qaa", "kim")
    assert fault in refusal(project, "build")


@pytest.mark.parametrize("style", ["regular", "italic", "semibold"])
def test_the_font_has_hooked_o(style):
    assert set(map(ord, "ǫǪǭ")) <= set(TTFont(WEB / f"fonts/junicode-{style}.woff2").getBestCmap())


def test_its_switch_may_have_any_name_and_start_on(project):
    with (project / "lexicons/qaa/language.toml").open("a", encoding="utf-8") as file:
        file.write("""
[[option]]
name = "class"
label = "Class"
help = "Whether it is on."
default = "on"
modes = ["heard"]
choices = [{ name = "off", label = "No", grants = [] }, { name = "on", label = "Yes", grants = [] }]

[[mode]]
name = "heard"
label = "Heard"
help = "Only here can the switch go off."
""")
    assert "no tuned set yet: run `wordtafl dice --lang qaa" in run_in(project, "lexicons").stdout
    assert run_in(project, "lookup", "--lang", "qaa", "--class", "kim").returncode == 0
    assert "needs the mode heard" in refusal(
        project, "lookup", "--lang", "qaa", "--no-class", "kim"
    )


def test_a_missing_register_is_printed_whole(project):
    register = project / "lexicons/qaa/tables/ids.tsv"
    register.unlink()
    register.write_text(refusal(project, "lexicons").partition("ids.tsv:\n")[2], encoding="utf-8")
    assert run_in(project, "lexicons").returncode == 0
