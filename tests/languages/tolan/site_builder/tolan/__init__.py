"""The builder of Tǫlan, whose words are all nouns of one declension."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from pathlib import Path

from site_builder.corpora.tokens import Text
from site_builder.files.progress import Track
from site_builder.files.tables import read_table
from site_builder.lexicons.counting import Sighting, count_forms
from site_builder.lexicons.draft import Analysis, Draft, Headword, Quotation
from site_builder.lexicons.paradigm_cells import cells_by_form, fill
from site_builder.lexicons.register import registered
from wordtafl.language.definition import Language
from wordtafl.language.folding import fold
from wordtafl.language.grammar import expand
from wordtafl.lexicon.entries import Reading

PARSES = expand(["nom/voc/acc/gen sg/pl"])
ENDINGS = ["", "i", "ǫ", "i", "a", "an", "o", "is"]
LAY = Text("lay", "tolan", "The Lay of the Heron")


def draft(language: Language, corpora: Path, tables: Path, track: Track) -> Draft:
    rows = read_table(tables / "lemmas.tsv", ("id", "headword", "gloss"))
    headwords = [Headword(pos="noun", **row) for row in rows]
    analyses = defaultdict(list)
    for word in headwords:
        for form, parses in cells_by_form(_decline(word.headword)).items():
            reading = Reading(word.id, parses, frozenset({"any"}), normal=True)
            analyses[fold(form, language)].append(Analysis(reading, form))
    words = (corpora / "tolan" / "lay.txt").read_text(encoding="utf-8").split()
    sightings = [Sighting(fold(word, language), word, LAY) for word in words]
    forms = count_forms(
        sightings, {s.key: "word" if s.key in analyses else "name" for s in sightings}
    )
    running_words = Counter(sighting.key for sighting in sightings)
    return Draft(forms, analyses, headwords, [LAY], running_words, registered(tables, headwords))


def _decline(stem: str) -> dict[str, list[str]]:
    return fill(PARSES, ENDINGS, lambda ending: [stem + ending])


def quotations(language: Language, corpora: Path) -> Mapping[str, Quotation]:
    return {}


def dictionary_entries(corpora: Path, headwords: Iterable[Headword]) -> Mapping[str, Quotation]:
    return {}
