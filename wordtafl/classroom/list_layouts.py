"""Telling words from glosses, titles and headers in a list, however it was typed or saved.

Nothing is assumed of the columns: the words are in the one that the lexicon knows best.
"""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from wordtafl.classroom.recognition import Recogniser, is_grammar, without_numbering
from wordtafl.drill.word_lists import MAX_ENTRIES
from wordtafl.errors import InputError

_SAMPLE = 120
_HEADER_WITHIN = 12
_WORD_HEADERS = re.compile(
    r"(head ?)?words?|lemma(s|ta)?|terms?|entry|forms?|vocab(ulary)?|front|runes?|runic|oe"
    r"|old (english|norse|swedish)( words?)?|younger futhark|wort|ord"
)
_GLOSS_HEADERS = re.compile(
    r"(modern )?english( (gloss|meaning|translation))?|gloss(es)?|meanings?|definitions?"
    r"|translations?|senses?|back|mode|pde|bedeutung|betydelse"
)
_DASH = r" -{1,2} |[–—=→]>?|->"
_SEPARATORS = {"\t": "\t", "dash": _DASH, "|": r"\|", ";": ";", ",": ",", ":": ":", "gap": "  "}
_WRAPPING = re.compile(r'(?im)^(?:"?sep=|```).*')  # a hint for Excel, or a chat's code fence
_LETTER = re.compile(r"[^\W_]")
_BRACKETED_END = re.compile(r"\(([^()]{2,300})\)$")
_PROTECTED = re.compile(r'"[^"]*"|\([^()]*\)')
_LEADING_LABEL = re.compile(r"^(?:\(([^()]{1,30})\)|(\w{1,5}\.))[\s,;:]*")
_QUOTES = re.compile(r"""^["'‘“](.*)["'’”]$""")


class Row(NamedTuple):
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


def _split(text: str, separator: str) -> Iterator[Row]:
    if len(separator) == 1 and '"' in text:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            rows = _bounded(Row(reader.line_num, cells) for cells in reader if any(cells))
        except csv.Error:  # typed, not saved: its quotation marks are only text
            pass
        else:
            yield from rows
            return
    outside_brackets = re.compile(rf"(?:{_SEPARATORS[separator]})(?![^()]{{0,40}}\))")
    for number, line in _lines(text):
        cells = outside_brackets.split(line if separator == "\t" else _unbulleted(line))
        # A typed list may not keep to one separator.
        yield Row(number, cells if len(cells) > 1 else _split_anyhow(cells[0]))


def _unbulleted(line: str) -> str:
    return re.sub(r"^\s*[•*–—-]\s+", "", line).strip()


def _split_anyhow(line: str) -> list[str]:
    return re.split(rf"\t|{_DASH}|:\s", line, maxsplit=1)


def _split_after_word(text: str, recogniser: Recogniser) -> Iterator[Row]:
    for number, line in _lines(text):
        words = without_numbering(line.strip()).split()
        article = len(words) > 2 and recogniser.is_article(words[0])
        length = 2 if article and not recogniser.is_english(words[1]) else 1
        yield Row(number, [" ".join(words[:length]), " ".join(words[length:]).lstrip("–—-=: ")])


def _bounded(rows: Iterator[Row]) -> list[Row]:
    """The rows that hold anything, tidied."""
    filled = (row for row in rows if _LETTER.search("".join(row.cells)))
    kept = list(islice(filled, MAX_ENTRIES + _HEADER_WITHIN + 1))
    cells = sum(bool(cell) for row in kept for cell in row.cells)
    if len(kept) > MAX_ENTRIES + _HEADER_WITHIN or cells > 40 * MAX_ENTRIES:
        raise InputError(f"A list has at most {MAX_ENTRIES:,} entries.")
    return [Row(r.line, [_QUOTES.sub(r"\1", " ".join(c.split())) for c in r.cells]) for r in kept]


def _arrange(rows: list[Row], lines: Sequence[str], recogniser: Recogniser) -> Layout:
    comments = [row for row in rows if row.text.startswith("#")]
    rows = [row for row in rows if not row.text.startswith("#")]
    found = (n for n, row in enumerate(rows[:_HEADER_WITHIN]) if _is_header(row, rows[n + 1 :]))
    at = next(found, None)
    if at is not None and any(_has_entry(row, recogniser) for row in rows[:at]):
        at = None
    header = Row(0, []) if at is None else rows[at]
    start = _titles_end(rows, recogniser) if at is None else at + 1
    body = [row for row in rows[start:] if row.cells != header.cells]
    titles = sorted([*rows[: start if at is None else at], *comments])
    items = list(_items(body, header, recogniser))
    return Layout(items, [lines[row.line - 1].strip('#"|,; \t') for row in titles], header.text)


def _has_entry(row: Row, recogniser: Recogniser) -> bool:
    return any(
        recogniser.lemmas(cell) and not recogniser.is_english(cell) for cell in row.cells[:9]
    )


def _is_header(row: Row, below: Sequence[Row]) -> bool:
    """Old English has the word `word`, so that alone heads a list only if its capital says so."""
    words, glosses = _named(row, _WORD_HEADERS), _named(row, _GLOSS_HEADERS)
    filled = [cell for cell in row.cells if cell]
    if words is not None and glosses is not None:
        return True
    if words is None:
        return glosses is not None and (len(filled) == 1 or all(c[0].isupper() for c in filled))
    name = row.cell(words)
    lower_below = any(other.cell(words).islower() for other in below[:_HEADER_WITHIN])
    return name.lower() != "word" or (not name.islower() and lower_below)


def _named(header: Row, names: re.Pattern[str]) -> int | None:
    titles = (re.sub(r"[\W_]+", " ", cell[:100].lower()).strip() for cell in header.cells)
    return next((column for column, title in enumerate(titles) if names.fullmatch(title)), None)


def _titles_end(rows: Sequence[Row], recogniser: Recogniser) -> int:
    """Without a header, a title is an unknown phrase above the first known word."""
    for number, row in enumerate(rows[:_HEADER_WITHIN]):
        first = next(filter(None, row.cells))
        numbered = any(c.isdigit() for c in without_numbering(row.text))
        phrase = numbered or (first == row.text and " " in without_numbering(first))
        if not phrase or is_grammar(first) or any(map(recogniser.lemmas, row.cells[:9])):
            return number
    return 0


def _items(rows: Sequence[Row], header: Row, recogniser: Recogniser) -> Iterator[Item]:
    def share(column: int, test: Callable[[str], object]) -> float:
        cells = [cell for row in rows[:_SAMPLE] if (cell := row.cell(column))]
        return sum(bool(test(cell)) for cell in cells) / max(len(cells), 1)

    def is_native(cell: str) -> bool:
        return bool(recogniser.lemmas(cell)) and not recogniser.is_english(cell)

    def nativeness(column: int) -> float:
        """A word that is also English, such as `hand`, counts half."""
        return share(column, recogniser.lemmas) + share(column, is_native)

    def fill(column: int) -> int:
        return sum(not is_grammar(row.cell(column)) for row in rows[:_SAMPLE])

    widths = {len(row.cells) for row in rows if len(row.cells) > 1}
    columns = [c for c in range(min(max(widths, default=1), 40)) if 2 * share(c, is_grammar) < 1]
    columns = [column for column in columns if fill(column)] or [0]
    glosses = _named(header, _GLOSS_HEADERS)
    words = _named(header, _WORD_HEADERS)
    if words is None or not share(words, recogniser.lemmas):
        words = max(
            (column for column in columns if column != glosses),
            key=lambda c: fill(c) * nativeness(c),
            default=0,
        )
    others = [column for column in columns if column != words]
    if not header.cells and others:
        glosses = max(
            others, key=lambda c: fill(c) * (2 - nativeness(c) + share(c, recogniser.is_english))
        )
        mostly_native = sum(map(nativeness, others)) > len(others)
        if mostly_native and (fill(glosses) < 2 or 2 * share(glosses, is_native) >= 1):
            cells = ((row.line, cell) for row in rows for cell in row.cells)
            yield from (Item(line, cell) for line, cell in cells if not is_grammar(cell))
            return
    elif glosses is None:
        glosses = next((c for c in others if 2 * share(c, recogniser.is_english) > 1), None)
    for row in rows:
        item = _item(row, words, glosses, ragged=len(widths) > 1 and not header.cells)
        aside = "" if item.gloss or not (end := _BRACKETED_END.search(item.text)) else end[1]
        is_gloss = not is_grammar(aside) and recogniser.is_english(aside)
        yield item._replace(gloss=aside) if is_gloss else item


def _item(row: Row, words: int, glosses: int | None, ragged: bool) -> Item:
    """In a ragged list, the separator also parts a gloss's senses: `cyning, king, ruler`."""
    spread = ragged and glosses is not None and glosses > words
    senses = [c for c in row.cells[words + 1 :] if not is_grammar(c)] if spread else []
    gloss = ", ".join(senses) if spread else row.cell(glosses)
    grammar = [cell for cell in row.cells if cell and is_grammar(cell)]
    while (label := _LEADING_LABEL.match(gloss)) and is_grammar(label[0]):
        grammar.append(label[0])
        gloss = gloss[label.end() :]
    return Item(row.line, row.cell(words) or row.text, _QUOTES.sub(r"\1", gloss), " ".join(grammar))
