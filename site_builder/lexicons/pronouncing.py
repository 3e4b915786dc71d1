"""The IPA of a stored lexicon's headwords."""

from functools import cache

from site_builder.files.schemas import read_toml
from site_builder.lexicons.stem_files import RESERVE, read_reserve
from site_builder.lexicons.stored import StoredLexicon
from site_builder.sounds.table import SOUNDS, SoundsFile
from site_builder.sounds.transcription import Transcriber


@cache
def sounds_table(stored: StoredLexicon) -> SoundsFile | None:
    path = stored.folder / "tables" / SOUNDS
    return read_toml(path, SoundsFile) if path.is_file() else None


@cache
def transcriber_of(stored: StoredLexicon) -> Transcriber | None:
    """Words that the lexicon only holds in reserve are members of compounds too."""
    if not (table := sounds_table(stored)):
        return None
    reserve = read_reserve(stored.folder) if (stored.folder / RESERVE).is_file() else {}
    words = [(word.headword, word.pos) for word in stored.headwords.values()]
    return Transcriber(table, words + [(word.headword, word.pos) for word in reserve.values()])


def ipa_of(headword: str, pos: str, stored: StoredLexicon) -> str:
    """Empty in a language that has no table of sounds."""
    transcriber = transcriber_of(stored)
    return transcriber.ipa(headword, pos) if transcriber else ""
