"""Telling words from glosses, titles and headers in a list, however it was typed or saved.

Nothing is assumed of the columns: the words are in the one that the lexicon knows best.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordtafl.errors import InputError
from wordtafl.vocabulary.recognition import Recogniser, is_grammar, without_numbering
from wordtafl.vocabulary.word_lists import MAX_ENTRIES

_SAMPLE = 120
_HEADER_WITHIN = 12
_MOST_COLUMNS = 40
_WORD_HEADERS = re.compile(
    r"(head ?)?words?|lemma(s|ta)?|terms?|entry|forms?|vocab(ulary)?|front|runes?|runic|oe"
    r"|old (english|norse|swedish)( words?)?|younger futhark|wort|ord"
)
_GLOSS_HEADERS = re.compile(
    r"(modern )?english( (gloss|meaning|translation))?|gloss(es)?|meanings?|definitions?"
    r"|translations?|senses?|back|pde|bedeutung|betydelse"
)
_DASH = r" -{1,2} |[–—=→]>?|->"
_SEPARATORS = {"\t": "\t", "dash": _DASH, "|": r"\|", ";": ";", ",": ",", ":": ":", "gap": "  "}
_WRAPPING = re.compile(r'(?im)^(?:"?sep=|```).*')  # a hint for Excel, or a chat's code fence
_LETTER = re.compile(r"[^\W_]")
_BRACKETED_END = re.compile(r"\(([^()]{2,300})\)$")
_PROTECTED = re.compile(r'"[^"]*"|\([^()]*\)')
_LEADING_LABEL = re.compile(r"^(?:\(([^()]{1,30})\)|(\w{1,5}\.))[\s,;:]*")
_QUOTES = re.compile(r"""^["'‘“](.*)["'’”]$""")


class ListRow(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


class Item(NamedTuple):
    line: int
    text: str
    gloss: str = ""
    grammar: str = ""


class Layout(NamedTuple):
    items: list[Item]
    titles: list[str]
    header: str = ""


def read_layout(text: str, recogniser: Recogniser) -> Layout:
    """Columns, or else a word and its gloss with only a space between: whichever reads better."""
    text = re.sub("   +", "  ", "\n".join(text.replace("\xa0", " ").splitlines()))
    text = _WRAPPING.sub("", text)
    separator = _separator([line for _, line in islice(_lines(text), _SAMPLE)])
    lines = text.split("\n")
    layouts = [
        _arrange(_bounded(rows), lines, recogniser)
        for rows in (_split(text, separator), _split_after_word(text, recogniser))
    ]

    def known(layout: Layout) -> int:
        return sum(bool(recogniser.lemmas(item.text)) for item in layout.items[:_SAMPLE])

    columns, spaced = layouts
    return columns if columns.header or 1.5 * known(columns) >= known(spaced) else spaced


def _lines(text: str) -> Iterator[tuple[int, str]]:
    numbered = enumerate(text.split("\n"), 1)
    return ((number, line) for number, line in numbered if line and _LETTER.search(line))


def _separator(lines: Sequence[str]) -> str:
    """One that most lines have. Tabs and dashes outrank the commas inside a gloss."""
    lines = [_PROTECTED.sub("x", without_numbering(line[:400]).rstrip(" ")) for line in lines]
    places = {
        name: [match.start() for line in lines if (match := re.search(pattern, line))]
        for name, pattern in _SEPARATORS.items()
    }
    most = max(map(len, places.values()))
    usual = [name for name, found in places.items() if found and len(found) >= 0.75 * most]
    if not usual or len(places["\t"]) >= most / 2:
        return "\t"
    if "dash" in usual:
        return "dash"
    return min(usual, key=lambda name: (name == "gap", sum(places[name]) / len(places[name])))


def _split(text: str, separator: str) -> Iterator[ListRow]:
    if len(separator) == 1 and '"' in text:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            rows = _bounded(ListRow(reader.line_num, cells) for cells in reader if any(cells))
        except csv.Error:  # typed, not saved: its quotation marks are only text
            pass
        else:
            yield from rows
            return
    outside_brackets = re.compile(rf"(?:{_SEPARATORS[separator]})(?![^()]{{0,40}}\))")
    for number, line in _lines(text):
        cells = outside_brackets.split(line if separator == "\t" else _unbulleted(line))
        # A typed list may not keep to one separator.
        yield ListRow(number, cells if len(cells) > 1 else _split_anyhow(cells[0]))


def _unbulleted(line: str) -> str:
    return re.sub(r"^\s*[•*–—-]\s+", "", line).strip()


def _split_anyhow(line: str) -> list[str]:
    return re.split(rf"\t|{_DASH}|:\s", line, maxsplit=1)


def _split_after_word(text: str, recogniser: Recogniser) -> Iterator[ListRow]:
    for number, line in _lines(text):
        words = without_numbering(line.strip()).split()
        article = len(words) > 2 and recogniser.is_article(words[0])
        length = 2 if article and not recogniser.is_english(words[1]) else 1
        yield ListRow(number, [" ".join(words[:length]), " ".join(words[length:]).lstrip("–—-=: ")])


def _bounded(rows: Iterator[ListRow]) -> list[ListRow]:
    """The rows that hold anything, tidied."""
    filled = (row for row in rows if _LETTER.search("".join(row.cells)))
    kept = list(islice(filled, MAX_ENTRIES + _HEADER_WITHIN + 1))
    cells = sum(bool(cell) for row in kept for cell in row.cells)
    if len(kept) > MAX_ENTRIES + _HEADER_WITHIN or cells > _MOST_COLUMNS * MAX_ENTRIES:
        raise InputError(f"A list has at most {MAX_ENTRIES:,} entries.")
    return [
        ListRow(r.line, [_QUOTES.sub(r"\1", " ".join(c.split())) for c in r.cells]) for r in kept
    ]


def _arrange(rows: list[ListRow], lines: Sequence[str], recogniser: Recogniser) -> Layout:
    comments = [row for row in rows if row.text.startswith("#")]
    rows = [row for row in rows if not row.text.startswith("#")]
    first = enumerate(rows[:_HEADER_WITHIN])
    at = next((n for n, row in first if _is_header(row, rows[n + 1 :], recogniser)), None)
    if at is not None and any(_has_entry(row, recogniser) for row in rows[:at]):
        at = None
    header = ListRow(0, []) if at is None else rows[at]
    start = _titles_end(rows, recogniser) if at is None else at + 1
    body = [row for row in rows[start:] if row.cells != header.cells]
    titles = sorted([*rows[: start if at is None else at], *comments])
    items = list(_items(body, header, recogniser))
    return Layout(items, [lines[row.line - 1].strip('#"|,; \t') for row in titles], header.text)


def _has_entry(row: ListRow, recogniser: Recogniser) -> bool:
    return any(map(recogniser.is_native, row.cells[:_MOST_COLUMNS]))


def _is_header(row: ListRow, below: Sequence[ListRow], recogniser: Recogniser) -> bool:
    """`word` and `ord` are also Old English, and head a list only if a capital sets them apart."""
    words, glosses = _named(row, _WORD_HEADERS), _named(row, _GLOSS_HEADERS)
    if words is None:
        return glosses is not None and not _has_entry(row, recogniser)
    name = row.cell(words)
    if glosses is not None or not recogniser.lemmas(name):
        return True
    lower_below = any(other.cell(words).islower() for other in below[:_HEADER_WITHIN])
    return lower_below and not name.islower()


def _named(header: ListRow, names: re.Pattern[str]) -> int | None:
    titles = (re.sub(r"[\W_]+", " ", cell[:100].lower()).strip() for cell in header.cells)
    return next((column for column, title in enumerate(titles) if names.fullmatch(title)), None)


def _titles_end(rows: Sequence[ListRow], recogniser: Recogniser) -> int:
    """Without a header, a title is an unknown phrase above the first known word."""
    for number, row in enumerate(rows[:_HEADER_WITHIN]):
        first = next(filter(None, row.cells))
        numbered = any(c.isdigit() for c in without_numbering(row.text))
        phrase = numbered or (first == row.text and " " in without_numbering(first))
        if (
            not phrase
            or is_grammar(first)
            or any(map(recogniser.lemmas, row.cells[:_MOST_COLUMNS]))
        ):
            return number
    return 0


class _Column(NamedTuple):
    """What a column's first cells are like. Each measure but `filled` is a share of them."""

    place: int
    filled: int
    """Its number of cells, but 1 if they all repeat something such as `Week 3`."""
    grammar: float
    known: float
    english: float
    native: float
    """Known, and not English as well, as `hand` is."""

    @property
    def wordiness(self) -> float:
        return self.known + self.native


def _columns(rows: Sequence[ListRow], recogniser: Recogniser) -> Iterator[_Column]:
    for place in range(min(max((len(row.cells) for row in rows), default=0), _MOST_COLUMNS)):
        cells = [cell for row in rows[:_SAMPLE] if (cell := row.cell(place))]
        tests = is_grammar, recogniser.lemmas, recogniser.is_english, recogniser.is_native
        if cells:
            shares = (sum(bool(test(cell)) for cell in cells) / len(cells) for test in tests)
            yield _Column(place, len(cells) if len(set(cells)) > 1 else 1, *shares)


def _items(rows: Sequence[ListRow], header: ListRow, recogniser: Recogniser) -> Iterator[Item]:
    columns = [column for column in _columns(rows, recogniser) if column.grammar < 0.5]
    words, glosses = _named(header, _WORD_HEADERS), _named(header, _GLOSS_HEADERS)
    if words is None or not any(c.place == words and c.known for c in columns):
        unnamed = [column for column in columns if column.place != glosses]
        words = max(unnamed, key=lambda c: c.filled * c.wordiness).place if unnamed else 0
    others = [column for column in columns if column.place != words]
    if others and not header.cells:
        likeliest = max(others, key=lambda c: (c.filled * (1 - c.native + c.english), -c.known))
        if _only_words(others, likeliest):
            return (Item(r.line, cell) for r in rows for cell in r.cells if not is_grammar(cell))
        glosses = likeliest.place
    elif glosses is None:
        glosses = next((column.place for column in others if column.english > 0.5), None)
    ragged = not header.cells and len({len(row.cells) for row in rows} - {1}) > 1
    return (_with_bracketed_gloss(_item(row, words, glosses, ragged), recogniser) for row in rows)


def _only_words(others: Sequence[_Column], likeliest_glosses: _Column) -> bool:
    """Whether the separator parts words, as in `cyning, stan, hus`, and not words from glosses."""
    mostly_words = sum(column.wordiness for column in others) > len(others)
    return mostly_words and (likeliest_glosses.filled < 2 or likeliest_glosses.native >= 0.5)


def _with_bracketed_gloss(item: Item, recogniser: Recogniser) -> Item:
    aside = _BRACKETED_END.search(item.text)
    if aside and not item.gloss and not is_grammar(aside[1]) and recogniser.is_english(aside[1]):
        return item._replace(gloss=aside[1])
    return item


def _item(row: ListRow, words: int, glosses: int | None, ragged: bool) -> Item:
    """In a ragged list, the separator also parts a gloss's senses: `cyning, king, ruler`."""
    spread = ragged and glosses is not None and glosses > words
    senses = [c for c in row.cells[words + 1 :] if not is_grammar(c)] if spread else []
    gloss = ", ".join(senses) if spread else row.cell(glosses)
    grammar = [cell for cell in row.cells if cell and is_grammar(cell)]
    while (label := _LEADING_LABEL.match(gloss)) and is_grammar(label[0]):
        grammar.append(label[0])
        gloss = gloss[label.end() :]
    return Item(row.line, row.cell(words) or row.text, _QUOTES.sub(r"\1", gloss), " ".join(grammar))
