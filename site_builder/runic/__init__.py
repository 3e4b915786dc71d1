"""The builder of the Younger Futhark lexicon: carved forms, and regular forms spelt by rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import quote

from site_builder.corpora.rundata import CORPUS, read_rundata
from site_builder.corpora.tokens import Text
from site_builder.files.progress import Track
from site_builder.lexicons.draft import AttestedForm, Draft, Headword, Quotation
from site_builder.lexicons.register import registered
from site_builder.runic.attestation import attested_forms, carvings_by_key, quotation, with_e_as_ar
from site_builder.runic.checks import check_tables
from site_builder.runic.labels import KINDS, Label, read_labels
from site_builder.runic.lemmas import LemmaRow, check_sources, read_lemmas
from site_builder.runic.paradigms import LemmaForms, inflect, read_classes
from site_builder.runic.readings import carved_analyses, merge, outweighs_a_name, regular_analyses
from site_builder.runic.sounds import printed
from site_builder.runic.spelling import Orthography
from wordtafl.language.definition import Language


def draft(language: Language, corpora: Path, tables: Path, track: Track) -> Draft:
    """Read Rundata and the project's tables."""
    check_tables(tables, language.grammar)
    inscriptions = read_rundata(corpora / CORPUS)
    carvings = carvings_by_key(inscriptions, language)
    running_words = Counter({key: len(found) for key, found in carvings.items()})
    labels = read_labels(tables, carvings)
    # Where no inscription has a lemma, this order decides its level.
    lemmas = sorted(read_lemmas(tables), key=lambda lemma: not lemma.basic)
    classes, orthography = read_classes(tables), Orthography(tables)
    paradigms = {lemma.id: inflect(lemma, classes) for lemma in lemmas}

    regular = regular_analyses(track(paradigms.items(), "Spelling forms in runes"), orthography)
    citation_forms = {lemma.id: printed(lemma.headword) for lemma in lemmas}
    for key in regular.keys() & {key for key, label in labels.items() if label.kind == "name"}:
        if not outweighs_a_name(regular[key], running_words[key], citation_forms):
            del regular[key]
    carved = carved_analyses(labels, paradigms, orthography)
    analyses = merge(carved, regular, running_words, language.grammar)
    forms = attested_forms(with_e_as_ar(carvings, labels, language), labels, analyses)
    check_sources(lemmas, corpora, _signa(forms, labels))
    cited = {signum for form in forms.values() for signum in form.texts}
    texts = {i.signum: i.text for i in inscriptions if i.signum in cited}
    kinds = Counter(label.kind for label in labels.values())
    headwords = [_headword(lemma, paradigms[lemma.id], texts) for lemma in lemmas]
    return Draft(
        forms,
        analyses,
        headwords,
        texts.values(),
        running_words,
        redirects=registered(tables, headwords),
        figures={
            "Inscriptions": f"{len(inscriptions):,}",
            "Intact words": f"{running_words.total():,}",
            **{f"Forms labelled {kind}": f"{kinds[kind]:,}" for kind in KINDS},
        },
    )


def quotations(language: Language, corpora: Path) -> Mapping[str, Quotation]:
    """A few words of an inscription around each carved key."""
    carvings = carvings_by_key(read_rundata(corpora / CORPUS), language)
    return {key: quotation(key, found) for key, found in carvings.items()}


def dictionary_entries(corpora: Path, headwords: Iterable[Headword]) -> Mapping[str, Quotation]:
    """None: the sources include no dictionary of Runic Swedish."""
    return {}


def _signa(forms: Mapping[str, AttestedForm], labels: Mapping[str, Label]) -> dict[str, set[str]]:
    signa: dict[str, set[str]] = defaultdict(set)
    for key, form in forms.items():
        for lemma, _ in labels[key].readings:
            signa[lemma].update(form.texts)
    return signa


def _headword(lemma: LemmaRow, paradigm: LemmaForms, texts: Mapping[str, Text]) -> Headword:
    if page := lemma.dictionary_page:
        language, title = page
        source = f"Wiktionary, {language} {title}"
        link = f"https://en.wiktionary.org/wiki/{quote(title)}#{language.replace(' ', '_')}"
    else:
        source, link = lemma.source, texts[lemma.source].link
    return Headword(
        id=lemma.id,
        headword=printed(lemma.headword),
        pos=lemma.pos,
        gloss=lemma.gloss,
        grammar=paradigm.grammar,
        principal_parts=paradigm.principal_parts,
        also=lemma.also,
        source=source,
        link=link,
    )
