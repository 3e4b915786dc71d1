"""A course's TOML file, read against its lexicon. Every fault is named by its unit and key."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from site_builder.corpora.editions import slug
from site_builder.files.resources import LIBRARY
from site_builder.files.schemas import Filled, Schema, Slug, named_once, read_toml, refusal
from site_builder.lexicons.stored import load_stored
from site_builder.library.contents import read_contents
from wordtafl.course.examples import labelled_words
from wordtafl.course.notes import read_notes
from wordtafl.course.records import Course, Example, Unit, UnitWord
from wordtafl.errors import InputError, quoted, some
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.teaching import dictionary_form
from wordtafl.paradigms.selection import select

MAX_ID = 100
_Id = Annotated[Slug, Field(max_length=MAX_ID)]
_Pattern = Annotated[str, Field(pattern=r"\S")]


class SentenceEntry(Schema):
    text: Filled
    translation: Filled
    labels: Filled
    normalised: str = ""


class Titled(Schema):
    """A course or a unit, under whose name a learner's progress is stored."""

    id: _Id | None = None
    title: Filled

    @property
    def name(self) -> str:
        return self.id or slug(self.title)[:MAX_ID]

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not self.name:
            raise ValueError("needs an id, since its title has no letter from a to z")
        return self


class UnitEntry(Titled):
    notes: str = ""
    letters: str = ""
    words: tuple[Filled, ...] = ()
    forms: tuple[_Pattern, ...] = ()
    paradigms: tuple[Filled, ...] = ()
    text: str = ""
    sentences: tuple[SentenceEntry, ...] = Field(default=(), alias="sentence")


class CourseFile(Titled):
    lang: Filled
    about: str = ""
    units: tuple[UnitEntry, ...] = Field(alias="unit", min_length=1)

    @model_validator(mode="after")
    def _tells_units_apart(self) -> Self:
        named_once("unit", (unit.name for unit in self.units))
        return self


class CourseFaults(list[str]):
    """What is wrong with a file, a line each."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @contextmanager
    def at(self, unit: int, key: str) -> Iterator[None]:
        """Note an `InputError` under its unit and key, and go on."""
        try:
            yield
        except InputError as error:
            self.append(f"{self._path}: unit[{unit}].{key}: {error}")


def read_course(path: Path) -> Course:
    file, faults = read_toml(path, CourseFile), CourseFaults(path)
    course = course_of(file, faults)
    if faults:
        raise refusal(faults)
    return course


def course_of(file: CourseFile, faults: CourseFaults) -> Course:
    """The course without whatever is faulty."""
    lexicon, units = load_stored(file.lang).lexicon, []
    glosses: dict[str, str] = {}
    texts = {text.id for text in read_contents(LIBRARY / file.lang).texts}
    for number, entry in enumerate(file.units, 1):
        words, sentences = [], []
        for at, item in enumerate(entry.words, 1):
            with faults.at(number, f"words[{at}]"):
                words.append(_word(item, lexicon))
        glosses |= {word.lemma: word.gloss for word in words}
        for at, sentence in enumerate(entry.sentences, 1):
            with faults.at(number, f"sentence[{at}]"):
                sentences.append(_example(sentence, glosses, lexicon))
        for at, paradigm in enumerate(entry.paradigms, 1):
            with faults.at(number, f"paradigms[{at}]"):
                select(paradigm, lexicon)
        with faults.at(number, "text"):
            if entry.text and entry.text not in texts:
                raise InputError(f"The library has no checked text {quoted(entry.text)}.")
        with faults.at(number, "letters"):
            if strange := set(entry.letters) - set(lexicon.language.glyphs):
                raise InputError(f"The language has no such letter as {quoted(min(strange))}.")
        unit = Unit(
            id=entry.name,
            title=entry.title,
            notes=read_notes(entry.notes),
            letters=entry.letters,
            words=words,
            forms=list(entry.forms),
            paradigms=list(entry.paradigms),
            sentences=sentences,
            text=entry.text,
        )
        units.append(unit)
    return Course(file.name, file.title, file.lang, file.about, units)


def _word(item: str, lexicon: Lexicon) -> UnitWord:
    """From a lemma's id or its headword, with any gloss after `=`."""
    name, _, gloss = (part.strip() for part in item.partition("="))
    lemma = lexicon.lemma(name)
    if not lemma:
        cited = lexicon.cited(name)
        meant = [lemma for lemma in cited if lexicon.is_headword(name, lemma)] or cited
        if not meant:
            raise InputError(f"The lexicon has no word {quoted(name)}.")
        if len(meant) > 1:
            choices = some(f"{lemma.id} ({lemma.gloss})" for lemma in meant)
            raise InputError(f"{quoted(name)} is several words. Give one of {choices}.")
        [lemma] = meant
    key = dictionary_form(lemma, lexicon)
    return UnitWord(lemma.id, lemma.headword, lemma.pos, gloss or lemma.gloss, key)


def _example(entry: SentenceEntry, glosses: Mapping[str, str], lexicon: Lexicon) -> Example:
    words, after = labelled_words(entry.text, entry.labels, glosses, lexicon)
    return Example(words, after, entry.translation, entry.normalised)
