"""The committed form of a lexicon: sorted, tab-separated text under `lexicons/<language>/`."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, astuple, fields
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any, cast

from site_builder.corpora.tokens import Text
from site_builder.dice.graphotactics import Letters
from site_builder.files.resources import LEXICONS, load_language
from site_builder.lexicons.annex import SECTIONS
from site_builder.lexicons.draft import Analysis, AttestedForm, Draft, Headword
from site_builder.lexicons.paradigm_file import (
    PARADIGM_COLUMNS,
    PARADIGMS,
    paradigm_rows,
    read_paradigm,
)
from wordtafl.errors import InputError
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold, respelt
from wordtafl.language.lengths import lengths_of
from wordtafl.lexicon.entries import (
    Entry,
    Lemma,
    Level,
    Name,
    PrintedForm,
    Reading,
    Status,
    is_apart,
)
from wordtafl.lexicon.lexicon import Lexicon

COLUMNS = {
    "forms.tsv": ("key", "status", "counts", "spellings", "texts"),
    "readings.tsv": (
        *("key", "lemma", "parses", "form", "modes", "needs", "dialect", "normal"),
        *("leads", "slip", "occurrences"),
    ),
    "names.tsv": ("key", *Name._fields),
    "lemmas.tsv": (*(field.name for field in fields(Headword)), "count", "level"),
    "texts.tsv": Text._fields,
    "redirects.tsv": ("id", "target"),
}
_JOINS = "joins.tsv"
"""Only a language that has joined words has this file."""
_UNATTESTED = AttestedForm()


def render_tables(
    draft: Draft, ranks: Mapping[str, tuple[int, Level]], on_demand: Sequence[str] = ()
) -> dict[str, str]:
    """The text of each table, by file name. `ranks` gives each lemma's count and level."""
    rows: dict[str, Iterable[Sequence[object]]] = {
        "forms.tsv": (
            (key, form.status, *map(_write_counts, (form.counts, form.spellings, form.texts)))
            for key, form in sorted(draft.forms.items())
        ),
        "readings.tsv": (
            _reading_row(key, analysis)
            for key, analyses in sorted(draft.analyses.items())
            for analysis in analyses
            if not is_apart(analysis.reading, on_demand)
        ),
        "names.tsv": (
            (key, name.form, name.gloss, _flag(name.first))
            for key, names in sorted(draft.names.items())
            for name in names
        ),
        "lemmas.tsv": sorted((*astuple(h), *ranks[h.id]) for h in draft.headwords),
        "texts.tsv": sorted(draft.texts),
        "redirects.tsv": sorted(draft.redirects.items()),
    }
    tables = {name: (COLUMNS[name], *rows[name]) for name in COLUMNS}
    tables |= {_file_of(mode): (*_rows_apart(draft, mode, on_demand),) for mode in on_demand}
    if draft.joins:
        joins = ((key, " ".join(parts)) for key, parts in sorted(draft.joins.items()))
        tables[_JOINS] = (("key", "parts"), *joins)
    if draft.paradigms:
        tables[PARADIGMS] = (PARADIGM_COLUMNS, *sorted(paradigm_rows(draft.paradigms)))
    return {name: "".join(map(table_line, table)) for name, table in tables.items()}


def _file_of(mode: str) -> str:
    return f"readings-{mode}.tsv"


def _rows_apart(draft: Draft, mode: str, on_demand: Sequence[str]) -> Iterator[Sequence[object]]:
    """A mode's own readings. `after` counts the key's likelier ones in `readings.tsv`."""
    yield "key", "after", *COLUMNS["readings.tsv"][1:]
    for key, analyses in sorted(draft.analyses.items()):
        after = 0
        for analysis in analyses:
            if not is_apart(analysis.reading, on_demand):
                after += 1
            elif mode in analysis.reading.modes:
                yield key, after or "", *_reading_row(key, analysis)[1:]


def render_letters(letters: Letters) -> str:
    return json.dumps(asdict(letters), ensure_ascii=False, indent=1) + "\n"


def render_dice(dice: Iterable[Iterable[str]]) -> str:
    return "".join(" ".join(die) + "\n" for die in dice)


def table_line(cells: Sequence[object]) -> str:
    line = "\t".join(map(str, cells))
    if line.count("\t") >= len(cells) or "\n" in line:
        raise ValueError(f"a tab or line break in a cell of {cells}")
    return line.rstrip("\t") + "\n"


def _reading_row(key: str, analysis: Analysis) -> Sequence[str]:
    r = analysis.reading
    modes, needs, leads = (" ".join(sorted(names)) for names in (r.modes, r.needs, r.leads))
    return (
        *(key, r.lemma, ",".join(r.parses), analysis.form, modes, needs, r.dialect),
        *(_flag(r.normal), leads, _flag(r.slip), str(analysis.occurrences or "")),
    )


def _flag(value: bool) -> str:
    return "yes" if value else ""


def _write_counts(counts: Counter[str]) -> str:
    """`a:3,b` for three of a and one of b, commonest first."""
    ranked = sorted(counts.items(), key=lambda item: (-item[1], item[0]))
    return ",".join(name if count == 1 else f"{name}:{count}" for name, count in ranked)


def _read_counts(cell: str) -> Counter[str]:
    items = (item.partition(":") for item in cell.split(",") if item)
    return Counter({name: int(count or 1) for name, _, count in items})


class StoredLexicon:
    """The generated files of one language. Rows are parsed on demand, so a command starts fast."""

    def __init__(self, language: Language, folder: Path) -> None:
        self.language = language
        self.folder = folder
        self._inflections: dict[str, dict[str, list[str]]] = {}
        self._checked: set[tuple[str, ...]] = set()
        self._sections: dict[str, Mapping[str, Any]] = {}
        self._extended: dict[tuple[str, ...], StoredLexicon] = {}

    def including(self, *modes: str) -> "StoredLexicon":
        """With the readings that only these modes have, where those are kept apart."""
        apart = tuple(mode for mode in self.language.on_demand if mode in modes)
        if apart and apart not in self._extended:
            self._extended[apart] = _Extended(self, apart)
        return self._extended.get(apart, self)

    @property
    def whole(self) -> "StoredLexicon":
        """With the readings of every mode."""
        return self.including(*self.language.modes)

    def form(self, key: str) -> AttestedForm | None:
        """What the corpora say of a key."""
        for _, status, *counts in self._rows("forms.tsv", self._forms.get(key, ())):
            return AttestedForm(cast(Status, status), *map(_read_counts, counts))
        return None

    def analyses(self, key: str) -> list[Analysis]:
        """A key's readings, likeliest first."""
        rows = self._rows("readings.tsv", self._readings.get(key, ()))
        return [
            Analysis(self._reading(lemma, _parses(parses), rest), form, int(occurrences or 0))
            for _, lemma, parses, form, *rest, occurrences in rows
        ]

    def reading_counts(self) -> Iterator[tuple[str, list[int]]]:
        """Each attested key with the occurrences of its readings, or else of the name."""
        last = len(COLUMNS["readings.tsv"]) - 1
        for key in self._forms:
            rows = (line.split("\t") for line in self._readings.get(key, ()))
            counts = [int(row[last]) if row[last:] else 0 for row in rows]
            if not counts and (form := self.form(key)) and form.status == "name":
                counts = [form.counts.total()]
            while counts and not counts[-1]:
                counts.pop()
            yield key, counts

    def names(self, key: str) -> tuple[Name, ...]:
        if key not in self._names:
            return ()
        rows = self._rows("names.tsv", self._names[key])
        return tuple(Name(form, gloss, bool(first)) for _, form, gloss, first in rows)

    def inflection(self, lemma_id: str) -> dict[str, list[str]]:
        """A lemma's normalised forms by parse: its whole paradigm, where the lexicon has those."""
        if self._paradigms:
            return read_paradigm(lemma_id, self._paradigms)
        if lemma_id not in self._inflections:
            table = self._inflections[lemma_id] = {}
            for key in dict(self.lexicon.forms_of(lemma_id)):
                for reading, form, _ in self.analyses(key):
                    if reading.lemma == lemma_id and reading.normal:
                        for parse in reading.parses:
                            table[parse] = sorted({*table.get(parse, ()), form})
        return self._inflections[lemma_id]

    @cached_property
    def headwords(self) -> dict[str, Headword]:
        return {row[0]: Headword(*row[:-2]) for row in self._table("lemmas.tsv")}

    @cached_property
    def texts(self) -> dict[str, Text]:
        return {row[0]: Text(*row) for row in self._table("texts.tsv")}

    @cached_property
    def letters(self) -> Letters:
        return Letters(**json.loads(self._read("letters.json")))

    @cached_property
    def figures(self) -> dict[str, str]:
        """What `wordtafl lexicons` measured."""
        return dict(json.loads(self._read("figures.json")))

    def dice(self, number: int = 16) -> list[list[str]]:
        """The default set of 16 or 25 dice."""
        return [line.split() for line in self._read(f"dice-{number}.txt").splitlines()]

    @cached_property
    def lexicon(self) -> Lexicon:
        """The engine's view."""
        lexicon = self._lexicon()
        for mode in self.language.on_demand:
            lexicon.on_demand[mode] = partial(self._lexicon_with, mode)
        lexicon.annex = self.annex
        return lexicon

    def annex(self, section: str) -> Mapping[str, Any]:
        """What only reading and guessing need."""
        if section not in self._sections:
            self._sections[section] = SECTIONS[section](self)
        return self._sections[section]

    def _lexicon_with(self, mode: str) -> Lexicon:
        return self.including(mode).lexicon

    def _lexicon(self) -> Lexicon:
        keys = sorted({**self._readings, **self._forms, **self._names})
        lemmas = (
            Lemma(row[0], row[1], row[2], row[3], cast(Level, row[-1]), int(row[-2]))
            for row in self._table("lemmas.tsv")
        )
        redirects = {row[0]: row[1] for row in self._table("redirects.tsv")}
        return Lexicon(
            self.language,
            keys,
            lambda i: self._entry(keys[i]),
            self._links,
            lemmas,
            redirects,
            self._also(),
            self._printed(),
            ((key, name) for key in self._names for name in self.names(key)),
            self._joins(),
        )

    def _joins(self) -> dict[str, list[str]]:
        lines = self._lines(_JOINS) if (self.folder / _JOINS).is_file() else []
        return {key: parts for key, *parts in map(str.split, lines)}

    def _also(self) -> Iterator[tuple[str, str]]:
        yield from ((word.id, word.also) for word in self.headwords.values() if word.also)

    def _printed(self) -> Iterator[PrintedForm]:
        """Only where the dice have another script. Elsewhere a form folds to its key."""
        keys: dict[tuple[str, str], list[str]] = defaultdict(list)
        rows = self._table("readings.tsv") if self.language.glyphs else ()
        normal = COLUMNS["readings.tsv"].index("normal")
        for key, lemma, _, form, *_ in sorted(rows, key=lambda row: not row[normal]):
            keys[lemma, form].append(key)
        for (lemma, form), spelt in sorted(keys.items()):
            if lemma and respelt(fold(form, self.language), self.language) not in spelt:
                yield PrintedForm(form, spelt[0], lemma)

    def _reading(self, lemma: str, parses: tuple[str, ...], cells: Sequence[str]) -> Reading:
        modes, needs, dialect, normal, leads, slip = cells
        grammar = self.language.grammar
        if parses not in self._checked:
            grammar.check(lemma, parses)
            self._checked.add(parses)
        if not self.language.modes.keys() >= _names(modes):
            raise InputError(
                f"The {self.language.name} lexicon has the mode "
                f"{min(_names(modes) - self.language.modes.keys())}, and its language.toml has not."
            )
        return Reading(
            *(lemma, parses, _names(modes), _names(needs), dialect, bool(normal)),
            *(grammar.group(lemma, parses), _names(leads), bool(slip)),
        )

    def _entry(self, key: str) -> Entry:
        form = self.form(key) or _UNATTESTED
        analyses, names = self.analyses(key), self.names(key)
        readings = tuple(analysis.reading for analysis in analyses)
        if not readings:
            return Entry(key, "name" if form.status == "word" else form.status, names=names)
        doubtful = form.counts.total() == 1 and not any(reading.lemma for reading in readings)
        apart = "".join(self.language.twins)
        twins = {fold(s, self.language, keep=apart) for s in form.spellings} if apart else set()
        twins = {twin for twin in twins if fold(twin, self.language) == key}
        spellings = () if twins == {key} else (*sorted(twins),)
        lengths = tuple(lengths_of(a.form) for a in analyses) if names or readings[1:] else ()
        telling = names or len(set(lengths)) > 1
        return Entry(key, "word", readings, doubtful, spellings, names, lengths if telling else ())

    def _links(self) -> Iterator[tuple[str, str]]:
        for key, lines in self._readings.items():
            for line in lines:
                yield key, line.split("\t", 2)[1]

    @cached_property
    def _forms(self) -> Mapping[str, list[str]]:
        return self._by_key("forms.tsv")

    @cached_property
    def _readings(self) -> Mapping[str, list[str]]:
        return self._by_key("readings.tsv")

    @cached_property
    def _names(self) -> Mapping[str, list[str]]:
        return self._by_key("names.tsv")

    @cached_property
    def _paradigms(self) -> Mapping[str, list[str]]:
        return self._by_key(PARADIGMS) if (self.folder / PARADIGMS).is_file() else {}

    def _by_key(self, name: str) -> Mapping[str, list[str]]:
        lines = defaultdict(list)
        for line in self._lines(name):
            lines[line[: line.index("\t")]].append(line)
        return lines

    def _table(self, name: str) -> Iterator[list[str]]:
        return self._rows(name, self._lines(name))

    def _lines(self, name: str) -> list[str]:
        return self._read(name).split("\n")[1:-1]

    def _read(self, name: str) -> str:
        try:
            return (self.folder / name).read_text(encoding="utf-8")
        except FileNotFoundError as error:
            raise InputError(
                f"The {self.language.name} lexicon has no {name} yet. "
                f"Run `wordtafl lexicons --lang {self.language.code}`."
            ) from error

    @staticmethod
    def _rows(name: str, lines: Iterable[str]) -> Iterator[list[str]]:
        for line in lines:
            cells = line.split("\t")
            yield cells + [""] * (len(COLUMNS[name]) - len(cells))


class _Extended(StoredLexicon):
    """A stored lexicon, and the readings of some modes that load on demand."""

    def __init__(self, base: StoredLexicon, modes: Sequence[str]) -> None:
        super().__init__(base.language, base.folder)
        self._base, self._modes = base, modes

    def including(self, *modes: str) -> StoredLexicon:
        return self._base.including(*self._modes, *modes)

    def annex(self, section: str) -> Mapping[str, Any]:
        return self._base.annex(section)

    def _entry(self, key: str) -> Entry:
        unchanged = self._readings.get(key) is self._base._readings.get(key)
        return (unchanged and self._base.lexicon.entry(key)) or super()._entry(key)

    @cached_property
    def _forms(self) -> Mapping[str, list[str]]:
        return self._base._forms

    @cached_property
    def _readings(self) -> Mapping[str, list[str]]:
        # A mode that is newer than the generated files has no readings yet.
        files = (name for name in map(_file_of, self._modes) if (self.folder / name).is_file())
        rows = [*dict.fromkeys(line for name in files for line in self._lines(name))]
        readings = dict(self._base._readings)
        for row in reversed(rows):
            key, after, rest = row.split("\t", 2)
            lines, at = readings.get(key, []), int(after or 0)
            readings[key] = [*lines[:at], f"{key}\t{rest}", *lines[at:]]
        return readings


@cache
def _names(cell: str) -> frozenset[str]:
    return frozenset(cell.split())


@cache
def _parses(cell: str) -> tuple[str, ...]:
    return tuple(cell.split(",")) if cell else ()


@cache
def load_stored(code: str) -> StoredLexicon:
    """The files that come with Wordtafl for a language."""
    return StoredLexicon(load_language(code), LEXICONS / code)


def load_lexicon(code: str) -> Lexicon:
    """The lexicon that comes with Wordtafl for `ang` or `runic`."""
    return load_stored(code).lexicon
