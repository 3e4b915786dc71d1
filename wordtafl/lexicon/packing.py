"""A lexicon as one small block of bytes, for the browser.

The block is two xz streams and a checksum. The first has a JSON header and the entries. The second
has the lemmas and names, which like the entries are decoded when first needed. A mode that loads
on demand has a supplement: a block of only the entries that it adds to. A pack is made and read by
the same release, so it has no version.
"""

import json
import lzma
import marshal
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import chain, repeat
from typing import Any, NamedTuple
from zlib import crc32

from wordtafl.errors import InputError
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.lexicon.entries import Entry, Lemma, Name, PrintedForm
from wordtafl.lexicon.lexicon import Lexicon
from wordtafl.lexicon.packed_entries import (
    Inflated,
    OpenEntries,
    PackedEntries,
    as_json,
    open_entries,
    pack_entries,
)

_INFLATED = b"inflated"


class OpenPack(NamedTuple):
    """A block whose first stream is decompressed."""

    header: bytes
    late: bytes
    """The second stream, still compressed."""
    entries: OpenEntries


def pack(lexicon: Lexicon, language_data: Mapping[str, Any]) -> bytes:
    """Pack a lexicon with the contents of its `language.toml`."""
    header = {
        "language": language_data,
        "redirects": dict(lexicon.redirects),
        "also": [*lexicon.other_headwords.items()],
        "printed": lexicon.printed_forms,
        "joins": dict(lexicon.joins),
    }
    entries, ids = lexicon.entries(), _lemma_ids(lexicon)
    lemmas = _lemma_columns([lexicon.lemmas[id_] for id_ in ids[1:]], lexicon.language)
    names = [*zip(*((e.key, *name) for e in entries for name in e.names), strict=True)]
    return _block(header, pack_entries(entries, ids, lexicon.language), [lemmas, names])


def pack_supplement(lexicon: Lexicon, mode: str) -> bytes:
    """Pack what a mode that loads on demand adds to a lexicon."""
    entries = [e for e in lexicon.for_mode(mode).entries() if e != lexicon.entry(e.key)]
    return _block({}, pack_entries(entries, _lemma_ids(lexicon), lexicon.language), [])


def open_pack(data: bytes | OpenPack) -> OpenPack:
    """From a pack, or from what `inflate` made of one."""
    if isinstance(data, OpenPack):
        return data
    if data.startswith(_INFLATED):
        header, late, tables, shapes, kept = marshal.loads(memoryview(data)[len(_INFLATED) :])
        shelves = [cache(partial(_restored, *shelf)) for shelf in kept]
        return OpenPack(header, late, OpenEntries(tables, shapes, shelves))
    streams = data[:-4]
    if not streams or data[-4:] != _checksum(streams):
        raise InputError("The lexicon file is damaged or incomplete.")
    first = lzma.LZMADecompressor()
    header, _, entries = first.decompress(streams).partition(b"\n")
    return OpenPack(header, first.unused_data, open_entries(entries))


def inflate(data: bytes | OpenPack) -> bytes:
    """A pack with every shelf spelt out, for a browser to keep for its next page."""
    header, late, (tables, shapes, shelves) = open_pack(data)
    inflated = (shelf() for shelf in shelves)
    kept = [(" ".join(shelf.keys), *shelf._replace(keys=[])) for shelf in inflated]
    return _INFLATED + marshal.dumps((header, late, tables, shapes, kept))


def _restored(keys: str, *fields: Any) -> Inflated:
    return Inflated(*fields)._replace(keys=keys.split())


def unpack(data: bytes | OpenPack) -> Lexicon:
    """The lexicon that `pack` was given, from its pack or what `inflate` made of that."""
    header_text, stream, opened = open_pack(data)
    header = json.loads(header_text)
    language = Language.from_data(header["language"])
    entries = PackedEntries(opened, language, lambda: ["", *lexicon.lemmas])
    late = cache(lambda: json.loads(lzma.decompress(stream)))

    def lemmas() -> Iterator[Lemma]:
        yield from _lemmas(*late()[0])

    def names() -> Iterator[tuple[str, Name]]:
        yield from ((key, Name(*name)) for key, *name in zip(*late()[1], strict=True))

    def entry_at(index: int) -> Entry:
        return _with_names(entries.entry_at(index), lexicon)

    lexicon = Lexicon(
        language,
        entries.keys,
        entry_at,
        keys_of=entries.keys_of,
        lemmas=lemmas(),
        redirects=header["redirects"],
        other_headwords=header["also"],
        printed_forms=map(PrintedForm._make, header["printed"]),
        names=names(),
        joins=header["joins"],
    )
    return lexicon


def supplemented(base: Lexicon, data: bytes | OpenPack) -> Lexicon:
    """An unpacked lexicon together with a supplement to it."""
    added = PackedEntries(open_pack(data).entries, base.language, lambda: ["", *base.lemmas])
    keys = [*dict.fromkeys(sorted([*base.keys, *added.keys]))]

    def entry_at(index: int) -> Entry:
        key = keys[index]
        return _with_names(added.entry(key) or base.entry(key) or Entry(key), base)

    lexicon = Lexicon(
        base.language,
        keys,
        entry_at,
        keys_of=lambda lemma_id: chain(base.keys_of(lemma_id), added.keys_of(lemma_id)),
        lemmas=base.lemmas.values(),
        redirects=base.redirects,
        other_headwords=base.other_headwords.items(),
        printed_forms=base.printed_forms,
        names=((key, name) for key, names in base.names.items() for name in names),
        joins=base.joins,
    )
    lexicon.annex = base.annex
    return lexicon


def _lemma_ids(lexicon: Lexicon) -> list[str]:
    """In the order of their first keys, so that a row's key is mostly near the one before."""
    used = (reading.lemma for entry in lexicon.entries() for reading in entry.readings)
    return [*dict.fromkeys(["", *used, *lexicon.lemmas])]


def _with_names(entry: Entry, lexicon: Lexicon) -> Entry:
    names = lexicon.names.get(entry.key)
    return entry._replace(names=tuple(names)) if names else entry


def _block(header: object, entries: bytes, late: object) -> bytes:
    parts = as_json(header) + b"\n" + entries, as_json(late)
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 6 | lzma.PRESET_EXTREME, "pb": 0}]
    streams = b"".join(lzma.compress(p, check=lzma.CHECK_NONE, filters=filters) for p in parts)
    return streams + _checksum(streams)


def _checksum(data: bytes) -> bytes:
    return crc32(data).to_bytes(4)


def _lemma_columns(lemmas: Sequence[Lemma], language: Language) -> list[Any]:
    """The lemmas field by field. Most of an id is its headword in ASCII, which `~` stands for."""
    typed = {letter: alias for alias, letter in reversed([*language.aliases.items()])}
    letters = sorted({letter for lemma in lemmas for letter in lemma.headword})
    plain = {c: "".join(typed.get(f, f) for f in fold(c, language)) for c in letters}
    table = str.maketrans(plain)
    ids = [lemma.id.replace(lemma.headword.translate(table) or "~", "~", 1) for lemma in lemmas]
    return [plain, ids, *list(zip(*lemmas, strict=True))[1:]]


def _lemmas(plain: dict[str, str], ids: list[str], *columns: list[Any]) -> Iterable[Lemma]:
    stems = "\n".join(columns[0]).translate(str.maketrans(plain)).split("\n")
    whole_ids = map(str.replace, ids, repeat("~"), stems)
    return map(Lemma._make, zip(whole_ids, *columns, strict=True))
