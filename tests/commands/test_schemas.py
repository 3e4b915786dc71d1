"""A TOML file is checked against its schema, and each fault is named by file and key."""

from typing import Literal

import pytest

from site_builder.files.schemas import Schema, read_toml
from wordtafl.errors import InputError


class Sound(Schema):
    letter: str
    kind: Literal["vowel", "consonant"] = "vowel"


class Script(Schema):
    name: str
    alphabet: tuple[str, ...] = ()
    sound: tuple[Sound, ...] = ()


def faults(tmp_path, text):
    path = tmp_path / "script.toml"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(InputError) as error:
        read_toml(path, Script)
    return str(error.value).replace(str(path), "FILE").splitlines()


def test_a_misspelt_key_is_one_fault_with_a_suggestion(tmp_path):
    assert faults(tmp_path, 'nmae = "x"') == ["FILE: nmae: unknown key. Did you mean “name”?"]


def test_every_fault_is_reported_under_its_key(tmp_path):
    text = 'alphabet = "abc"\n[[sound]]\nletter = "a"\n[[sound]]\nleter = "b"\nkind = "stop"\nz = 1'
    assert faults(tmp_path, text) == [
        "FILE: name: missing.",
        "FILE: alphabet: should be a list, not “abc”.",
        "FILE: sound[2].kind: should be 'vowel' or 'consonant', not “stop”.",
        "FILE: sound[2].leter: unknown key. Did you mean “letter”?",
        "FILE: sound[2].z: unknown key. Choose from letter, kind.",
    ]


def test_broken_toml_is_named_by_its_line(tmp_path):
    (fault,) = faults(tmp_path, 'name = "x"\nalphabet = [a]')
    assert "FILE is not valid TOML" in fault
    assert "line 2" in fault


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(tmp_path, encoding):
    path = tmp_path / "script.toml"
    path.write_bytes('name = "sta\u0304n"\r\n'.encode(encoding))
    assert read_toml(path, Script).name == "stān"
