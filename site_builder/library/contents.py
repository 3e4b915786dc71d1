"""A language's `contents.toml`: its shelves, and the texts that are checked."""

import re
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, PositiveInt, model_validator

from site_builder.corpora.editions import Edition, slug
from site_builder.files.schemas import Filled, Pattern, Schema, read_toml
from wordtafl.errors import InputError, quoted

FILE = "contents.toml"
_Grade = Annotated[int, Field(ge=1, le=5)]


class Scale(Schema):
    """A text's score is its share of strange words, in per cent, with these additions."""

    sentence_word: float = 0
    """For each word of its average sentence."""
    verse: float = 0
    grades: Annotated[tuple[float, ...], Field(min_length=4, max_length=4)] = (20, 30, 40, 50)
    """The scores at which grades 2 to 5 begin."""


class ShelfEntry(Schema):
    name: Filled
    title: Filled
    about: str = ""
    corpora: tuple[str, ...] = ()
    ids: Pattern = ""
    """It takes the texts of those corpora whose ids begin so, before a shelf without this does."""
    graded: tuple[_Grade, _Grade] | None = None
    """For texts that keep the order of this file: the grades from which and to which they rise."""
    searched: bool = False

    def takes(self, edition: Edition) -> bool:
        return edition.corpus in self.corpora and bool(re.match(self.ids, edition.id))


class TextEntry(Schema):
    id: Filled
    shelf: Filled
    title: str = ""
    about: str = ""
    opening_of: str = ""
    words: PositiveInt | None = None
    """With `opening_of`, it is the first so many words of that text."""

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if bool(self.opening_of) != bool(self.words):
            raise ValueError("should have both opening_of and words, or neither")
        return self

    def file(self, folder: Path, kind: str) -> Path:
        """Where it has its `labels`, its `translations` or, if it is our `own`, its text."""
        return folder / kind / f"{slug(self.id)}.{'txt' if kind == 'own' else 'tsv'}"


class Contents(Schema):
    difficulty: Scale = Field(default_factory=Scale)
    shelves: tuple[ShelfEntry, ...] = Field(default=(), alias="shelf")
    texts: tuple[TextEntry, ...] = Field(default=(), alias="text")

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        files: set[str] = set()
        for text in self.texts:
            if all(text.shelf != shelf.name for shelf in self.shelves):
                raise ValueError(
                    f"{text.id} names the shelf {quoted(text.shelf)}, which is not there"
                )
            if slug(text.id) in files:
                raise ValueError(f"{text.id} is there twice")
            files.add(slug(text.id))
        return self

    def shelf_of(self, edition: Edition) -> str:
        """For a text that is not checked."""
        for shelf in sorted(self.shelves, key=lambda shelf: not shelf.ids):
            if shelf.takes(edition):
                return shelf.name
        raise InputError(f"No shelf in {FILE} takes {edition.id}, of the corpus {edition.corpus}.")


def read_contents(folder: Path) -> Contents:
    """A language without the file has no library."""
    return read_toml(folder / FILE, Contents) if (folder / FILE).is_file() else Contents()
