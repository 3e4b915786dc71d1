"""A language as data: its letters, foldings, aliases, grammar, modes and options."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from wordtafl.language.grammar import Grammar


@dataclass(frozen=True)
class Mode:
    """A choice of which spellings count."""

    name: str
    label: str
    help: str
    refusal: str = ""
    """How a refusal names this mode's norm: “West Saxon has …”."""
    spans: Sequence[str] = ()
    """The narrower norms that this one is made of."""
    outside: str = ""
    """What a refusal says of a form that only other modes take, where that is always the reason."""
    each_spelling: bool = False
    """Whether variant spellings score apart, instead of once for their group."""
    on_demand: bool = False
    """Whether the forms that only this mode accepts are kept apart, and loaded when it is used."""


@dataclass(frozen=True)
class Choice:
    """One value of an option, and the features of a spelling that it allows."""

    name: str
    label: str
    grants: frozenset[str]


@dataclass(frozen=True)
class Option:
    """A rule that only this language has."""

    name: str
    label: str
    help: str
    default: str
    choices: Mapping[str, Choice]
    modes: tuple[str, ...] = ()
    """The only modes in which it may leave its default. Empty for all."""

    @property
    def is_switch(self) -> bool:
        return set(self.choices) == {"off", "on"}


@dataclass(frozen=True)
class Language:
    """Everything that differs between languages, as `lexicons/*/language.toml` gives it."""

    code: str
    name: str
    alphabet: str = ""
    """The letters on the dice. Empty for a plain word list, where any letter goes."""
    foldings: Mapping[str, str] = field(default_factory=dict)
    strip_marks: bool = False
    keep_case: str = ""
    """Capitals that are letters of their own."""
    single_geminates: bool = False
    aliases: Mapping[str, str] = field(default_factory=dict)
    """What may be typed for a letter that the keyboard lacks. The plain reading also stands."""
    pasted: Mapping[str, str] = field(default_factory=dict)
    """For a sign or a look-alike in pasted text, the letters that it stands for."""
    joiners: str = ""
    """What editors print inside a word, besides hyphens and brackets."""
    dividers: str = ""
    """What stands between words, besides spaces."""
    lacunae: str = ""
    """What editors print for lost letters, which is then no hyphen or punctuation."""
    glyphs: Mapping[str, str] = field(default_factory=dict)
    """How the dice show each letter, where keys are a transliteration."""
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """For a letter on no die, the letter to suggest."""
    board_faces: Mapping[str, str] = field(default_factory=dict)
    """Letters that stand for a longer face on a board."""
    twins: Mapping[str, str] = field(default_factory=dict)
    """Folded letters that the feature `split-letters` keeps apart."""
    modes: Mapping[str, Mode] = field(default_factory=dict)
    default_mode: str = "any"
    options: Mapping[str, Option] = field(default_factory=dict)
    needs: Mapping[str, str] = field(default_factory=dict)
    """For each feature that a reading may need, what a refusal says of the spelling."""
    grammar: Grammar = field(default_factory=Grammar)

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Language":
        """Read the parsed contents of a `language.toml`."""
        return cls(
            code=data["code"],
            name=data["name"],
            **data["letters"],
            modes={mode["name"]: Mode(**mode) for mode in data["mode"]},
            default_mode=data["default_mode"],
            options={option["name"]: _option(option) for option in data.get("option", ())},
            needs=data.get("needs", {}),
            grammar=Grammar(**data.get("grammar", {})),
        )

    @cached_property
    def known_letters(self) -> str:
        """The alphabet, and the letters that fold into it."""
        return self.alphabet + "".join(self.foldings)

    @cached_property
    def folding_tables(self) -> dict[str, list[str]]:
        """Where `fold` notes what it makes of the Latin letters, by those that it is to keep."""
        return {}

    @cached_property
    def on_demand(self) -> tuple[str, ...]:
        """The modes whose own forms are kept apart."""
        return tuple(mode.name for mode in self.modes.values() if mode.on_demand)

    def attests(self, modes: Iterable[str]) -> bool:
        """Whether the sources have a reading: a mode that scores each spelling keeps to them."""
        return any(self.modes[mode].each_spelling for mode in modes)

    def show(self, key: str) -> str:
        """A key as the dice show it."""
        return "".join(self.glyphs.get(letter, letter) for letter in key)

    def cite(self, key: str) -> str:
        """A key in a sentence: as the dice show it, then transliterated if that differs."""
        shown = self.show(key) if self.glyphs.keys() >= set(key) else key
        return key if shown == key else f"{shown} ({key})"


def _option(data: Mapping[str, Any]) -> Option:
    choices = {
        choice["name"]: Choice(choice["name"], choice["label"], frozenset(choice["grants"]))
        for choice in data["choices"]
    }
    modes = tuple(data.get("modes", ()))
    return Option(data["name"], data["label"], data["help"], data["default"], choices, modes)


WORD_LIST = Language(
    code="words",
    name="a plain word list",
    board_faces={"q": "qu"},
    modes={"any": Mode("any", "Any word", "Every word of the list counts.")},
)
"""The language of a user's own list, which folds case only."""
