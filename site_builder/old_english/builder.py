"""The Old English lexicon, drafted from the corpora, the dictionaries and the project's tables."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from site_builder.files.progress import Track
from site_builder.lexicons.draft import AttestedForm, Draft
from site_builder.old_english.corpus.attestation import Attestation, attest
from site_builder.old_english.dictionaries.inventory import Dictionaries
from site_builder.old_english.headwords import headword, read_glosses
from site_builder.old_english.linking import readings
from site_builder.old_english.linking.ids import assign_ids
from site_builder.old_english.linking.lemmatisation import Lemmatisation, lemmatise
from wordtafl.language.definition import Language


def draft(language: Language, corpora: Path, tables: Path, track: Track) -> Draft:
    """Read the corpora and the project's tables. Bad files raise `InputError`."""
    with collector_paused():
        attestation = attest(language, corpora, tables, track)
        words = lemmatise(Dictionaries.read(corpora), tables, word_forms(attestation), track)
        return assemble(attestation, words, tables)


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


def assemble(attestation: Attestation, words: Lemmatisation, tables: Path) -> Draft:
    """Choose what to publish, and put it as the pipeline takes it."""
    lexemes = readings.published(words)
    assign_ids(lexemes, words.register)
    barred = attestation.forms.keys() - words.links.keys() - attestation.homographs
    analyses = readings.analyses(lexemes, words, barred)
    # A registered lemma stays, even if better rules have left it no forms.
    listed = dict.fromkeys([*lexemes, *(lexeme for lexeme in words.lexemes if lexeme.id)])
    glosses = read_glosses(tables, words.ids)
    return Draft(
        forms={
            key: form
            for key, form in attestation.forms.items()
            if form.status == "word" or key not in analyses
        },
        analyses=analyses,
        headwords=[headword(lexeme, glosses) for lexeme in listed],
        texts=attestation.texts,
        running_words=attestation.running_words,
        redirects={old: new for old, new in words.ids.items() if old != new},
        figures=attestation.figures,
    )
