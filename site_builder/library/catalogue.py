"""From a collection to what the Read page loads: a catalogue, and texts in files."""

from collections.abc import Iterator, Mapping, Sequence

from site_builder.corpora.editions import Edition, slug
from site_builder.corpora.sources import Source, load_sources
from site_builder.library.collection import Collection, Volume
from site_builder.library.contents import ShelfEntry
from site_builder.library.difficulty import Gauge
from site_builder.library.packing import packed
from site_builder.library.records import Catalogue, CatalogueEntry, FiledText, Shelf
from site_builder.library.stones import stone
from site_builder.library.translations import places, renderings

SHORT = 150
SHARED_FILE = 1_000
"""In words. Short texts of a shelf share a file of about this size, and a longer has its own."""
OUR_TEXT = "A model-written text of the project’s own."


class Cataloguer:
    """Hands on each file as it fills, so that the whole library is never in memory."""

    def __init__(self, collection: Collection) -> None:
        self._collection = collection
        self._sources = {source.name: source for source in load_sources()}
        self._gauge = Gauge(collection.stored.lexicon, collection.contents.difficulty)
        self._listed: dict[str, list[tuple[float, CatalogueEntry]]] = {}

    def files(self) -> Iterator[tuple[str, dict[str, FiledText]]]:
        shared: dict[str, tuple[str, int, dict[str, FiledText]]] = {}
        for volume in self._collection.volumes():
            text = self._text(volume)
            words = sum(len(line.words) for line in volume.passage.lines)
            name = f"{volume.shelf}-{slug(text['id'])}.bin"
            if words > SHORT:
                yield name, {text["id"]: text}
            else:
                name, size, texts = shared.pop(volume.shelf, (name, 0, {}))
                texts[text["id"]] = text
                if size + words < SHARED_FILE:
                    shared[volume.shelf] = name, size + words + 1, texts
                else:
                    yield name, texts
            self._list(volume, text, name, words)
        yield from ((name, texts) for name, _, texts in shared.values())

    def catalogue(self) -> Catalogue:
        """Of the files that have been handed on."""
        shelves = [
            Shelf(
                title=shelf.title,
                about=shelf.about,
                searched=shelf.searched,
                texts=_in_order(self._listed[shelf.name], shelf),
            )
            for shelf in self._collection.contents.shelves
            if shelf.name in self._listed
        ]
        return Catalogue(shelves=shelves, whole=self._collection.corpora is not None)

    def _list(self, volume: Volume, text: FiledText, file: str, words: int) -> None:
        score = self._gauge.score(volume.passage)
        listing = CatalogueEntry(
            id=text["id"],
            title=text["title"],
            file=file,
            words=words,
            standing=text["standing"],
            translated=bool(text["translation"]),
            difficulty=self._gauge.grade(score),
        )
        if find := volume.edition.find:
            names = (find.place, *find.other_signa)
            if also := ", ".join(name for name in names if name not in text["title"]):
                listing["also"] = also
        self._listed.setdefault(volume.shelf, []).append((score, listing))

    def _text(self, volume: Volume) -> FiledText:
        edition, _, passage, labels, is_checked = volume
        text = FiledText(
            id=edition.id,
            title=edition.title,
            about=edition.about,
            credit=_credit(edition, self._sources),
            link=edition.link,
            standing="checked" if is_checked else "by rule",
            passage=packed(passage),
            translation=renderings(edition.rows),
            translator=edition.translator,
            places=list(places(edition.rows)),
        )
        if edition.find:
            text["stone"] = stone(edition, edition.find, passage, labels, self._collection.stored)
        return text


def _in_order(
    scored: Sequence[tuple[float, CatalogueEntry]], shelf: ShelfEntry
) -> list[CatalogueEntry]:
    if shelf.graded:
        first, last = shelf.graded
        step = (last + 1 - first) / len(scored)
        return [
            entry | {"difficulty": first + int(at * step)} for at, (_, entry) in enumerate(scored)
        ]
    ordered = (
        scored if shelf.searched else sorted(scored, key=lambda pair: (pair[0], pair[1]["id"]))
    )
    return [entry for _, entry in ordered]


def _credit(edition: Edition, sources: Mapping[str, Source]) -> str:
    if not edition.corpus:
        return OUR_TEXT
    source = sources[edition.corpus]
    return f"{source.title}: {source.credit} ({source.licence})."
