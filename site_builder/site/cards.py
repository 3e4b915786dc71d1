"""The details on a word card, which the page loads on demand."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Final, NamedTuple, NotRequired, TypedDict

from site_builder.files.resources import LEXICONS
from site_builder.lexicons.draft import (
    Analysis,
    AttestedForm,
    Quotation,
    as_lemma,
    occurrences_by_lemma,
)
from site_builder.lexicons.pipeline import builder_of
from site_builder.lexicons.pronouncing import ipa_of
from site_builder.lexicons.reading_rules import read_editions
from site_builder.lexicons.stored import StoredLexicon
from site_builder.site import Files
from site_builder.site.examples import WordExample, quoted_example, translated_examples
from site_builder.site.shards import sharded
from wordtafl.language.folding import fold
from wordtafl.lexicon.entries import Level
from wordtafl.lexicon.teaching import dictionary_form
from wordtafl.paradigms.layout import InflectionTable, lay_out
from wordtafl.reading.editions import Editions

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
    shares: NotRequired[dict[str, int]]
    """By lemma id, its estimated occurrences, where the key can be several words or names."""
    quotation: NotRequired[Quotation]
    quotations: NotRequired[dict[str, Quotation]]
    """By lemma id, passages in which it is known to be that word."""


class LemmaRecord(TypedDict):
    """A `Headword` and what the lexicon adds to it. Whatever is empty is left out."""

    id: str
    headword: str
    pos: str
    level: Level
    ipa: NotRequired[str]
    gloss: NotRequired[str]
    grammar: NotRequired[str]
    principal_parts: NotRequired[str]
    also: NotRequired[str]
    source: NotRequired[str]
    link: NotRequired[str]
    tables: NotRequired[list[InflectionTable]]
    senses: NotRequired[dict[str, str]]
    """By parse, the English of a form, for the few words whose gloss tells too little of it."""
    spellings: NotRequired[list[tuple[str, int]]]
    texts: NotRequired[Occurrences]
    estimated: NotRequired[bool]
    """Whether its counts include a share of a spelling that is another word or a name too."""
    entry: NotRequired[Quotation]
    key: NotRequired[str]
    """The spelling to teach, where the dice have another script than the headword."""
    example: NotRequired[WordExample]


class RecordSets(TypedDict):
    """What the pages find under a name in each folder of shards."""

    forms: FormRecord
    lemmas: LemmaRecord


class _Share(NamedTuple):
    """A lemma's part of the occurrences of a key."""

    key: str
    occurrences: int
    form: AttestedForm
    is_estimate: bool


def card_files(stored: StoredLexicon, corpora: Path | None) -> Files:
    """A record for each attested form and each lemma. The corpora add other people's text."""
    quotations: Mapping[str, Quotation] = {}
    entries: Mapping[str, Quotation] = {}
    if corpora:
        builder = builder_of(stored.language.code)
        quotations = builder.quotations(stored.language, corpora)
        entries = builder.dictionary_entries(corpora, stored.headwords.values())

    attested = ((key, stored.form(key)) for key in stored.lexicon.keys)
    forms = {
        key: form
        for key, form in attested
        if form and form.counts and (form.status == "word" or stored.names(key))
    }
    shares: dict[str, list[_Share]] = defaultdict(list)
    form_records: dict[str, FormRecord] = {}
    for key, form in forms.items():
        analyses = stored.analyses(key)
        record = form_records[key] = _form_record(key, form, analyses, quotations, stored)
        for lemma, count in occurrences_by_lemma(analyses, form).items():
            shares[lemma].append(_Share(key, count, form, is_estimate="shares" in record))

    editions = Editions(read_editions(LEXICONS / stored.language.code / "tables").model_dump())
    lemma_records = {
        id_: _lemma_record(id_, shares[id_], entries.get(id_), editions, stored)
        for id_ in stored.headwords
    }
    examples = translated_examples(stored, corpora)
    for id_, lemma_record in lemma_records.items():
        if example := examples.get(id_) or _quoted(id_, shares[id_], form_records, stored):
            lemma_record["example"] = example
    forms_files = sharded("forms", form_records, FormRecord)
    return forms_files | sharded("lemmas", lemma_records, LemmaRecord)


def _lemma_record(
    lemma_id: str,
    shares: Sequence[_Share],
    entry: Quotation | None,
    editions: Editions,
    stored: StoredLexicon,
) -> LemmaRecord:
    word = stored.headwords[lemma_id]
    level = stored.lexicon.lemmas[lemma_id].level
    record = LemmaRecord(id=word.id, headword=word.headword, pos=word.pos, level=level)
    if ipa := ipa_of(word.headword, word.pos, stored):
        record["ipa"] = ipa
    for name in _DESCRIPTIONS:
        if text := getattr(word, name):
            record[name] = text
    inflection = stored.inflection(lemma_id)
    if tables := lay_out(inflection, stored.language.grammar):
        record["tables"] = tables
    if senses := {parse: s for parse in inflection if (s := editions.sense(lemma_id, parse))}:
        record["senses"] = senses
    if shares:
        commonest = sorted(shares, key=lambda share: -share.occurrences)
        record["spellings"] = [(share.key, share.occurrences) for share in commonest]
        total = sum(share.occurrences for share in shares)
        record["texts"] = _occurrences(_likely_texts(commonest), total, stored)
    if any(share.is_estimate for share in shares):
        record["estimated"] = True
    if stored.language.glyphs:
        record["key"] = dictionary_form(stored.lexicon.lemmas[lemma_id], stored.lexicon)
    if entry:
        record["entry"] = entry
    return record


def _quoted(
    lemma: str, shares: Sequence[_Share], forms: Mapping[str, FormRecord], stored: StoredLexicon
) -> WordExample | None:
    """In the spelling nearest to the headword, among those that are known to be this word."""
    headword = fold(stored.headwords[lemma].headword, stored.language)
    for share in sorted(shares, key=lambda share: (share.key != headword, -share.occurrences)):
        form = forms[share.key]
        own = None if share.is_estimate else form.get("quotation")
        if quotation := form.get("quotations", {}).get(lemma, own):
            return quoted_example(quotation)
    return None


def _likely_texts(shares: Sequence[_Share]) -> Counter[str]:
    """The texts that should have the lemma, if it has the same share of a spelling in each."""
    expected: dict[str, float] = defaultdict(float)
    for _, occurrences, form, _ in shares:
        for text, count in form.texts.items():
            expected[text] += count * occurrences / form.counts.total()
    likely = +Counter({text: round(count) for text, count in expected.items()})
    return likely or Counter(sorted(expected, key=expected.__getitem__)[-1:])


def _form_record(
    key: str,
    form: AttestedForm,
    analyses: Sequence[Analysis],
    quotations: Mapping[str, Quotation],
    stored: StoredLexicon,
) -> FormRecord:
    texts = _occurrences(form.texts, form.texts.total(), stored)
    record = FormRecord(spellings=form.spellings.most_common(), texts=texts)
    lemmas = dict.fromkeys(analysis.reading.lemma for analysis in analyses)
    if len(lemmas) + len(stored.names(key)) > 1:
        record["shares"] = dict(occurrences_by_lemma(analyses, form))
    if key in quotations:
        record["quotation"] = quotations[key]
    if known := {id_: quoted for id_ in lemmas if (quoted := quotations.get(as_lemma(key, id_)))}:
        record["quotations"] = known
    return record


def _occurrences(texts: Counter[str], total: int, stored: StoredLexicon) -> Occurrences:
    named = (stored.texts[text] for text, _ in texts.most_common(_TEXTS_NAMED))
    return {
        "total": total,
        "count": len(texts),
        "named": [(t.title, t.link) for t in named],
    }
