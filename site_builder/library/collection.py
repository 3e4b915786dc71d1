"""A language's library: the builder's editions and the project's own, with their tables."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from site_builder.corpora.editions import Edition, PrintedLine, numbered
from site_builder.files.resources import LIBRARY
from site_builder.files.text_files import read_lines
from site_builder.lexicons.draft import Librarian
from site_builder.lexicons.pipeline import builder_of
from site_builder.lexicons.stored import load_stored
from site_builder.library.contents import FILE, TextEntry, read_contents
from site_builder.library.labels import WordLabels, read_labels, relabelled
from site_builder.library.setting import analysed, opening
from site_builder.library.translations import translated
from wordtafl.errors import InputError, quoted
from wordtafl.reading.passages import Passage

OUR_TRANSLATION = "The translation is the project’s own, and model-written."


class Volume(NamedTuple):
    """A text with its words explained."""

    edition: Edition
    shelf: str
    passage: Passage
    labels: WordLabels
    is_checked: bool


class Collection:
    def __init__(self, code: str, corpora: Path | None, folder: Path | None = None) -> None:
        """`folder` has the tables, if they are not those that come with Wordtafl."""
        self.stored = load_stored(code)
        self.folder = folder or LIBRARY / code
        self.contents = read_contents(self.folder)
        self.entries = {entry.id: entry for entry in self.contents.texts}
        self.corpora = corpora
        self._wholes: dict[str, Passage] = {}
        """The texts that were analysed for their openings, until their own turn."""

    def volumes(self) -> Iterator[Volume]:
        """The checked texts in their order, then the rest. A faulty table raises `InputError`."""
        openings: dict[str, Volume] = {}
        for volume in self.checked_volumes():
            openings[self.entry(volume.edition.id).opening_of] = volume
            yield volume
        for edition in self._editions.values():
            if edition.id not in self.entries:
                passage = self._wholes.pop(edition.id, None) or self.analysed(edition)
                labels: WordLabels = {}
                if checked := openings.get(edition.id):
                    labels = checked.labels
                    passage = relabelled(passage, labels, self.stored.lexicon)
                    note = f"Its opening is checked word by word, as “{checked.edition.title}”."
                    edition = edition._replace(about=f"{edition.about} {note}".strip())
                yield Volume(edition, self.contents.shelf_of(edition), passage, labels, False)

    def checked_volumes(self) -> Iterator[Volume]:
        """Where the corpora are absent, a table of theirs is still held to the lexicon."""
        for entry in self.entries.values():
            if self.corpora or entry.file(self.folder, "own").is_file():
                yield self.checked(entry.id)
            else:
                read_labels(entry.file(self.folder, "labels"), None, self.stored.lexicon)

    def entry(self, text: str) -> TextEntry:
        if text not in self.entries:
            raise InputError(f"{self.folder / FILE} does not list {quoted(text)} as checked.")
        return self.entries[text]

    def checked(self, text: str) -> Volume:
        entry, edition, lexicon = self.entry(text), self.edition(text), self.stored.lexicon
        passage = self.analysed(edition)
        labels = read_labels(entry.file(self.folder, "labels"), passage, lexicon)
        if (table := entry.file(self.folder, "translations")).is_file():
            rows = translated(edition.rows, table)
            edition = edition._replace(rows=rows, translator=OUR_TRANSLATION)
        return Volume(edition, entry.shelf, relabelled(passage, labels, lexicon), labels, True)

    def analysed(self, edition: Edition) -> Passage:
        """By rule alone."""
        return analysed(edition, self.stored.lexicon)

    def edition(self, text: str) -> Edition:
        if not (entry := self.entries.get(text)):
            return self._from_corpora(text)
        if (path := entry.file(self.folder, "own")).is_file():
            edition = _own(entry, path)
        else:
            edition = self._from_corpora(entry.opening_of or entry.id)
        if entry.words:
            whole = self._wholes[edition.id] = self.analysed(edition)
            edition = opening(edition, whole, entry.words)
        about = " ".join(filter(None, (entry.about, edition.about)))
        return edition._replace(id=entry.id, title=entry.title or edition.title, about=about)

    def _from_corpora(self, text: str) -> Edition:
        if text not in self._editions:
            advice = "" if self.corpora else " Most texts need the corpora: run `wordtafl fetch`."
            name = self.stored.language.name
            raise InputError(f"The {name} library has no text {quoted(text)}.{advice}")
        return self._editions[text]

    @cached_property
    def _editions(self) -> dict[str, Edition]:
        builder = builder_of(self.stored.language.code)
        if not (self.corpora and self.contents.shelves and isinstance(builder, Librarian)):
            return {}
        return {e.id: e for e in builder.editions(self.stored.language, self.corpora)}


def _own(entry: TextEntry, path: Path) -> Edition:
    """A sentence a line, and an empty line between paragraphs."""
    lines = [line.strip() for line in read_lines(path, "text")]
    pairs = zip(lines, ["", *lines], strict=False)
    rows = numbered(PrintedLine(line, opens_paragraph=not above) for line, above in pairs if line)
    if not rows:
        raise InputError(f"{path} has no text.")
    return Edition(entry.id, entry.id, "", rows)
