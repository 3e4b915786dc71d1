"""The Old English lexicon, drafted from the corpora, the dictionaries and the project's tables."""

import gc
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from site_builder.files.progress import Track
from site_builder.lexicons.affixes import read_affixes
from site_builder.lexicons.draft import AttestedForm, Draft
from site_builder.lexicons.glosses import check_ids, gloss_rows, glosses_by_lemma
from site_builder.lexicons.provenance import TracedDraft
from site_builder.lexicons.register import read_register
from site_builder.lexicons.reserve_glosses import reserve_glosses
from site_builder.old_english.anglian import Anglian
from site_builder.old_english.card_tables import card_tables
from site_builder.old_english.checking.verdict import check_paradigms, read_settled
from site_builder.old_english.context.rules import check_lemmas, read_context_rules
from site_builder.old_english.context.sentences import KeyedSentence, sentences
from site_builder.old_english.corpus.attestation import Attestation, attestation_of, read_corpus
from site_builder.old_english.dictionaries.inventory import Dictionaries
from site_builder.old_english.dictionaries.rows import read_corrections
from site_builder.old_english.headwords import headword
from site_builder.old_english.linking.ids import assign_ids
from site_builder.old_english.linking.lemmatisation import Lemmatisation, lemmatise
from site_builder.old_english.linking.overrides import read_overrides
from site_builder.old_english.morphology.dots import Dots, read_dot_tables
from site_builder.old_english.morphology.spelling import SpellingRules
from site_builder.old_english.publishing.acceptance import OBSERVED
from site_builder.old_english.publishing.evidence import as_written
from site_builder.old_english.publishing.limits import read_limits
from site_builder.old_english.publishing.readings import Publication, published
from site_builder.old_english.records import (
    EXCLUDED,
    ORIGINS,
    Irregulars,
    render_excluded,
    render_origins,
)
from site_builder.old_english.reserve import guessing_files
from wordtafl.language.definition import Language


def draft(language: Language, corpora: Path, tables: Path, track: Track) -> Draft:
    """Read the corpora and the project's tables. Bad files raise `InputError`."""
    _check_tables(tables)
    with collector_paused():
        attestation, words, excluded = link(language, corpora, tables, track)
        counts = {key: form.counts.total() for key, form in word_forms(attestation).items()}
        check_paradigms(words, counts, attestation.articles, tables)
        return assemble(attestation, words, tables, excluded)


def link(
    language: Language, corpora: Path, tables: Path, track: Track, without: Collection[str] = ()
) -> tuple[Attestation, Lemmatisation, str]:
    """What the texts not in `without` attest, its readings, and the text of `excluded.tsv`."""
    attestation, excluded, text = _attest(language, corpora, tables, track, without)
    dictionaries, forms = Dictionaries.read(corpora), word_forms(attestation)
    words = lemmatise(dictionaries, tables, forms, track, text, whole=not without)
    return attestation, words, excluded


def _check_tables(tables: Path) -> None:
    """Find a slip in a table before a minute is spent on the corpora."""
    register = read_register(tables)
    ids = {id_: id_ for id_ in register}
    check_ids(gloss_rows(tables), ids)
    read_overrides(tables, ids)
    check_lemmas(tables, [id_ for id_, entry in register.items() if not entry.startswith("= ")])
    read_limits(tables, ids)
    read_corrections(tables)
    read_settled(tables)
    Irregulars(tables)
    read_dot_tables(tables)
    Anglian(tables)
    read_affixes(tables)
    SpellingRules(tables / "spelling.toml")


def _attest(
    language: Language, corpora: Path, tables: Path, track: Track, without: Collection[str]
) -> tuple[Attestation, str, list[KeyedSentence]]:
    """With `excluded.tsv` and the sentences, so that the corpus itself need not be kept."""
    corpus = read_corpus(language, corpora, tables, track, without)
    text = sentences(corpus, read_context_rules(tables))
    return attestation_of(corpus, language, corpora), render_excluded(corpus.verdicts), text


@contextmanager
def collector_paused() -> Iterator[None]:
    """Millions of small objects are made and none is cyclic garbage, so looking for it is waste."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def word_forms(attestation: Attestation) -> dict[str, AttestedForm]:
    """The keys that are words."""
    return {key: form for key, form in attestation.forms.items() if form.status == "word"}


def assemble(attestation: Attestation, words: Lemmatisation, tables: Path, excluded: str) -> Draft:
    """Choose what to publish, and put it as the pipeline takes it."""
    lexemes = published(words)
    assign_ids(lexemes, words.register, words.reserved)
    barred = attestation.forms.keys() - words.links.keys() - attestation.homographs
    publication = Publication(words, word_forms(attestation), tables)
    analyses = publication.analyses(lexemes, barred)
    # A registered lemma stays, even if better rules have left it no forms.
    listed = dict.fromkeys([*lexemes, *(lexeme for lexeme in words.lexemes if lexeme.id)])
    redirects = {old: new for old, new in words.ids.items() if old != new}
    shared = {x.id: x.simplex.id for x in listed if x.simplex and x.simplex.id}
    rows = glosses_by_lemma(gloss_rows(tables), redirects, shared)
    glosses = reserve_glosses(tables) | {lemma: row.text for lemma, row in rows.items()}
    dots = Dots(*read_dot_tables(tables), (lexeme.headword for lexeme in words.lexemes))
    return TracedDraft(
        forms={
            key: form
            for key, form in as_written(attestation.forms).items()
            if form.status == "word" or key not in analyses
        },
        analyses=analyses,
        headwords=[headword(lexeme, glosses.get(lexeme.id, ""), dots) for lexeme in listed],
        texts=attestation.texts,
        running_words=attestation.running_words,
        redirects=redirects,
        figures=attestation.figures,
        names={k: v for k, v in attestation.names.items() if k in attestation.forms},
        paradigms=card_tables(listed, publication.extent),
        shared_glosses=shared,
        provenance={
            ORIGINS: render_origins(listed, analyses, tables),
            EXCLUDED: excluded,
            OBSERVED: publication.observed(),
            **guessing_files([*listed], words, dots),
        },
    )
