"""The annex's section `recognition`: how often the corpora have each cell of an irregular word."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from site_builder.files.label_columns import LABEL_COLUMNS
from site_builder.files.resources import LIBRARY
from site_builder.files.tables import read_table
from wordtafl.drill.recognition import IrregularForms
from wordtafl.language.grammar import terms_of
from wordtafl.paradigms.inflections import inflections_of

if TYPE_CHECKING:
    from site_builder.lexicons.stored import StoredLexicon


def irregular_forms(stored: "StoredLexicon") -> dict[str, IrregularForms]:
    inflections, labelled = inflections_of(stored.lexicon), _labelled(stored.language.code)
    lemmas = (m for m in stored.headwords if m in inflections.irregular or inflections.base_of(m))
    return {lemma: _forms_of(lemma, labelled, stored) for lemma in sorted(lemmas)}


def _forms_of(
    lemma: str, labelled: Counter[tuple[str, str]], stored: "StoredLexicon"
) -> IrregularForms:
    """The corpora have no parses, so þā is divided among its cells as in the checked texts."""
    inflections = inflections_of(stored.lexicon)
    table = inflections.table(lemma)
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
    borrowed = (parse for parse in table if inflections.owner(lemma, parse) != lemma)
    return IrregularForms(
        cited=inflections.spelt_as_headword(lemma),
        occurrences=counts,
        declined=declined,
        borrowed={parse: inflections.cell_of(lemma, parse) for parse in borrowed},
    )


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
    paths = (LIBRARY / code / "labels").glob("*.tsv")
    labels = (label for path in paths for label in read_table(path, LABEL_COLUMNS))
    return Counter((label["lemma"], label["parse"]) for label in labels)
