"""`paradigms.tsv`: whole inflection tables, each as a stem and its endings.

A row has `nom sg, acc sg: -; gen sg: -es`, where the hyphen is the stem, or `= id` for the endings
of another lemma.
"""

from collections.abc import Iterator, Mapping, Sequence

PARADIGMS = "paradigms.tsv"
PARADIGM_COLUMNS = ("id", "stem", "endings")

Inflection = Mapping[str, Sequence[str]]
"""From each parse to its forms, the leading one first."""

_STEM = "-"
_LIKE = "= "


def paradigm_rows(paradigms: Mapping[str, Inflection]) -> Iterator[tuple[str, str, str]]:
    """Of lemmas that inflect alike, the first has the endings. Put the commonest first."""
    models: dict[str, str] = {}
    for lemma, cells in paradigms.items():
        stem = stem_of([form for forms in cells.values() for form in forms])
        endings = _endings(cells, stem)
        model = models.setdefault(endings, lemma)
        yield lemma, stem, endings if model == lemma else _LIKE + model


def read_paradigm(lemma: str, lines: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """`lines` are the file's, by id. A lemma that has none does not inflect."""
    if lemma not in lines:
        return {}
    _, stem, endings = lines[lemma][0].split("\t")
    if endings.startswith(_LIKE):
        *_, endings = lines[endings.removeprefix(_LIKE)][0].split("\t")
    cells = (cell.partition(": ") for cell in endings.split("; "))
    return {
        parse: [form.replace(_STEM, stem, 1) for form in forms.split()]
        for parses, _, forms in cells
        for parse in parses.split(", ")
    }


def stem_of(forms: Sequence[str]) -> str:
    """The longest start of the first form that all contain: a participle may have a prefix."""
    stem = forms[0]
    for form in forms:
        while stem not in form:
            stem = stem[:-1]
    return stem


def _endings(cells: Inflection, stem: str) -> str:
    parses: dict[str, list[str]] = {}
    for parse, forms in cells.items():
        parses.setdefault(" ".join(f.replace(stem, _STEM, 1) for f in forms), []).append(parse)
    return "; ".join(f"{', '.join(names)}: {endings}" for endings, names in parses.items())
