"""Letter values, bonus tiles and length bonuses, under which a word's path matters.

Each is a setting made of `number-value` pairs joined by dots, which a link carries unescaped:
`tiles=5-dl.10-tw`, `letter-values=1-ean.4-þw`, `length-bonus=5-5.6-10`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import log2, prod
from random import Random
from typing import NamedTuple

from wordtafl.board.board import SIDES, Board, read_faces
from wordtafl.board.paths import Cell, Path
from wordtafl.errors import InputError, quoted
from wordtafl.game.settings import (
    LENGTH_BONUS,
    LENGTH_MULTIPLIER,
    LETTER_VALUES,
    TILE_PLACES,
    Setting,
)
from wordtafl.language.definition import Language
from wordtafl.language.faces import Face

UNLISTED_VALUE = 1
MAX_SETTING_TEXT = 1000
MAX_FACTOR = 1000
"""The limit on any value, bonus or multiplier, and on all of a board's word tiles together."""

_PAIR = re.compile(r"([0-9]{1,4})[-:](.+)")
_DEALT_TILES = ("dl", "dl", "tl", "dw", "tw")
_DEALT_LENGTH_BONUS = "5-5.6-10.7-15.8-20.9-25"
_HIGHEST_VALUE = 10


class Tile(NamedTuple):
    """What a cell multiplies: the value of its own face, or the whole word."""

    label: str
    letter: int = 1
    word: int = 1


PLAIN = Tile("")
TILES = {
    "dl": Tile("double letter", letter=2),
    "tl": Tile("triple letter", letter=3),
    "ql": Tile("quadruple letter", letter=4),
    "dw": Tile("double word", word=2),
    "tw": Tile("triple word", word=3),
    "qw": Tile("quadruple word", word=4),
}


@dataclass(frozen=True)
class Bonuses:
    """A word scores its faces or else the table's points, times multipliers, plus a bonus."""

    values: Mapping[Face, int]
    tiles: Mapping[Cell, Tile]
    length_bonuses: Mapping[int, int]
    """Like the multipliers, each holds from its number of letters up to the next."""
    length_multipliers: Mapping[int, int]

    @classmethod
    def parse(cls, language: Language, settings: Mapping[str, str]) -> "Bonuses | None":
        """The bonuses that the settings give, if they give any."""
        bonuses = cls(
            _values(settings, language),
            _tiles(settings),
            _by_length(LENGTH_BONUS, settings, lowest=0),
            _by_length(LENGTH_MULTIPLIER, settings, lowest=1),
        )
        if not bonuses.values and any(tile.letter > 1 for tile in bonuses.tiles.values()):
            raise InputError("A letter tile multiplies a letter's value, so give letter-values.")
        return bonuses if any(vars(bonuses).values()) else None

    def value(self, face: Face) -> int:
        """A face's own value, else that of its letters."""
        return self.values.get(face) or sum(self.values.get(c, UNLISTED_VALUE) for c in face)

    def layout(self, cells: int) -> list[Tile]:
        """The tile under each cell of a board."""
        if (last := max(self.tiles, default=0)) >= cells:
            raise InputError(f"A tile lies on cell {last}, and the cells are 0 to {cells - 1}.")
        return [self.tiles.get(cell, PLAIN) for cell in range(cells)]

    def for_length(self, letters: int) -> tuple[int, int]:
        """The multiplier and the bonus of a word of this length."""
        return _step(self.length_multipliers, letters, 1), _step(self.length_bonuses, letters, 0)

    def points(self, board: Board, path: Path, letters: int, table_points: int) -> int:
        tiles = [self.tiles.get(cell, PLAIN) for cell in path]
        faces = (self.value(board.faces[c]) * t.letter for c, t in zip(path, tiles, strict=True))
        base = sum(faces) if self.values else table_points
        multiplier, bonus = self.for_length(letters)
        return base * prod(tile.word for tile in tiles) * multiplier + bonus


def letter_values(frequencies: Mapping[str, float]) -> dict[str, int]:
    """1 for the commonest letter, and 1.5 more each time the frequency halves, up to 10."""
    top = max(frequencies.values())
    return {
        letter: min(_HIGHEST_VALUE, round(1 + 1.5 * log2(top / share))) if share else _HIGHEST_VALUE
        for letter, share in frequencies.items()
    }


def deal_bonuses(frequencies: Mapping[str, float], cells: int, rng: Random) -> dict[str, str]:
    """The settings of a round with bonus tiles. They spell out every value, so a link lasts."""
    letters: dict[int, str] = defaultdict(str)
    for letter, value in letter_values(frequencies).items():
        letters[value] += letter
    tiles = zip(rng.sample(range(cells), len(_DEALT_TILES)), _DEALT_TILES, strict=True)
    return {
        LETTER_VALUES.name: write_pairs(letters),
        TILE_PLACES.name: write_pairs(dict(tiles)),
        LENGTH_BONUS.name: _DEALT_LENGTH_BONUS,
    }


def write_pairs(pairs: Mapping[int, object]) -> str:
    return ".".join(f"{number}-{pairs[number]}" for number in sorted(pairs))


def _pairs(setting: Setting, settings: Mapping[str, str]) -> Iterator[tuple[int, str]]:
    name, example = setting.name, setting.example
    text = settings.get(name, "")
    if len(text) > MAX_SETTING_TEXT:
        raise InputError(f"The rule {name} is written in at most {MAX_SETTING_TEXT:,} characters.")
    for item in filter(None, re.split(r"[.,;\s]", text)):
        if not (pair := _PAIR.fullmatch(item)):
            raise InputError(f"The rule {name} is written like {example}, unlike {quoted(item)}.")
        yield int(pair[1]), pair[2]


def _values(settings: Mapping[str, str], language: Language) -> dict[Face, int]:
    values: dict[Face, int] = {}
    for value, faces in _pairs(LETTER_VALUES, settings):
        if not 1 <= value <= MAX_FACTOR:
            raise InputError(f"A letter's value is from 1 to {MAX_FACTOR:,}, not {value}.")
        for face in read_faces(faces, language):
            if values.setdefault(face, value) != value:
                raise InputError(f"The letter-values give {language.cite(face)} two values.")
    return values


def _tiles(settings: Mapping[str, str]) -> dict[Cell, Tile]:
    tiles: dict[Cell, Tile] = {}
    for cell, name in _pairs(TILE_PLACES, settings):
        if name.lower() not in TILES:
            raise InputError(f"There is no tile {quoted(name)}. Choose from {', '.join(TILES)}.")
        if cell >= max(SIDES) ** 2:
            raise InputError(f"No board has a cell {cell} for a tile to lie on.")
        if cell in tiles:
            raise InputError(f"Two tiles lie on cell {cell}.")
        tiles[cell] = TILES[name.lower()]
    if prod(tile.word for tile in tiles.values()) > MAX_FACTOR:
        raise InputError(f"The word tiles together may multiply by {MAX_FACTOR:,} at most.")
    return tiles


def _by_length(setting: Setting, settings: Mapping[str, str], lowest: int) -> dict[int, int]:
    name = setting.name
    steps: dict[int, int] = {}
    for letters, number in _pairs(setting, settings):
        if not number.isdecimal() or not lowest <= int(number) <= MAX_FACTOR:
            raise InputError(f"A {name} is from {lowest} to {MAX_FACTOR:,}, not {quoted(number)}.")
        if letters in steps:
            raise InputError(f"The rule {name} is given twice for {letters} letters.")
        steps[letters] = int(number)
    return steps


def _step(steps: Mapping[int, int], letters: int, default: int) -> int:
    reached = [start for start in steps if start <= letters]
    return steps[max(reached)] if reached else default
