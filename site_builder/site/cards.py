"""The details on a word card, which the page loads on demand."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Final, NotRequired, TypedDict

from site_builder.lexicons.draft import AttestedForm, Quotation
from site_builder.lexicons.inflection_tables import InflectionTable, lay_out
from site_builder.lexicons.pipeline import builder_of
from site_builder.lexicons.stored import StoredLexicon
from site_builder.site import Files
from site_builder.site.shards import sharded
from wordtafl.lexicon.entries import Level

_TEXTS_NAMED = 4
_DESCRIPTIONS: Final = ("gloss", "grammar", "principal_parts", "also", "source", "link")


class Occurrences(TypedDict):
    """Where the corpora have a form or a lemma."""

    total: int
    count: int
    """The number of texts."""
    named: list[tuple[str, str]]
    """The title and link of those with the most occurrences."""


class FormRecord(TypedDict):
    """An attested key."""

    spellings: list[tuple[str, int]]
    texts: Occurrences
    quotation: NotRequired[Quotation]


class LemmaRecord(TypedDict):
    """A `Headword` and what the lexicon adds to it. Whatever is empty is left out."""

    id: str
    headword: str
    pos: str
    level: Level
    gloss: NotRequired[str]
    grammar: NotRequired[str]
    principal_parts: NotRequired[str]
    also: NotRequired[str]
    source: NotRequired[str]
    link: NotRequired[str]
    tables: NotRequired[list[InflectionTable]]
    spellings: NotRequired[list[tuple[str, int]]]
    texts: NotRequired[Occurrences]
    entry: NotRequired[Quotation]


class RecordSets(TypedDict):
    """What the pages find under a name in each folder of shards."""

    forms: FormRecord
    lemmas: LemmaRecord


def card_files(stored: StoredLexicon, corpora: Path | None) -> Files:
    """A record for each attested form and each lemma. The corpora add other people's text."""
    quotations: Mapping[str, Quotation] = {}
    entries: Mapping[str, Quotation] = {}
    if corpora:
        builder = builder_of(stored.language.code)
        quotations = builder.quotations(stored.language, corpora)
        entries = builder.dictionary_entries(corpora, stored.headwords.values())

    attested = ((key, stored.form(key)) for key in stored.lexicon.keys)
    forms = {key: form for key, form in attested if form and form.status == "word" and form.counts}
    keys_by_lemma: dict[str, list[str]] = defaultdict(list)
    for key in sorted(forms, key=lambda key: -forms[key].counts.total()):
        keys_by_lemma[stored.analyses(key)[0].reading.lemma].append(key)

    form_records = {k: _form_record(f, quotations.get(k), stored) for k, f in forms.items()}
    lemma_records = {
        id_: _lemma_record(id_, {k: forms[k] for k in keys_by_lemma[id_]}, entries.get(id_), stored)
        for id_ in stored.headwords
    }
    forms_files = sharded("forms", form_records, FormRecord)
    return forms_files | sharded("lemmas", lemma_records, LemmaRecord)


def _lemma_record(
    lemma_id: str, forms: Mapping[str, AttestedForm], entry: Quotation | None, stored: StoredLexicon
) -> LemmaRecord:
    word = stored.headwords[lemma_id]
    level = stored.lexicon.lemmas[lemma_id].level
    record = LemmaRecord(id=word.id, headword=word.headword, pos=word.pos, level=level)
    for name in _DESCRIPTIONS:
        if text := getattr(word, name):
            record[name] = text
    if tables := lay_out(stored.inflection(lemma_id), stored.language.grammar):
        record["tables"] = tables
    if forms:
        texts: Counter[str] = Counter()
        for form in forms.values():
            texts.update(form.texts)
        record["spellings"] = [(key, form.counts.total()) for key, form in forms.items()]
        record["texts"] = _occurrences(texts, stored)
    if entry:
        record["entry"] = entry
    return record


def _form_record(
    form: AttestedForm, quotation: Quotation | None, stored: StoredLexicon
) -> FormRecord:
    texts = _occurrences(form.texts, stored)
    record = FormRecord(spellings=form.spellings.most_common(), texts=texts)
    if quotation:
        record["quotation"] = quotation
    return record


def _occurrences(texts: Counter[str], stored: StoredLexicon) -> Occurrences:
    named = (stored.texts[text] for text, _ in texts.most_common(_TEXTS_NAMED))
    return {
        "total": texts.total(),
        "count": len(texts),
        "named": [(t.title, t.link) for t in named],
    }
