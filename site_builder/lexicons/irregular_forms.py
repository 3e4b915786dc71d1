"""The annex's section `recognition`: how often the corpora have each cell of an irregular word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from site_builder.files.resources import LIBRARY
from site_builder.files.tables import read_cells
from wordtafl.drill.recognition import IrregularForms
from wordtafl.language.grammar import terms_of
from wordtafl.paradigms.inflections import inflections_of, undotted

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def irregular_forms(stored: "StoredLexicon") -> dict[str, IrregularForms]:
    labelled = _labelled(stored.language.code)
    return {lemma: _forms_of(lemma, labelled, stored) for lemma in sorted(_irregular(stored))}


def _irregular(stored: "StoredLexicon") -> set[str]:
    """The words of the irregular sets, and their kind.

    Those have the same grammar, as ġedōn has that of dōn, or one that names them: `ne + wesan`.
    What follows a comma is a regular class, and vera makes no other strong verb irregular.
    """
    inflections = inflections_of(stored.lexicon)
    listed = [stored.headwords[lemma] for lemma in inflections.irregular]
    kinds = {
        (word.pos, word.grammar) for word in listed if word.grammar and "," not in word.grammar
    }
    names = {word.headword for word in listed}
    akin = {
        word.id
        for word in stored.headwords.values()
        if (word.pos, word.grammar) in kinds or names.intersection(word.grammar.split())
        if inflections.table(word.id)
    }
    return akin | inflections.irregular


def _forms_of(
    lemma: str, labelled: Counter[tuple[str, str]], stored: "StoredLexicon"
) -> IrregularForms:
    """The corpora have no parses, so þā is divided among its cells as in the checked texts."""
    table = inflections_of(stored.lexicon).table(lemma)
    counts, declined = dict.fromkeys(table, 0), dict[str, str]()
    for key in dict(stored.whole.lexicon.forms_of(lemma)):
        analyses, form = stored.whole.analyses(key), stored.form(key)
        if form and not any(analysis.occurrences for analysis in analyses):
            analyses = [analyses[0]._replace(occurrences=form.counts.total())]
        for reading, _, occurrences in analyses:
            if reading.lemma == lemma:
                parses = reading.parses or ("",)
                weights = [labelled[lemma, parse] + 1 for parse in parses]
                for parse, part in zip(parses, _divided(occurrences, weights), strict=True):
                    cell = parse if parse in table else _nearest(parse, table)
                    counts[cell] += part
                    if cell != parse:
                        declined[parse] = cell
    headword = undotted(stored.headwords[lemma].headword)
    cited = [parse for parse, forms in table.items() if headword in forms]
    return IrregularForms(cited=cited, occurrences=counts, declined=declined)


def _nearest(parse: str, cells: Iterable[str]) -> str:
    """A table has the plain participle for all its cases."""
    terms = set(terms_of(parse))
    return max(cells, key=lambda cell: len(terms & set(terms_of(cell))))


def _divided(whole: int, weights: Sequence[int]) -> list[int]:
    """Into whole numbers that add up to it."""
    parts = [whole * weight // sum(weights) for weight in weights]
    parts[weights.index(max(weights))] += whole - sum(parts)
    return parts


def _labelled(code: str) -> Counter[tuple[str, str]]:
    """How often the library's stand-off tables have each lemma with each parse."""
    counts: Counter[tuple[str, str]] = Counter()
    for path in (LIBRARY / code / "labels").glob("*.tsv"):
        (_, header), *rows = read_cells(path) or [(0, [])]
        labels = (dict(zip(header, cells, strict=False)) for _, cells in rows)
        counts.update((label.get("lemma", ""), label.get("parse", "")) for label in labels)
    return counts
