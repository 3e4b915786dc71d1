"""The rules of a round, from the settings that a link or a command line gives."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from wordtafl.errors import InputError, quoted
from wordtafl.game.bonuses import Bonuses
from wordtafl.game.scoring import TABLES
from wordtafl.game.settings import (
    MAX_LENGTH,
    MIN_LENGTH,
    MODE,
    SCORING,
    SETTINGS,
    SWITCH_WORDS,
    Setting,
)
from wordtafl.language.definition import Language, Mode, Option
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, SHORTEST_WORD, Reading

SHORT_WORDS = "short-words"
"""The feature of a key that has fewer letters than the word it writes, and counts as three."""
SPLIT_LETTERS = "split-letters"
"""The feature that keeps a language's twin letters apart."""


@dataclass(frozen=True)
class Rules:
    """What counts, and for how much."""

    mode: Mode
    scoring: str
    min_length: int
    max_length: int
    features: frozenset[str]
    """What the language's options grant."""
    bonuses: Bonuses | None

    @classmethod
    def parse(cls, language: Language, settings: Mapping[str, str]) -> "Rules":
        """Read settings by the names that links and flags use. A missing one keeps its default."""
        for name in settings:
            if name not in SETTINGS and name not in language.options:
                raise InputError(f"The rule {quoted(name)} does not apply to {language.name}.")
        mode = _chosen(MODE.name, settings.get(MODE.name, language.default_mode), language.modes)
        rules = cls(
            language.modes[mode],
            _chosen(SCORING.name, settings.get(SCORING.name, SCORING.default), TABLES),
            _length(MIN_LENGTH, settings),
            _length(MAX_LENGTH, settings),
            frozenset().union(
                *(_granted(option, mode, settings) for option in language.options.values())
            ),
            Bonuses.parse(language, settings),
        )
        if rules.max_length < rules.min_length:
            raise InputError(
                f"The max-length, {rules.max_length}, is below the min-length, {rules.min_length}."
            )
        return rules

    def admits(self, reading: Reading) -> bool:
        return self.mode.name in reading.modes and reading.needs <= self.features

    def length(self, key: str, reading: Reading | None) -> int:
        """The letters that a key counts as."""
        if reading and SHORT_WORDS in reading.needs & self.features:
            return max(len(key), SHORTEST_WORD)
        return len(key)

    def points(self, length: int) -> int:
        return TABLES[self.scoring].points(length)


def _chosen(name: str, value: str, choices: Collection[str]) -> str:
    if (choice := value.strip().lower()) not in choices:
        raise InputError(f"There is no {name} {quoted(value)}. Choose from {', '.join(choices)}.")
    return choice


def _length(setting: Setting, settings: Mapping[str, str]) -> int:
    name, value = setting.name, settings.get(setting.name, setting.default)
    digits = value.strip()
    if digits.isdecimal() and len(digits) < 9 and SHORTEST_WORD <= int(digits) <= MAX_WORD_LETTERS:
        return int(digits)
    raise InputError(
        f"The {name} is a number from {SHORTEST_WORD} to {MAX_WORD_LETTERS}, not {quoted(value)}."
    )


def _granted(option: Option, mode: str, settings: Mapping[str, str]) -> frozenset[str]:
    value = settings.get(option.name, option.default)
    if option.is_switch:
        value = SWITCH_WORDS.get(value.strip().lower(), value)
    choice = _chosen(f"{option.name} setting", value, option.choices)
    if choice != option.default and option.modes and mode not in option.modes:
        raise InputError(f"The rule {option.name} needs the mode {' or '.join(option.modes)}.")
    return option.choices[choice].grants
