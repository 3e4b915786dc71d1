"""The layout of a list, as far as the instructor has not chosen it.

The start of the text is read under every pair of separators that occurs in it. The best reading
finds the most words, with glosses that suit them, and leaves the fewest inside other cells.
"""

import re
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from wordtafl.language.pasting import cleaned
from wordtafl.vocabulary.citations import WORD, split_numbering
from wordtafl.vocabulary.columns import Columns, count_headings, is_header
from wordtafl.vocabulary.exports import Export
from wordtafl.vocabulary.items import Item, read_rows
from wordtafl.vocabulary.layouts import (
    DELIMITERS,
    FIELD_BREAKS,
    MAX_COLUMNS,
    ROW_BREAKS,
    SAMPLE_ROWS,
    FieldBreak,
    Layout,
    LayoutChoices,
    ListRow,
    RowBreak,
)
from wordtafl.vocabulary.recognition import Recogniser
from wordtafl.vocabulary.tables import SEPARATORS, Cutter

_SAMPLE_LINES, _SAMPLE_CHARACTERS = 60, 4000
_LIKE_ENGLISH, _RECOGNISED, _GLOSSED = 0.5, 1, 1.5
"""The least that such entries are worth."""
_INSIDE_ENTRIES = ("space", "hyphen", "slash")
_MARKED: tuple[FieldBreak, ...] = (*DELIMITERS, "dash", "colon", "symbol")
_REGROUPED = ("pair", "halves", "blank")
_CLAUSE_ENDS = dict.fromkeys(map(ord, ",;\t|/=–("), "\n")


class _Attempt(NamedTuple):
    layout: Layout
    items: list[Item]
    missed: int
    """How many other words of the language have a cell to themselves, and go unused."""
    possible: bool
    """Whether the table has the columns that were chosen, and its row separator parts any rows."""


class LayoutGuesser:
    def __init__(self, export: Export, choices: LayoutChoices, recogniser: Recogniser) -> None:
        self.export, self.recogniser = export, recogniser
        self.choices = export.declared | choices
        start = export.body.lstrip("\n")[:_SAMPLE_CHARACTERS]
        self.sample = "\n".join(start.split("\n")[:_SAMPLE_LINES])
        self.words: list[str] = WORD.findall(cleaned(self.sample, recogniser.lexicon.language))
        self.best = max(self._attempts(), key=self._merit)
        enough = _GLOSSED if self.best.layout.glosses else _LIKE_ENGLISH
        free = "rows" not in choices and "fields" not in self.choices
        if free and self._may_be_words_in_a_row() and not self._is_list(enough):
            self.best = max(self.best, self._attempt("space", "none"), key=self._merit)

    def layout_of(self, rows: list[ListRow]) -> Layout:
        """That of the whole table, once it is cut by the best separators."""
        return self._arrange(rows, self.best.layout.rows, self.best.layout.fields)

    def is_passage(self) -> bool:
        """Whether the text has several known words to a clause, which are not words and glosses."""
        recogniser = self.recogniser
        clauses = self.sample.translate(_CLAUSE_ENDS).splitlines()
        run = len(self.words) / max(1, sum(bool(WORD.search(clause)) for clause in clauses))
        known = sum(bool(recogniser.lemmas_of_word(word)) for word in self.words)
        english = sum(map(recogniser.is_english, self.words))
        prose = run > 6 or (run > 2.2 and english < 0.4 * len(self.words))
        listed = self.best.layout[:2] != ("space", "none") and self._is_list(_RECOGNISED)
        return prose and known >= 0.6 * len(self.words) and not listed

    def _is_list(self, worth: float) -> bool:
        _, items, missed, _ = self.best
        return 2 * sum(self._worth(item) >= worth for item in items) > len(items) + missed

    def _attempts(self) -> Iterator[_Attempt]:
        """Spaces between rows of one word would suit any text, and are left as a last resort."""
        chosen = self.choices.get("rows")
        for rows in [chosen] if chosen else filter(self._occurs, ROW_BREAKS):
            for fields in self._fields_for(rows):
                if chosen or rows != "space" or fields != "none":
                    yield self._attempt(rows, fields)

    def _attempt(self, rows: RowBreak, fields: FieldBreak) -> _Attempt:
        recogniser = self.recogniser
        cutter = Cutter(rows, fields, self.choices["html"], recogniser)
        table = cutter.table(self.sample).rows[:SAMPLE_ROWS]
        layout = self._arrange(table, rows, fields)
        items, unused = read_rows(table, layout, recogniser)
        found = {lemma for item in items for lemma in recogniser.lemmas(item.text)}
        native = [u.text for u in unused if u.reason == "column" and recogniser.is_native(u.text)]
        missed = (
            found.isdisjoint(recogniser.lemmas(w)) and not recogniser.is_article(w) for w in native
        )
        needed = max(layout.words + layout.glosses, default=0)
        parted = rows not in SEPARATORS or len({row.line for row in table}) < len(table)
        possible = parted and any(len(row.cells) >= needed for row in table)
        return _Attempt(layout, items, sum(missed), possible)

    def _fields_for(self, rows: RowBreak) -> list[FieldBreak]:
        if "fields" in self.choices:
            return [self.choices["fields"]]
        if rows in (*_REGROUPED, "space"):  # or long lines, which hold many entries
            widest = max(self.sample.split("\n"), key=len)
            least = MAX_COLUMNS if rows in ("pair", "blank") else 2
            marked = filter(self._occurs, _MARKED)
            return ["none", *(f for f in marked if len(SEPARATORS[f].findall(widest)) >= least)]
        unfit: set[str] = {"tab", "gap"} if rows in ("tab", "gap") else {rows}
        if self._on_most_lines("dash"):
            unfit.update(_INSIDE_ENTRIES)
        if rows == "line" and (self._on_most_lines("tab") or self._on_most_lines("colon")):
            unfit.update(("none", *_INSIDE_ENTRIES))
        return [fields for fields in FIELD_BREAKS if fields not in unfit and self._occurs(fields)]

    def _on_most_lines(self, separator: FieldBreak) -> bool:
        lines = [split_numbering(line)[1].strip(" \t:") for line in self.sample.split("\n") if line]
        return sum(bool(SEPARATORS[separator].search(line)) for line in lines) > 0.7 * len(lines)

    def _may_be_words_in_a_row(self) -> bool:
        """Not if that would only break up the phrases of a list."""
        layout, items, *_ = self.best
        english = sum(self.recogniser.is_english(item.gloss) for item in items) > len(items) / 2
        parted = self._on_most_lines("dash") or self._on_most_lines("tab")
        if parted or (english and layout.fields != "space"):
            return False
        lines = [line for line in self.sample.split("\n") if line]
        language = self.recogniser.lexicon.language
        return 2 * sum(" " in cleaned(line, language) for line in lines) >= len(lines)

    def _is_inscription(self) -> bool:
        """Whether colons divide words, as in `stain : þina : auk`."""
        recogniser = self.recogniser
        divided = ":" in recogniser.lexicon.language.dividers and re.search(":.+:", self.sample)
        return bool(divided) and all(map(recogniser.lemmas_of_word, self.words))

    def _occurs(self, separator: RowBreak | FieldBreak) -> bool:
        if separator == "colon" and self._is_inscription():
            return False
        if separator == "blank":
            return "\n\n" in self.sample.strip()
        return separator not in SEPARATORS or bool(SEPARATORS[separator].search(self.sample))

    def _arrange(self, table: list[ListRow], rows: RowBreak, fields: FieldBreak) -> Layout:
        choices, recogniser = self.choices, self.recogniser
        headings = (
            choices["headings"] if "headings" in choices else count_headings(table, recogniser)
        )
        body, names = table[headings : headings + SAMPLE_ROWS], self.export.names
        if 0 < headings <= len(table) and is_header(table[headings - 1], body, recogniser):
            names = table[headings - 1].cells
        columns = Columns(body, names, self.export.reserved, recogniser)
        words, glosses = choices.get("words"), choices.get("glosses")
        words = columns.words(glosses or []) if words is None else sorted({*words})
        if glosses is None:
            glosses = columns.glosses(words, run_on=fields not in ("tab", "bar", "gap"))
        return Layout(rows, fields, choices["html"], headings, words, sorted({*glosses} - {*words}))

    def _merit(self, attempt: _Attempt) -> float:
        """An unusual layout has to read clearly better than an entry to a line."""
        layout, items, missed, possible = attempt
        glosses = [item.gloss for item in items if item.gloss]
        if not possible or (layout.rows != "line" and 0 < len(glosses) < 0.7 * len(items)):
            return -inf
        suited = sum(self.recogniser.means(item.text, item.gloss) for item in items)
        foreign = len(glosses) > 2 + 4 * sum(bool(self.recogniser.lemmas(g)) for g in glosses)
        unsure = 3 * suited <= len(glosses) and not (foreign and layout.rows == "pair")
        if layout.rows in _REGROUPED and unsure:
            return -inf  # the supposed glosses may well be words that the lexicon lacks
        worths: dict[str, float] = {}
        for item in items:
            lemmas = self.recogniser.lemmas(item.text)
            word = lemmas[0].id if lemmas else item.text
            worths[word] = max(self._worth(item), worths.get(word, -inf))
        merit = sum(worths.values()) - 0.5 * missed
        if layout.rows != "line" or len(layout.words) > 1:
            merit -= 0.25 + 0.25 * min(2, len(layout.words)) + 0.1 * abs(merit)
        return merit - 0.2 * abs(merit) * (layout.fields in _INSIDE_ENTRIES)

    def _worth(self, item: Item) -> float:
        """Up to 1 for a word, and 1.5 more for its gloss, less for other words in their cells."""
        recogniser, (_, text, gloss, _) = self.recogniser, item
        lemmas = recogniser.lemmas(text, gloss)
        if not lemmas:
            return -0.5 if recogniser.is_english(text) or " " in text else 0.25 if gloss else -0.25
        if not gloss and recogniser.is_article(text):
            return 0
        worth = 1 if recogniser.is_native(text) else 0.5
        if recogniser.means(text, gloss):
            worth += 1.5
        elif gloss and not recogniser.lemmas(gloss):
            worth += 0.5
        swallowed = any(map(recogniser.is_native, WORD.findall(gloss)[:8]))
        return worth - (1.5 if swallowed else bool(recogniser.extras(text, lemmas[0])))
