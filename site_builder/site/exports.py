"""The data files of each language."""

from pathlib import Path, PurePosixPath
from typing import TypedDict

from site_builder.courses.built_in import built_in_course
from site_builder.files.resources import language_data
from site_builder.lexicons.annex import SECTIONS
from site_builder.lexicons.pipeline import DICE_SETS
from site_builder.lexicons.stored import StoredLexicon, load_stored
from site_builder.site import Files
from site_builder.site.cards import card_files
from site_builder.site.decks import StarterDecks, deck_files
from site_builder.site.pool import BoardPool, pool_files
from site_builder.site.shards import data_file
from site_builder.site.sounds import SoundGuide, sound_files
from wordtafl.board.dice import Dice
from wordtafl.bridge.wire import to_json
from wordtafl.course.records import Course
from wordtafl.lexicon.annex import pack_annex
from wordtafl.lexicon.packing import pack, pack_supplement

_SUPPLEMENT = "lexicon-{mode}.bin"


class DataFiles(TypedDict):
    """What the pages find in the files of these names."""

    dice: list[Dice]
    decks: StarterDecks
    pool: BoardPool
    days: list[str]
    sounds: SoundGuide | None
    course: Course | None


def is_supplement(path: str) -> bool:
    """Whether a file of the site has the forms of a mode that loads on demand."""
    return PurePosixPath(path).match(f"data/*/{_SUPPLEMENT.format(mode='*')}")


def language_files(code: str, corpora: Path | None) -> Files:
    """What the site serves under `data/<language>/`."""
    stored = load_stored(code)
    return {
        "lexicon.bin": pack(stored.lexicon, language_data(code)),
        **{
            _SUPPLEMENT.format(mode=mode): pack_supplement(stored.lexicon, mode)
            for mode in stored.language.on_demand
        },
        "annex.bin": pack_annex({section: stored.annex(section) for section in SECTIONS}),
        "dice.bin": data_file([stored.dice(number) for number in DICE_SETS]),
        **card_files(stored, corpora),
        **deck_files(stored),
        **pool_files(stored),
        **sound_files(stored),
        **course_files(stored),
    }


def course_files(stored: StoredLexicon) -> Files:
    course = built_in_course(stored.language.code)
    return {"course.bin": data_file(course and to_json(course, Course))}
