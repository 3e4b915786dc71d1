"""The details on a word card, which the page loads on demand."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

from site_builder.lexicons.draft import AttestedForm, Quotation
from site_builder.lexicons.inflection_tables import lay_out
from site_builder.lexicons.pipeline import builder_of
from site_builder.lexicons.stored import StoredLexicon
from site_builder.site import Files
from site_builder.site.shards import sharded

_TEXTS_NAMED = 4
CardRecord = dict[str, Any]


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

    def lemma_record(lemma_id: str) -> CardRecord:
        keys = keys_by_lemma[lemma_id]
        texts: Counter[str] = Counter()
        for key in keys:
            texts.update(forms[key].texts)
        record = {
            **asdict(stored.headwords[lemma_id]),
            "level": stored.lexicon.lemmas[lemma_id].level,
            "tables": lay_out(stored.inflection(lemma_id)),
            "spellings": [(key, forms[key].counts.total()) for key in keys],
            "texts": _occurrences(texts, stored),
            "entry": entries.get(lemma_id),
        }
        return {name: value for name, value in record.items() if value}

    form_records = {k: _form_record(f, quotations.get(k), stored) for k, f in forms.items()}
    lemma_records = {lemma_id: lemma_record(lemma_id) for lemma_id in stored.headwords}
    return sharded("forms", form_records) | sharded("lemmas", lemma_records)


def _form_record(
    form: AttestedForm, quotation: Quotation | None, stored: StoredLexicon
) -> CardRecord:
    return {
        "spellings": form.spellings.most_common(),
        "texts": _occurrences(form.texts, stored),
        **({"quotation": quotation} if quotation else {}),
    }


def _occurrences(texts: Counter[str], stored: StoredLexicon) -> CardRecord | None:
    if not texts:
        return None
    named = (stored.texts[text] for text, _ in texts.most_common(_TEXTS_NAMED))
    return {
        "total": texts.total(),
        "count": len(texts),
        "named": [(t.title, t.link) for t in named],
    }
