"""What dice show of the bonus rules."""

from collections.abc import Iterable
from typing import TypedDict

from wordtafl.game.bonuses import Bonuses, Tile
from wordtafl.language.faces import BLOCKED, Face


class TileMark(TypedDict):
    sign: str
    """As `2L` or `3W`."""
    spoken: str


class Marks(TypedDict):
    values: dict[Face, int]
    """Each face's points. Empty where the scoring table holds."""
    tiles: dict[int, TileMark]
    """By cell."""


def marks_of(bonuses: Bonuses | None, faces: Iterable[Face]) -> Marks:
    if bonuses is None:
        return {"values": {}, "tiles": {}}
    valued = [face for face in faces if face != BLOCKED] if bonuses.values else []
    return {
        "values": {face: bonuses.value(face) for face in valued},
        "tiles": {cell: mark_of(tile) for cell, tile in bonuses.tiles.items()},
    }


def mark_of(tile: Tile) -> TileMark:
    if tile.word > 1:
        return {"sign": f"{tile.word}W", "spoken": f"whole score times {tile.word}"}
    return {"sign": f"{tile.letter}L", "spoken": f"letter times {tile.letter}"}
