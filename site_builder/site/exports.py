"""The tables that the pages look things up in, and the data files of each language."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from site_builder.files.resources import language_codes, language_data, load_language
from site_builder.lexicons.pipeline import DICE_SETS
from site_builder.lexicons.stored import load_stored
from site_builder.site import Files
from site_builder.site.cards import card_files
from site_builder.site.decks import deck_files
from site_builder.site.pool import pool_files
from site_builder.site.shards import data_file
from wordtafl.board.board import SIDES
from wordtafl.board.paths import neighbours
from wordtafl.game.scoring import TABLES
from wordtafl.game.settings import SETTINGS
from wordtafl.lexicon.entries import SHORTEST_WORD
from wordtafl.lexicon.packing import pack


def site_tables() -> dict[str, Any]:
    """What every page carries inline, so that it can draw before anything else has loaded."""
    lengths = range(SHORTEST_WORD, SHORTEST_WORD + 8)
    return {
        "languages": {code: _language_tables(code) for code in language_codes()},
        "neighbours": {side: neighbours(side) for side in SIDES},
        "settings": list(SETTINGS),
        "scoring": [
            {"name": name, "label": table.label, "points": [table.points(n) for n in lengths]}
            for name, table in TABLES.items()
        ],
    }


def _language_tables(code: str) -> dict[str, Any]:
    language, data = load_language(code), language_data(code)
    return {
        **data["site"],
        **{key: getattr(language, key) for key in ("code", "name", "alphabet", "default_mode")},
        **{key: getattr(language, key) for key in ("foldings", "aliases", "glyphs", "keep_case")},
        "single_geminates": language.single_geminates,
        "modes": [asdict(mode) for mode in language.modes.values()],
        "options": [{"modes": [], **option} for option in data.get("option", ())],
    }


def language_files(code: str, corpora: Path | None) -> Files:
    """What the site serves under `data/<language>/`."""
    stored = load_stored(code)
    return {
        "lexicon.bin": pack(stored.lexicon, language_data(code)),
        "dice.bin": data_file([stored.dice(number) for number in DICE_SETS]),
        **card_files(stored, corpora),
        **deck_files(stored),
        **pool_files(stored),
    }
