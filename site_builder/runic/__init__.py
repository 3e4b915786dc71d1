"""The builder of the Younger Futhark lexicon: carved forms, and regular forms spelt by rule."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from urllib.parse import quote

from site_builder.corpora.rundata import CORPUS, SCANDINAVIAN, Inscription, read_rundata
from site_builder.corpora.tokens import Text
from site_builder.files.progress import Track
from site_builder.files.resources import LEXICONS
from site_builder.lexicons.draft import AttestedForm, Draft, Headword, Quotation, as_lemma
from site_builder.lexicons.register import registered
from site_builder.runic.attestation import attested_forms, quotation, with_e_as_ar
from site_builder.runic.checks import check_tables
from site_builder.runic.editions import editions as editions
from site_builder.runic.evidence import CarvedKey, Census, gather, survey
from site_builder.runic.labels import AS_A_NAME
from site_builder.runic.lemmas import LemmaRow, check_sources, read_lemmas
from site_builder.runic.names import UNCLEAR, carved_names
from site_builder.runic.paradigms import LemmaForms, inflect, read_classes
from site_builder.runic.readings import (
    Analyses,
    carved_analyses,
    merge,
    outweighs_a_name,
    regular_analyses,
    with_likeliest_parses,
)
from site_builder.runic.sounds import printed
from site_builder.runic.spelling import Orthography
from site_builder.runic.variation import CarvingHabits
from wordtafl.language.definition import Language
from wordtafl.lexicon.entries import Name


def draft(language: Language, corpora: Path, tables: Path, track: Track) -> Draft:
    """Read Rundata and the project's tables."""
    check_tables(tables, language.grammar)
    inscriptions = read_rundata(corpora / CORPUS, SCANDINAVIAN)
    sweden, others = (survey(inscriptions, language, tables, swedish=s) for s in (True, False))
    evidence = gather([sweden, others])
    # Where the inscriptions cannot tell readings apart, this order does.
    lemmas = sorted(read_lemmas(tables), key=lambda lemma: not lemma.basic)
    classes = read_classes(tables)
    paradigms = {lemma.id: inflect(lemma, classes) for lemma in lemmas}
    analyses = _analyses(evidence, lemmas, paradigms, tables, language, track)
    forms = _forms(evidence, analyses, language)
    check_sources(lemmas, corpora, _signa(forms, evidence))
    cited = {signum for form in forms.values() for signum in form.texts}
    texts = {i.signum: i.text for i in inscriptions if i.signum in cited}
    headwords = [_headword(lemma, paradigms[lemma.id], texts) for lemma in lemmas]
    names = carved_names(tables, evidence, analyses)
    return Draft(
        forms,
        analyses,
        headwords,
        texts.values(),
        Counter({key: len(found) for key, found in sweden.carvings.items()}),
        redirects=registered(tables, headwords),
        figures=_figures(inscriptions, sweden, others, evidence, names),
        names=names,
        joins={k: parts for k, parts in (others.joins | sweden.joins).items() if k not in forms},
    )


def quotations(language: Language, corpora: Path) -> Mapping[str, Quotation]:
    """A few words of an inscription around each carved key."""
    inscriptions = read_rundata(corpora / CORPUS, SCANDINAVIAN)
    tables = LEXICONS / language.code / "tables"
    sweden, others = (survey(inscriptions, language, tables, swedish=s) for s in (True, False))
    evidence = gather([sweden, others])
    spellings = {key: quotation(key, known.carvings) for key, known in evidence.items()}
    return spellings | dict(_told_apart(sweden, others))


def _told_apart(*regions: Census) -> Iterator[tuple[str, Quotation]]:
    """Where a key is just one word in each region, and they differ, each word's own stone."""
    for key in sorted(set.intersection(*({*region.carvings} for region in regions))):
        lemmas = [{lemma for lemma, _ in region.labels[key].senses} for region in regions]
        if all(len(own) == 1 for own in lemmas) and len(set.union(*lemmas)) == len(regions):
            for region, (lemma,) in zip(regions, lemmas, strict=True):
                yield as_lemma(key, lemma), quotation(key, region.carvings[key])


def dictionary_entries(corpora: Path, headwords: Iterable[Headword]) -> Mapping[str, Quotation]:
    """None: the sources include no dictionary of Runic Swedish."""
    return {}


def _analyses(
    evidence: Mapping[str, CarvedKey],
    lemmas: Iterable[LemmaRow],
    paradigms: Mapping[str, LemmaForms],
    tables: Path,
    language: Language,
    track: Track,
) -> Analyses:
    orthography = Orthography(tables)
    carved = carved_analyses(evidence, paradigms, CarvingHabits(tables, orthography))
    on_stones = {lemma for known in evidence.values() for lemma in known.by_lemma}
    spelt = track(paradigms.items(), "Spelling forms in runes")
    regular = regular_analyses(spelt, orthography, on_stones)
    citation_forms = {lemma.id: printed(lemma.headword) for lemma in lemmas}
    for key in (regular.keys() & evidence.keys()) - carved.keys():
        times = evidence[key].in_sweden[AS_A_NAME]
        if times and not outweighs_a_name(regular[key], times, citation_forms):
            del regular[key]
    return with_likeliest_parses(merge(carved, regular, language.grammar), evidence)


def _forms(
    evidence: Mapping[str, CarvedKey], analyses: Analyses, language: Language
) -> dict[str, AttestedForm]:
    words = {key: known.readings[0] for key, known in evidence.items() if known.readings}
    sound = {key: sense for key, sense in words.items() if not analyses[key][0].reading.slip}
    carvings = {key: known.carvings for key, known in evidence.items()}
    return attested_forms(with_e_as_ar(carvings, sound, language), words, analyses)


def _signa(
    forms: Mapping[str, AttestedForm], evidence: Mapping[str, CarvedKey]
) -> dict[str, set[str]]:
    signa: dict[str, set[str]] = defaultdict(set)
    for key, form in forms.items():
        for lemma in evidence[key].by_lemma:
            signa[lemma].update(form.texts)
    return signa


def _figures(
    inscriptions: Sequence[Inscription],
    sweden: Census,
    others: Census,
    evidence: Mapping[str, CarvedKey],
    names: Mapping[str, Sequence[Name]],
) -> dict[str, str]:
    labels = (sweden.labels[key] for key in sweden.carvings)
    kinds = Counter("word" if label.readings else label.kind for label in labels)
    names = {key: found for key, found in names.items() if found[0].gloss != UNCLEAR}
    as_names = {key: known.times[AS_A_NAME] for key, known in evidence.items()}
    normalised = sum(as_names[key] for key in names) / max(1, sum(as_names.values()))
    counts = {
        "Inscriptions": sum(i.swedish for i in inscriptions),
        "Intact words": sum(map(len, sweden.carvings.values())),
        **{f"Forms labelled {k}": kinds[k] for k in ("word", "name", "joined", "doubtful")},
        "Danish and Norwegian inscriptions": sum(not i.swedish for i in inscriptions),
        "Danish and Norwegian intact words": sum(map(len, others.carvings.values())),
        "Lemmas in inscriptions": len({m for known in evidence.values() for m in known.by_lemma}),
        "Names": len({name.form for found in names.values() for name in found}),
    }
    figures = {title: f"{count:,}" for title, count in counts.items()}
    return figures | {"Carved names with a normalised form": f"{normalised:.1%}"}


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
