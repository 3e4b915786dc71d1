"""Which entry, row or rule an Old English reading comes from.

A lemma is rebuilt from `origins.tsv`, and inflected and linked again by the builder's own code.
"""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from site_builder.files.schemas import toml_places
from site_builder.files.tables import Place, read_cells
from site_builder.lexicons.draft import Analysis
from site_builder.lexicons.provenance import Explainer, Origin, recorded_rows, shared_glosses
from site_builder.lexicons.stored import StoredLexicon
from site_builder.old_english.corpus import exclusions
from site_builder.old_english.dictionaries.rows import read_corrections
from site_builder.old_english.linking.overrides import SCRIBAL, Override, placed_overrides
from site_builder.old_english.linking.routes import Retracer, Route
from site_builder.old_english.morphology import adjectives, nouns, paradigms, verbs
from site_builder.old_english.morphology.lexeme import SIGNS, Lexeme
from site_builder.old_english.morphology.spelling import SpellingRules
from site_builder.old_english.publishing.extent import LONGEST_OTHERWISE
from site_builder.old_english.publishing.limits import Limit, read_limits, tabled_limit
from site_builder.old_english.publishing.reasons import Reasons
from site_builder.old_english.records import EXCLUDED, ORIGINS, Irregulars
from wordtafl.language.folding import fold, strangers

_ENTRIES = {
    "CH": "Clark Hall",
    "W": "Wiktionary",
    "derived": "in no dictionary, but made from a known word by a prefix, suffix or compounding",
}
_INFLECTED_BY = {"noun": nouns, "verb": verbs, "adjective": adjectives, "adverb": adjectives}


def explainer(stored: StoredLexicon, tables: Path) -> Explainer:
    return OldEnglishExplainer(stored, tables)


class OldEnglishExplainer:
    def __init__(self, stored: StoredLexicon, tables: Path) -> None:
        self._stored, self._tables = stored, tables
        self._records = recorded_rows(stored.folder / ORIGINS)
        self._excluded = recorded_rows(stored.folder / EXCLUDED)
        self._simplexes = shared_glosses(stored.folder)
        self._exceptions = exclusions.placed_exceptions(tables, stored.language)
        self._irregulars = Irregulars(tables)
        self._corrections = read_corrections(tables)
        self._spelling = SpellingRules(tables / "spelling.toml")
        self._reasons = Reasons(stored, tables)
        cells = read_cells(tables / "ids.tsv")[1:]
        self._id_lines = {id_: line for line, row in cells for id_ in row[:1]}

    def key(self, key: str) -> Iterator[Origin]:
        yield from self._status(key)
        analyses = self._stored.analyses(key)
        if key in self._overrides:
            place, row = self._overrides[key]
            yield Origin("rank", _demands(row), place)
        elif len(analyses) > 1:
            text = "no row, so the estimate puts the readings in order"
            yield Origin("rank", text, self._table("overrides.tsv"))
        elif analyses and not analyses[0].reading.lemma:
            text = "no rule leads to a likely lemma. A row with “spelling of” would give it one"
            yield Origin("rank", text, self._table("overrides.tsv"))
        for place, correction in self._corrections:
            headword = "".join(correction.entry.split()[1:2])
            if correction.same_as == "-" and fold(headword, self._stored.language) == key:
                yield Origin("entry", f"drops {correction.entry}: {correction.reason}", place)

    def lemma(self, lemma_id: str) -> Iterator[Origin]:
        lexeme = self._lexeme(lemma_id)
        own = {row.entry: (place, row) for place, row in self._irregulars.own_words}
        for entry in lexeme.sources:
            if entry in own:
                yield Origin("entry", f"{entry}: the project's own word", own[entry][0])
            elif entry.startswith("derived "):
                text = f"{entry}: {_ENTRIES['derived']}. To correct it, give it a row here"
                yield Origin("entry", f"{text}, and its id that entry", self._table("words.tsv"))
            else:
                yield Origin("entry", f"{entry}: {_describe_entry(entry)}")
        classed = lexeme.sources[0] in own and bool(own[lexeme.sources[0]][1].class_)
        for place, row in self._corrections:
            if row.entry in lexeme.sources:
                changes = ", ".join(f"{column} {cell}" for column, cell in row.changes.items())
                yield Origin("entry", f"corrects {row.entry} ({changes}): {row.reason}", place)
                classed |= bool(row.class_) and row.entry == lexeme.sources[0]
        yield from self._class(lexeme, classed)
        yield from self._limit(lemma_id)
        line = self._id_lines.get(lemma_id, 0)
        yield Origin("id", lemma_id if line else "not registered", self._table("ids.tsv", line))

    def reading(self, key: str, analysis: Analysis) -> Iterator[Origin]:
        lexeme = self._lexeme(analysis.reading.lemma)
        route = self._retracer.route(key, analysis, lexeme)
        by_rule = route and not route.changes and not route.by_form
        origins = [
            *self._way(key, analysis, lexeme, route),
            *(() if by_rule else self._reasons.in_norms(key, analysis)),
            *self._reasons.in_anglian(key, analysis, lexeme),
        ]
        yield from origins or [
            Origin("form", "the tables as they are now do not give this reading")
        ]

    def _way(
        self, key: str, analysis: Analysis, lexeme: Lexeme, route: Route | None
    ) -> Iterator[Origin]:
        if route:
            yield from self._route(route, lexeme)
            return
        place, row = self._overrides.get(key, (None, Override((), (), ())))
        for other in row.spelling_of if analysis.reading.dialect == SCRIBAL else ():
            if route := self._retracer.respelling(other, analysis, lexeme):
                yield from self._route(route, lexeme)
                yield Origin("spelling", f"{key} is taken for a spelling of {other}", place)
                return

    @cached_property
    def _retracer(self) -> Retracer:
        forms = recorded_rows(self._stored.folder / "forms.tsv")
        return Retracer(self._spelling, [k for k, row in forms.items() if row.startswith("word")])

    @cached_property
    def _overrides(self) -> dict[str, tuple[Place, Override]]:
        redirects = dict(self._stored.lexicon.redirects)
        return placed_overrides(self._tables, {id_: id_ for id_ in self._id_lines} | redirects)

    @cached_property
    def _limits(self) -> dict[str, Limit]:
        return read_limits(self._tables, {id_: id_ for id_ in self._id_lines})

    def _table(self, name: str, line: int = 0) -> Place:
        return Place(self._tables / name, line)

    def _lexeme(self, lemma_id: str) -> Lexeme:
        pos = self._stored.headwords[lemma_id].pos
        return self._irregulars.restore(lemma_id, pos, self._records[lemma_id])

    def _status(self, key: str) -> Iterator[Origin]:
        if key in self._exceptions:
            place, row = self._exceptions[key]
            yield Origin("status", f"{row.verdict}: {row.reason}", place)
        elif key in self._excluded:
            verdict, _, ground = self._excluded[key].partition("\t")
            text = f"no row, and by rule it is “{verdict}”: {exclusions.GROUNDS[ground]}"
            if self._stored.analyses(key):
                text += ". But a dictionary lists it as a common word too"
            yield Origin("status", text, self._table("exceptions.tsv"))
        elif self._stored.form(key) and self._stored.analyses(key):
            yield Origin("status", "no row, and by rule a word", self._table("exceptions.tsv"))
        elif not self._stored.analyses(key) and not strangers(key, self._stored.language):
            text = (
                "not a word of the corpora, nor a published form of a lemma. New lemmas go here, "
                f"but a rare one's unattested forms stop at {LONGEST_OTHERWISE} letters"
            )
            yield Origin("status", text, self._table("words.tsv"))

    def _class(self, lexeme: Lexeme, classed: bool) -> Iterator[Origin]:
        if row := self._irregulars.row(lexeme):
            whose = f"those of its last element, {lexeme.base}" if lexeme.prefix else "its own"
            yield Origin("class", f"the class and irregular forms are {whose}", row[0])
        elif lexeme.sources[0].startswith("derived "):
            yield Origin("class", "that of its last element, or of its suffix")
        elif lexeme.kind and not classed:
            text = "no row gives one, so it follows from the entry and the headword's shape"
            yield Origin("class", text, self._table("corrections.tsv"))

    def _limit(self, lemma_id: str) -> Iterator[Origin]:
        own, simplex = self._limits.get(lemma_id, Limit()), self._simplexes.get(lemma_id, "")
        if text := ", ".join([*own.names, *(f"never {form}" for form in own.never)]):
            yield Origin("limit", f"of its unattested forms: {text}", own.place)
        if (names := tabled_limit(lemma_id, simplex, self._limits).names) != own.names:
            text = f"of its unattested forms, as of those of {simplex}: {', '.join(names)}"
            yield Origin("limit", text, self._limits[simplex].place)

    def _route(self, route: Route, lexeme: Lexeme) -> Iterator[Origin]:
        yield self._form(route.normal.pattern.lower(), route.normal.parses, lexeme)
        if route.standard:
            text = f"{route.standard} is a second standard spelling, which Wiktionary inflects"
            yield Origin("form", text)
        if route.by_form:
            yield self._by_form(route, lexeme)
        rules, path = self._spelling.rules, self._tables / "spelling.toml"
        norms = dict(zip((r.name for r in rules.norm), toml_places(path, "[[norm]]"), strict=False))
        for norm in route.norms:
            yield Origin("spelling", f"norm “{norm.name}”", norms.get(norm.name, Place(path)))
        names = (rule.name for rule in rules.variant)
        variants = dict(zip(names, toml_places(path, "[[variant]]"), strict=False))
        for change in route.changes:
            letters = f"{change.normal.lower()} → {change.spelt}"
            text = f"variant “{change.name}”: {letters}, at cost {change.cost}"
            yield Origin("spelling", text, variants.get(change.name, Place(path)))

    def _form(self, form: str, parses: tuple[str, ...], lexeme: Lexeme) -> Origin:
        place, given = self._irregulars.row(lexeme) or (None, {})
        forms = {form.removeprefix(lexeme.prefix), form.removeprefix("ge")}
        for cell in parses or ("",):
            if forms & {signed.lstrip(SIGNS) for signed in given.get(cell, "").split()}:
                return Origin("form", f"{form} is given{cell and f' as {cell}'}", place)
        if not parses:
            return Origin("form", f"{form} is the headword")
        module = _INFLECTED_BY.get(lexeme.pos, paradigms).__name__.rpartition(".")[2]
        text = f"{form} follows the rule of its class (morphology/{module}.py)"
        if given:
            return Origin("form", f"{text}, with this row's forms", place)
        return Origin("form", f"{text}. Irregular forms go here", self._table("inflections.tsv"))

    def _by_form(self, route: Route, lexeme: Lexeme) -> Origin:
        assert route.by_form
        form = route.by_form.pattern.lower()
        if not route.by_form.all_parses:
            return Origin("by-form", f"a dictionary lists {form} as {route.by_form.parses[0]}")
        if not route.variant:
            return self._form(form, route.by_form.parses, lexeme)._replace(topic="by-form")
        text = f"{form} is a form of the headword's other spelling {route.variant}"
        for place, row in self._irregulars.own_words:
            if row.entry in lexeme.sources and route.variant in row.variants.split():
                return Origin("by-form", text, place)
        return Origin("by-form", f"{text}, which a dictionary gives")


def _describe_entry(entry: str) -> str:
    source = _ENTRIES.get(entry.partition(" ")[0], "no longer in words.tsv")
    return f"the adverb of an adjective in {source}" if entry.endswith(" lice") else source


def _demands(row: Override) -> str:
    never = ("all others" if name == "*" else name for name in row.never)
    demands = {"first": " ".join(row.first), "never": " ".join(never), "parse": row.parse}
    return "; ".join(f"{column}: {names}" for column, names in demands.items() if names)
