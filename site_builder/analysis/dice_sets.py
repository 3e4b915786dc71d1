"""The dice that `--dice` names: a language's, a published English set, or a user's file."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from site_builder.files.resources import language_codes, load_language, sound_languages
from site_builder.files.text_files import MEGABYTE, read_text
from site_builder.lexicons.stored import load_stored
from wordtafl.board.board import SIDES, read_face, read_faces, write_face
from wordtafl.board.dice import Dice
from wordtafl.errors import InputError, quoted
from wordtafl.language.definition import WORD_LIST, Language
from wordtafl.language.faces import BLOCKED, Face
from wordtafl.language.folding import composed, fold

BOARD_SIZES = tuple(side * side for side in SIDES)
MAX_SIDES_OF_A_DIE = 20
MAX_LINES = 200

_SEPARATORS = re.compile(r"[\s,;|\"'“”\u200b]+")
_NUMBERING = re.compile(r"^\W*(die\s*)?\d+[.):]?", re.IGNORECASE)


class DiceSet(NamedTuple):
    dice: Dice
    language: Language
    """The language that the faces are folded for."""
    rules: Mapping[str, str]
    """What the set's own game does differently from the default rules."""
    capitals: bool = False
    """Whether its boards are written in capitals, as English ones are by custom."""

    @property
    def faces(self) -> list[Face]:
        return [face for die in self.dice for face in die]

    def writer(self) -> Callable[[Iterable[Face]], str]:
        """What writes these dice's boards."""
        texts = {face: write_face(face, self.language) for face in self.faces}
        texts = {face: text.upper() if self.capitals else text for face, text in texts.items()}
        return lambda faces: "".join(map(texts.__getitem__, faces))


@cache
def english_sets() -> dict[str, dict[str, Any]]:
    return tomllib.loads((files(__package__) / "english_dice.toml").read_text(encoding="utf-8"))


def load_dice(name: str, language: Language | None = None) -> DiceSet:
    """A set of dice, folded for the language given or else for its own."""
    if name in language_codes():
        language = language or load_language(name)
        lines = [" ".join(die) for die in load_stored(name).dice()]
        return DiceSet(_built_in(name, lines, language), language, {})
    if english := english_sets().get(name):
        language = language or WORD_LIST
        lines = [" ".join(_by_capitals(die)) for die in english["dice"].split()]
        dice = _built_in(name, lines, language)
        return DiceSet(dice, language, english.get("rules", {}), capitals=language is WORD_LIST)
    if not Path(name).exists():
        known = ", ".join([*language_codes(), *english_sets()])
        raise InputError(f"There are no dice {quoted(name, 200)}. Give a file, or one of {known}.")
    return read_dice(Path(name), language)


def read_dice(path: Path, language: Language | None = None) -> DiceSet:
    """A die a line. Empty lines, `#` comments, numbering and a title or header are passed over."""
    text = composed(read_text(path, "dice file", MEGABYTE))
    cleaned = (_NUMBERING.sub("", line.partition("#")[0]) for line in text.splitlines())
    lines = {n: line for n, line in enumerate(cleaned, 1) if _SEPARATORS.sub("", line)}
    if len(lines) > MAX_LINES:
        raise InputError(f"The dice file {path} has over {MAX_LINES} lines. Give a die a line.")
    for candidate in () if language else sound_languages():
        rows = [row for row in _rows(lines, candidate).values() if isinstance(row, list)]
        letters = {face for row in rows for face in row}
        if letters == set(candidate.alphabet) and len(rows) in BOARD_SIZES:
            language = candidate
    language = language or WORD_LIST
    return DiceSet(_checked(_rows(lines, language), path), language, {})


def require_board(dice: Dice) -> None:
    if len(dice) not in BOARD_SIZES:
        raise InputError(f"A board takes 16, 25 or 36 dice, and this set has {len(dice)}.")


def _built_in(name: str, lines: list[str], language: Language) -> Dice:
    try:
        return [_read_die(line, language) for line in lines]
    except InputError as error:
        raise InputError(f"The dice {name} do not suit {language.name}. {error}") from error


def _rows(lines: Mapping[int, str], language: Language) -> dict[int, list[Face] | InputError]:
    rows: dict[int, list[Face] | InputError] = {}
    for number, line in lines.items():
        try:
            rows[number] = _read_die(line, language)
        except InputError as error:
            rows[number] = error
    return rows


def _checked(rows: Mapping[int, list[Face] | InputError], path: Path) -> Dice:
    sizes = Counter(len(row) for row in rows.values() if isinstance(row, list))
    usual = max(sizes, key=sizes.__getitem__, default=0)
    numbers = list(rows)
    fitting = [n for n in numbers if isinstance(row := rows[n], list) and len(row) == usual]
    if len(fitting) in BOARD_SIZES and len(numbers) not in BOARD_SIZES:
        numbers = numbers[numbers.index(fitting[0]) :]  # what stands above is a heading
    dice = []
    for number in numbers:
        if isinstance(row := rows[number], InputError):
            raise InputError(f"Line {number} of {path} is not a die. {row}")
        if len(row) != usual and len(numbers) >= min(BOARD_SIZES):
            raise InputError(
                f"The die on line {number} of {path} has {len(row)} faces, and most have {usual}. "
                "Put spaces between faces if one has several letters."
            )
        dice.append(row)
    if not dice:
        raise InputError(f"The dice file {path} has no dice. Give a die a line.")
    if len(dice) > min(BOARD_SIZES):  # fewer can still be asked what they spell
        require_board(dice)
    return dice


def _read_die(line: str, language: Language) -> list[Face]:
    """`a e þ s t n`, `aeþstn`, `ae[th]stn` or `AEThSTN`."""
    parts = list(filter(None, _SEPARATORS.split(line)))
    if len(parts) == 1 and "[" not in line and not language.keep_case:
        capitals = _by_capitals(parts[0])
        parts = capitals if len(capitals) > 2 else parts
    if len(parts) == 1:
        faces = list(read_faces(parts[0][: 10 * MAX_SIDES_OF_A_DIE], language))
    else:
        faces = [_read_part(part, language) for part in parts[: MAX_SIDES_OF_A_DIE + 1]]
    if not 1 <= len(faces) <= MAX_SIDES_OF_A_DIE:
        raise InputError(f"A die has 1 to {MAX_SIDES_OF_A_DIE} faces.")
    return faces


def _read_part(part: str, language: Language) -> Face:
    if part == BLOCKED:
        return BLOCKED
    longer = language.board_faces.get(fold(part, language))
    return longer or read_face(part.removeprefix("[").removesuffix("]"), language)


def _by_capitals(text: str) -> list[str]:
    return "".join(f" {c}" if c.isupper() or c == BLOCKED else c for c in text).split()
