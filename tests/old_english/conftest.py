"""The committed Old English lexicon, and the corpora that it comes from."""

import pytest

from site_builder.files.progress import untracked
from site_builder.files.resources import LEXICONS, load_language
from site_builder.lexicons.stored import load_stored
from site_builder.old_english.corpus.attestation import read_corpus


@pytest.fixture(scope="module")
def stored():
    return load_stored("ang")


@pytest.fixture(scope="module")
def corpus(corpora, once):
    language, tables = load_language("ang"), LEXICONS / "ang" / "tables"
    return once("corpus", lambda: read_corpus(language, corpora, tables, untracked))
