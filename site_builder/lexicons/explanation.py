"""Where each reading, form and gloss of a word comes from, as `wordtafl explain` gives it."""

from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple, cast

from site_builder.files.tables import Place
from site_builder.lexicons.draft import Analysis, Headword
from site_builder.lexicons.freshness import GLOSS_FILES, table_paths
from site_builder.lexicons.glosses import gloss_rows, glosses_by_lemma
from site_builder.lexicons.guess_facts import guess_origins
from site_builder.lexicons.pipeline import builder_of
from site_builder.lexicons.provenance import Explainer, Origin, shared_glosses
from site_builder.lexicons.stored import StoredLexicon
from wordtafl.guessing.typed import guesses_at


class LemmaAccount(NamedTuple):
    headword: Headword
    origins: list[Origin]
    readings: list[tuple[Analysis, list[Origin]]]


class WordAccount(NamedTuple):
    origins: list[Origin]
    lemmas: list[LemmaAccount]
    """Likeliest first."""


def account_for(key: str, stored: StoredLexicon) -> WordAccount:
    """The occurrences and glosses of any language, with all that its builder can add."""
    tables = stored.folder / "tables"
    explainer = explainer_of(stored)
    by_lemma: dict[str, list[tuple[Analysis, list[Origin]]]] = {}
    for analysis in stored.analyses(key):
        if lemma := analysis.reading.lemma:
            by_lemma.setdefault(lemma, []).append((analysis, [*explainer.reading(key, analysis)]))
    glosses = dict(_gloss_origins(list(by_lemma), stored, tables)) if by_lemma else {}
    lemmas = [
        LemmaAccount(stored.headwords[lemma], [*explainer.lemma(lemma), glosses[lemma]], readings)
        for lemma, readings in by_lemma.items()
    ]
    guessed = guess_origins(guesses_at(key, stored.lexicon), stored)
    return WordAccount([*_occurrences(key, stored), *explainer.key(key), *guessed], lemmas)


def explainer_of(stored: StoredLexicon) -> Explainer:
    builder, tables = builder_of(stored.language.code), stored.folder / "tables"
    name = f"{getattr(builder, '__name__', '')}.explaining"
    if hasattr(builder, "__path__") and find_spec(name):
        return cast(Explainer, import_module(name).explainer(stored, tables))
    return _Silent(stored, tables)


class _Silent:
    """The explainer of a builder that offers none."""

    def __init__(self, stored: StoredLexicon, tables: Path) -> None:
        self._stored, self._tables = stored, tables

    def key(self, key: str) -> Iterator[Origin]:
        text = "this language's builder does not say which rows decide a word"
        yield Origin("status", text, Place(self._tables))

    def lemma(self, lemma_id: str) -> Iterator[Origin]:
        if source := self._stored.headwords[lemma_id].source:
            yield Origin("entry", source)

    def reading(self, key: str, analysis: Analysis) -> list[Origin]:
        return []


def _occurrences(key: str, stored: StoredLexicon) -> Iterator[Origin]:
    form = stored.form(key)
    if form and form.counts:
        counts = ", ".join(f"{count:,} × in {corpus}" for corpus, count in form.counts.items())
        yield Origin("corpus", counts)
    elif stored.analyses(key):
        yield Origin("corpus", "unattested as a word: a regular form")


def _gloss_origins(
    lemmas: list[str], stored: StoredLexicon, tables: Path
) -> Iterator[tuple[str, Origin]]:
    rows, shared = gloss_rows(tables), shared_glosses(stored.folder)
    redirects = stored.lexicon.redirects
    glosses = glosses_by_lemma(rows, redirects, shared)
    for lemma in lemmas:
        published = stored.headwords[lemma].gloss
        if gloss := glosses.get(lemma):
            text, place = f"‘{gloss.text}’", gloss.place
            if redirects.get(gloss.id, gloss.id) != lemma:
                text += f", shared from {gloss.id}. A row for {lemma} would part them"
            elif gloss.id != lemma:
                text += f", under {gloss.id}, which was merged into it"
        else:
            in_files = Place(tables / "glosses" if table_paths(tables, GLOSS_FILES) else tables)
            place = next((row.place for row in rows if row.id == lemma), in_files)
            text = f"no table has one for {lemma}"
        if published != (gloss.text if gloss else ""):
            text += f". The lexicon has {f'‘{published}’' if published else 'none'} so far"
        yield lemma, Origin("gloss", text, place)
