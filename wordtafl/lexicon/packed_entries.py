"""A lexicon's entries as bytes that compress well.

The keys of each first letter make a shelf, which is spelt out when it is first needed. It has a row
for each reading, lemma by lemma, so that paradigms repeat. A row is its key, as an edit of the one
before, and the number of the reading's shape: a digit for the letters to take off, the letters to
add, a byte that tells a new lemma, and three digits. No letter has a byte of the others, so they
part without a loop in Python.

A shape has all that the grammar decides. What the corpora decide would make every paradigm unlike
the last, so it stands apart, as a row's accidents: whether the reading is its key's likeliest,
whether it is attested, and the order of its parses.
"""

import json
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Sized
from functools import cache, cached_property, partial
from itertools import accumulate, chain, compress, groupby, islice, pairwise, takewhile
from typing import Any, NamedTuple, TypeVar

from wordtafl.errors import InputError
from wordtafl.language.definition import Language
from wordtafl.lexicon.entries import Entry, Reading
from wordtafl.lexicon.shelves import ShelvedKeys

T = TypeVar("T", bound=Hashable)
_BASE = 32
_WIDTH = 5
_FLAGS = 0xF8  # UTF-8 has no byte from here on
_DIGITS = bytes(range(_BASE))
_LETTERS = bytes(range(_BASE, _FLAGS))
_FLAGS_TO_SPACES = bytes(range(_FLAGS)).ljust(256)
_WHOLE_KEY = _BASE - 1
_CUTS = [*(slice(-n or None) for n in range(_WHOLE_KEY)), slice(0)]
_IS_ODD, _IS_EVEN = b"\0\1" * 128, b"\1\0" * 128
_NOT_LIKELIEST, _ATTESTED, _ORDER = 1, 2, 4
_PLANE = 128
_PART = b"\xff"


class _Row(NamedTuple):
    lemma: int
    key: str
    rank: int
    """Among the readings of its key."""
    shape: tuple[Hashable, ...] = ()
    attested: bool = False
    parses: tuple[str, ...] = ()


class Inflated(NamedTuple):
    """A shelf with its keys spelt out and sorted, in types that `marshal` writes."""

    kinds: bytes
    accidents: bytes
    digits: bytes
    keys: list[str]
    rows: bytes
    """For each key, that of its likeliest reading."""
    other_keys: str
    other_rows: bytes
    lemma_starts: bytes


class OpenEntries(NamedTuple):
    """What all shelves share, and how to get each."""

    tables: str
    shapes: bytes
    shelves: Sequence[Callable[[], Inflated]]


def pack_entries(entries: Sequence[Entry], lemma_ids: Sequence[str], language: Language) -> bytes:
    """`entries` are sorted, and `lemma_ids` begin with the empty one. Names are left out."""
    numbers = {lemma_id: number for number, lemma_id in enumerate(lemma_ids)}
    attesting = _attesting(language)
    shelves = {letter: [*alike] for letter, alike in groupby(entries, lambda entry: entry.key[0])}
    shelved_rows = [
        sorted(row for entry in shelf for row in _rows(entry, numbers, attesting))
        for shelf in shelves.values()
    ]
    rows = [*chain.from_iterable(shelved_rows)]
    shapes, shape_column = _tabulate(row.shape for row in rows)
    kinds, kind_column = _tabulate(_kind(entry, numbers, language) for entry in entries)
    orders = _orders(row.parses for row in rows)
    order_numbers = {order: n for alike in orders.values() for n, order in enumerate(alike)}
    accidents = [
        _NOT_LIKELIEST * (row.rank > 0)
        + _ATTESTED * row.attested
        + _ORDER * order_numbers[row.parses]
        for row in rows
    ]
    if len(shapes) > _BASE**3 or max([len(kinds), *accidents]) >= _PLANE * _PART[0]:
        raise InputError(f"The {language.name} lexicon has too many kinds of reading to pack.")
    values = _tabulate(value for shape in shapes for value in shape)[0]
    places = {value: place for place, value in enumerate(values)}
    tables = {
        "sizes": {letter: len(shelf) for letter, shelf in shelves.items()},
        "kinds": kinds,
        "values": values,
        "orders": {
            places[parses]: " ".join(_permutation(order, parses) for order in alike)
            for parses, alike in orders.items()
            if len(parses) > 1
        },
        "steps": [*map(_lemma_steps, shelved_rows)],
    }
    parts = (
        as_json(tables),
        b"\n".join(as_json([places[value] for value in shape]) for shape in shapes),
        *map(_planes, _cut_like(shelves.values(), kind_column)),
        *map(_planes, _cut_like(shelved_rows, accidents)),
        *map(_shelf_bytes, shelved_rows, _cut_like(shelved_rows, shape_column)),
    )
    return _PART.join(parts)


def open_entries(data: bytes) -> OpenEntries:
    tables, shapes, *columns = data.split(_PART)
    count = len(columns) // 3
    shelves = [cache(partial(_inflate, *columns[number::count])) for number in range(count)]
    return OpenEntries(tables.decode(), shapes, shelves)


def _inflate(kinds: bytes, accidents: bytes, body: bytes) -> Inflated:
    """The slow part of unpacking."""
    digits = body.translate(None, _LETTERS)
    added = body.translate(_FLAGS_TO_SPACES, _DIGITS).decode().split(" ")
    key, cuts = "", map(_CUTS.__getitem__, digits[::_WIDTH])
    keys = [key := key[cut] + letters for cut, letters in zip(cuts, added, strict=False)]

    rows = [*range(len(keys))]
    likeliest = sorted(compress(rows, accidents.translate(_IS_EVEN)), key=keys.__getitem__)
    others = [*compress(rows, accidents.translate(_IS_ODD))]
    return Inflated(
        kinds,
        accidents,
        digits,
        keys=[*map(keys.__getitem__, likeliest)],
        rows=array("I", likeliest).tobytes(),
        other_keys=" ".join(map(keys.__getitem__, others)),
        other_rows=array("I", others).tobytes(),
        lemma_starts=array("I", compress(rows, digits[1::_WIDTH].translate(_IS_ODD))).tobytes(),
    )


class _Shelf:
    """Finds the rows of a key, and the lemma of a row."""

    def __init__(self, data: Inflated, lemma_steps: Sequence[int]) -> None:
        self.data, self.rows = data, array("I", data.rows)
        self.other_keys, self.other_rows = data.other_keys.split(), array("I", data.other_rows)
        self.lemmas = [*accumulate(lemma_steps, initial=0)]
        self._lemma_starts = array("I", data.lemma_starts)
        self.place_of_lemma = partial(bisect_right, self._lemma_starts)

    def keys_at(self, place: int) -> list[str]:
        """Those of the rows of a lemma, which is counted from 0 among the shelf's."""
        start, stop, *_ = *self._lemma_starts[place : place + 2], None
        return self._keys_by_row[start:stop]

    @cached_property
    def _keys_by_row(self) -> list[str]:
        keys = [""] * (len(self.rows) + len(self.other_rows))
        for row, key in zip(
            self.rows + self.other_rows, self.data.keys + self.other_keys, strict=True
        ):
            keys[row] = key
        return keys

    @cached_property
    def others_by_key(self) -> dict[str, list[int]]:
        rows = defaultdict(list)
        for key, row in zip(self.other_keys, self.other_rows, strict=True):
            rows[key].append(row)
        return rows


class PackedEntries:
    """Decodes an entry when it is asked for."""

    def __init__(
        self, data: OpenEntries, language: Language, lemma_ids: Callable[[], Sequence[str]]
    ) -> None:
        self._language, self._lemma_ids = language, cache(lemma_ids)
        self._tables = json.loads(data.tables)
        self._shelf = cache(lambda n: _Shelf(data.shelves[n](), self._tables["steps"][n]))
        self._shapes = data.shapes.split(b"\n")
        self._shape = cache(self._decode_shape)
        self.keys = ShelvedKeys(self._tables["sizes"], lambda n: data.shelves[n]().keys)

    def entry(self, key: str) -> Entry | None:
        start, keys = self.keys.shelf(key[:1])
        index = bisect_left(keys, key)
        return self.entry_at(start + index) if keys[index : index + 1] == [key] else None

    def entry_at(self, index: int) -> Entry:
        number, place = self.keys.place(index)
        shelf = self._shelf(number)
        key, kind = shelf.data.keys[place], _number_at(place, shelf.data.kinds)
        status, doubtful, twins, ranks, lengths = self._tables["kinds"][kind]
        others = sorted(zip(ranks, shelf.others_by_key[key], strict=True)) if ranks else ()
        rows = (shelf.rows[place], *(row for _, row in others))
        readings = tuple(filter(None, (self._reading(shelf, row) for row in rows)))
        spellings = tuple(_respell(key, letters, self._language) for letters in twins)
        return Entry(key, status, readings, doubtful, spellings, lengths=(*map(tuple, lengths),))

    def keys_of(self, lemma_id: str) -> Iterator[str]:
        """The key of each of a lemma's rows. Only the shelves that have any are spelt out."""
        if lemma := self._lemma_numbers.get(lemma_id):
            for number, lemmas in enumerate(self._shelved_lemmas):
                place = bisect_left(lemmas, lemma)
                if place < len(lemmas) and lemmas[place] == lemma:
                    yield from self._shelf(number).keys_at(place)

    @cached_property
    def _lemma_numbers(self) -> dict[str, int]:
        return {lemma_id: number for number, lemma_id in enumerate(self._lemma_ids())}

    @cached_property
    def _shelved_lemmas(self) -> list[list[int]]:
        return [[*accumulate(steps)] for steps in self._tables["steps"]]

    def _reading(self, shelf: _Shelf, row: int) -> Reading | None:
        high, middle, low = shelf.data.digits[row * _WIDTH + 2 : (row + 1) * _WIDTH]
        order, flags = divmod(_number_at(row, shelf.data.accidents), _ORDER)
        shape = self._shape((high * _BASE + middle) * _BASE + low, order, flags & _ATTESTED)
        if shape is None:
            return None
        lemma = self._lemma_ids()[shelf.lemmas[shelf.place_of_lemma(row)]]
        _, parses, modes, needs, dialect, normal, suffix, leads, slip = shape
        return Reading(lemma, parses, modes, needs, dialect, normal, lemma + suffix, leads, slip)

    def _decode_shape(self, number: int, order: int, attested: int) -> Reading | None:
        """A reading without its lemma."""
        if not (places := json.loads(self._shapes[number])):
            return None
        values = map(self._tables["values"].__getitem__, places)
        parses, suffix, modes, needs, leads, dialect, normal, slip = values
        if len(parses) > 1:
            permutation = self._tables["orders"][str(places[0])].split(" ")[order]
            parses = [parses[ord(place) - ord("0")] for place in permutation]
        modes = frozenset(modes).union(_attesting(self._language) if attested else ())
        return Reading(
            *("", tuple(parses), modes, frozenset(needs), dialect, normal),
            *(suffix, frozenset(leads), slip),
        )


def as_json(data: Any) -> bytes:
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def _rows(entry: Entry, numbers: Mapping[str, int], attesting: frozenset[str]) -> Iterator[_Row]:
    """A reading's group goes into its shape, to spare the browser working it out."""
    if not entry.readings:
        yield _Row(0, entry.key, 0)
    for rank, r in enumerate(entry.readings):
        attested = attesting <= r.modes
        modes = r.modes - attesting if attested else r.modes
        suffix = r.group.removeprefix(r.lemma)
        sets = _sorted(modes), _sorted(r.needs), _sorted(r.leads)
        shape = _sorted(r.parses), suffix, *sets, r.dialect, r.normal, r.slip
        yield _Row(numbers[r.lemma], entry.key, rank, shape, attested, r.parses)


@cache
def _sorted(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(names))


def _attesting(language: Language) -> frozenset[str]:
    """The modes that take whatever the corpora have."""
    return frozenset(mode.name for mode in language.modes.values() if mode.each_spelling)


def _orders(parses: Iterable[tuple[str, ...]]) -> dict[tuple[str, ...], list[tuple[str, ...]]]:
    """For each sorted set of parses, the orders that it is shown in, commonest first."""
    orders = defaultdict(list)
    for order, _ in Counter(parses).most_common():
        orders[_sorted(order)].append(order)
    return orders


def _permutation(order: Sequence[str], parses: Sequence[str]) -> str:
    return "".join(chr(ord("0") + parses.index(parse)) for parse in order)


def _planes(numbers: Sequence[int]) -> bytes:
    """All the low bytes, then all the high ones, which are mostly 0."""
    return bytes(n % _PLANE for n in numbers) + bytes(n // _PLANE for n in numbers)


def _number_at(index: int, planes: bytes) -> int:
    return planes[index] + _PLANE * planes[index + len(planes) // 2]


def _kind(entry: Entry, numbers: Mapping[str, int], language: Language) -> Hashable:
    """All that its rows lack, such as the ranks of those after the likeliest."""
    twins = tuple(_twins(spelling, language) for spelling in entry.twins)
    ranks = sorted(range(1, len(entry.readings)), key=lambda n: numbers[entry.readings[n].lemma])
    return entry.status, entry.doubtful, twins, tuple(ranks), entry.lengths


def _lemma_steps(rows: Iterable[_Row]) -> list[int]:
    lemmas = [0, *(lemma for lemma, _ in groupby(row.lemma for row in rows))]
    return [b - a for a, b in pairwise(lemmas)]


def _cut_like(shelves: Iterable[Sized], column: Iterable[int]) -> list[list[int]]:
    numbers = iter(column)
    return [[*islice(numbers, len(shelf))] for shelf in shelves]


def _shelf_bytes(rows: Sequence[_Row], shapes: Sequence[int]) -> bytes:
    return b"".join(map(_row_bytes, [_Row(-1, "", 0), *rows], rows, shapes))


def _row_bytes(before: _Row, row: _Row, shape: int) -> bytes:
    shared = len(list(takewhile(bool, map(str.__eq__, before.key, row.key))))
    cut = len(before.key) - shared
    if not shared or cut >= _WHOLE_KEY:
        shared, cut = 0, _WHOLE_KEY
    number = shape // _BASE**2, shape // _BASE % _BASE, shape % _BASE
    return bytes([cut, *row.key[shared:].encode(), _FLAGS + (row.lemma != before.lemma), *number])


def _tabulate(items: Iterable[T]) -> tuple[list[T], list[int]]:
    """The distinct items, and each item's place among them."""
    places: dict[T, int] = {}
    column = [places.setdefault(item, len(places)) for item in items]
    return list(places), column


def _twins(spelling: str, language: Language) -> str:
    """Just the twin letters of a spelling: the rest is in its key."""
    return "".join(c for c in spelling if c in language.twins or c in language.twins.values())


def _respell(key: str, twins: str, language: Language) -> str:
    letters = iter(twins)
    return "".join(next(letters) if c in language.twins.values() else c for c in key)
