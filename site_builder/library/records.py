"""The library as the Read page finds it, under `FOLDER/<language>/`."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from wordtafl.reading.passages import Meaning, Passage

VERSION = 1
"""To be raised when a page could no longer show another release's catalogue or text."""
FOLDER = f"library-v{VERSION}"
"""It outlasts a release, since a browser goes on with its saved pages after the host has others."""

TextStanding = Literal["checked", "by rule"]


class CatalogueEntry(TypedDict):
    """A text in the catalogue."""

    id: str
    """What a link names. An inscription's is its signum."""
    title: str
    file: str
    """The name of the file that holds it, with others if they are short."""
    words: int
    standing: TextStanding
    translated: bool
    difficulty: int
    """From 1, the easiest, to 5."""
    also: NotRequired[str]
    """What else finds it: an inscription's site, parish and other signa, with commas between."""


class Shelf(TypedDict):
    """Texts of one kind, easiest first."""

    title: str
    about: str
    searched: bool
    """Whether it is too long to list, so that a text is found by its id or title."""
    texts: list[CatalogueEntry]


class Catalogue(TypedDict):
    """`index.bin`."""

    shelves: list[Shelf]
    whole: bool
    """Whether the site was built with the corpora. If not, it has only the project's own texts."""


class Rendering(NamedTuple):
    """What goes with the lines from `first` to `last`, by their numbers."""

    first: int
    last: int
    text: str


class Stone(TypedDict):
    """What an inscription has besides its transliteration."""

    place: str
    dating: str
    runes: list[list[str]]
    """Each word of each line."""
    normalised: list[list[str]]
    """Likewise. Empty for a word that is not understood."""


class PackedLine(NamedTuple):
    """A `Line` whose words' places follow from their lengths, which halves a file."""

    number: int
    start: int
    words: list[tuple[str, str, tuple[int, ...], str, str, bool]]
    """Each one's `before`, `text`, `meanings`, `parse`, `here` and `opens`."""
    after: str
    opens_paragraph: bool


class PackedPassage(NamedTuple):
    verse: bool
    lines: list[PackedLine]
    meanings: list[Meaning]


class Described(TypedDict):
    """A text, but for its words."""

    id: str
    title: str
    about: str
    """A sentence or two for a first reader. May be empty."""
    credit: str
    """Whose text and edition it is."""
    link: str
    standing: TextStanding
    translation: list[Rendering]
    translator: str
    """Whose the translation is, as a sentence."""
    places: list[Rendering]
    """Where the edition has the sentences of prose: `p. 12`."""
    stone: NotRequired[Stone]


class FiledText(Described):
    """Every file but the catalogue maps ids to these."""

    passage: PackedPassage


class LibraryText(Described):
    """As a page has it, once it is unpacked."""

    passage: Passage
