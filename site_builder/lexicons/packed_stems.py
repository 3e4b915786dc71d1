"""The generated stems and endings, numbered and sorted as the engine searches them."""

from collections import Counter
from collections.abc import Iterable, Mapping
from pathlib import Path

from site_builder.files.schemas import unknown
from site_builder.lexicons.affixes import SuffixRule
from site_builder.lexicons.guessing_rules import GuessingRules
from site_builder.lexicons.stem_files import (
    ENDINGS,
    STEMS,
    ReserveWord,
    generated_rows,
    read_reserve,
)
from wordtafl.errors import InputError, quoted
from wordtafl.guessing.tables import SUFFIX_MARK, LetterMap, relative

_Row = tuple[str, str, str]
"""A stem, its model and its word's id."""


class PackedStems:
    def __init__(self, folder: Path, rules: GuessingRules, glosses: Mapping[str, str]) -> None:
        self._glosses = glosses
        self._letters = LetterMap(rules.own.sounds.vowels, rules.own.ids.letters)
        self._reserve = read_reserve(folder)
        self._affixes = {f"{p.form}-": p.gloss for p in reversed(rules.prefixes)}
        self._affixes |= {f"-{s.form}": s.gloss for s in reversed(rules.suffixes)}
        rows = [(stem, "\t".join(rest), id_) for id_, stem, *rest in generated_rows(folder / STEMS)]
        self._own = {row[2]: row for row in reversed(rows)}
        self._rows = sorted({*rows, *map(self.suffix_row, rules.suffixes)})
        own = self._own
        self._places = {r[2]: at for at, r in enumerate(self._rows) if own.get(r[2]) == r}
        self._models = _numbered(model for _, model, _ in self._rows)

        sets = {name: text.split(";") for name, text in generated_rows(folder / ENDINGS)}
        names = {
            name: str(number) for number, name in enumerate(sorted(sets, key=sets.__getitem__))
        }
        forms = [[form.split(":", 1) for form in sets[name]] for name in names]
        cells = _numbered(cell for endings in forms for _, cell in endings)
        fields = [(c, s, some.split(",")) for c, s, some in (cell.split(":") for cell in cells)]
        parses = _numbered(parse for *_, some in fields for parse in some if parse)
        self.models = [_with_numbers(model, names) for model in self._models]
        self.endings = [" ".join(f"{e}:{cells[cell]}" for e, cell in endings) for endings in forms]
        self.cells = [(int(c), float(s), [parses[p] for p in some if p]) for c, s, some in fields]
        self.parses = [*parses]

    def suffix_row(self, suffix: SuffixRule) -> _Row:
        """The end of the word that it inflects like."""
        if suffix.like not in self._own:
            fault = unknown("lemma", suffix.like, self._own)
            raise InputError(f"The suffix {quoted(suffix.form)} inflects like the {fault}")
        stem, model, _ = self._own[suffix.like]
        starts = (at for at in range(1, len(stem)) if suffix.form.startswith(stem[at:].lower()))
        if not (start := next(starts, 0)):
            raise InputError(f"{suffix.like} does not end in the suffix {quoted(suffix.form)}.")
        return SUFFIX_MARK + stem[start:], model, ""

    def stems(self) -> str:
        return "\n".join(
            f"{stem}\t{self._models[model]}\t{self._word(at, stem, lemma)}"
            for at, (stem, model, lemma) in enumerate(self._rows)
        )

    def reserve(self) -> str:
        lines = {at: self._reserve_line(at, word) for at, word in self._reserve_rows()}
        return "\n".join(lines.get(at, "") for at in range(len(self._rows)))

    def glosses(self) -> str:
        lines = {at: self._glosses.get(word.id, "") for at, word in self._reserve_rows()}
        return "\n".join(lines.get(at, "") for at in range(len(self._rows)))

    def _word(self, at: int, stem: str, lemma: str) -> str:
        if lemma and self._places[lemma] != at:
            return f"{self._places[lemma] - at:+}"
        return relative(lemma, self._letters.for_id(stem))

    def _reserve_rows(self) -> list[tuple[int, ReserveWord]]:
        return [(self._places[lemma], word) for lemma, word in self._reserve.items()]

    def _reserve_line(self, at: int, word: ReserveWord) -> str:
        parts = [
            str(self._places[part])
            if part in self._places
            else f"{part} {self._affixes.get(part, '')}"
            for part in word.parts.split()
            if word.id not in self._glosses
        ]
        return "\t".join(
            [relative(word.headword, self._rows[at][0].lower()), word.expected, *parts]
        )


def _numbered(items: Iterable[str]) -> dict[str, int]:
    """The commonest get the shortest numbers."""
    return {item: number for number, (item, _) in enumerate(Counter(items).most_common())}


def _with_numbers(model: str, names: Mapping[str, str]) -> str:
    kind, _, groups = model.rpartition("\t")
    pairs = (group.split(":") for group in groups.split())
    return f"{kind}\t" + " ".join(f"{infix}:{names[name]}" for infix, name in pairs)
