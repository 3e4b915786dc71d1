"""What every page carries inline, so that it can draw before anything else has loaded."""

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import TypedDict

from site_builder.files.resources import language_codes
from site_builder.lexicons.pipeline import COMMON_LEMMAS, CORE_LEMMAS, DICE_SETS
from site_builder.library import records as library
from site_builder.site.language_tables import LanguageTables, language_tables
from wordtafl.board.board import MAX_BOARD_TEXT, MAX_FACE_LETTERS, SIDES
from wordtafl.board.paths import neighbours
from wordtafl.bridge.wire import to_json
from wordtafl.classroom.codes import MAX_CODE_WORDS, MAX_PASTED
from wordtafl.classroom.records import MAX_BONUS, MAX_NAME, MAX_PLAYERS, MAX_TEAMS
from wordtafl.classroom.tournament_files import MAX_FILE_BYTES
from wordtafl.drill.backups import MAX_BACKUP_BYTES
from wordtafl.drill.study import NEW_A_DAY
from wordtafl.game.bonuses import TILES, UNLISTED_VALUE
from wordtafl.game.marks import TileMark, mark_of
from wordtafl.game.rounds import HINT_STEPS, LEVEL_NAMES, START_LEVEL
from wordtafl.game.settings import SETTINGS, SWITCH_WORDS, Offer, Setting
from wordtafl.lexicon.entries import MAX_WORD_LETTERS, Level
from wordtafl.reading import notebook
from wordtafl.reading.corrections import MAX_CORRECTIONS
from wordtafl.vocabulary.reader import MAX_TEXT_BYTES
from wordtafl.vocabulary.word_lists import MAX_GLOSS, MAX_TITLE

_SCORING_AT: Mapping[Level, str] = {
    "core": f"Only the commonest words score: {CORE_LEMMAS:,} at most.",
    "common": f"Only common words score: {CORE_LEMMAS + COMMON_LEMMAS:,} at most.",
    "rare": "Every word in the lexicon scores.",
}


class Limits(TypedDict):
    """The most that the engine takes, so that a page can refuse more before it has started."""

    word_letters: int
    face_letters: int
    board_text: int
    gloss: int
    list_title: int
    name: int
    players: int
    teams: int
    vocabulary_bonus: int
    code_words: int
    pasted_text: int
    vocabulary_bytes: int
    backup_bytes: int
    tournament_bytes: int
    own_text: int
    own_text_bytes: int
    kept_texts: int
    text_title: int
    corrections: int


class PageTables(TypedDict):
    languages: Mapping[str, LanguageTables]
    neighbours: Mapping[int, Sequence[Sequence[int]]]
    """By the side of a grid, the cells that touch each cell."""
    dealt_sides: Sequence[int]
    """The sides of the grids that there are dice for."""
    settings: Mapping[str, Setting]
    switch_words: Mapping[str, str]
    tiles: Mapping[str, TileMark]
    """By the name that links use."""
    unlisted_value: int
    """That of a letter which `letter-values` leaves out."""
    levels: Sequence[Offer]
    start_level: str
    """That of a new visitor."""
    hint_steps: int
    new_a_day: int
    limits: Limits
    library_version: int
    library_folder: str
    pyodide: str
    """Its folder or address."""


def page_tables(pyodide: str) -> object:
    """The `PageTables`, as JSON."""
    tables = PageTables(
        languages={code: language_tables(code) for code in language_codes()},
        neighbours={side: neighbours(side) for side in SIDES},
        dealt_sides=[isqrt(dice) for dice in DICE_SETS],
        settings=SETTINGS,
        switch_words=SWITCH_WORDS,
        tiles={name: mark_of(tile) for name, tile in TILES.items()},
        unlisted_value=UNLISTED_VALUE,
        levels=[
            Offer(name, f"{name.capitalize()} words", _SCORING_AT[level])
            for name, level in LEVEL_NAMES.items()
        ],
        start_level=START_LEVEL,
        hint_steps=HINT_STEPS,
        new_a_day=NEW_A_DAY,
        limits=Limits(
            word_letters=MAX_WORD_LETTERS,
            face_letters=MAX_FACE_LETTERS,
            board_text=MAX_BOARD_TEXT,
            gloss=MAX_GLOSS,
            list_title=MAX_TITLE,
            name=MAX_NAME,
            players=MAX_PLAYERS,
            teams=MAX_TEAMS,
            vocabulary_bonus=MAX_BONUS,
            code_words=MAX_CODE_WORDS,
            pasted_text=MAX_PASTED,
            vocabulary_bytes=MAX_TEXT_BYTES,
            backup_bytes=MAX_BACKUP_BYTES,
            tournament_bytes=MAX_FILE_BYTES,
            own_text=notebook.MAX_TEXT,
            own_text_bytes=notebook.MAX_TEXT_BYTES,
            kept_texts=notebook.MAX_KEPT,
            text_title=notebook.MAX_TITLE,
            corrections=MAX_CORRECTIONS,
        ),
        library_version=library.VERSION,
        library_folder=library.FOLDER,
        pyodide=pyodide,
    )
    return to_json(tables, PageTables)
