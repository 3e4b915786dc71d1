"""How much of real prose a course's words account for."""

from collections import Counter, defaultdict
from pathlib import Path

from site_builder.corpora.editions import Edition
from site_builder.lexicons.draft import Librarian
from site_builder.lexicons.pipeline import builder_of
from site_builder.lexicons.stored import load_stored
from site_builder.library.setting import analysed
from wordtafl.course.records import Course
from wordtafl.reading.passages import words_of


def prose_of(code: str, corpora: Path) -> dict[str, list[Edition]]:
    """The library's texts that are not verse, by their corpus."""
    builder, editions = builder_of(code), defaultdict(list)
    if isinstance(builder, Librarian):
        for edition in builder.editions(load_stored(code).language, corpora):
            if not edition.verse:
                editions[edition.corpus].append(edition)
    return editions


def covered(course: Course, editions: list[Edition]) -> tuple[int, int]:
    """The running words that the glosser reads as taught ones, and all but foreign words.

    Names, figures and unknown words count against the course.
    """
    lexicon = load_stored(course.lang).lexicon
    taught = {word.lemma for unit in course.units for word in unit.words}
    counts: Counter[bool] = Counter()
    for edition in editions:
        passage = analysed(edition, lexicon)
        meanings = (passage.meanings[word.meanings[0]] for word in words_of(passage))
        counts.update(meaning.lemma in taught for meaning in meanings if meaning.kind != "foreign")
    return counts[True], counts.total()
