"""The rules that every language has, as links, flags and forms name them."""

from typing import Literal, NamedTuple

from wordtafl.game.scoring import TABLES
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, SHORTEST_WORD


class Offer(NamedTuple):
    """A value that a form offers."""

    name: str
    label: str
    help: str = ""


class Setting(NamedTuple):
    name: str
    label: str
    help: str
    kind: Literal["mode", "choice", "letters", "bonus"]
    """Each language has its own modes. `bonuses.py` says how a bonus is written."""
    default: str = ""
    """What a link without the key means, for good."""
    offers: tuple[Offer, ...] = ()
    example: str = ""


_LENGTHS = range(SHORTEST_WORD, SHORTEST_WORD + 7)

MODE = Setting("mode", "Mode", "Which spellings count", "mode")
MIN_LENGTH = Setting(
    "min-length",
    "Minimum length",
    "The fewest letters in a word",
    "letters",
    default=str(SHORTEST_WORD),
    offers=tuple(Offer(str(letters), f"{letters} letters") for letters in _LENGTHS[:4]),
)
MAX_LENGTH = Setting(
    "max-length", "Maximum length", "The most letters in a word", "letters", str(MAX_WORD_LETTERS)
)
SCORING = Setting(
    "scoring",
    "Scoring",
    "The scoring table",
    "choice",
    default="official",
    offers=tuple(
        Offer(name, table.label, ", ".join(str(table.points(n)) for n in _LENGTHS) + "…")
        for name, table in TABLES.items()
    ),
)
LETTER_VALUES = Setting(
    "letter-values", "Letter values", "Score by letters", "bonus", example="1-ean.4-hm"
)
TILE_PLACES = Setting(
    "tiles", "Bonus tiles", "Bonus tiles by cell, from 0", "bonus", example="5-dl.10-tw"
)
LENGTH_BONUS = Setting(
    "length-bonus", "Length bonus", "Points added from a length on", "bonus", example="5-5.6-10"
)
LENGTH_MULTIPLIER = Setting(
    "length-multiplier",
    "Length multiplier",
    "Multipliers from a length on",
    "bonus",
    example="5-2.7-3",
)

SETTINGS = {
    setting.name: setting
    for setting in (
        *(MODE, MIN_LENGTH, MAX_LENGTH, SCORING),
        *(LETTER_VALUES, TILE_PLACES, LENGTH_BONUS, LENGTH_MULTIPLIER),
    )
}

SWITCH_WORDS = {
    **dict.fromkeys(("", "1", "true", "yes"), "on"),
    **dict.fromkeys(("0", "false", "no"), "off"),
}
"""The other ways to write the value of a language's option that is on or off."""
