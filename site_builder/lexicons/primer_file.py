"""The schema of `tables/primer.toml`, which is also the annex's section `primer`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import Field

from site_builder.files.resources import LEXICONS, load_language
from site_builder.files.schemas import Filled, Schema, read_toml, refusal, unknown
from wordtafl.errors import quoted
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.language.primer import Primer

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon

PRIMER = "primer.toml"


class _ShapeSection(Schema):
    glyph: Annotated[str, Field(min_length=1, max_length=1)]
    looks: Filled


class _PrimerLetterSection(Schema):
    sense: Filled
    sounds: Filled
    cues: Annotated[list[Filled], Field(min_length=1)]
    rivals: str = ""
    looks: Filled
    word: tuple[Filled, Filled, Filled]
    other: _ShapeSection | None = None


class _MarkedSection(Schema):
    glyph: Filled
    letter: Filled
    note: Filled


class _PrimerFile(Schema):
    other_shapes: str = ""
    alike: tuple[Filled, ...] = ()
    other_alike: tuple[Filled, ...] = ()
    letter: Mapping[str, _PrimerLetterSection]
    marked: tuple[_MarkedSection, ...] = ()


def load_primer(code: str) -> Primer:
    return Primer.from_data(_data_of(load_language(code)))


def primer_tables(stored: "StoredLexicon") -> dict[str, Any]:
    return _data_of(stored.language)


def read_primer(path: Path, language: Language) -> dict[str, Any]:
    file = read_toml(path, _PrimerFile)
    if faults := [f"{path}: {key}: {fault}" for key, fault in _faults(file, language)]:
        raise refusal(faults)
    return file.model_dump(mode="json")


def _data_of(language: Language) -> dict[str, Any]:
    path = LEXICONS / language.code / "tables" / PRIMER
    return read_primer(path, language) if path.is_file() else {}


def _faults(file: _PrimerFile, language: Language) -> Iterator[tuple[str, str]]:
    if missing := [letter for letter in language.glyphs if letter not in file.letter]:
        yield "letter", f"lacks {', '.join(missing)}"
    used = {"letter": [*file.letter], "alike": [*"".join(file.alike)]}
    used["other_alike"] = [*"".join(file.other_alike)]
    for letter, facts in file.letter.items():
        key = f"letter.{letter}"
        used |= {f"{key}.rivals": [*facts.rivals], f"{key}.word": [*facts.word[0]]}
        if letter not in facts.word[0]:
            yield f"{key}.word", f"should have the letter {quoted(letter)}"
        # Text is copied and typed in the shapes that it is shown in.
        if facts.other and fold(facts.other.glyph, language) != letter:
            yield f"{key}.other", f"{quoted(facts.other.glyph)} should fold to {quoted(letter)}"
        if facts.other and not file.other_shapes:
            yield f"{key}.other", "needs `other_shapes`, the name of its set"
    for key, letters in used.items():
        for letter in dict.fromkeys(letters):
            if letter not in language.glyphs:
                yield key, unknown("letter", letter, language.glyphs)
    for number, marked in enumerate(file.marked, 1):
        if marked.glyph not in language.stand_ins:
            yield f"marked[{number}].glyph", f"{quoted(marked.glyph)} has no stand-in"
