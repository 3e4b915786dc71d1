"""A course once its file is read, as the commands print it and the pages show it."""

from typing import Literal, NamedTuple

SpanStyle = Literal["plain", "foreign", "strong"]


class NoteSpan(NamedTuple):
    text: str
    style: SpanStyle = "plain"
    link: str = ""
    """A page of this site, such as `sounds.html#v=1&lang=ang`."""


class NoteBlock(NamedTuple):
    """A paragraph has one row, a list a row for each item. Only a table's rows have several cells.

    The first row of a table has its headings.
    """

    kind: Literal["paragraph", "list", "table"]
    rows: list[list[list[NoteSpan]]]


class UnitWord(NamedTuple):
    lemma: str
    headword: str
    pos: str
    gloss: str
    """The course's own, if it gives one."""
    key: str
    """The spelling to teach, which for runes is not the folded headword."""


class ExampleWord(NamedTuple):
    before: str
    """The spaces and punctuation since the last word."""
    text: str
    lemma: str
    """Empty for a name."""
    headword: str
    gloss: str
    """What it means in this sentence."""
    parse: str = ""


class Example(NamedTuple):
    """A sentence of a unit. A runic one is in transliteration."""

    words: list[ExampleWord]
    after: str
    translation: str
    normalised: str = ""
    """The sentence as it sounded, where its script hides that."""


class Unit(NamedTuple):
    id: str
    """Permanent, since a learner's progress is stored under it."""
    title: str
    notes: list[NoteBlock]
    letters: str
    """The letters of a strange script that it teaches."""
    words: list[UnitWord]
    forms: list[str]
    """The inflections that it explains, as patterns: `noun nom/acc sg`."""
    paradigms: list[str]
    """Each a named paradigm or a lemma id, and after a colon any patterns that narrow it."""
    sentences: list[Example]
    text: str
    """The id of a text or a stone in the library, to read afterwards."""


class Course(NamedTuple):
    id: str
    title: str
    lang: str
    about: str
    units: list[Unit]
