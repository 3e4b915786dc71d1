"""The faults of a `language.toml`, each named by its key."""

import pytest
import typer

from site_builder.cli import make_app
from site_builder.files.language_file import TAKEN, read_language
from site_builder.files.resources import sound_languages
from tests.support.third_language import TOLAN
from wordtafl import InputError

OPTION = """
[[option]]
name = "hooks"
label = "Hooks"
help = "Whether o may stand for ǫ."
default = "off"
modes = ["any"]
choices = [
    { name = "off", label = "No", grants = [] },
    { name = "on", label = "Yes", grants = ["unhooked"] },
]

[needs]
unhooked = "lacks its hook"
"""
SOUND = (TOLAN / "lexicons/qaa/language.toml").read_text(encoding="utf-8") + OPTION


def faults(tmp_path, *changes):
    text = SOUND.replace("site_builder.tolan", "site_builder.runic")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    path = tmp_path / "qaa" / "language.toml"
    path.parent.mkdir()
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as refusal:
        read_language(path, ["tolan"])
    return [line.removeprefix(f"{path}: ") for line in str(refusal.value).splitlines()]


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (
            "strip_marks",
            "strip_mark",
            "letters.strip_mark: unknown key. Did you mean “strip_marks”",
        ),
        ('label = "Any form"', "", "mode[1].label: missing"),
        ("= true", "= 3", "letters.strip_marks: should be true or false"),
        ('code = "qaa"', 'code = "qab"', "code: should be the name of the folder"),
        ("site_builder.runic", "site_builder.gothic", "builder: there is no module"),
        ("site_builder.runic", "nowhere.gothic", "builder: there is no module"),
        ("site_builder.runic", ".", "builder: there is no module"),
        ('["tolan"]', '["tolna"]', "sources: unknown manifest “tolna”. Did you mean “tolan”"),
        ('mode = "any"', 'mode = "anny"', "default_mode: unknown mode “anny”. Did you mean “any”"),
        ('tag = "qaa"', 'tag = "qaa"\nclass_mode = "ws"', "site.class_mode: unknown mode “ws”"),
        ('default = "off"', 'default = "of"', "option[1].default: unknown choice “of”"),
        ('["any"]', '["all"]', "option[1].modes: unknown mode “all”"),
        ('"hooks"', '"scoring"', "option[1].name: “scoring” already has a meaning"),
        ('"hooks"', '"Two words"', "option[1].name: “Two words” should be small ASCII"),
        ('name = "on"', 'name = "off"', "option[1].choices: the name “off” is there 2 times"),
        ("[needs]", '[needs]\nbent = "is bent"', "needs: unknown feature “bent”"),
        ("grants = []", 'grants = ["short-word"]', "option[1].choices: unknown feature"),
        ('"hooks"', '"dice"', "option[1].name: “dice” already has a meaning"),
        ("rst", "rsta", "letters.alphabet: the letter “a” is there 2 times"),
        ("rst", "rstB", "letters.alphabet: “B” is folded to “b”"),
        ('oe = "ǫ"', 'oe = "ø"', "letters.aliases.oe: unknown letter “ø”"),
        ('"ö" = "ǫ"', '"ö" = "ø"', "letters.foldings.ö: unknown letter “ø”"),
        ('"ö" =', '"oo" =', "letters.foldings.oo"),
        ('["voc"]', '["vok"]', "grammar.marginal: unknown term “vok”. Did you mean “voc”"),
        ("acc/gen pl", "acc/loc pl", "grammar.precedence: unknown term “loc”"),
        (
            'pl = "plural"',
            'pl = "plural", voc = "x"',
            "grammar.categories: the term “voc” is there",
        ),
        ("[site]", "[site", "The file"),
    ],
)
def test_a_fault_is_named_by_its_key(tmp_path, old, new, fault):
    (only,) = faults(tmp_path, (old, new))
    assert only.startswith(fault)


def test_several_faults_are_reported_at_once(tmp_path):
    found = faults(tmp_path, ("aliases", "aliasses"), ("cited", "sited"), ("buttons", "button"))
    keys = ["letters.aliasses", "grammar.sited", "site.button"]
    assert [line.partition(":")[0] for line in found] == keys


def test_no_option_can_take_the_name_of_a_command_s_flag():
    own = {name for language in sound_languages() for name in language.options}
    commands = typer.main.get_command(make_app()).commands.values()
    flags = [{o[2:] for p in c.params for o in p.opts if o.startswith("--")} for c in commands]
    assert set().union(*(each for each in flags if "mode" in each)) - own <= TAKEN
